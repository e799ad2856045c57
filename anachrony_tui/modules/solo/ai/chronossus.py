"""The Chronossus uses all its Exosuits whatever the seat does, so only blocking slows it."""

from typing import Final

from anachrony_tui.ai.knobs import CLOSING, FIXED, LATE, NOW, knobs
from anachrony_tui.ai.module_ai import Features, Means, ModuleAi
from anachrony_tui.ai.opponents import Automa, Die
from anachrony_tui.ai.outlook import Outlook
from anachrony_tui.model.goods import CORE
from anachrony_tui.model.state import State
from anachrony_tui.modules.solo.ai.automa import TURNS_A_SUIT, builds_to_come, worth_to
from anachrony_tui.modules.solo.rules.chronossus.config import Config, config
from anachrony_tui.modules.solo.rules.chronossus.objectives import Progress, progress
from anachrony_tui.modules.solo.rules.chronossus.state import Chronossus
from anachrony_tui.modules.solo.rules.chronossus.turn import DIE
from anachrony_tui.rules.core import RuleContext, Ruleset
from anachrony_tui.rules.phases.action_rounds import ACTIONS_STAGE
from anachrony_tui.rules.phases.clean_up import capital_unclaimed

_CORE: Final = 0.7  # in VP to it, in its bag


def _features(ctx: RuleContext, means: Means, outlook: Outlook) -> Features:
    state, seat = ctx.state, config(ctx).seat
    acting = state.stage == ACTIONS_STAGE and seat in state.waiting
    suits = sum([state.players[seat].stock[suit] for suit in ctx.rules.suits]) * acting
    return {
        "chronossus:score": outlook.automa_score,
        "chronossus:eras": 1,
        "chronossus:buildings": builds_to_come(ctx, TURNS_A_SUIT * suits),
        "chronossus:capital": capital_unclaimed(state),
        "objectives:near": sum([_toward_the_next_level(each) for each in progress(ctx)]),
    }


def _toward_the_next_level(now: Progress) -> float:
    """In VP. The levels reached are in the score already."""
    if now.barred or not (level := now.next_level):
        return 0
    start = max([need for need, _ in now.levels if need <= now.have], default=0)
    return (level[1] - now.vp) * (now.have - start) / (level[0] - start)


class ChronossusModel(Automa):
    """The Chronossus as a computer player's plan sees it."""

    def __init__(self, rules: Ruleset, seat: int) -> None:
        super().__init__(rules, seat)
        self.die = Die(DIE, rules.config(Config).die)

    def worth(self, ctx: RuleContext) -> float:
        return worth_to(ctx, config(ctx)) + _CORE * ctx.stock[CORE]

    def facts(self, state: State) -> Features:
        objectives = state.part(Chronossus).objectives
        return super().facts(state) | {f"chronossus:{id_}": 1 for id_ in objectives}


_KNOBS: Final = (
    *knobs(FIXED, {"chronossus:score": (-1, 0)}),
    *knobs(NOW, {"chronossus:buildings": (-1, 0.6)}),
    *knobs(LATE, {"chronossus:capital": (-0.7, 0.6)}),
    *knobs((0, 0, 0, 0, 1, 1, 0, 0), {"chronossus:eras": (-10, 3)}),
    *knobs(CLOSING, {"chronossus:eras": (2, 2)}),
    *knobs((1, 1, 1, 1, 0.9, 0.8, 0.6, 0), {"objectives:near": (0.9, 0.4)}),
)
AI: Final = ModuleAi(part=Chronossus, features=_features, knobs=_KNOBS, automa=ChronossusModel)
