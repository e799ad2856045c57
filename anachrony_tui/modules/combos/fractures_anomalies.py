"""With Era Zero, the Anomalies start with a secondary stack, as the buildings do."""

from anachrony_tui.modules.variable_anomalies.module import shift_anomalies
from anachrony_tui.rules.ruleset import Ruleset, Stage
from anachrony_tui.rules.vocabulary import Phase


def install(rules: Ruleset) -> None:
    stage = Stage("anomalies-zero", Phase.SET_UP, shift_anomalies, asks=False)
    rules.insert_stages(stage, before="equip")
