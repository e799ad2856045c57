"""Text to pass on. A canvas cannot be selected with the mouse, so a widget lies over it."""

import textwrap
from typing import Any

from textual.app import App
from textual.widgets import Static

from anachrony_tui.text import challenges as words
from anachrony_tui.ui.kit import palette
from anachrony_tui.ui.kit.block import Block
from anachrony_tui.ui.kit.cards import Box
from anachrony_tui.ui.kit.surface import Surface, display_of
from anachrony_tui.ui.kit.texts import line

_FILL = "lit"


def copy(app: App[Any], text: str) -> None:
    app.copy_to_clipboard(text)
    app.clear_notifications()
    app.notify(words.COPIED, timeout=4)


class Selectable(Static):
    DEFAULT_CSS = "Selectable { position: absolute; display: none; }"

    def __init__(self) -> None:
        super().__init__(markup=False)
        self._lines: list[str] = []

    def block(self, text: str, width: int) -> Block:
        """To draw in its place, so wide."""
        self._lines = textwrap.wrap(text, width - 2, break_on_hyphens=False)
        inside = Box(*map(line, self._lines), fill=None, margins=(0, 0), target=Selectable)
        return Box(inside, fill=_FILL)

    def lay(self, surface: Surface) -> None:
        """Over its block, if all of that is in view."""
        region, look = surface.region_of(Selectable), display_of(self.app)
        self.display = bool(region and region.height == len(self._lines))
        if region:
            self.styles.offset = region.offset
            self.styles.width, self.styles.height = region.size
            self.styles.background = palette.fill(_FILL if look.fills else "", look.dark)
            if self.content != (text := "\n".join(self._lines)):
                self.update(text)
