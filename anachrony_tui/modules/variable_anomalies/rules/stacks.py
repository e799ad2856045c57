"""Taking, removing and dealing the Anomalies."""

from dataclasses import dataclass
from typing import Final

from typing_extensions import override

from anachrony_tui.content.rows import Row
from anachrony_tui.engine.decision import named
from anachrony_tui.engine.deck import Deck
from anachrony_tui.model.goods import goods
from anachrony_tui.model.state import Stacks, Tile
from anachrony_tui.modules.variable_anomalies.rules.events import TookAnomaly
from anachrony_tui.modules.variable_anomalies.rules.tiles import (
    ANOMALIES,
    ModulePrompt,
    Returns,
    VariableAnomalies,
)
from anachrony_tui.rules.core import RuleContext, nobody
from anachrony_tui.rules.paradox import PlainAnomalies, RemoveAnomaly, place_anomaly
from anachrony_tui.rules.time_travel import retrieve_warp
from anachrony_tui.rules.workers import bring_home

REMOVER: Final = "anomaly-remover"
REMOVAL: Final = Row(RemoveAnomaly((goods("1W, 2 T/U/G"), goods("1W, 1N"))), dies=True)


def returns_a_tile(ctx: RuleContext, id_: str) -> bool:
    now = Returns.AFTER_IMPACT if ctx.state.impacted else Returns.BEFORE_IMPACT
    return ANOMALIES[id_][1] in (now, Returns.ALWAYS)


@dataclass(frozen=True)
class StackedAnomalies(PlainAnomalies):
    """Anomalies are chosen from two stacks, as buildings are."""

    @override
    async def take(self, ctx: RuleContext) -> None:
        if not (offer := on_offer(ctx)):  # all sixteen are on players' boards
            await super().take(ctx)
            return
        id_ = await ctx.ask(ModulePrompt.ANOMALY, named(offer))
        take_from_stacks(ctx, id_)
        await place_anomaly(ctx, id_)
        if effect := ctx.rules.components[id_].effect:
            await effect.perform(ctx, nobody(id_))
        if returns_a_tile(ctx, id_):
            await retrieve_warp(ctx, id_)
        reveal(ctx)

    @override
    async def forgo(self, ctx: RuleContext) -> None:
        """Only an Anomaly tile's own icon brings a Warp tile back."""

    @override
    def discard(self, ctx: RuleContext, tile: Tile) -> None:
        if tile.id in ANOMALIES:
            part = ctx.state.part(VariableAnomalies)
            ctx.state.put(part._replace(removed=(*part.removed, tile.id)))
            if tile.id in ctx.player.spaces:
                bring_home(ctx, [ctx.player.spaces.pop(tile.id)])


def on_offer(ctx: RuleContext) -> tuple[str, ...]:
    """Once the stacks have been refilled, if they must be."""
    reveal(ctx)
    return ctx.state.part(VariableAnomalies).stacks.on_offer


def take_from_stacks(ctx: RuleContext, id_: str) -> None:
    part = ctx.state.part(VariableAnomalies)
    ctx.state.put(part._replace(stacks=part.stacks.without(id_)))
    ctx.emit(TookAnomaly(id_))


def reveal(ctx: RuleContext) -> None:
    part = ctx.state.part(VariableAnomalies)
    if not part.stacks.primary.size and not part.stacks.secondary and part.removed:
        # A new name, so that this deal is not taken for the first one.
        deck = Deck(f"{part.stacks.primary.name}+", tuple(sorted(part.removed)))
        part = part._replace(stacks=Stacks(deck), removed=())
    ctx.state.put(part._replace(stacks=part.stacks.revealed(ctx.driver.chance)))


def deal_anomalies(table: RuleContext) -> None:
    reveal(table)


def shift_anomalies(table: RuleContext) -> None:
    part = table.state.part(VariableAnomalies)
    table.state.put(part._replace(stacks=part.stacks.shifted()))
    reveal(table)
