"""Against the Chronobot a position is worth the lead over it, since every turn gives it one too."""

from typing import Final

from anachrony_tui.ai.features import OF_MODULES, Features, Means
from anachrony_tui.ai.outlook import Outlook, is_acting
from anachrony_tui.model.goods import EXOSUIT
from anachrony_tui.modules.solo.rules.board import Chronobot
from anachrony_tui.modules.solo.rules.era import EXOSUITS, EXOSUITS_AFTER_IMPACT, turns_owed
from anachrony_tui.modules.solo.rules.versions import Version
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.phases.action_rounds import ACTIONS_STAGE
from anachrony_tui.rules.phases.clean_up import capital_left, capital_unclaimed

_TURNS_A_SUIT: Final = 1.4  # since some of its Actions place none
_BUILDS: Final = 0.4  # the share of its turns


def _solo(ctx: RuleContext, means: Means, outlook: Outlook) -> Features:
    state, actions = ctx.state, ctx.rules.main_actions
    turns, sites = _turns_to_come(ctx, means), 0
    if turns:
        sites = sum([len(actions[id_].open_spaces(state)) for id_ in ("construct", "council")])
    return {
        "chronobot:score": outlook.bot_score,
        "chronobot:eras": 1,
        "chronobot:turns": turns,
        "chronobot:buildings": min(sites, _BUILDS * turns),
        "chronobot:capital": capital_unclaimed(state),
    }


def _turns_to_come(ctx: RuleContext, means: Means) -> float:
    """One for each of the seat's, until it is out of Exosuits."""
    state, version = ctx.state, ctx.rules.config(Version)
    bot = state.part(Chronobot)
    if state.stage == ACTIONS_STAGE:
        suits = state.players[version.seat].stock[EXOSUIT]
    elif is_acting(ctx):
        suits, bot = EXOSUITS_AFTER_IMPACT if state.impacted else EXOSUITS, Chronobot(bot.tokens)
    else:
        return 0
    alongside = (means.turns + 1 + version.extra_turn) * is_acting(ctx)
    wanted = max(turns_owed(bot, version), alongside)
    if suits and state.impacted and capital_left(state) < suits:  # it may never be rid of them
        return wanted
    return min(_TURNS_A_SUIT * suits, wanted)


OF_MODULES[Chronobot] = _solo
