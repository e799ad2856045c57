"""Draws the whole screen in ASCII, Textual's own borders and scrollbars included."""

import unicodedata
from functools import cache
from typing import Final

from rich.cells import cell_len
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

from anachrony_tui.text import glyphs

_SYMBOLS: Final = ("So", "Sm")


class AsciiFilter(LineFilter):
    """Letters, as in a player's name, stay as they are if the terminal can show them."""

    def __init__(self, encoding: str) -> None:
        super().__init__()
        self.encoding = encoding

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            each if each.text.isascii() else each._replace(text=self._plain(each.text))
            for each in segments
        ]

    def _plain(self, text: str) -> str:
        return "".join(_stand_in(char, self.encoding) for char in text.translate(glyphs.ASCII))


@cache
def _stand_in(char: str, encoding: str) -> str:
    if char.isascii():
        return char
    if unicodedata.category(char) in _SYMBOLS:
        return " " * cell_len(char)
    if char.encode(encoding, "ignore"):
        return char
    bare = unicodedata.normalize("NFKD", char)[0]
    return (bare if bare.isascii() else "?") * cell_len(char)
