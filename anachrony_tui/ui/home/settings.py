"""The settings. Each change takes effect, and is stored, at once."""

from collections.abc import Callable, Iterator
from typing import ClassVar, Final

from textual.binding import Binding, BindingType
from textual.widget import Widget

from anachrony_tui.storage.preferences import SettingsFile
from anachrony_tui.text.names import PACE_NAMES
from anachrony_tui.text.phrase import Part, Span, dim, printable
from anachrony_tui.ui.home.fields import Fields
from anachrony_tui.ui.kit.controls import Choice

_SWITCH: Final = {"True": "On", "False": "Off"}
# Each setting's label, values and help.
_SETTINGS: Final[dict[str, tuple[str, dict[str, str], str]]] = {
    "theme": ("Theme", {"dark": "Dark", "light": "Light"}, "The colours of the table."),
    "ascii": ("ASCII", _SWITCH, "Plain characters only, for a font that lacks the symbols."),
    "animation": ("Animation", _SWITCH, "Off shows rolls, reveals and the final count at once."),
    "pace": (
        "Pace",
        PACE_NAMES,
        "How the turns of a solo opponent and of computer players are shown: for a moment each, "
        "until you press Enter, or only in the log.",
    ),
    "confirmations": (
        "Ask first",
        _SWITCH,
        "Confirmations: before you pass with powered Exosuits, or undo past a roll or a reveal.",
    ),
    "coach": (
        "Coach",
        {"first-game": "For a first game", "on": "On", "off": "Off"},
        "The coach explains each thing once, when it first matters, and warns of classic mistakes.",
    ),
}


class SettingsScreen(Fields[None]):
    HEADING = "Settings"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,backspace,q,comma", "dismiss(None)")]

    def __init__(self, settings: SettingsFile, apply: Callable[[], None]) -> None:
        super().__init__()
        self.settings, self._apply = settings, apply
        self._problem = settings.problem

    def rows(self) -> Iterator[Widget]:
        for id_, (label, values, _) in _SETTINGS.items():
            yield self.choice(label, id_, values, str(getattr(self.settings.values, id_)))

    def explain(self, topic: str, seat: str) -> list[Part]:
        where = dim("Kept in ", printable(str(self.settings.path)))
        return [
            _SETTINGS[topic][2],
            "",
            Span(printable(self._problem), "bad") if self._problem else where,
        ]

    async def on_choice_changed(self, message: Choice.Changed) -> None:
        id_ = message.choice.id or ""
        self._problem = self.settings.change(**{id_: message.choice.value})
        self._apply()
        if id_ in ("theme", "ascii"):  # the text on screen has the old colours and symbols in it
            await self.recompose()
            self.control(id_).focus()
        self.show_help()
