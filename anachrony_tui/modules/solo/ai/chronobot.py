"""Against the Chronobot a position is worth the lead over it, since every turn gives it one too."""

from collections import Counter
from typing import Final

from anachrony_tui.ai.knobs import CLOSING, FIXED, LATE, NOW, knobs
from anachrony_tui.ai.module_ai import Features, Means, ModuleAi
from anachrony_tui.ai.opponents import Automa, Die
from anachrony_tui.ai.outlook import Outlook, is_acting
from anachrony_tui.model.goods import EXOSUIT
from anachrony_tui.model.state import State
from anachrony_tui.modules.solo.ai.automa import TURNS_A_SUIT, builds_to_come, worth_to
from anachrony_tui.modules.solo.rules.automa.seat import most_exosuits
from anachrony_tui.modules.solo.rules.chronobot.board import Chronobot
from anachrony_tui.modules.solo.rules.chronobot.era import BOT_DIE, turns_owed
from anachrony_tui.modules.solo.rules.chronobot.versions import Version
from anachrony_tui.rules.core import RuleContext, Ruleset
from anachrony_tui.rules.phases.action_rounds import ACTIONS_STAGE
from anachrony_tui.rules.phases.clean_up import capital_left, capital_unclaimed


def _features(ctx: RuleContext, means: Means, outlook: Outlook) -> Features:
    turns = _turns_to_come(ctx, means)
    return {
        "chronobot:score": outlook.automa_score,
        "chronobot:eras": 1,
        "chronobot:turns": turns,
        "chronobot:buildings": builds_to_come(ctx, turns),
        "chronobot:capital": capital_unclaimed(ctx.state),
    }


def _turns_to_come(ctx: RuleContext, means: Means) -> float:
    """One for each of the seat's, until it is out of Exosuits."""
    state, version = ctx.state, ctx.rules.config(Version)
    bot = state.part(Chronobot)
    if state.stage == ACTIONS_STAGE:
        suits = state.players[version.seat].stock[EXOSUIT]
    elif is_acting(ctx):
        suits, bot = most_exosuits(impacted=state.impacted), Chronobot(bot.tokens)
    else:
        return 0
    alongside = (means.turns + 1 + version.extra_turn) * is_acting(ctx)
    wanted = max(turns_owed(bot, version), alongside)
    if suits and state.impacted and capital_left(state) < suits:  # it may never be rid of them
        return wanted
    return min(TURNS_A_SUIT * suits, wanted)


class ChronobotModel(Automa):
    """The Chronobot as a computer player's plan sees it."""

    def __init__(self, rules: Ruleset, seat: int) -> None:
        super().__init__(rules, seat)
        self.die = Die(BOT_DIE, rules.config(Version).die)

    def worth(self, ctx: RuleContext) -> float:
        return worth_to(ctx, ctx.rules.config(Version))

    def facts(self, state: State) -> Features:
        version, bot = self.rules.config(Version), state.part(Chronobot)
        tokens = dict(bot.tokens)
        faces = Counter(version.positions[tokens[token]][0] for token in version.die)
        return {
            **super().facts(state),
            **{f"chronobot:may roll {id_}": n / len(version.die) for id_, n in faces.items()},
            "chronobot:revised" if version.revised else "chronobot:original": 1,
            "chronobot:owed": turns_owed(bot, version) * (state.stage == ACTIONS_STAGE),
        }


_KNOBS: Final = (
    *knobs(FIXED, {"chronobot:score": (-1, 0)}),
    *knobs(NOW, {"chronobot:turns": (-0.9, 0.4), "chronobot:buildings": (-1, 0.6)}),
    *knobs(LATE, {"chronobot:capital": (-1, 0.6)}),
    *knobs((0, 0, 0, 0, 1, 1, 0, 0), {"chronobot:eras": (-9, 3)}),
    *knobs(CLOSING, {"chronobot:eras": (4, 2)}),
)
AI: Final = ModuleAi(part=Chronobot, features=_features, knobs=_KNOBS, automa=ChronobotModel)
