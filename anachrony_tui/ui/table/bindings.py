"""The keys of the table, in the groups that the key help shows."""

from typing import Final

from textual.binding import Binding, BindingType

from anachrony_tui.text import glyphs
from anachrony_tui.text.names import name
from anachrony_tui.text.table import MAIN_BOARD, OWN_BOARD
from anachrony_tui.ui.table import keys

THE_GAME: Final = "The game"
# The key help lists these from the Actions in play.
OF_ACTIONS: Final = [
    f"key('{key}')" for key in (*keys.MAIN_BOARD.values(), *keys.OWN_BOARD.values(), keys.LEADER)
]


def _group(title: str, *bindings: Binding) -> list[BindingType]:
    return [Binding(**{**vars(each), "group": Binding.Group(title)}) for each in bindings]


def _letters(actions: dict[str, str]) -> list[Binding]:
    return [Binding(key, f"key('{key}')", name(id_)) for id_, key in actions.items()]


LOOKING: Final[list[BindingType]] = [
    *_group(
        "Looking",
        Binding("tab", "tab(1)", "Next board"),
        Binding("i", "inspect", "Inspect anything"),
        Binding("slash", "rules", "The rule for this", key_display="/"),
        Binding("L", "log", "The whole log"),
        Binding("S", "score_pad", "The score pad"),
        Binding("question_mark", "help", "These keys", key_display="?"),
    ),
    Binding("pageup", "log"),
    Binding("shift+tab", "tab(-1)"),
]
ANSWERING: Final[list[BindingType]] = [
    *_group(MAIN_BOARD, *_letters(keys.MAIN_BOARD)),
    *_group(
        OWN_BOARD,
        Binding(keys.TILES, "tiles", "Go through your tiles"),
        Binding(keys.LEADER, f"key('{keys.LEADER}')", "Leader"),
        *_letters(keys.OWN_BOARD),
    ),
    *_group(
        "Answering",
        Binding("up,k", "cursor(0, -1)", "Move the cursor", key_display="arrows"),
        Binding("enter", "confirm", "Confirm"),
        Binding("1", "key('1')", "That answer", key_display="0-9"),
        Binding("escape,backspace", "back", "Step back", key_display="esc"),
        Binding("space", "tick", "Tick, or go on"),
        Binding("u", "undo", "Undo"),
    ),
    *_group(THE_GAME, Binding("P", "pace", "Opponents' pace")),
    Binding("down,j", "cursor(0, 1)"),
    Binding("left", "cursor(-1, 0)"),
    Binding("right", "cursor(1, 0)"),
    Binding("pagedown", "more_answers"),
]
TABLE: Final[list[BindingType]] = [
    *_group(
        "Answering",
        Binding("U", "redo", "Redo"),
        Binding("T", "restart_turn", "Restart the turn"),
        Binding("h", "hint", "Hint"),
    ),
    *_group(
        THE_GAME,
        Binding("R", "review", "Review, at the end"),
        Binding("number_sign", "code", "Its code", key_display="#"),
        Binding("Q", "leave(False)", "To the menu"),
        Binding("q", "leave(True)", "Quit"),
    ),
]
GUIDED: Final[list[BindingType]] = _group(
    "Answering", Binding(keys.MENTOR, "mentor", "Ask the mentor")
)
PRACTICE: Final[list[BindingType]] = [
    *_group("Answering", Binding("h", "hint", "Hint")),
    *_group(
        THE_GAME,
        Binding("R", "restart", "Start again"),
        Binding("N", "skip", "Skip to the next"),
        Binding("q,Q", "dismiss(False)", "To the list"),
    ),
]
REPLAY: Final[list[BindingType]] = _group(
    "Replay",
    Binding("right,l,enter,space", "step(1, 'move')", "Next move", key_display=glyphs.ARROW),
    Binding("left,h,backspace", "step(-1, 'move')", "Previous move", key_display=glyphs.LEFT),
    Binding("down,j", "step(1, 'turn')", "Next turn", key_display=glyphs.DOWN),
    Binding("up,k", "step(-1, 'turn')", "Previous turn", key_display=glyphs.UP),
    Binding("right_square_bracket", "step(1, 'era')", "Next Era", key_display="]"),
    Binding("left_square_bracket", "step(-1, 'era')", "Previous Era", key_display="["),
    Binding("home,g", "step(-1, 'game')", "The start"),
    Binding("end,G", "step(1, 'game')", "The end"),
    Binding("b", "branch", "Play on from here"),
    Binding("R", "review", "Review"),
    Binding("q,Q,escape", "dismiss(None)", "Leave"),
)
