"""Turns a canvas into lines for Textual, with the cursor and the other looks laid over it."""

from collections.abc import Hashable, Mapping
from enum import IntEnum
from functools import cache
from itertools import compress, pairwise
from operator import ne
from typing import Final, NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from anachrony_tui.text import glyphs
from anachrony_tui.ui.kit import palette
from anachrony_tui.ui.kit.canvas import EDGE, PAINT, RULE, Canvas, Form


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
    laid = [(Look.FADED if faded else Look.USUAL, Form.CARD)] * canvas.width
    edges = {0, canvas.width}  # where the style may change
    for (x, top, width, height), target, form in canvas.hits:
        if top <= y < top + height and (look := looks.get(target)) is not None:
            if look is not Look.TOUCHED:
                laid[x : x + width] = [(look, form)] * width
                edges.update((x, min(x + width, canvas.width)))
            if form is Form.CARD and look is Look.CURSOR:  # a bright edge, head or no head
                fills = [*fills[:x], palette.CURSOR, *fills[x + 1 :]]
            if form is Form.CARD and y == top and look in _MARKS:
                chars, inks = chars.copy(), inks.copy()
                chars[x], inks[x] = _MARKS[look], "key"
    segments, table, runs = [], _BLANK if display.fills else _EDGED, range(1, canvas.width)
    for row in (inks, fills):
        edges.update(compress(runs, map(ne, row, row[1:])))
    for x, end in pairwise(sorted(edges)):
        text = "".join(chars[x:end]).translate(table)
        segments.append(Segment(text, style(inks[x], fills[x], *laid[x], display)))
    return Strip(segments, canvas.width)


@cache
def style(ink: str, fill: str, look: Look, form: Form, display: Display) -> Style:
    if not display.fills:
        return _without_fills(ink, fill, look, form, display.dark)
    if ink.startswith(palette.BADGE) or ink == palette.WORTH:
        return Style.parse(palette.ink_style(ink, display.dark))
    strong = ink in palette.BOLD or (palette.is_head(fill) and look is not Look.FADED)
    fill = _fill_under(fill, look, form)
    behind = palette.fill(fill, display.dark)
    if ink.startswith(PAINT):
        paint = _fill_under(ink.removeprefix(PAINT), look, form)
        return Style(color=palette.fill(paint, display.dark), bgcolor=behind)
    if palette.is_bright(fill):
        return Style(color=palette.ON_BRIGHT, bgcolor=behind, bold=True)
    if look is Look.FADED and ink not in palette.WARNINGS:
        ink, strong = "dim", False
    return Style.parse(palette.ink_style(ink, display.dark)) + Style(bgcolor=behind, bold=strong)


def _fill_under(fill: str, look: Look, form: Form) -> str:
    head = palette.is_head(fill)
    if palette.is_shape(fill) != (form is Form.SHAPE) or (
        palette.is_piece(fill) and look < Look.CURSOR
    ):
        return fill
    if form is Form.WORDS and head and look < Look.CURSOR:
        return fill
    if look is Look.CURSOR:
        return palette.CURSOR if head or form is not Form.CARD else "lit"
    if look is Look.FADED:
        return palette.faded(fill) if form is not Form.WORDS else fill
    if look is Look.LINKED and not head:
        return "lit"
    # A whole card that glowed would outshine the cursor, so there only the head does.
    glows = look is Look.CHANGED and (form is not Form.CARD or head or palette.is_tile(fill))
    return "glow" if glows else fill


def _without_fills(ink: str, fill: str, look: Look, form: Form, dark: bool) -> Style:
    head, card = palette.is_head(fill), form is Form.CARD
    role = "dim" if look is Look.FADED else ink.removeprefix(palette.BADGE)
    return Style.parse(palette.ink_style(role, dark)) + Style(
        bgcolor=palette.fill("", dark),
        bold=(head or ink in palette.BOLD or ink.startswith(palette.BADGE)) or None,
        dim=look is Look.FADED,
        reverse=(look is Look.CURSOR and (head or not card)) or ink == palette.TAB,
        underline=(look is Look.LINKED and not card) or ink == palette.WORTH,
    )
