"""Turns a canvas into lines for Textual, with the cursor and the other looks laid over it."""

from collections.abc import Hashable, Mapping
from enum import IntEnum
from functools import cache
from itertools import groupby
from typing import Final, NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from anachrony_tui.text import glyphs
from anachrony_tui.ui.kit import palette
from anachrony_tui.ui.kit.canvas import EDGE, PAINT, RULE, Canvas


class Look(IntEnum):
    """How a thing stands out, or recedes."""

    USUAL = 0
    FADED = 1  # it cannot be chosen
    TOUCHED = 2  # by what somebody else has just done
    CHANGED = 3  # for a moment
    LINKED = 4  # it goes with what the cursor is on
    CURSOR = 5


class Display(NamedTuple):
    """What the terminal and the theme allow."""

    dark: bool = True
    fills: bool = True  # false with no colour, or only sixteen


_MARKS: Final = {Look.CURSOR: glyphs.POINTER, Look.TOUCHED: glyphs.NEW}
_BLANK: Final = str.maketrans({EDGE: " ", RULE: " "})
_EDGED: Final = str.maketrans({EDGE: glyphs.BAR, RULE: glyphs.RULE})


def strip(
    canvas: Canvas, y: int, looks: Mapping[Hashable, Look], display: Display, *, faded: bool = False
) -> Strip:
    chars, inks, fills = canvas.line(y)
    laid = [(Look.FADED if faded else Look.USUAL, True)] * canvas.width
    for (x, top, width, height), target, block in canvas.hits:
        if top <= y < top + height and (look := looks.get(target)) is not None:
            if look is not Look.TOUCHED:
                laid[x : x + width] = [(look, block)] * width
            if block and y == top and look in _MARKS:
                chars, inks = chars.copy(), inks.copy()
                chars[x], inks[x] = _MARKS[look], "key"
    segments, x, table = [], 0, _BLANK if display.fills else _EDGED
    for (ink, fill, how), run in groupby(zip(inks, fills, laid, strict=True)):
        end = x + len(list(run))
        text = "".join(chars[x:end]).translate(table)
        segments.append(Segment(text, style(ink, fill, *how, display)))
        x = end
    return Strip(segments, canvas.width)


@cache
def style(ink: str, fill: str, look: Look, block: bool, display: Display) -> Style:
    if not display.fills:
        return _without_fills(ink, fill, look, block, display.dark)
    if ink.startswith(PAINT):
        top, bottom = (
            palette.fill(_fill_of_shape(each, look), display.dark)
            for each in (fill, ink.removeprefix(PAINT))
        )
        return Style(color=bottom, bgcolor=top)
    if ink.startswith(palette.BADGE):
        return Style.parse(palette.ink_style(ink, display.dark))
    strong = ink in palette.BOLD or (palette.is_head(fill) and look is not Look.FADED)
    fill = _fill_under(fill, look, block)
    behind = palette.fill(fill, display.dark)
    if palette.is_bright(fill):
        return Style(color=palette.fill("", display.dark), bgcolor=behind, bold=True)
    if look is Look.FADED and ink not in palette.WARNINGS:
        ink, strong = "dim", False
    return Style.parse(palette.ink_style(ink, display.dark)) + Style(bgcolor=behind, bold=strong)


def _fill_under(fill: str, look: Look, block: bool) -> str:
    head = palette.is_head(fill)
    if look is Look.CURSOR:
        return palette.CURSOR if head or not block else "lit"
    if look is Look.FADED and not palette.is_piece(fill):
        return "faded" if fill else fill
    if look in (Look.LINKED, Look.CHANGED) and not head:
        return "lit" if look is Look.LINKED else "glow"
    return fill


def _fill_of_shape(fill: str, look: Look) -> str:
    """The corners of a hexagon belong to what lies behind it."""
    return _fill_under(fill, look, block=False) if palette.is_shape(fill) else fill


def _without_fills(ink: str, fill: str, look: Look, block: bool, dark: bool) -> Style:
    head = palette.is_head(fill)
    cursor = look is Look.CURSOR and (head or not block)
    role = "dim" if look is Look.FADED else ink.removeprefix(palette.BADGE)
    return Style.parse(palette.ink_style(role, dark)) + Style(
        bgcolor=palette.fill("", dark),
        bold=(head or ink in palette.BOLD or ink.startswith(palette.BADGE)) or None,
        dim=look is Look.FADED,
        reverse=cursor,
        underline=look is Look.LINKED and not block,
    )
