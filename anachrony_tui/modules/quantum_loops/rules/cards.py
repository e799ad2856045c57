"""The eight Quantum Loop cards."""

from dataclasses import dataclass
from itertools import combinations
from typing import Final, NamedTuple

from typing_extensions import override

from anachrony_tui.content.rows import doing
from anachrony_tui.engine.decision import Refusal
from anachrony_tui.model import goods as g
from anachrony_tui.modules.quantum_loops.rules.blueprints import Blueprints
from anachrony_tui.modules.quantum_loops.rules.espionage import Spy, StolenPlans
from anachrony_tui.modules.quantum_loops.rules.events import DrewConditions
from anachrony_tui.modules.quantum_loops.rules.state import ModulePrompt, QuantumLoops
from anachrony_tui.rules.actions.council import CapitalAction
from anachrony_tui.rules.core import Actor, Effect, Power, RuleContext
from anachrony_tui.rules.effects import Steps, maybe
from anachrony_tui.rules.gaining import gain
from anachrony_tui.rules.morale import lose_morale
from anachrony_tui.rules.paradox import RemoveAnomaly
from anachrony_tui.rules.paying import pay, refuse_cost
from anachrony_tui.rules.time_travel import Travel, past_eras

ESPIONAGE: Final = "interdimensional-espionage"


@dataclass(frozen=True)
class HireAbroad(Effect):
    """Pay, lose 1 Morale, and gain Workers who all differ."""

    cost: g.Goods
    count: int

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        return refuse_cost(ctx, self.cost)

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        await pay(ctx, self.cost, actor.source)
        await lose_morale(ctx, actor.source)
        crews = map(g.tally, combinations(g.WORKERS, self.count))
        crew = await ctx.ask(ModulePrompt.LABOR, {g.code(each): each for each in crews})
        await gain(ctx, crew, actor.source)


@dataclass(frozen=True)
class AsGenius(Effect):
    """A Capital Action with a Genius's bonuses, though no Worker is placed."""

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        return CapitalAction().refuse(ctx, self._genius(ctx, actor))

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        await CapitalAction().perform(ctx, self._genius(ctx, actor))

    def _genius(self, ctx: RuleContext, actor: Actor) -> Actor:
        return Actor(None, ctx.rules.workers[g.GENIUS], actor.source)


@dataclass(frozen=True)
class RoundTrips(Effect):
    """Several trips, after which Focus is in the present again."""

    trip: Travel
    count: int

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        present = ctx.player.focus
        for _ in range(self.count if past_eras(ctx) else 0):
            await self.trip.perform(ctx, actor)
        ctx.player.focus = present


@dataclass(frozen=True)
class Leak(Effect):
    """Draw goals that only this player can score."""

    count: int

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        if drawn := ctx.rules.draw_goals(ctx, self.count):
            part = ctx.state.part(QuantumLoops)
            own = (c + drawn if n == ctx.seat else c for n, c in enumerate(part.conditions))
            ctx.state.put(part._replace(conditions=tuple(own)))
            ctx.emit(DrewConditions(drawn))


class RemoveAnomalies(Steps):
    """One, and then more if the player likes, for a single price."""


class Card(NamedTuple):
    """What a card does, and what repays it: a shape, or any Breakthrough with an icon."""

    effect: Effect
    price: g.Good
    powers: tuple[Power, ...] = ()  # while it is held
    starts_on_offer: bool = True


def _icon(icon: str) -> g.Good:
    return g.breakthrough("any", icon)


_REMOVAL: Final = RemoveAnomaly(((),))
CARDS: Final = {
    "foreign-labor": Card(HireAbroad(g.goods("2W"), 3), _icon("genetics")),
    ESPIONAGE: Card(Spy(5), _icon("technology"), (StolenPlans(),)),
    "future-blueprints": Card(Blueprints(5), _icon("society")),
    "privileges-of-the-multiverse": Card(AsGenius(), _icon("warfare")),
    "time-loop-amplifier": Card(
        doing("1N", RoundTrips(Travel(4, plant=False), 2)),
        _icon("time-travel"),
        starts_on_offer=False,
    ),
    "cosmic-data-leak": Card(Leak(2), "triangle"),
    "high-density-universe": Card(maybe(doing("4 T/U/G", pay="1 worker")), "circle"),
    "timewave-neutralizer": Card(
        maybe(doing(RemoveAnomalies((_REMOVAL, maybe(_REMOVAL))), pay="1N, 2W")),
        "square",
        starts_on_offer=False,
    ),
}
