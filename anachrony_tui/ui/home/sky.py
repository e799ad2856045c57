"""The title's picture: the name under a night sky, which the asteroid crosses."""

import random
from typing import Final

from textual.content import Content
from textual.widget import Widget

from anachrony_tui.text import glyphs
from anachrony_tui.text.phrase import Phrase, Span, dim, joined, say
from anachrony_tui.ui.theme import PATHS, content

_LETTERS: Final = {
    "A": (" ### ", "#   #", "#####", "#   #", "#   #"),
    "N": ("#   #", "##  #", "# # #", "#  ##", "#   #"),
    "C": (" ####", "#    ", "#    ", "#    ", " ####"),
    "H": ("#   #", "#   #", "#####", "#   #", "#   #"),
    "R": ("#### ", "#   #", "#### ", "#  # ", "#   #"),
    "O": (" ### ", "#   #", "#   #", "#   #", " ### "),
    "Y": ("#   #", " # # ", "  #  ", "  #  ", "  #  "),
}
_HUES: Final = ("water", "water", "core", "core", "harmony", "gold", "key", "salvation", "bad")
_TRAIL: Final = (
    Span(glyphs.FULL, "gold"),
    *(Span(glyphs.FALLING, r) for r in ("key", "salvation", "bad")),
    Span(glyphs.DOT, "bad"),
    Span(glyphs.DOT, "dim"),
)
_FRAMES: Final = 15
_FRAME_SECONDS: Final = 0.07
_NAME_WIDTH: Final = 61
_CELLS_A_STAR: Final = 45


class Sky(Widget):
    """The asteroid falls once, and then hangs over the name's last letter."""

    ALLOW_SELECT = False
    _fallen = 0

    def on_mount(self) -> None:
        if self.app.animation_level != "none" and self._fallen < _FRAMES:
            self.set_timer(_FRAME_SECONDS, self._fall)

    def _fall(self) -> None:
        self._fallen += 1
        self.refresh()
        self.on_mount()

    def render(self) -> Content:
        width, height = self.size
        left, top = (width - _NAME_WIDTH) // 2, height - 8
        if left < 0 or top < 0:
            return content(self.app, Span("ANACHRONY".center(width), "key"))
        cells: dict[tuple[int, int], Span] = {}
        dice = random.Random(2)
        for _ in range(width * height // _CELLS_A_STAR):
            x, y = dice.randrange(width), dice.randrange(height - 2)
            if not (left - 2 < x < left + _NAME_WIDTH + 2 and y >= top):
                cells[x, y] = Span(
                    dice.choice((glyphs.DOT * 4) + "+"), dice.choice(("frame", "dim"))
                )
        rest = top + 1
        low = rest if self.app.animation_level == "none" else min(rest, self._fallen - 1)
        for behind, mark in enumerate(_TRAIL):
            cells[left + _NAME_WIDTH + 4 - (rest - low) - behind, low - behind] = mark
        for index, (letter, hue) in enumerate(zip("ANACHRONY", _HUES, strict=True)):
            for y, row in enumerate(_LETTERS[letter]):
                filled = (x for x, char in enumerate(row) if char == "#")
                cells |= {(left + 7 * index + x, top + y): Span(glyphs.BLOCK, hue) for x in filled}
        lines = [_line(cells, y) for y in range(top + 6)]
        paths = joined((Span(path.capitalize(), path) for path in PATHS), dim(f" {glyphs.DOT} "))
        lines.append(say(" " * ((width - sum(len(span.text) for span in paths)) // 2), paths))
        return content(self.app, *(say(line, "\n") for line in lines))


def _line(cells: dict[tuple[int, int], Span], y: int) -> Phrase:
    line: Phrase = []
    reached = 0
    for x in sorted(x for x, row in cells if row == y):
        line += say(" " * (x - reached), cells[x, y])
        reached = x + 1
    return line
