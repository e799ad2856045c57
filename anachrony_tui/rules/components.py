"""The shapes of the data that content fills in."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from anachrony_tui.model.goods import Goods
from anachrony_tui.model.spots import Kind
from anachrony_tui.rules.hooks import Effect, Power

if TYPE_CHECKING:
    from anachrony_tui.rules.actions.own_board import Ability
    from anachrony_tui.rules.actor import Training
    from anachrony_tui.rules.turn import Turn


@dataclass(frozen=True, slots=True, eq=False)
class Component:
    """A tile, a Leader or a side of a Player board."""

    id: str
    kind: Kind
    abilities: tuple[Ability, ...] = ()
    powers: tuple[Power, ...] = ()
    effect: Effect | None = None  # when it is built; on a Collapsing tile, after the Action
    range: int = 0  # what it adds to the sum of Time Travel ranges
    vp: int = 0
    cost: Goods = ()
    breakthroughs: tuple[Goods, ...] = ()  # pay any one of these besides the cost

    def __post_init__(self) -> None:
        for power in self.powers:
            power.source = self.id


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


class Pilot(NamedTuple):
    """Something that goes to the Main board in place of a Worker, and is counted in the stock."""

    training: Training
    owned: Callable[[Turn], int] | None = None  # if it is a suit itself, and needs no Exosuit


class Measure(NamedTuple):
    """Something about a player that a condition counts."""

    id: str
    count: Callable[[Turn], int]


@dataclass(frozen=True, slots=True, eq=False)
class Evacuation:
    """Have `at_least` of `needs` for `vp`, and `reward` more for each full set."""

    id: str
    needs: Measure
    at_least: int
    vp: int
    reward: int
    sets: tuple[tuple[Measure, int], ...]


@dataclass(frozen=True, slots=True, eq=False)
class Path:
    id: str
    leaders: tuple[str, ...]
    evacuations: tuple[str, ...]
    goods: Goods
    active: Goods
    tired: Goods


@dataclass(frozen=True, slots=True, eq=False)
class Dice:
    paradox: tuple[int, ...]
    shape: tuple[str, ...]
    icon: tuple[str, ...]


Cards = Mapping[str, tuple[str, ...]]
"""What each card of a deck shows, by its id."""
