"""Against the Chronobot a position is worth the lead over it, since every turn gives it one too."""

from anachrony_tui.ai.features import OF_MODULES, Features, Means
from anachrony_tui.ai.outlook import Outlook, is_acting
from anachrony_tui.rules.phases.clean_up import capital_left
from anachrony_tui.rules.turn import Turn
from anachrony_tui.solo.board import Chronobot


def _solo(turn: Turn, means: Means, outlook: Outlook) -> Features:
    state = turn.state
    taken = sum([space in state.hexes for space, tiles in state.collapsing.items() if tiles])
    left = capital_left(state) - taken
    return {
        "chronobot:score": outlook.bot_score,
        "chronobot:eras": 1,
        "chronobot:turns": min(outlook.suits, means.turns + 1) * is_acting(turn),
        "chronobot:capital": left,
    }


OF_MODULES[Chronobot.__name__] = _solo
