"""Taking, removing and dealing the Anomalies."""

from dataclasses import dataclass
from typing import Final

from typing_extensions import override

from anachrony_tui.content.options import GameOptions
from anachrony_tui.content.rows import Row
from anachrony_tui.engine.decision import named
from anachrony_tui.engine.deck import Deck
from anachrony_tui.model.goods import goods
from anachrony_tui.model.parts import STACKS_1, Part, Version1
from anachrony_tui.model.spots import Kind
from anachrony_tui.model.state import Stacks, Tile
from anachrony_tui.modules.variable_anomalies.rules.events import TookAnomaly
from anachrony_tui.modules.variable_anomalies.rules.tiles import (
    ANOMALIES,
    Leak,
    ModulePrompt,
    Returns,
    Strain,
    Upkeep,
    VariableAnomalies,
)
from anachrony_tui.rules import measures
from anachrony_tui.rules.builder import RulesBuilder
from anachrony_tui.rules.core import RuleContext, Stage, nobody
from anachrony_tui.rules.paradox import PlainAnomalies, RemoveAnomaly, place_anomaly
from anachrony_tui.rules.time_travel import retrieve_warp
from anachrony_tui.rules.vocabulary import Phase
from anachrony_tui.rules.workers import bring_home

REMOVER: Final = "anomaly-remover"
_DECK: Final = "anomaly"
_REMOVAL: Final = Row(RemoveAnomaly((goods("1W, 2 T/U/G"), goods("1W, 1N"))), dies=True)


def returns_a_tile(ctx: RuleContext, id_: str) -> bool:
    now = Returns.AFTER_IMPACT if ctx.state.impacted else Returns.BEFORE_IMPACT
    return ANOMALIES[id_][1] in (now, Returns.ALWAYS)


@dataclass(frozen=True)
class Stacked(PlainAnomalies):
    @override
    async def take(self, ctx: RuleContext) -> None:
        _reveal(ctx)
        part = ctx.state.part(VariableAnomalies)
        if not part.stacks.on_offer:  # all sixteen are on players' boards
            await super().take(ctx)
            return
        id_ = await ctx.ask(ModulePrompt.ANOMALY, named(part.stacks.on_offer))
        ctx.state.put(part._replace(stacks=part.stacks.without(id_)))
        ctx.emit(TookAnomaly(id_))
        await place_anomaly(ctx, id_)
        if effect := ctx.rules.components[id_].effect:
            await effect.perform(ctx, nobody(id_))
        if returns_a_tile(ctx, id_):
            await retrieve_warp(ctx, id_)
        _reveal(ctx)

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


def _reveal(ctx: RuleContext) -> None:
    part = ctx.state.part(VariableAnomalies)
    if not part.stacks.primary.size and not part.stacks.secondary and part.removed:
        # A new name, so that this deal is not taken for the first one.
        deck = Deck(f"{part.stacks.primary.name}+", tuple(sorted(part.removed)))
        part = part._replace(stacks=Stacks(deck), removed=())
    ctx.state.put(part._replace(stacks=part.stacks.revealed(ctx.driver.chance)))


def _deal(table: RuleContext) -> None:
    _reveal(table)


def shift_anomalies(table: RuleContext) -> None:
    part = table.state.part(VariableAnomalies)
    table.state.put(part._replace(stacks=part.stacks.shifted()))
    _reveal(table)


async def _open_paradox_phase(ctx: RuleContext) -> None:
    for power in ctx.abilities.powers:
        if isinstance(power, Strain):
            await power.open_paradox_phase(ctx)


async def _open_clean_up(ctx: RuleContext) -> None:
    # The leak comes last, which is never worse for the player.
    for power in sorted(ctx.abilities.powers, key=lambda power: isinstance(power, Leak)):
        if isinstance(power, Upkeep):
            await power.open_clean_up(ctx)


def install(rules: RulesBuilder, options: GameOptions) -> None:
    printed = options.printed
    for id_, (row, _) in ANOMALIES.items():
        rules.add(row.component(id_, Kind.ANOMALY, printed.anomaly_vp.of(id_)))
        rules.basis[id_] = printed.anomaly_vp.basis
    rules.add(_REMOVAL.component(REMOVER, Kind.CARD))
    rules.common.append(REMOVER)
    rules.anomalies = Stacked(rules.anomalies.id)
    rules.parts.append(
        Part(
            key="variable-anomalies",
            start=VariableAnomalies(Stacks(Deck(_DECK, tuple(ANOMALIES)))),
            secret={},
            version_1=Version1(
                "VariableAnomalies", {"stacks": STACKS_1, "removed": None, "closed_slot": None}
            ),
        )
    )
    rules.endgame["most-anomalies"] = measures.ANOMALIES
    rules.insert_stages(Stage("anomalies-deal", Phase.SET_UP, _deal), before="equip")
    rules.insert_stages(
        Stage("anomalies-shift", Phase.PREPARATION, shift_anomalies),
        Stage("strain", Phase.PARADOX, _open_paradox_phase, True, Strain.open_paradox_phase),
        before="paradox",
    )
    upkeep = Stage("upkeep", Phase.CLEAN_UP, _open_clean_up, True, Upkeep.open_clean_up)
    rules.insert_stages(upkeep, before="retrieve")
