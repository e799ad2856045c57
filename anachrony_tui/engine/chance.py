"""Chance without a random stream: each outcome is a hash of the seed and its own name.

So a seed deals the same tiles however people play, and undo never re-rolls.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


class PeekError(Exception):
    """Raised in a blind game at the first thing that nobody may know yet."""


def rank(seed: int, name: str) -> int:
    """A number that depends on nothing but its arguments, on any machine."""
    return int.from_bytes(blake2b(f"{seed}:{name}".encode(), digest_size=8).digest())


def deck_of(outcome: str) -> str:
    """The deck that the draw of this name is from."""
    return outcome.rpartition("#")[0].removesuffix("-bottom")


class _Ranks(dict[str, int]):
    """The rank of each card of one deck, worked out when first needed."""

    def __init__(self, seed: int, deck: str) -> None:
        self.seed, self.deck = seed, deck

    def __missing__(self, card: str) -> int:
        self[card] = rank(self.seed, f"{self.deck}:{card}")
        return self[card]


_ranks = lru_cache(maxsize=64)(_Ranks)


class Chance:
    """The source of every roll and reveal. `known` outcomes win over the seed."""

    __slots__ = ("blind", "known", "seed", "seen")

    def __init__(self, seed: int, known: Mapping[str, str]) -> None:
        self.seed = seed
        self.known = known
        self.blind = False
        self.seen: list[tuple[str, str]] = []

    def roll(self, name: str, faces: Sequence[T]) -> T:
        """The face that the roll of this name shows."""
        face = self._recall(name, faces)
        if face is None:
            face = faces[rank(self.seed, name) % len(faces)]
        self.reveal(name, str(face))
        return face

    def draw(self, deck: str, pool: Sequence[str], *, bottom: bool = False) -> str:
        """The top or bottom card of a face-down pool."""
        name = f"{deck}{'-bottom' * bottom}#{len(pool)}"
        card = self._recall(name, pool)
        if card is None:
            card = (max if bottom else min)(pool, key=_ranks(self.seed, deck).__getitem__)
        self.reveal(name, card)
        return card

    def reveal(self, name: str, outcome: str) -> None:
        """Mark the point at which something hidden becomes known."""
        if self.blind:
            raise PeekError(name)
        self.seen.append((name, outcome))

    def _recall(self, name: str, possible: Sequence[T]) -> T | None:
        known = self.known.get(name)
        if known is None:
            return None
        return next((outcome for outcome in possible if str(outcome) == known), None)
