"""Hides the table while the keyboard changes hands."""

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType

from anachrony_tui.text import dialogs as words
from anachrony_tui.text.names import Cast
from anachrony_tui.text.phrase import Span, filled
from anachrony_tui.ui.kit.dialogs import spaced
from anachrony_tui.ui.kit.key_hints import KeyHint
from anachrony_tui.ui.kit.overlay import Overlay
from anachrony_tui.ui.kit.scrolling import Scrolling
from anachrony_tui.ui.table import keys


class Curtain(Overlay[None], inherit_bindings=False):
    """Its key answers no question, so no press of it, or of another, can do both."""

    WIDTH = 48
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(f"{keys.CURTAIN},{keys.CURTAIN.upper()}", "close"),
        Binding("q", "app.quit"),
    ]

    def __init__(self, cast: Cast, seat: int | None) -> None:
        if seat is None:
            super().__init__(words.PUT_AWAY)
        else:
            heading = filled(words.HAND_OVER, name=cast.name(seat))
            super().__init__(heading, f"bright-{cast.paths[seat]}")
        self.seat = seat
        told = words.ALL_MAY_LOOK if seat is None else words.SECRET_NEXT
        key = Span(f" {keys.CURTAIN} ", "badge-key")
        self.window = Scrolling(spaced([filled(told, key=key)], self.WIDTH))

    def foot(self) -> Sequence[KeyHint]:
        return [KeyHint(keys.CURTAIN, words.LIFT, keys.CURTAIN), KeyHint("q", words.QUIT, "q")]
