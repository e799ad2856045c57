"""Fitting phrases into cells."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import zip_longest

from rich.cells import cell_len, chop_cells, set_cell_size

from anachrony_tui.text import glyphs
from anachrony_tui.text.phrase import Part, Phrase, Span, say

_cells = lru_cache(maxsize=4096)(cell_len)


def width_of(part: Part) -> int:
    return sum([_cells(span[0]) for span in (part if isinstance(part, list) else say(part))])


def clip(part: Part, width: int) -> Phrase:
    """At most `width` cells, ending in an ellipsis if anything was cut."""
    spans = say(part)
    if width_of(spans) <= width:
        return spans
    result: Phrase = []
    room = width - 1
    for span in spans:
        if cell_len(span.text) > room:
            cut = set_cell_size(span.text, room) + glyphs.ELLIPSIS if room >= 0 else ""
            return [*result, span._replace(text=cut)]
        result.append(span)
        room -= cell_len(span.text)
    return result


def fit(part: Part, width: int, fill: Span = Span(" ")) -> Phrase:  # noqa: B008
    """Exactly `width` cells."""
    spans = say(part)
    if (room := width - width_of(spans)) < 0:
        spans = clip(spans, width)
        room = width - width_of(spans)
    return [*spans, Span(fill.text * room, fill.role, fill.target)] if room > 0 else spans


def centred(part: Part, width: int, fill: Span = Span(" ")) -> Phrase:  # noqa: B008
    margin = max(0, width - width_of(part)) // 2
    return fit(say(fill._replace(text=fill.text * margin), part), width, fill)


def spread(left: Part, right: Part, width: int, fill: Span = Span(" ")) -> Phrase:  # noqa: B008
    """One part at each end. The right one gives way only once it has half the room."""
    gap = 1 if width_of(right) else 0
    right = clip(right, max(width // 2, width - width_of(left) - gap))
    room = width - width_of(right)
    return say(fit(clip(left, room - gap), room, fill), right)


def first_that_fits(width: int, *versions: Part) -> Phrase:
    for version in versions:
        if width_of(version) <= width:
            return say(version)
    return clip(versions[-1], width)


def wrap(part: Part, width: int, indent: int = 0) -> list[Phrase]:
    """Break at spaces. Lines after the first are indented."""
    width = max(width, indent + 2)
    lines: list[Phrase] = [[]]
    used = 0
    for word in _words(say(part), width - indent):
        size = width_of(word)
        if word[0].text.isspace():
            if used + size <= width:
                lines[-1] += word
            used += size
        elif used + size > width and lines[-1]:
            lines.append(say(" " * indent, word))
            used = indent + size
        else:
            lines[-1] += word
            used += size
    return lines


def wrap_to(part: Part, width: int, most: int) -> list[Phrase]:
    """At most so many lines, the last ending in an ellipsis if anything was cut."""
    lines = wrap(part, width)
    if len(lines) <= most:
        return lines
    return [*lines[: most - 1], clip(say(lines[most - 1], " " * width), width)]


def _words(spans: Phrase, longest: int) -> list[Phrase]:
    words: list[Phrase] = []
    for span in spans:
        # A figure stays with its noun.
        for text in re.findall(r" +|(?:[−+]?\d+ (?=[A-Z]))?[^ ]+", span.text):
            for piece in chop_cells(text, longest):
                new = span._replace(text=piece)
                glued = words and not piece.isspace() and not words[-1][-1].text.isspace()
                if glued and width_of([*words[-1], new]) <= longest:
                    words[-1].append(new)
                else:
                    words.append([new])
    return words


def wrap_all(parts: Iterable[Part], width: int) -> list[Phrase]:
    return [line for part in parts for line in wrap(part, width)]


def side_by_side(blocks: Sequence[tuple[Sequence[Part], int]]) -> list[Phrase]:
    """Join blocks of lines, each given with its width."""
    rows = zip_longest(*(lines for lines, _ in blocks), fillvalue="")
    return [
        say(*(fit(line, width) for line, (_, width) in zip(row, blocks, strict=True)))
        for row in rows
    ]
