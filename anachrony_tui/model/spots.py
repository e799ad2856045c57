"""The twelve building spots of a Player board, numbered row by row."""

from enum import StrEnum
from functools import cache
from typing import Final


class Kind(StrEnum):
    """What sort of component something is."""

    POWER_PLANT = "power-plant"
    FACTORY = "factory"
    LIFE_SUPPORT = "life-support"
    LAB = "lab"
    SUPERPROJECT = "superproject"
    ANOMALY = "anomaly"
    LEADER = "leader"
    BOARD = "board"
    COLLAPSING = "collapsing"
    CARD = "card"  # owned, but on no spot


ROWS: Final = (Kind.POWER_PLANT, Kind.FACTORY, Kind.LIFE_SUPPORT, Kind.LAB)
COLUMNS: Final = 3
SPOTS: Final = range(len(ROWS) * COLUMNS)


def row_of(spot: int) -> Kind:
    return ROWS[spot // COLUMNS]


def column_of(spot: int) -> int:
    return spot % COLUMNS


def spots_of(row: Kind) -> range:
    first = ROWS.index(row) * COLUMNS
    return range(first, first + COLUMNS)


@cache
def spot_key(spot: int) -> str:
    return f"{row_of(spot)}-{column_of(spot) + 1}"
