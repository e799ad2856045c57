"""Recruit: a Worker from the pool, and its bonus."""

from dataclasses import dataclass
from typing import Final

from typing_extensions import override

from anachrony_tui.engine.decision import Refusal, named
from anachrony_tui.model.goods import (
    ADMINISTRATOR,
    CORE,
    ENGINEER,
    GENIUS,
    SCIENTIST,
    VP,
    WATER,
    Good,
    Goods,
    code,
)
from anachrony_tui.rules.core import Actor, Effect, RuleContext
from anachrony_tui.rules.effects import NOTHING_ON_OFFER
from anachrony_tui.rules.gaining import gain
from anachrony_tui.rules.vocabulary import Prompt, RefusalKind, Stat

BONUSES: Final[dict[Good, Goods]] = {
    SCIENTIST: ((WATER, 2),),
    ENGINEER: ((CORE, 1),),
    ADMINISTRATOR: ((VP, 1),),
}
_ANY_BONUS: Final = {code(bonus): bonus for bonus in BONUSES.values()}


@dataclass(frozen=True)
class Recruit(Effect):
    workers = (ENGINEER, ADMINISTRATOR)
    from_supply: bool = False  # any type on this Era's card, and the pool stays as it is

    def on_offer(self, ctx: RuleContext) -> tuple[Good, ...]:
        return ctx.state.recruit_card if self.from_supply else ctx.state.recruit_pool

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        return actor.refuse_entry(self.workers) or ctx.nearest(
            (_refuse(actor, worker) for worker in self.on_offer(ctx)), NOTHING_ON_OFFER
        )

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        hired = await ctx.offer(
            Prompt.RECRUIT,
            named(self.on_offer(ctx)),
            lambda worker: _refuse(actor, worker),
            optional=actor.optional,
        )
        if hired is None:
            return
        if not self.from_supply:
            ctx.state.recruit_pool = without(ctx.state.recruit_pool, hired)
        await gain(ctx, ((hired, 1),), actor.source)
        for _ in range(1 + ctx.stat(Stat.RECRUIT_BONUSES, actor)):
            bonus = BONUSES.get(hired) or await ctx.ask(Prompt.BONUS, _ANY_BONUS)
            await gain(ctx, bonus, actor.source)


def without(pool: tuple[Good, ...], piece: Good) -> tuple[Good, ...]:
    index = pool.index(piece)
    return pool[:index] + pool[index + 1 :]


def _refuse(actor: Actor, worker: Good) -> Refusal | None:
    if worker == GENIUS and actor.worker and not actor.earns(ADMINISTRATOR):
        return Refusal(RefusalKind.GENIUS_NEEDS_ADMINISTRATOR)
    return None
