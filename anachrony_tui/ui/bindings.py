"""The keys of the table, in the groups that the key help shows."""

from typing import Final

from textual.binding import Binding, BindingType

from anachrony_tui.text import glyphs
from anachrony_tui.text.names import name
from anachrony_tui.ui import keys


def _group(title: str, *bindings: Binding) -> list[BindingType]:
    return [Binding(**{**vars(each), "group": Binding.Group(title)}) for each in bindings]


def _letters(actions: dict[str, str]) -> list[Binding]:
    return [Binding(key, f"key('{key}')", name(id_)) for id_, key in actions.items()]


TABLE: Final[list[BindingType]] = [
    *_group("Main board", *_letters(keys.MAIN_BOARD)),
    *_group(
        "Your board",
        Binding(keys.TILES, "tiles", "Your tiles"),
        Binding(keys.LEADER, f"key('{keys.LEADER}')", "Leader"),
        *_letters(keys.OWN_BOARD),
    ),
    *_group(
        "Modules",
        Binding(keys.BLINK, f"key('{keys.BLINK}')", "Blink, Device, Valley", key_display="b d v"),
        Binding("n", "key('n')", "Experiment, Adventure", key_display="n a"),
        Binding(keys.GEAR, f"key('{keys.GEAR}')", "Upgrades, Guardians"),
    ),
    *_group(
        "Answering",
        Binding("up,k", "cursor(-1)", "Up", key_display=f"{glyphs.UP} k"),
        Binding("down,j", "cursor(1)", "Down", key_display=f"{glyphs.DOWN} j"),
        Binding("enter", "confirm", "Confirm"),
        Binding("1", "key('1')", "That answer", key_display="0-9"),
        Binding("escape,backspace", "back", "Step back", key_display="esc"),
        Binding("u", "undo", "Undo"),
        Binding("U", "redo", "Redo"),
    ),
    *_group(
        "Looking",
        Binding("tab", "tab(1)", "Next board"),
        Binding("i", "inspect", "Inspect anything"),
        Binding("pageup", "log(3)", "Earlier log", key_display="pgup"),
        Binding("pagedown", "log(-3)", "Later log", key_display="pgdn"),
        Binding("P", "pace", "Chronobot's pace"),
        Binding("question_mark", "help", "These keys", key_display="?"),
        Binding("Q", "leave(False)", "To the menu"),
        Binding("q", "leave(True)", "Quit"),
    ),
    *(Binding(digit, f"key('{digit}')") for digit in "234567890"),
    *(Binding(key, f"key('{key}')") for key in (keys.DEVICE, keys.VALLEY, "a")),
    Binding("shift+tab", "tab(-1)"),
    Binding("left", "shift(-1)"),
    Binding("right", "shift(1)"),
    Binding("space", "tick"),
]
