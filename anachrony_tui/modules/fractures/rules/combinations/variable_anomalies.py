"""With Era Zero, the Anomalies start with a secondary stack, as the buildings do."""

from anachrony_tui.content.options import GameOptions
from anachrony_tui.modules.variable_anomalies.rules.stacks import shift_anomalies
from anachrony_tui.rules.builder import RulesBuilder
from anachrony_tui.rules.core import Stage
from anachrony_tui.rules.vocabulary import Phase


def install(rules: RulesBuilder, options: GameOptions) -> None:
    stage = Stage("anomalies-zero", Phase.SET_UP, shift_anomalies)
    rules.insert_stages(stage, before="equip")
