"""A grid of cells to draw on, which remembers where each thing was drawn."""

from collections.abc import Hashable, Mapping, Sequence
from copy import copy
from enum import IntEnum, auto
from functools import lru_cache
from typing import Final, NamedTuple

from rich.cells import cell_len, split_graphemes
from textual.geometry import Offset, Region

from anachrony_tui.text import glyphs
from anachrony_tui.text.phrase import Phrase

# These are blank where fills can be seen, and are a card's edges where they cannot.
EDGE: Final = "\ue000"
RULE: Final = "\ue001"
_BLANKS: Final = (" ", glyphs.NO_BREAK, EDGE, RULE)
PAINT: Final = "paint-"  # before a fill's name, makes it an ink


class Form(IntEnum):
    """How a thing is drawn, which decides how it is lit."""

    WORDS = auto()
    CARD = auto()  # it has a margin cell at its top left, for a mark
    SHAPE = auto()  # its corners belong to what lies behind it


class Hit(NamedTuple):
    """Where a thing was drawn."""

    region: Region
    target: Hashable
    form: Form = Form.WORDS


class Canvas:
    """Each cell has a character, the role of its ink, and the name of its fill."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.chars = [[" "] * width for _ in range(height)]
        self.inks = [[""] * width for _ in range(height)]
        self.fills = [[""] * width for _ in range(height)]
        self.hits: list[Hit] = []  # a thing comes before those within it
        self.cut: list[str] = []  # whatever did not fit, which is a fault of the layout

    @property
    def region(self) -> Region:
        return Region(0, 0, self.width, self.height)

    def line(self, y: int) -> tuple[list[str], list[str], list[str]]:
        return self.chars[y], self.inks[y], self.fills[y]

    def fill(self, region: Region, fill: str, char: str = " ") -> None:
        x, y, width, height = region.intersection(self.region)
        span, ink = slice(x, x + width), "" if char == " " else "dim"
        for rows, value in ((self.fills, fill), (self.chars, char), (self.inks, ink)):
            cells = [value] * width
            for row in rows[y : y + height]:
                row[span] = cells

    def write(self, x: int, y: int, phrase: Phrase) -> None:
        for text, role, target in phrase:
            cells = _cells_of(text)
            end = x + len(cells)
            if y >= self.height or end > self.width:
                self.cut.append(text)
                return
            self.chars[y][x:end] = cells
            self.inks[y][x:end] = [role] * len(cells)
            if target:
                self._extend_hit(Region(x, y, len(cells), 1), target)
            x = end

    def pixels(self, x: int, y: int, rows: Sequence[str], fills: Mapping[str, str]) -> None:
        """Two rows of pixels to a line. A character that `fills` lacks is left as it is."""
        for line, (upper, lower) in enumerate(zip(rows[::2], rows[1::2], strict=True), y):
            for column, pair in enumerate(zip(upper, lower, strict=True), x):
                if column < self.width and line < self.height:
                    top, bottom = (fills.get(each, self.fills[line][column]) for each in pair)
                    self.fills[line][column] = top
                    if top != bottom:
                        self.chars[line][column] = glyphs.LOWER_HALF
                        self.inks[line][column] = PAINT + bottom

    def paste(self, other: "Canvas", at: Offset) -> None:
        x, y = at
        span = slice(x, x + other.width)
        layers = (self.chars, other.chars), (self.inks, other.inks), (self.fills, other.fills)
        for mine, theirs in layers:
            for row, cells in enumerate(theirs, y):
                mine[row][span] = cells
        self.hits += [
            Hit(region.translate(at), target, form) for region, target, form in other.hits
        ]
        self.cut += other.cut

    def without_fragments(self, covered: Region) -> "Canvas":
        """A copy that lacks the words which would stick out from under something."""
        clear, covered = copy(self), covered.intersection(self.region)
        clear.chars = [*self.chars]
        for y in covered.line_range if covered else ():
            chars, fills = self.chars[y], self.fills[y]
            row = clear.chars[y] = [*chars]
            for edge, step in ((covered.x, -1), (covered.right - 1, 1)):
                x = edge + step
                # A phrase ends with its card, or at two blanks.
                while 0 <= x < self.width and fills[x] == fills[edge]:
                    if chars[x] in _BLANKS and chars[x - step] in _BLANKS:
                        break
                    row[x] = chars[x] if chars[x] in _BLANKS else " "
                    x += step
        return clear

    def target_at(self, x: int, y: int) -> list[Hashable]:
        """Everything that a cell is part of, the innermost first."""
        return [hit.target for hit in reversed(self.hits) if hit.region.contains(x, y)]

    def _extend_hit(self, region: Region, target: Hashable) -> None:
        last = self.hits[-1] if self.hits else None
        joins = (
            last and (last.region.right, last.region.y) == region.offset and last.form is Form.WORDS
        )
        if last and joins and last.target == target:
            self.hits[-1] = Hit(last.region.union(region), target)
        else:
            self.hits.append(Hit(region, target))


@lru_cache(maxsize=4096)
def _cells_of(text: str) -> list[str]:
    """A wide character is followed by an empty cell, and an accent shares its letter's."""
    if cell_len(text) == len(text) and (text.isascii() or all(map(_is_narrow, text))):
        return list(text)
    cells: list[str] = []
    for start, end, width in split_graphemes(text)[0]:
        cells += [text[start:end], ""][:width]
    return cells


def _is_narrow(char: str) -> bool:
    return cell_len(char) == 1
