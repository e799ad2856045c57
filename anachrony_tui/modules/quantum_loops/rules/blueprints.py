"""Future Blueprints: a building from the bottom of a stack."""

from dataclasses import dataclass
from typing import Final

from typing_extensions import override

from anachrony_tui.engine.decision import Refusal, named
from anachrony_tui.engine.deck import Glimpse
from anachrony_tui.model.goods import ENGINEER, Goods
from anachrony_tui.model.spots import ROWS, Kind
from anachrony_tui.modules.quantum_loops.rules.events import LookedUnder
from anachrony_tui.modules.quantum_loops.rules.state import ModulePrompt, QuantumLoops
from anachrony_tui.rules.actions.construct import (
    offer_projects,
    price_on_board,
    set_stacks,
)
from anachrony_tui.rules.core import Actor, Effect, Project, RuleContext
from anachrony_tui.rules.effects import NOTHING_ON_OFFER
from anachrony_tui.rules.paying import refuse_cost
from anachrony_tui.rules.vocabulary import RefusalKind

_SHUFFLE_DIE: Final = "blueprints"


def _builder(ctx: RuleContext, source: str = "") -> Actor:
    return Actor(None, ctx.rules.workers[ENGINEER], source, optional=True)


def blueprint_price(ctx: RuleContext, row: str) -> Goods | None:
    return price_on_board(ctx, _builder(ctx), Kind(row), ())


def _refuse_row(ctx: RuleContext, row: str) -> Refusal | None:
    """All of a type cost the same, so it is known before the look whether one can be built."""
    deck, cost = ctx.state.stacks[row].primary, blueprint_price(ctx, row)
    if not deck.pool and not deck.under:
        return NOTHING_ON_OFFER
    return Refusal(RefusalKind.ROW_FULL) if cost is None else refuse_cost(ctx, cost)


@dataclass(frozen=True)
class Blueprints(Effect):
    """Look under one primary stack, and build one of those tiles at an Engineer's price."""

    look: int

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        return ctx.nearest((_refuse_row(ctx, row) for row in ROWS), NOTHING_ON_OFFER, ROWS)

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        rows = named(tuple(map(str, ROWS)))
        row = await ctx.ask(ModulePrompt.BLUEPRINTS, rows, lambda row: _refuse_row(ctx, row))
        ctx.emit(LookedUnder(row))
        part, stacks = ctx.state.part(QuantumLoops), ctx.state.stacks[row]
        ctx.state.put(part._replace(to_shuffle=(*part.to_shuffle, row)))
        deck = stacks.primary.seen_from_below(ctx.driver.chance, self.look, ctx.seat)
        set_stacks(ctx, row, stacks._replace(primary=deck))
        tiles = map(ctx.rules.components.__getitem__, sorted(deck.under[-self.look :]))
        projects = [
            Project(tile, blueprint_price(ctx, row), secret=True, fixed_price=True)
            for tile in tiles
        ]
        await offer_projects(ctx, _builder(ctx, actor.source), projects)


def shuffle_bottoms(table: RuleContext) -> None:
    """Then nobody knows which tile lies where.

    It is a stage of its own, since a player must know what they saw until their step is over.
    """
    state, part = table.state, table.state.part(QuantumLoops)
    for row in dict.fromkeys(part.to_shuffle):
        deck = state.stacks[row].primary
        left, under = list(deck.under), []
        while left:
            under.append(left.pop(table.roll(_SHUFFLE_DIE, range(len(left))) if left[1:] else 0))
        deck = deck._replace(under=tuple(under), secrets=tuple(Glimpse(t, ()) for t in under))
        set_stacks(table, row, state.stacks[row]._replace(primary=deck))
    state.put(part._replace(to_shuffle=()))
