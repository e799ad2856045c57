"""Plugs Variable Anomalies into the base rules."""

from typing import Final

from anachrony_tui.content.options import GameOptions
from anachrony_tui.engine.deck import Deck
from anachrony_tui.model.parts import STACKS_1, Part, Version1
from anachrony_tui.model.spots import Kind
from anachrony_tui.model.state import Stacks
from anachrony_tui.modules.variable_anomalies.printed import Tables
from anachrony_tui.modules.variable_anomalies.rules.stacks import (
    REMOVAL,
    REMOVER,
    StackedAnomalies,
    deal_anomalies,
    shift_anomalies,
)
from anachrony_tui.modules.variable_anomalies.rules.tiles import (
    ANOMALIES,
    Strain,
    Upkeep,
    VariableAnomalies,
    open_clean_up,
    open_paradox_phase,
)
from anachrony_tui.rules import measures
from anachrony_tui.rules.builder import RulesBuilder
from anachrony_tui.rules.core import Stage
from anachrony_tui.rules.vocabulary import Phase

_DECK: Final = "anomaly"


def install(rules: RulesBuilder, options: GameOptions) -> None:
    printed = options.printed.of(Tables).anomaly_vp
    for id_, (row, _) in ANOMALIES.items():
        rules.add(row.component(id_, Kind.ANOMALY, printed.of(id_)))
        rules.basis[id_] = printed.basis
    rules.add(REMOVAL.component(REMOVER, Kind.CARD))
    rules.common.append(REMOVER)
    rules.anomalies = StackedAnomalies(rules.anomalies.id)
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
    rules.insert_stages(Stage("anomalies-deal", Phase.SET_UP, deal_anomalies), before="equip")
    rules.insert_stages(
        Stage("anomalies-shift", Phase.PREPARATION, shift_anomalies),
        Stage("strain", Phase.PARADOX, open_paradox_phase, True, Strain.open_paradox_phase),
        before="paradox",
    )
    upkeep = Stage("upkeep", Phase.CLEAN_UP, open_clean_up, True, Upkeep.open_clean_up)
    rules.insert_stages(upkeep, before="retrieve")
