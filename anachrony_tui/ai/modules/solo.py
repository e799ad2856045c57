"""Against the Chronobot a position is worth the lead over it, since every turn gives it one too."""

from anachrony_tui.ai.features import OF_MODULES, Features, Means
from anachrony_tui.ai.outlook import Outlook, is_acting
from anachrony_tui.rules.phases.clean_up import capital_left
from anachrony_tui.rules.turn import Turn
from anachrony_tui.solo.board import Chronobot

BOT_SCORE = "chronobot:score"


def _solo(turn: Turn, means: Means, outlook: Outlook) -> Features:
    state, bot = turn.state, outlook.rivals[0]
    taken = sum([space in state.hexes for space, tiles in state.collapsing.items() if tiles])
    left = capital_left(state) - taken
    return {
        BOT_SCORE: outlook.bot_score,
        "game:solo": 1,
        "game:solo, its Warp tiles": len(bot.player.warps),
        "game:solo, sixth Era": state.era == 6,
        "chronobot:turns": min(outlook.suits, means.turns + 1) * is_acting(turn),
        "chronobot:capital": min(left, 4),
        "chronobot:ends it": left > 0 and left <= outlook.suits / 2 * is_acting(turn) + means.trips,
    }


OF_MODULES[Chronobot.__name__] = _solo
