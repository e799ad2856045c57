"""Puts the 2017 Leaders and Evacuation conditions in the place of their later selves."""

from dataclasses import dataclass, replace
from typing import Final

from typing_extensions import override

from anachrony_tui.content.buildings import SecondDie
from anachrony_tui.content.leaders import for_water, offer_deals
from anachrony_tui.content.options import GameOptions
from anachrony_tui.content.rows import Row, passive
from anachrony_tui.engine.decision import Refusal, named
from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import Kind
from anachrony_tui.rules import measures
from anachrony_tui.rules.actions.recruit import without
from anachrony_tui.rules.builder import RulesBuilder
from anachrony_tui.rules.core import Actor, Effect, Pilot, Power, RuleContext, nobody
from anachrony_tui.rules.events import PowerUsed
from anachrony_tui.rules.gaining import gain
from anachrony_tui.rules.vocabulary import Prompt, RefusalKind, Trigger

AUTOPILOT: Final = "autopilot"


@dataclass(frozen=True)
class TakeLeftover(Effect):
    """One piece that is still in the Recruit or the Mine pool."""

    good: g.Good

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        state = ctx.state
        if self.good in state.recruit_pool:
            state.recruit_pool = without(state.recruit_pool, self.good)
        else:
            state.mine_pool = without(state.mine_pool, self.good)
        await gain(ctx, ((self.good, 1),), actor.source)


@dataclass
class LateRecruit(Power):
    """At Clean up, buy a Worker left in the Recruit pool for Water."""

    water: int

    @override
    async def at_clean_up(self, ctx: RuleContext) -> None:
        pool = ctx.state.recruit_pool
        await offer_deals(
            ctx, self.source, {w: for_water(self.water, TakeLeftover(w)) for w in pool}
        )


@dataclass
class Scavenging(Power):
    """At Clean up, take a cube left in the Mine pool, and buy another for Water."""

    water: int

    @override
    async def at_clean_up(self, ctx: RuleContext) -> None:
        def left() -> tuple[g.Good, ...]:
            return tuple(good for good in ctx.state.mine_pool if good in g.CUBES)

        if cube := await ctx.offer(Prompt.MINE, named(left())):
            ctx.emit(PowerUsed(self.source))
            await TakeLeftover(cube).perform(ctx, nobody(self.source))
            deals = {g.code(((c, 1),)): for_water(self.water, TakeLeftover(c)) for c in left()}
            await offer_deals(ctx, self.source, deals)


@dataclass(frozen=True)
class Engage(Effect):
    """Switch the Autopilot on, so that an Exosuit can go out with no Worker."""

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        return None if ctx.stock[g.EXOSUIT] else Refusal(RefusalKind.NO_EXOSUIT)

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        ctx.change(((AUTOPILOT, 1),), actor.source)


class Disengage(Power):
    """The Autopilot lapses at the end of the turn."""

    @override
    async def after(self, ctx: RuleContext, trigger: Trigger, about: str = "") -> None:
        if trigger is Trigger.TURN_END and ctx.stock[AUTOPILOT]:
            ctx.change(((AUTOPILOT, -ctx.stock[AUTOPILOT]),), self.source)


LEADERS: Final[dict[str, Row]] = {
    "zaida": passive(LateRecruit(2)),
    "samira": passive(Scavenging(2)),
    "valerian": Row(Engage(), free=True, powers=(Disengage(),)),
    "cornella": passive(SecondDie(g.goods("1W"))),
}


def install(rules: RulesBuilder, options: GameOptions) -> None:
    rules.add(*(row.component(id_, Kind.LEADER) for id_, row in LEADERS.items()))
    rules.pilots[AUTOPILOT] = Pilot(rules.workers[g.SCIENTIST])
    later = rules.evacuations
    for earlier in (
        replace(
            later["technological-superiority"],
            vp=5,
            reward=2,
            sets=((measures.workers_of(g.SCIENTIST), 1), (measures.ALL_BREAKTHROUGHS, 1)),
        ),
        replace(later["the-apex-of-humanity"], vp=3, reward=4),
        replace(
            later["masters-of-time"],
            vp=6,
            reward=2,
            sets=((measures.WARP_TILES_IN_HAND, 1), (measures.held(g.URANIUM), 1)),
        ),
    ):
        rules.evacuations[earlier.id] = earlier
