"""Garbage is collected while the player thinks, since a collection in mid-move is a stall."""

import gc
from typing import Final

PAUSE_SECONDS: Final = 1.5
_ALLOCATIONS: Final = 2_000_000  # a long game, for a player who never pauses
_YOUNG_TO_A_FULL: Final = 50


def collect_seldom() -> None:
    gc.set_threshold(_ALLOCATIONS)


def collect_in_a_pause() -> None:
    gc.collect(2 if gc.get_count()[2] >= _YOUNG_TO_A_FULL else 1)
