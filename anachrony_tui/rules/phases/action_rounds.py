"""Action rounds: any Free Actions, then one placement or a pass, until all have passed."""

from operator import methodcaller
from typing import Final

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.rules.hooks import Action, Deed
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.vocabulary import Did, Prompt

ACTIONS_STAGE: Final = "actions"
PASS: Final = f"{Prompt.ACTION}:pass"


class Pass(Action):
    id = "pass"
    free = False

    def refuse(self, turn: Turn) -> Refusal | None:
        return None

    async def take(self, turn: Turn) -> None:
        turn.tell(Did.PASS)


async def act(turn: Turn) -> None:
    """One Action or Free Action. The schedule then drops the first seat of `waiting`."""
    state = turn.state
    check = methodcaller("refuse", turn)
    action = await turn.ask(Prompt.ACTION, turn.kit.actions, check, always=True)
    await action.take(turn)
    if action.free:
        state.waiting = (turn.seat, *state.waiting)
        return
    if turn.kit.listening:
        await turn.did(Deed.TURN_END)
    state.used_this_turn = ()
    if action is not turn.rules.pass_action:
        state.waiting += (turn.seat,)
