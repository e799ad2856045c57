"""Every mark that the base game draws, and what it means."""

from collections.abc import Iterable, Iterator
from typing import Final

from anachrony_tui.model import goods as g
from anachrony_tui.text import amounts, glyphs
from anachrony_tui.text.phrase import Part, Span, dim, say

_BENDS: Final = glyphs.TOP_CORNERS, glyphs.BOTTOM_CORNERS
_MARKS: Final[tuple[tuple[Part, str], ...]] = (
    (Span(glyphs.STAR, "vp"), "Victory Points"),
    (Span(glyphs.POWERED, "core"), "a powered Exosuit"),
    (dim(glyphs.IDLE), "an Exosuit without power"),
    (Span(glyphs.FULL, "science"), "a circle Breakthrough"),
    (Span(glyphs.TRIANGLE, "science"), "a triangle Breakthrough"),
    (Span(glyphs.SQUARE, "science"), "a square Breakthrough"),
    (say(Span(glyphs.FULL, "good"), dim(glyphs.EMPTY)), "on a track: where you are"),
    (dim(glyphs.EMPTY), "on a board: an open space"),
    (Span(glyphs.POINTER, "key"), "the cursor, or a next step"),
    (dim(glyphs.BACK, glyphs.POINTER), "more boards this way"),
    (Span(glyphs.NEW, "key"), "changed since your last turn"),
    (Span(glyphs.TICK, "good"), "ticked, met or done"),
    (Span(glyphs.REFUSED, "bad"), "not possible"),
    (glyphs.ARROW, "becomes"),
    (say("+", glyphs.MINUS), "gained, and paid or lost"),
    (glyphs.LEFT + glyphs.UP + glyphs.DOWN + glyphs.ARROW, "the arrow keys, or sides"),
    (glyphs.QUOTES, "what a tile says"),
    (dim(glyphs.DOT, glyphs.BAR, glyphs.RULE, *_BENDS), "dividers, edges and lines"),
    (dim(glyphs.LOWER_HALF, glyphs.BLOCK), "drawing, and scroll bars"),
)
_ANY_OF_THREE: Final = "Titanium, Uranium or Gold"


def marks(more_goods: Iterable[str]) -> Iterator[tuple[Part, str]]:
    for good in (g.WATER, *g.RESOURCES, g.CORE, *more_goods):
        if amounts.is_chip(good):
            yield amounts.short(((good, 2),)), f"2 {amounts.noun(good, 2)}"
    yield amounts.short(((g.CUBE, 1),)), _ANY_OF_THREE
    yield from _MARKS
