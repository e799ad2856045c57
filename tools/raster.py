"""Draws a screen's cells as a terminal does. In an SVG, half blocks leave seams between rows."""

from collections.abc import Sequence
from functools import cache

import click
from PIL import Image, ImageDraw, ImageFont
from rich.cells import cell_len
from rich.style import Style
from textual.strip import Strip

WIDTH, HEIGHT = 10, 20  # of a cell, in pixels
_FONT_SIZE, _BASELINE = 16.6, 15
# Left, top, right and bottom, in eighths of a cell.
_BLOCKS = {
    "▀": (0, 0, 8, 4),
    "▐": (4, 0, 8, 8),
    "▔": (0, 0, 8, 1),
    "▕": (7, 0, 8, 8),
    **{block: (0, 7 - n, 8, 8) for n, block in enumerate("▁▂▃▄▅▆▇█")},
    **{block: (0, 0, n + 1, 8) for n, block in enumerate("▏▎▍▌▋▊▉")},
}


@cache
def _font(bold: bool) -> ImageFont.FreeTypeFont:
    file = "DejaVuSansMono-Bold.ttf" if bold else "DejaVuSansMono.ttf"
    try:
        return ImageFont.truetype(file, _FONT_SIZE)
    except OSError as error:
        raise click.ClickException(f"Install the font DejaVu Sans Mono: no {file}.") from error


@cache
def _cell(character: str, style: Style) -> Image.Image:
    ink, paper = (
        tuple(colour.get_truecolor()) if colour else (0, 0, 0)
        for colour in (style.color, style.bgcolor)
    )
    if style.reverse:
        ink, paper = paper, ink
    cell = Image.new("RGB", (WIDTH * cell_len(character), HEIGHT), paper)
    if eighths := _BLOCKS.get(character):
        sides = zip(eighths, (WIDTH, HEIGHT) * 2, strict=True)
        cell.paste(ink, tuple(round(n * whole / 8) for n, whole in sides))
    else:
        ImageDraw.Draw(cell).text((0, _BASELINE), character, ink, _font(bool(style.bold)), "ls")
    if style.underline:
        cell.paste(ink, (0, _BASELINE + 2, cell.width, _BASELINE + 3))
    return cell


def raster(lines: Sequence[Strip]) -> Image.Image:
    image = Image.new("RGB", (lines[0].cell_length * WIDTH, len(lines) * HEIGHT))
    for y, line in enumerate(lines):
        x = 0
        for segment in line:
            style = (segment.style or Style()).clear_meta_and_links()
            for character in segment.text:
                image.paste(cell := _cell(character, style), (x, y * HEIGHT))
                x += cell.width
    return image
