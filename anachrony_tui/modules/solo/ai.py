"""Against the Chronobot a position is worth the lead over it, since every turn gives it one too."""

from typing import Final

from anachrony_tui.ai.knobs import CLOSING, FIXED, LATE, NOW, knobs
from anachrony_tui.ai.module_ai import Features, Means, ModuleAi
from anachrony_tui.ai.opponents import Automa, Die
from anachrony_tui.ai.outlook import Outlook, is_acting
from anachrony_tui.model.goods import BREAKTHROUGHS, EXOSUIT, WATER
from anachrony_tui.modules.solo.rules.actions import RESOURCE_ORDER, WORKER_ORDER
from anachrony_tui.modules.solo.rules.board import Chronobot
from anachrony_tui.modules.solo.rules.era import (
    BOT_DIE,
    EXOSUITS,
    EXOSUITS_AFTER_IMPACT,
    turns_owed,
)
from anachrony_tui.modules.solo.rules.versions import Version
from anachrony_tui.rules.core import RuleContext, Ruleset
from anachrony_tui.rules.phases.action_rounds import ACTIONS_STAGE
from anachrony_tui.rules.phases.clean_up import capital_left, capital_unclaimed
from anachrony_tui.rules.scoring import banked

_TURNS_A_SUIT: Final = 1.4  # since some of its Actions place none
_BUILDS: Final = 0.4  # the share of its turns
# In VP, to the Chronobot, beyond what it has scored.
_PART_OF_A_SET, _PAYS_FOR_A_PROJECT, _WATER = 1.0, 1.0, 0.25


def _features(ctx: RuleContext, means: Means, outlook: Outlook) -> Features:
    state, actions = ctx.state, ctx.rules.main_actions
    turns, sites = _turns_to_come(ctx, means), 0
    if turns:
        sites = sum([len(actions[id_].open_spaces(state)) for id_ in ("construct", "council")])
    return {
        "chronobot:score": outlook.automa_score,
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


class ChronobotModel(Automa):
    """The Chronobot as a computer player's plan sees it."""

    def __init__(self, rules: Ruleset, seat: int) -> None:
        super().__init__(rules, seat)
        self.die = Die(BOT_DIE, rules.config(Version).die)

    def worth(self, ctx: RuleContext) -> float:
        stock = ctx.stock
        worth = banked(ctx) + _PART_OF_A_SET * sum(
            [stock[good] > 0 for good in (*WORKER_ORDER, *RESOURCE_ORDER)]
        )
        if ctx.rules.config(Version).revised:
            return worth + _PAYS_FOR_A_PROJECT * min(2, sum([stock[t] for t in BREAKTHROUGHS]))
        return worth + _WATER * stock[WATER]


_KNOBS: Final = (
    *knobs(FIXED, {"chronobot:score": (-1, 0)}),
    *knobs(NOW, {"chronobot:turns": (-0.9, 0.4), "chronobot:buildings": (-1, 0.6)}),
    *knobs(LATE, {"chronobot:capital": (-1, 0.6)}),
    *knobs((0, 0, 0, 0, 1, 1, 0, 0), {"chronobot:eras": (-9, 3)}),
    *knobs(CLOSING, {"chronobot:eras": (4, 2)}),
)
AI: Final = (ModuleAi(part=Chronobot, features=_features, knobs=_KNOBS, automa=ChronobotModel),)
