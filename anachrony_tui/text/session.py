"""What is said of undo, of passing, and of a move that can only cost."""

from collections.abc import Sequence
from typing import Final

from anachrony_tui.text.names import short_name

NOTHING_TO_STEP_BACK_FROM: Final = "There is nothing to step back from."
NOTHING_TO_UNDO: Final = "There is nothing to undo."
NOTHING_TO_RESTART: Final = "Nothing has been done this turn."
NOTHING_TO_REDO: Final = "There is nothing to redo."
UNDO_FORBIDDEN: Final = "This game does not allow undo past a roll or a reveal."
UNDO_PASSES_ROLL: Final = (
    "This undoes a roll or a reveal. "
    "It will come out the same again, and the log will note the undo."
)
UNDO_PASSES_REPLY_ROLL: Final = (
    "This undoes a roll or a reveal in the computer's moves after yours. "
    "It will come out the same again, and the log will note the undo."
)

GAINS_NOTHING: Final = "This would gain you nothing now, so it can only cost."
NOTHING_TO_WORK_ON: Final = "This has nothing to work on now, so it can only cost."
NOTHING_TO_REPAY: Final = (
    "This trip could repay no Warp tile, and reaches nothing that you can build now."
)

_ONE_EXOSUIT: Final = "You still have a powered Exosuit."
_EXOSUITS: Final = "You still have {count} powered Exosuits."
_FREE_ACTION: Final = "You have not used {action}, a Free Action that costs nothing."
_LAST_TURN: Final = "This is your last turn of the game."
_MAYBE_LAST_TURN: Final = "This may be your last turn of the game: the Capital could fall this Era."


def pass_warnings(
    exosuits: int, free_actions: Sequence[str], last_turn: bool, may_be_last_turn: bool
) -> list[str]:
    lines = [_FREE_ACTION.format(action=short_name(action)) for action in free_actions]
    if exosuits:
        lines.insert(0, _ONE_EXOSUIT if exosuits == 1 else _EXOSUITS.format(count=exosuits))
    if last_turn or may_be_last_turn:
        lines.append(_LAST_TURN if last_turn else _MAYBE_LAST_TURN)
    return lines
