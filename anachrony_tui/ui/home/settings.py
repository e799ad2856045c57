"""The settings. Each change takes effect, and is stored, at once."""

from collections.abc import Callable
from typing import ClassVar, Final

from textual.binding import Binding, BindingType
from textual.geometry import Size

from anachrony_tui.storage.preferences import SettingsFile
from anachrony_tui.text import home as words
from anachrony_tui.text.names import PACE_NAMES
from anachrony_tui.text.phrase import Part, Span, dim, filled, printable
from anachrony_tui.ui.home.fields import Field, Fields, Group

_SWITCH: Final = {"True": "On", "False": "Off"}
_LOOK: Final = {
    "theme": ("Theme", {"dark": "Dark", "light": "Light"}),
    "ascii": ("ASCII", _SWITCH),
    "animation": ("Animation", _SWITCH),
}
_PLAY: Final = {
    "pace": ("Pace", PACE_NAMES),
    "confirmations": ("Ask first", _SWITCH),
    "coach": ("Coach", {"first-game": "For a first game", "on": "On", "off": "Off"}),
}


class SettingsScreen(Fields[None]):
    heading = "Settings"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,backspace,q,comma", "dismiss(None)")]

    def __init__(self, settings: SettingsFile, apply: Callable[[], None]) -> None:
        super().__init__()
        self.settings, self._apply = settings, apply
        self._problem = settings.problem
        for title, rows, fill in (("Look", _LOOK, "head-capital"), ("Play", _PLAY, "head-outback")):
            fields = [
                Field(id_, label, values, str(getattr(settings.values, id_)))
                for id_, (label, values) in rows.items()
            ]
            self.add([Group(title, fields, head=fill)])

    def lines_wanted(self, size: Size) -> int:
        return size.height if self._problem else 12

    def explain(self, topic: str, seat: str) -> list[Part]:
        if self._problem:
            return [Span(printable(self._problem), "bad"), "", words.SETTING_HELP[topic]]
        where = filled(words.KEPT_IN, path=printable(str(self.settings.path)))
        return [words.SETTING_HELP[topic], "", dim(where)]

    def changed(self, changed: Field, previous: str) -> None:
        self._problem = self.settings.change(**{changed.id: changed.value})
        self._apply()
        self.surface.refresh()
