"""What is said of undo, of passing, and of a move that can only cost."""

from collections.abc import Sequence
from typing import Final

from anachrony_tui.rules.core import Ruleset
from anachrony_tui.text import amounts
from anachrony_tui.text.names import NUMBERED, short_name
from anachrony_tui.text.phrase import plain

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
_FREE_ACTION: Final = "You have not used a Free Action that costs nothing: {action}."
_RETURNABLE: Final = "You could still take back your {tile}, which is in your Focus."
_UNPAID: Final = "Left on the Timeline, your {tile} will cost you {vp} VP."
_NOT_EVACUATED: Final = "You have not Evacuated, which would score {vp} VP."
_LAST_TURN: Final = "This is your last turn of the game."
_MAYBE_LAST_TURN: Final = "This may be your last turn of the game: the Capital could fall this Era."


def free_action_name(rules: Ruleset, id_: str) -> str:
    """No card shows a building's number, so it goes by its type."""
    tile = rules.components.get(id_)
    return plain(amounts.a(tile.kind)) if tile and tile.kind in NUMBERED else short_name(id_)


def pass_warnings(
    exosuits: int,
    free_actions: Sequence[str],
    last_turn: bool,
    may_be_last_turn: bool,
    returnable: Sequence[str],
    unpaid: Sequence[tuple[str, int]],
    evacuation: int,
) -> list[str]:
    lines = [_FREE_ACTION.format(action=action) for action in free_actions]
    if exosuits:
        lines.insert(0, _ONE_EXOSUIT if exosuits == 1 else _EXOSUITS.format(count=exosuits))
    lines += [_RETURNABLE.format(tile=amounts.noun(tile)) for tile in returnable]
    if last_turn or may_be_last_turn:
        lines.append(_LAST_TURN if last_turn else _MAYBE_LAST_TURN)
    lines += [_NOT_EVACUATED.format(vp=evacuation)] * bool(evacuation)
    return lines + [_UNPAID.format(tile=amounts.noun(tile), vp=-vp) for tile, vp in unpaid]
