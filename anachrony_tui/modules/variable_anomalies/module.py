"""Taking, removing and dealing the Anomalies."""

from dataclasses import dataclass
from typing import Final

from anachrony_tui.content.rows import Row
from anachrony_tui.engine.decision import named
from anachrony_tui.engine.deck import Deck
from anachrony_tui.model.goods import goods
from anachrony_tui.model.parts import STACKS_1, Part, Version1
from anachrony_tui.model.spots import Kind
from anachrony_tui.model.state import Stacks, Tile
from anachrony_tui.modules.variable_anomalies.tiles import (
    ANOMALIES,
    ANOMALY_TAKEN,
    Ask,
    Leak,
    Returns,
    Strain,
    Upkeep,
    VariableAnomalies,
)
from anachrony_tui.printed import Printed
from anachrony_tui.rules import measures
from anachrony_tui.rules.actor import nobody
from anachrony_tui.rules.paradox import Anomalies, RemoveAnomaly, place_anomaly
from anachrony_tui.rules.ruleset import Ruleset, Stage
from anachrony_tui.rules.time_travel import retrieve_warp
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.vocabulary import Phase
from anachrony_tui.rules.workers import bring_home

REMOVER: Final = "anomaly-remover"
_DECK: Final = "anomaly"
_REMOVAL: Final = Row(RemoveAnomaly((goods("1W, 2 T/U/G"), goods("1W, 1N"))), dies=True)


def returns_a_tile(turn: Turn, id_: str) -> bool:
    now = Returns.AFTER_IMPACT if turn.state.impacted else Returns.BEFORE_IMPACT
    return ANOMALIES[id_][1] in (now, Returns.ALWAYS)


@dataclass(frozen=True)
class Stacked(Anomalies):
    async def take(self, turn: Turn) -> None:
        _reveal(turn)
        part = turn.state.part(VariableAnomalies)
        if not part.stacks.on_offer:  # all sixteen are on players' boards
            await super().take(turn)
            return
        id_ = await turn.ask(Ask.ANOMALY, named(part.stacks.on_offer))
        turn.state.put(part._replace(stacks=part.stacks.without(id_)))
        turn.tell(ANOMALY_TAKEN, id_)
        await place_anomaly(turn, id_)
        if effect := turn.rules.components[id_].effect:
            await effect.perform(turn, nobody(id_))
        if returns_a_tile(turn, id_):
            await retrieve_warp(turn, id_)
        _reveal(turn)

    async def forgo(self, turn: Turn) -> None:
        """Only an Anomaly tile's own icon brings a Warp tile back."""

    def discard(self, turn: Turn, tile: Tile) -> None:
        if tile.id in ANOMALIES:
            part = turn.state.part(VariableAnomalies)
            turn.state.put(part._replace(removed=(*part.removed, tile.id)))
            if tile.id in turn.player.spaces:
                bring_home(turn, [turn.player.spaces.pop(tile.id)])


def _reveal(turn: Turn) -> None:
    part = turn.state.part(VariableAnomalies)
    if not part.stacks.primary.size and not part.stacks.secondary and part.removed:
        # A new name, so that this deal is not taken for the first one.
        deck = Deck(f"{part.stacks.primary.name}+", tuple(sorted(part.removed)))
        part = part._replace(stacks=Stacks(deck), removed=())
    turn.state.put(part._replace(stacks=part.stacks.revealed(turn.driver.chance)))


async def _deal(table: Turn) -> None:
    _reveal(table)


async def shift_anomalies(table: Turn) -> None:
    part = table.state.part(VariableAnomalies)
    table.state.put(part._replace(stacks=part.stacks.shifted()))
    _reveal(table)


async def _open_paradox_phase(turn: Turn) -> None:
    for power in turn.kit.powers:
        if isinstance(power, Strain):
            await power.open_paradox_phase(turn)


async def _open_clean_up(turn: Turn) -> None:
    # The leak comes last, which is never worse for the player.
    for power in sorted(turn.kit.powers, key=lambda power: isinstance(power, Leak)):
        if isinstance(power, Upkeep):
            await power.open_clean_up(turn)


def install(rules: Ruleset, printed: Printed) -> None:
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
    rules.insert_stages(Stage("anomalies-deal", Phase.SET_UP, _deal, asks=False), before="equip")
    rules.insert_stages(
        Stage("anomalies-shift", Phase.PREPARATION, shift_anomalies, asks=False),
        Stage("strain", Phase.PARADOX, _open_paradox_phase, True, "open_paradox_phase"),
        before="paradox",
    )
    upkeep = Stage("upkeep", Phase.CLEAN_UP, _open_clean_up, True, "open_clean_up")
    rules.insert_stages(upkeep, before="retrieve")
