"""Breaks a phrase into lines."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Final

from rich.cells import cell_len, chop_cells

from anachrony_tui.text.glyphs import NO_BREAK
from anachrony_tui.text.phrase import Part, Phrase, Span, say

_cells: Final = lru_cache(maxsize=8192)(cell_len)
# A figure stays with a short noun.
_PIECES: Final = re.compile(r" +|\n|(?:[−+]?\d+ (?=[A-Z]\w{1,9}\b)|Era (?=\d))?[^ \n]+")


def width_of(part: Part) -> int:
    return sum([_cells(span[0]) for span in (part if isinstance(part, list) else say(part))])


def unbroken(*parts: Part) -> Phrase:
    """A phrase that stays on one line."""
    return [
        Span(span[0].replace(" ", NO_BREAK), *span[1:]) if " " in span[0] else span
        for span in say(*parts)
    ]


def breakable(part: Part, width: int) -> Phrase:
    """With a line break inside any word, such as a file's path, that is wider than a line."""
    return [
        span._replace(
            text=_PIECES.sub(lambda word: "\n".join(chop_cells(word[0], width)), span.text)
        )
        for span in say(part)
    ]


@lru_cache(maxsize=8192)
def wrapped(spans: tuple[Span, ...], width: int, first: int) -> tuple[Phrase, ...] | None:
    """None if a word is wider than a line. The first line has only `first` cells."""
    lines: list[Phrase] = [[]]
    room = first
    for gap, word in _fitting(_words(spans), width):
        size, space = width_of(word), width_of(gap)
        if size > width or first < 0:
            return None
        if space + size > room or any(span.text == "\n" for span in gap):
            lines.append([])
            gap, room = [], width + space
        lines[-1] += gap + word
        room -= space + size
    return tuple(map(_merged, lines)) if spans else ()


def _fitting(words: list[tuple[Phrase, Phrase]], width: int) -> Iterator[tuple[Phrase, Phrase]]:
    """What was to stay on one line is broken after all if no line can hold it."""
    for gap, word in words:
        if width_of(word) > width:
            spaced = (span._replace(text=span.text.replace(NO_BREAK, " ")) for span in word)
            yield from _words((*gap, *spaced))
        else:
            yield gap, word


def _words(spans: tuple[Span, ...]) -> list[tuple[Phrase, Phrase]]:
    """Each word, with the blanks before it. A badge is one word."""
    words: list[tuple[Phrase, Phrase]] = [([], [])]
    for span in spans:
        whole = span.role.startswith("badge-")
        for text in [span.text] if whole else _PIECES.findall(span.text):
            blank = not whole and text[0] in " \n"
            if blank and words[-1][1]:
                words.append(([], []))
            words[-1][not blank].append(Span(text, span.role, span.target))
    return [word for word in words if word[1]]


def _merged(line: Phrase) -> Phrase:
    spans: Phrase = []
    for text, role, target in line:
        before = spans.pop().text if spans and spans[-1][1:] == (role, target) else ""
        spans.append(Span(before + text.replace(NO_BREAK, " "), role, target))
    return spans
