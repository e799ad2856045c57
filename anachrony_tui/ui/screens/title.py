"""The title menu, and the list of saved games."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import ClassVar, NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, Vertical
from textual.screen import Screen
from textual.widgets import OptionList, Static

from anachrony_tui.storage.autosave import Summary, saves_by_age, summarise, to_continue
from anachrony_tui.storage.places import saves_folder
from anachrony_tui.text import glyphs
from anachrony_tui.text.names import Cast
from anachrony_tui.text.phrase import Part, Phrase, Span, dim, joined, printable, say, strong
from anachrony_tui.ui.drawing import clip, first_that_fits, fit
from anachrony_tui.ui.screens.dialogs import lines_of, notice
from anachrony_tui.ui.theme import PATHS, content
from anachrony_tui.ui.widgets import figures
from anachrony_tui.ui.widgets.controls import Picker

_LETTERS = {
    "A": (" ### ", "#   #", "#####", "#   #", "#   #"),
    "N": ("#   #", "##  #", "# # #", "#  ##", "#   #"),
    "C": (" ####", "#    ", "#    ", "#    ", " ####"),
    "H": ("#   #", "#   #", "#####", "#   #", "#   #"),
    "R": ("#### ", "#   #", "#### ", "#  # ", "#   #"),
    "O": (" ### ", "#   #", "#   #", "#   #", " ### "),
    "Y": ("#   #", " # # ", "  #  ", "  #  ", "  #  "),
}
_HUES = ("water", "water", "core", "core", "harmony", "gold", "key", "salvation", "bad")
_CREDIT = (
    "An unofficial fan project. Anachrony is by Dávid Turczi, Viktor Peter\n"
    "and Richard Amann, and is published by Mindclash Games."
)


def _logo() -> Phrase:
    def row(y: int) -> Phrase:
        letters = zip("ANACHRONY", _HUES, strict=True)
        return joined(
            (Span(_LETTERS[c][y].replace("#", glyphs.BLOCK), hue) for c, hue in letters), "  "
        )

    paths = joined((Span(path.capitalize(), path) for path in PATHS), dim(f" {glyphs.DOT} "))
    return lines_of([*map(row, range(5)), "", paths])


def describe(summary: Summary, width: int) -> Phrase:
    if summary.problem:
        return first_that_fits(
            width, Span(f"Cannot be read: {summary.problem}", "bad"), Span("Cannot be read", "bad")
        )
    cast, seed = Cast(summary.seats), dim(f"  seed {summary.seed}" if width > 40 else "")
    names = joined((clip(cast.name(seat), 12) for seat in range(len(cast.names))), ", ")
    return clip(
        say(dim("finished  " if summary.over else f"Era {summary.era}  "), names, seed), width
    )


class Entry(NamedTuple):
    key: str
    label: str
    note: str
    open: Callable[[], None]


class TitleScreen(Screen[None]):
    def __init__(self, entries: Sequence[Entry], open_save: Callable[[Path], None]) -> None:
        super().__init__()
        self._open = open_save
        self._latest: Summary | None = None
        self.entries = [Entry("c", "Continue", "no game under way", self._continue), *entries]

    def compose(self) -> ComposeResult:
        self._latest = latest = to_continue()
        notes: list[Part] = [dim(entry.note) for entry in self.entries]
        notes[0] = describe(latest, 30) if latest else notes[0]
        labels = [
            figures.key(entry.key, say(fit(entry.label, 11), note))
            for entry, note in zip(self.entries, notes, strict=True)
        ]
        yield Static(content(self.app, _logo()), id="logo")
        yield Center(Picker(labels, start=0 if latest else 1))
        yield Static(content(self.app, dim(_CREDIT)), id="credit")

    async def on_screen_resume(self) -> None:
        if self.is_mounted and to_continue() != self._latest:
            await self.recompose()
            self.query_one(Picker).focus()

    def on_key(self, event: events.Key) -> None:
        for entry in self.entries:
            if entry.key == event.key and self.is_active:
                event.stop()
                entry.open()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.entries[event.option_index].open()

    def _continue(self) -> None:
        if self._latest:
            self._open(self._latest.path)
        else:
            self.app.push_screen(notice("Nothing to continue", "No game is under way."))


class LoadScreen(Screen[Path | None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,backspace,q", "dismiss(None)")]

    def __init__(self) -> None:
        super().__init__()
        self.saves = [summarise(path) for path in saves_by_age()]

    def compose(self) -> ComposeResult:
        labels: list[Part] = [
            say(dim(f"{save.modified:%Y-%m-%d %H:%M}  "), describe(save, 50)) for save in self.saves
        ]
        with Vertical(classes="dialog") as dialog:
            dialog.border_title = content(self.app, strong("Load"))
            dialog.border_subtitle = content(
                self.app, figures.key("enter", dim("open  ")), figures.key("esc", dim("back"))
            )
            yield Picker(labels) if labels else Static("There are no saved games yet.")
            yield Static(content(self.app, dim("\nIn ", printable(str(saves_folder())))))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(self.saves[event.option_index].path)
