"""Hides the table while the keyboard changes hands."""

from textual import events
from textual.app import ComposeResult
from textual.screen import ModalScreen
from textual.widgets import Static

from anachrony_tui.text.names import Cast
from anachrony_tui.text.phrase import Span, dim, say, strong
from anachrony_tui.ui.drawing import clip
from anachrony_tui.ui.table import keys
from anachrony_tui.ui.theme import content


class Curtain(ModalScreen[None]):
    """Its key answers no question, so no press of it, or of another, can do both."""

    def __init__(self, cast: Cast, seat: int | None) -> None:
        super().__init__()
        self.cast, self.seat = cast, seat

    def compose(self) -> ComposeResult:
        if self.seat is None:
            lines = say(strong("The secrets are put away."), "\n\nLet all see the screen, then ")
        else:
            who = clip(self.cast.title(self.seat), 30)
            lines = say(
                *(strong("Pass the keyboard to "), who, "\n\n"),
                *(dim("What comes next is secret."), "\nOthers look away, then "),
            )
        press = say("press ", Span(f" {keys.CURTAIN} ", "badge-key"))
        yield Static(content(self.app, lines, press), classes="dialog")

    def on_key(self, event: events.Key) -> None:
        event.stop()
        if event.key == "q":
            self.app.exit()
        elif event.key.lower() == keys.CURTAIN and self.is_active:
            self.dismiss()
