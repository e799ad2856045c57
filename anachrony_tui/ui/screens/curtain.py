"""Hides the table while the keyboard changes hands."""

from time import monotonic
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.screen import ModalScreen
from textual.timer import Timer
from textual.widgets import Static

from anachrony_tui.text.names import Cast
from anachrony_tui.text.phrase import Span, dim, say, strong
from anachrony_tui.ui.drawing import clip
from anachrony_tui.ui.theme import content


class Curtain(ModalScreen[None]):
    """Only an Enter on its own lifts it: a held key repeats, so it is never on its own."""

    QUIET: ClassVar[float] = 0.15

    def __init__(self, cast: Cast, seat: int | None) -> None:
        super().__init__()
        self.cast, self.seat = cast, seat
        self._last_key = monotonic()
        self._lifting: Timer | None = None

    def compose(self) -> ComposeResult:
        if self.seat is None:
            lines = say(strong("No more secrets to choose."), "\n\nLet all see the screen, then ")
        else:
            who = clip(self.cast.title(self.seat), 30)
            lines = say(
                *(strong("Pass the keyboard to "), who, "\n\n"),
                *(dim("The next choice is secret."), "\nOthers look away, then "),
            )
        yield Static(content(self.app, lines, Span("Enter", "key")), classes="dialog")

    def on_key(self, event: events.Key) -> None:
        event.stop()
        if event.key == "q":
            self.app.exit()
        if self._lifting:
            self._lifting.stop()
        alone = event.time - self._last_key >= self.QUIET
        self._last_key = event.time
        if event.key == "enter" and alone:
            self._lifting = self.set_timer(self.QUIET, self._lift)

    def on_click(self, event: events.Click) -> None:
        if event.chain == 1:
            self._lift()

    def _lift(self) -> None:
        if self.is_active:
            self.dismiss()
