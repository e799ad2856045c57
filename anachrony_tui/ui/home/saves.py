"""The list of saved games."""

from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import Screen
from textual.widgets import Static

from anachrony_tui.storage.listing import summaries
from anachrony_tui.storage.places import saves_folder
from anachrony_tui.text.phrase import Part, dim, printable, say, strong
from anachrony_tui.ui import legends
from anachrony_tui.ui.home.title import describe
from anachrony_tui.ui.kit.scrolling_text import ScrollingText
from anachrony_tui.ui.theme import content


class SavesScreen(Screen[Path | None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,backspace,q", "dismiss(None)")]

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.heading, self.saves = heading, list(summaries())

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            dialog.border_title = content(self.app, strong(self.heading))
            dialog.border_subtitle = content(
                self.app, legends.hints(("enter", "open"), ("esc", "back"))
            )
            if self.saves:
                yield ScrollingText(len(self.saves), self._label)
            else:
                yield Static("There are no saved games yet.")
            yield Static(content(self.app, dim("\nIn ", printable(str(saves_folder())))))

    def on_scrolling_text_chosen(self, message: ScrollingText.Chosen) -> None:
        self.dismiss(self.saves[message.index].path)

    def _label(self, index: int) -> Part:
        save = self.saves[index]
        return say(dim(f"{save.modified:%Y-%m-%d %H:%M}  "), describe(save, 54))
