"""The order of the stages, and the step that runs the next one."""

from typing import Final

from anachrony_tui.engine.driver import Driver
from anachrony_tui.model.state import State
from anachrony_tui.rules.phases import clean_up, opening, warp
from anachrony_tui.rules.phases.action_rounds import ACTIONS_STAGE, act
from anachrony_tui.rules.phases.paradox_rolls import roll_paradoxes
from anachrony_tui.rules.phases.power_up import power_up
from anachrony_tui.rules.phases.preparation import prepare
from anachrony_tui.rules.ruleset import Ruleset, Stage
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.vocabulary import Did, Phase

_ERA_START: Final = "prepare"
STAGES: Final = (
    Stage("deal", Phase.SET_UP, opening.deal),
    Stage("leaders", Phase.SET_UP, opening.choose_leader, each_player=True),
    Stage(_ERA_START, Phase.PREPARATION, prepare),
    Stage("paradox", Phase.PARADOX, roll_paradoxes),
    Stage("power-up", Phase.POWER_UP, power_up, each_player=True),
    Stage(warp.PICK_STAGE, Phase.WARP, warp.pick_warp, each_player=True),
    Stage("warp-reveal", Phase.WARP, warp.reveal_warp),
    Stage(ACTIONS_STAGE, Phase.ACTIONS, act, each_player=True),
    Stage("retrieve", Phase.CLEAN_UP, clean_up.retrieve),
    Stage("clean-up-powers", Phase.CLEAN_UP, clean_up.use_clean_up_powers, each_player=True),
    Stage("impact", Phase.CLEAN_UP, clean_up.check_impact),
    Stage("era-end", Phase.CLEAN_UP, clean_up.end_era),
)


async def step(rules: Ruleset, state: State, driver: Driver) -> None:
    """Serve the first waiting seat. Afterwards the state alone says what comes next."""
    stage = rules.stage[state.stage]
    turn = Turn(rules, state, driver, state.waiting[0])
    await stage.run(turn)
    state.waiting = state.waiting[1:]
    if state.waiting or state.over:
        return
    following = rules.stage_after.get(stage.id) or rules.stage[_ERA_START]
    enter(state, following)
    if following.phase is not stage.phase:
        turn.announce(Did.PHASE, following.phase, state.era)


def enter(state: State, stage: Stage) -> None:
    state.stage = stage.id
    state.waiting = state.turn_order() if stage.each_player else (state.first,)
