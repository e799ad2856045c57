"""The eight Quantum Loop cards."""

from dataclasses import dataclass
from itertools import combinations
from typing import Final, NamedTuple

from typing_extensions import override

from anachrony_tui.content.rows import doing
from anachrony_tui.engine.decision import Refusal, named
from anachrony_tui.engine.deck import Glimpse
from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import ROWS, Kind
from anachrony_tui.modules.quantum_loops.rules.espionage import Spy, StolenPlans
from anachrony_tui.modules.quantum_loops.rules.events import DrewConditions, LookedUnder
from anachrony_tui.modules.quantum_loops.rules.state import ModulePrompt, QuantumLoops
from anachrony_tui.rules.actions.construct import (
    offer_projects,
    price_on_board,
    refuse_price,
    set_stacks,
)
from anachrony_tui.rules.actions.council import CapitalAction
from anachrony_tui.rules.core import Actor, Effect, Power, Project, RuleContext
from anachrony_tui.rules.effects import NOTHING_ON_OFFER, maybe
from anachrony_tui.rules.gaining import gain
from anachrony_tui.rules.morale import lose_morale
from anachrony_tui.rules.paradox import RemoveAnomaly
from anachrony_tui.rules.paying import pay, refuse_cost
from anachrony_tui.rules.time_travel import Travel, past_eras
from anachrony_tui.rules.vocabulary import RefusalKind

ESPIONAGE: Final = "interdimensional-espionage"
_SHUFFLE_DIE: Final = "blueprints"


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
class Blueprints(Effect):
    """Look under one primary stack, and build one of those tiles at an Engineer's price."""

    look: int

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        return ctx.nearest((self._refuse_row(ctx, row) for row in ROWS), NOTHING_ON_OFFER)

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        rows = named(tuple(map(str, ROWS)))
        row = await ctx.ask(ModulePrompt.BLUEPRINTS, rows, lambda row: self._refuse_row(ctx, row))
        ctx.emit(LookedUnder(row))
        stacks = ctx.state.stacks[row]
        deck = stacks.primary.seen_from_below(ctx.driver.chance, self.look, ctx.seat)
        set_stacks(ctx, row, stacks._replace(primary=deck))
        seen = sorted(deck.under[-self.look :])
        builder = Actor(None, ctx.rules.workers[g.ENGINEER], actor.source, optional=True)
        cost = blueprint_price(ctx, row)
        tiles = map(ctx.rules.components.__getitem__, seen)
        await offer_projects(ctx, builder, [Project(tile, cost, secret=True) for tile in tiles])
        self._shuffle(ctx, row, seen)

    def _refuse_row(self, ctx: RuleContext, row: str) -> Refusal | None:
        """All of a type cost the same, so it is known before the look whether one can be built."""
        deck, cost = ctx.state.stacks[row].primary, blueprint_price(ctx, row)
        if not deck.pool and not deck.under:
            return NOTHING_ON_OFFER
        if cost is None:
            return Refusal(RefusalKind.ROW_FULL)
        return refuse_price(ctx, cost)

    def _shuffle(self, ctx: RuleContext, row: str, seen: list[str]) -> None:
        """A deck holds no order that nobody has seen, so all forget which card lies where."""
        stacks = ctx.state.stacks[row]
        deck = stacks.primary
        left = [tile for tile in deck.under if tile in seen]
        under = [tile for tile in deck.under if tile not in seen]
        secrets = [each for each in deck.secrets if each.card not in left]
        while left:
            under.append(left.pop(ctx.roll(_SHUFFLE_DIE, range(len(left))) if left[1:] else 0))
            secrets.append(Glimpse(under[-1], ()))
        deck = deck._replace(under=tuple(under), secrets=tuple(secrets))
        set_stacks(ctx, row, stacks._replace(primary=deck))


def blueprint_price(ctx: RuleContext, row: str) -> g.Goods | None:
    return price_on_board(ctx, Actor(None, ctx.rules.workers[g.ENGINEER]), Kind(row), ())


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
        maybe(doing(_REMOVAL, maybe(_REMOVAL), pay="1N, 2W")), "square", starts_on_offer=False
    ),
}
