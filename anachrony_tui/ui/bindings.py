"""The keys of the table, in the groups that the key help shows."""

from typing import Final

from textual.binding import Binding, BindingType

from anachrony_tui.text import glyphs
from anachrony_tui.text.names import name
from anachrony_tui.ui import keys
from anachrony_tui.ui.module_view import all_views

_HELP_WIDTH: Final = 22


def _group(title: str, *bindings: Binding) -> list[BindingType]:
    return [Binding(**{**vars(each), "group": Binding.Group(title)}) for each in bindings]


def _letters(actions: dict[str, str]) -> list[Binding]:
    return [Binding(key, f"key('{key}')", name(id_)) for id_, key in actions.items()]


def _module_keys() -> list[BindingType]:
    """As many to a line of the key help as fit."""
    words: dict[str, list[str]] = {}
    for module in all_views():
        for key in (*module.key_help, *module.action_keys.values(), *module.key_groups):
            words.setdefault(key, [])
        for key, word in module.key_help.items():
            words[key].append(word)
    lines: list[dict[str, str]] = []
    for key, label in ((key, ", ".join(each)) for key, each in words.items() if each):
        if not lines or len(", ".join([*lines[-1].values(), label])) > _HELP_WIDTH:
            lines.append({})
        lines[-1][key] = label
    listed = {
        key: Binding(key, f"key('{key}')", ", ".join(line.values()), key_display=" ".join(line))
        for line in lines
        for key in list(line)[:1]
    }
    others = (Binding(key, f"key('{key}')") for key in words if key not in listed)
    return [*_group("Modules", *listed.values()), *others]


LOOKING: Final[list[BindingType]] = [
    *_group(
        "Looking",
        Binding("tab", "tab(1)", "Next board"),
        Binding("i", "inspect", "Inspect anything"),
        Binding("slash", "rules", "The rule for this", key_display="/"),
        Binding("pageup", "log(3)", "Earlier log", key_display="pgup"),
        Binding("pagedown", "log(-3)", "Later log", key_display="pgdn"),
        Binding("question_mark", "help", "These keys", key_display="?"),
    ),
    Binding("shift+tab", "tab(-1)"),
]
ANSWERING: Final[list[BindingType]] = [
    *_group("Main board", *_letters(keys.MAIN_BOARD)),
    *_group(
        "Your board",
        Binding(keys.TILES, "tiles", "Your tiles"),
        Binding(keys.LEADER, f"key('{keys.LEADER}')", "Leader"),
        *_letters(keys.OWN_BOARD),
    ),
    *_module_keys(),
    *_group(
        "Answering",
        Binding("up,k", "cursor(-1)", "Up, down (k j)", key_display=glyphs.UP + glyphs.DOWN),
        Binding("enter", "confirm", "Confirm"),
        Binding("1", "key('1')", "That answer", key_display="0-9"),
        Binding("escape,backspace", "back", "Step back", key_display="esc"),
        Binding("u", "undo", "Undo"),
    ),
    *_group("The game", Binding("P", "pace", "Opponents' pace")),
    *(Binding(digit, f"key('{digit}')") for digit in "234567890"),
    Binding("down,j", "cursor(1)"),
    Binding("left", "shift(-1)"),
    Binding("right", "shift(1)"),
    Binding("space", "tick"),
]
TABLE: Final[list[BindingType]] = [
    *_group("Answering", Binding("U", "redo", "Redo"), Binding("h", "hint", "Hint")),
    *_group(
        "The game",
        Binding("Q", "leave(False)", "To the menu"),
        Binding("q", "leave(True)", "Quit"),
    ),
    Binding("R", "review"),
]
PRACTICE: Final[list[BindingType]] = [
    *_group("Answering", Binding("h", "hint", "Hint")),
    *_group(
        "The game",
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
