"""The keys at the foot of a screen or a card, each of which can also be clicked."""

from collections.abc import Iterable
from typing import NamedTuple

from anachrony_tui.text import targets
from anachrony_tui.text.phrase import Phrase, Span, dim, joined, pointing_at
from anachrony_tui.ui.kit.block import Block
from anachrony_tui.ui.kit.cards import Box
from anachrony_tui.ui.kit.texts import line
from anachrony_tui.ui.kit.wrapping import unbroken


class KeyHint(NamedTuple):
    """A key as it is shown, what it does, and its name for a click to press."""

    shown: str
    does: str
    key: str


def key_phrases(hints: Iterable[tuple[str, str, str]]) -> list[Phrase]:
    return [
        pointing_at(targets.Key(key), unbroken(Span(shown, "key"), " ", dim(does)))
        for shown, does, key in hints
    ]


def key_line(hints: Iterable[tuple[str, str, str]]) -> Block:
    """As many as fit, from the first. The last always stays."""
    shown = key_phrases(hints)
    wordings = (joined([*shown[:n], shown[-1]], "  ") for n in range(len(shown) - 1, -1, -1))
    return Box(line(*wordings), fill="")
