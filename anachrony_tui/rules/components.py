"""The plain data of boards, Paths, Workers and dice, which content fills in."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from anachrony_tui.model.goods import Good, Goods


@dataclass(frozen=True, slots=True)
class Training:
    """Whose spaces a type of Worker may enter, and whose bonuses it earns."""

    enters: frozenset[Good]
    bonuses: frozenset[Good]


class Slot(NamedTuple):
    """An Exosuit slot: any one of its prices powers it."""

    prices: tuple[Goods, ...] = ((),)
    lost_in_impact: bool = False
    number: int = 0  # from the top left


@dataclass(frozen=True, slots=True, eq=False)
class Board:
    """The numbers of one side of a Player board. Its powers are the Component of the same id."""

    id: str
    slots: tuple[Slot, ...]
    spot_costs: tuple[Goods, ...]
    morale_vp: tuple[int, ...]
    morale_start: int
    supply_water: tuple[int, ...]
    top_morale_vp: int
    time_travel_vp: tuple[int, ...]
    inert: bool = False  # tiles on it score their VP and do nothing else


@dataclass(frozen=True, slots=True, eq=False)
class Path:
    """A Path's Leaders and Evacuations, and what it starts with."""

    id: str
    leaders: tuple[str, ...]
    evacuations: tuple[str, ...]
    goods: Goods
    active: Goods
    tired: Goods


@dataclass(frozen=True, slots=True, eq=False)
class Dice:
    """The faces of the base game's dice."""

    paradox: tuple[int, ...]
    shape: tuple[str, ...]
    icon: tuple[str, ...]


Cards = Mapping[str, tuple[str, ...]]
"""What each card of a deck shows, by its id."""
