"""The Capital under an evening sky: behind the title's name, and below a page that is short."""

import random
from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import Final

from textual.geometry import Region

from anachrony_tui.text import glyphs
from anachrony_tui.text.phrase import Span
from anachrony_tui.ui.kit.block import Block
from anachrony_tui.ui.kit.canvas import Canvas

_NAME: Final = "ANACHRONY"
_LETTERS: Final = {
    "A": (" ### ", "#   #", "#   #", "#####", "#   #", "#   #", "#   #"),
    "N": ("#   #", "##  #", "### #", "# ###", "#  ##", "#   #", "#   #"),
    "C": (" ####", "#    ", "#    ", "#    ", "#    ", "#    ", " ####"),
    "H": ("#   #", "#   #", "#   #", "#####", "#   #", "#   #", "#   #"),
    "R": ("#### ", "#   #", "#   #", "#### ", "# #  ", "#  # ", "#   #"),
    "O": (" ### ", "#   #", "#   #", "#   #", "#   #", "#   #", " ### "),
    "Y": ("#   #", "#   #", "#   #", " ### ", "  #  ", "  #  ", "  #  "),
}
_HUES: Final = ("water", "water", "core", "core", "uranium", "gold", "key", "key", "bad")
_SHADES: Final = "_ndhs"
_FILLS: Final = {
    **dict(zip(_SHADES, ("", "night", "dusk", "haze", "sunset"), strict=True)),
    **{"#": "tower", "o": "window", "r": "rock", "f": "fire"},
    **{str(index): f"ink-{hue}" for index, hue in enumerate(_HUES)},
}
_CELLS_A_STAR: Final = 40
# The widths of a letter's five columns and of the gap after it, and the height of its pixels.
_SIZES: Final = (((3, 3, 3, 3, 3, 3), 3), ((2, 2, 2, 2, 2, 2), 2), ((2, 1, 1, 1, 2, 1), 1))


@lru_cache(maxsize=4)
def _scene(width: int, height: int, shades: str) -> tuple[str, ...]:
    """The bands of the sky narrow towards the horizon, and the towers rise towards the middle."""
    dice = random.Random(2)
    rows = [[shades[int((y / height) ** 1.15 * len(shades))]] * width for y in range(height)]
    x = 0
    while x < width:
        across, middle = dice.randint(2, 4 + height // 20), 1 - abs(2 * x / width - 1)
        tall = 1 + round(dice.uniform(0.25, 1) * (0.4 + 0.6 * middle) * max(4, height * 0.26))
        for column in range(x, min(width, x + across)):
            for y in range(max(0, height - tall), height):
                lit = y > height - tall and y % 2 == 0 and dice.random() < 0.16
                rows[y][column] = "o" if lit else "#"
        x += across
    return tuple(map("".join, rows))


class Skyline(Block):
    """It fills whatever room it gets."""

    def _measure(self, width: int, room: int) -> int:
        return room

    def draw(self, canvas: Canvas, region: Region) -> None:
        canvas.pixels(*region.offset, _scene(region.width, 2 * region.height, _SHADES), _FILLS)
        _draw_stars(canvas, region)

    def targets(self) -> Iterable[Hashable]:
        return ()


class TitleSky(Skyline):
    """The name, and the asteroid, which has `fallen` from 0 to 1 of its way."""

    def __init__(self, fallen: float, *, half_blocks: bool) -> None:
        super().__init__()
        self.fallen, self.half_blocks = fallen, half_blocks

    def draw(self, canvas: Canvas, region: Region) -> None:
        if not self.half_blocks:
            self._draw_in_characters(canvas, region)
            return
        width, height = region.width, 2 * region.height
        rows = [list(row) for row in _scene(width, height, _SHADES[1:])]
        name = _name(width, height * 42 // 100)
        left, top = (width - len(name[0])) // 2, max(2, (height * 3 // 4 - len(name)) * 2 // 3)
        for (x, y), pixel in _asteroid(width, height, self.fallen).items():
            if 0 <= x < width and 0 <= y < height:
                rows[y][x] = pixel
        for y, row in enumerate(name, top):
            for x, pixel in enumerate(row, left):
                rows[y][x] = rows[y][x] if pixel == " " else pixel
        canvas.pixels(*region.offset, ["".join(row) for row in rows], _FILLS)
        _draw_stars(canvas, region)

    def _draw_in_characters(self, canvas: Canvas, region: Region) -> None:
        name = _name(region.width, region.height - 2)
        left, top = (region.width - len(name[0])) // 2, (region.height - len(name) + 1) // 2
        _draw_stars(canvas, region)
        for y, row in enumerate(name, region.y + top):
            cells = [Span(" ") if c == " " else Span(glyphs.BLOCK, _HUES[int(c)]) for c in row]
            canvas.write(region.x + left, y, cells)


def _draw_stars(canvas: Canvas, region: Region) -> None:
    """Only where the sky is dark and empty."""
    dice = random.Random(2)
    for _ in range(region.area // _CELLS_A_STAR):
        x, y = dice.choice(region.column_range), dice.choice(region.line_range)
        if canvas.chars[y][x] == " " and canvas.fills[y][x] in ("", "night", "dusk"):
            canvas.write(x, y, [Span(dice.choice(glyphs.DOT * 5 + "+"), "dim")])


def _name(width: int, height: int) -> list[str]:
    """As large as fits. Each pixel is the number of its letter."""
    fitting = (s for s in _SIZES if sum(s[0]) * len(_NAME) + 8 <= width and 7 * s[1] <= height)
    columns, tall = next(fitting, _SIZES[-1])
    rows = (
        "".join(
            pixel.replace("#", str(index)) * across
            for index, letter in enumerate(_NAME)
            for pixel, across in zip(_LETTERS[letter][y] + " ", columns, strict=True)
        )[: -columns[-1]]
        for y in range(7)
    )
    return [row for row in rows for _ in range(tall)]


def _asteroid(width: int, height: int, fallen: float) -> dict[tuple[int, int], str]:
    """None where the sky is so low that it would lie behind the name."""
    radius = height // 18 + 1
    if height < 26 or width < 110:
        return {}
    back = round((1 - fallen) * 6 * radius)
    x, y = width * 7 // 8 + 2 * back, height // 7 + 1 - back

    def disc(x: int, y: int, size: float, pixel: str) -> dict[tuple[int, int], str]:
        span = range(-radius - 1, radius + 2)
        return {(x + i, y + j): pixel for i in span for j in span if i * i + j * j <= size * size}

    pixels: dict[tuple[int, int], str] = {}
    for step in range(9 * radius, 0, -1):
        size = (radius + 0.6) * (1 - step / (9 * radius))
        pixels |= disc(x + step, y - step // 2, size, "f" if step < 4 * radius else "s")
    return pixels | disc(x, y, radius + 0.3, "r")
