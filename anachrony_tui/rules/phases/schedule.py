"""The order of the stages, and the step that runs the next one."""

from typing import Final

from anachrony_tui.engine.driver import Driver
from anachrony_tui.model.state import State
from anachrony_tui.rules.core import Power, RuleContext, Ruleset, Stage, hooked
from anachrony_tui.rules.events import PhaseBegan
from anachrony_tui.rules.phases import clean_up, opening, warp
from anachrony_tui.rules.phases.action_rounds import ACTIONS_STAGE, act
from anachrony_tui.rules.phases.paradox_rolls import roll_paradoxes
from anachrony_tui.rules.phases.power_up import power_up
from anachrony_tui.rules.phases.preparation import prepare
from anachrony_tui.rules.vocabulary import Phase

ERA_START: Final = "prepare"
STAGES: Final = (
    Stage("deal", Phase.SET_UP, opening.deal),
    Stage("equip", Phase.SET_UP, opening.equip, each_player=True),
    Stage("seat-water", Phase.SET_UP, opening.hand_out_water),
    Stage("leaders", Phase.SET_UP, opening.choose_leader, each_player=True),
    Stage(ERA_START, Phase.PREPARATION, prepare),
    Stage("paradox", Phase.PARADOX, roll_paradoxes),
    Stage("power-up", Phase.POWER_UP, power_up, each_player=True),
    Stage(warp.PICK_STAGE, Phase.WARP, warp.pick_warp, each_player=True),
    Stage("warp-reveal", Phase.WARP, warp.reveal_warp, each_player=True),
    Stage(ACTIONS_STAGE, Phase.ACTIONS, act, each_player=True),
    Stage("retrieve", Phase.CLEAN_UP, clean_up.retrieve),
    Stage(
        "clean-up-powers",
        Phase.CLEAN_UP,
        clean_up.use_clean_up_powers,
        each_player=True,
        hook=Power.at_clean_up,
    ),
    Stage("impact", Phase.CLEAN_UP, clean_up.check_impact),
    Stage("era-end", Phase.CLEAN_UP, clean_up.end_era),
)


async def step(rules: Ruleset, state: State, driver: Driver) -> None:
    """Serve the first waiting seat. Afterwards the state alone says what comes next."""
    stage = rules.stage[state.stage]
    ctx = RuleContext(rules, state, driver, state.waiting[0])
    if running := stage.run(ctx):
        await running
    state.waiting = state.waiting[1:]
    while not state.waiting and not state.over:
        previous, stage = stage, rules.stage_after.get(stage.id) or rules.stage[ERA_START]
        enter(rules, state, stage)
        if stage.phase is not previous.phase:
            ctx.announce(PhaseBegan(stage.phase, state.era))


def enter(rules: Ruleset, state: State, stage: Stage) -> None:
    seats = state.turn_order() if stage.each_player else (state.first,)
    if stage.hook:
        seats = tuple(
            [
                seat
                for seat in seats
                if hooked(rules.abilities_of(state.players[seat]).powers, stage.hook)
            ]
        )
    state.stage, state.waiting = stage.id, seats
