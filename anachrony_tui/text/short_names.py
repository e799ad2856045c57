"""Short names for the players. The title uses them, so they need no rules."""

import unicodedata
from collections.abc import Sequence
from typing import Final

NAME_CELLS: Final = 10


def _cells(text: str) -> int:
    widths = (
        2 if unicodedata.east_asian_width(char) in "WF" else 1
        for char in text
        if unicodedata.category(char) not in ("Mn", "Me")
    )
    return sum(widths)


def _start(text: str, cells: int) -> str:
    """As much of the start of a text as fits."""
    end = max(n for n in range(len(text) + 1) if _cells(text[:n]) <= cells)
    return text[:end].rstrip()


def _ways_to_call(player: str, seat: int) -> tuple[str, ...]:
    """A player's short names, the best first. The last is unlike any other seat's last."""
    first, *rest = player.split() or ["Player"]
    whole = " ".join([first, *rest])
    numbered = f"{_start(first, NAME_CELLS - 2)} {seat + 1}"
    if _cells(whole) <= NAME_CELLS:
        return whole, whole, whole, numbered
    word = _start(first, NAME_CELLS)
    if not rest:
        return word, word, word, numbered
    initial = _start(rest[-1], 2)[:1]
    with_initial = f"{_start(first, NAME_CELLS - 1 - _cells(initial))} {initial}"
    return word, with_initial, _start(rest[-1], NAME_CELLS), numbered


def short_names(players: Sequence[str]) -> list[str]:
    """Names of at most `NAME_CELLS` cells, no two alike."""
    ways = [list(_ways_to_call(player, seat)) for seat, player in enumerate(players)]
    while True:
        called = [each[0].casefold() for each in ways]
        alike = [each for each in ways if each[1:] and called.count(each[0].casefold()) > 1]
        if not alike:
            return [each[0] for each in ways]
        for each in alike:
            del each[0]
