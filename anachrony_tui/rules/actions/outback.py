"""Mine Resource, Purify Water and Trade with Nomads."""

from dataclasses import dataclass
from typing import Final

from typing_extensions import override

from anachrony_tui.engine.decision import Choices, Refusal, named
from anachrony_tui.model.goods import ADMINISTRATOR, SCIENTIST, WATER, code, goods
from anachrony_tui.rules.actions.recruit import without
from anachrony_tui.rules.core import Actor, Effect, RuleContext
from anachrony_tui.rules.effects import Gain, May, OneOf, Paid
from anachrony_tui.rules.gaining import gain
from anachrony_tui.rules.vocabulary import Prompt, Purpose, RefusalKind, Trigger

PURIFIED_WATER: Final = 3
_RATES: Final = (("3W", "1 core"), ("1 core", "1N"), ("1N", "2 T/U/G"), ("2 T/U/G", "3W"))
_NOTHING_TO_TRADE: Final = Refusal(RefusalKind.NOTHING_TO_TRADE)
EXCHANGE: Final = OneOf(
    Choices[Effect](
        {
            f"{code(give)}-for-{code(take)}": Paid(give, Gain(take), Purpose.TRADE)
            for one, other in _RATES
            for give, take in [(goods(one), goods(other)), (goods(other), goods(one))]
        }
    ),
    Prompt.TRADE,
)


@dataclass(frozen=True)
class Mine(Effect):
    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        if pool := ctx.state.mine_pool:
            resource = await ctx.ask(Prompt.MINE, named(pool))
            ctx.state.mine_pool = without(pool, resource)
            await gain(ctx, ((resource, 1),), actor.source)
        await ctx.trigger(Trigger.MINE)


@dataclass(frozen=True)
class Purify(Effect):
    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        await gain(ctx, ((WATER, PURIFIED_WATER + actor.earns(SCIENTIST)),), actor.source)
        await ctx.trigger(Trigger.PURIFY)


@dataclass(frozen=True)
class Trade(Effect):
    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        return EXCHANGE.refuse(ctx, actor) and _NOTHING_TO_TRADE

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        await EXCHANGE.perform(ctx, actor)
        if actor.earns(ADMINISTRATOR):
            await May(EXCHANGE).perform(ctx, actor)
