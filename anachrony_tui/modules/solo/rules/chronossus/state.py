"""What the Chronossus keeps track of. The live Energy Cores in its bag are those of its stock."""

from typing import NamedTuple


class Chronossus(NamedTuple):
    """A bag is only its counts, so it has no order to hide."""

    tokens: tuple[tuple[int, int], ...]  # each token, and the index of its step on its loop
    exhausted: int  # the exhausted Energy Cores in its bag
    objectives: tuple[str, ...] = ()
    tiles: tuple[tuple[str, str], ...] = ()  # a step and its tile, where not as in the set-up
