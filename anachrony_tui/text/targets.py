"""The things on the table, as the boards, the question and the inspector all name them."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, fields
from functools import cache
from typing import Any, ClassVar, Final


class _Interned(type):
    """Equal targets are one object: a move hashes thousands, which is fastest by identity."""

    @cache  # noqa: B019
    def __call__(cls, *fields: Any) -> Any:
        return super().__call__(*fields)


@dataclass(frozen=True, eq=False)
class Target(metaclass=_Interned):
    """Something that can be pointed at. A module's own kinds are frozen subclasses too."""

    topic: ClassVar[str] = ""  # its kind, as data files write it


@dataclass(frozen=True, eq=False)
class Tile(Target):
    """A component: a building, a Superproject, a Leader, a card or a board."""

    topic = "tile"
    id: str


@dataclass(frozen=True, eq=False)
class Action(Target):
    """An Action, on whichever board it is."""

    topic = "action"
    id: str


@dataclass(frozen=True, eq=False)
class Space(Target):
    """One Hex space of an Action."""

    topic = "space"
    id: str


@dataclass(frozen=True, eq=False)
class Spot(Target):
    """A building spot of a player's board."""

    topic = "spot"
    seat: int
    number: int


@dataclass(frozen=True, eq=False)
class Era(Target):
    """An Era's tile on the Timeline."""

    topic = "era"
    number: int


@dataclass(frozen=True, eq=False)
class Warp(Target):
    """A player's Warp tile."""

    topic = "warp"
    seat: int
    tile: str


@dataclass(frozen=True, eq=False)
class Pool(Target):
    """A Worker or Resource on offer."""

    topic = "pool"
    good: str


@dataclass(frozen=True, eq=False)
class Worker(Target):
    """A player's Workers of one type."""

    topic = "worker"
    seat: int
    good: str


@dataclass(frozen=True, eq=False)
class Endgame(Target):
    """An Endgame Condition."""

    topic = "endgame"
    id: str


@dataclass(frozen=True, eq=False)
class Evacuation(Target):
    """A player's Evacuation condition."""

    topic = "evacuation"
    seat: int


@dataclass(frozen=True, eq=False)
class Morale(Target):
    """A player's Morale track."""

    topic = "morale"
    seat: int


@dataclass(frozen=True, eq=False)
class Travel(Target):
    """A player's Time Travel track."""

    topic = "travel"
    seat: int


@dataclass(frozen=True, eq=False)
class Paradox(Target):
    """A player's Paradoxes."""

    topic = "paradox"
    seat: int


@dataclass(frozen=True, eq=False)
class Exosuits(Target):
    """A player's Exosuits and their slots."""

    topic = "exosuits"
    seat: int


@dataclass(frozen=True, eq=False)
class Score(Target):
    """A player's score."""

    topic = "score"
    seat: int


@dataclass(frozen=True, eq=False)
class Good(Target):
    """What a player has of one good."""

    topic = "good"
    seat: int
    good: str


@dataclass(frozen=True, eq=False)
class Page(Target):
    """The tab of a board that takes turns with others."""

    number: int


@dataclass(frozen=True, eq=False)
class Key(Target):
    """The legend of a key, which a click presses."""

    name: str


@dataclass(frozen=True, eq=False)
class Row(Target):
    """One of the answers to the question."""

    index: int


@dataclass(frozen=True, eq=False)
class Board(Target):
    """A player's name, which a click shows the board of."""

    seat: int


@dataclass(frozen=True, eq=False)
class LogLine(Target):
    """A line of the log, counted from the newest one shown."""

    index: int


ON_THE_TABLE: Final = (
    Tile,
    Action,
    Space,
    Spot,
    Era,
    Warp,
    Pool,
    Worker,
    Endgame,
    Evacuation,
    Morale,
    Travel,
    Paradox,
    Exosuits,
    Score,
    Good,
)


def tile_or_action(components: Container[str], id_: str) -> Target:
    return Tile(id_) if id_ in components else Action(id_)


def parse(notation: str, kinds: Iterable[type[Target]]) -> Target:
    """Reads a data file's `topic:field:field`, such as `spot:0:6`."""
    topic, *values = notation.split(":")
    by_topic = {kind.topic: kind for kind in kinds if kind.topic}
    if topic not in by_topic:
        raise ValueError(f"{notation!r} must begin with one of: {', '.join(sorted(by_topic))}")
    wanted = fields(by_topic[topic])
    if len(values) != len(wanted):
        form = ":".join([topic, *(field.name.upper() for field in wanted)])
        raise ValueError(f"{notation!r} must have the form {form}")
    read: list[int | str] = []
    for field, value in zip(wanted, values, strict=True):
        if field.type is int and not value.isdecimal():
            raise ValueError(f"the {field.name} in {notation!r} must be a whole number")
        read.append(int(value) if field.type is int else value)
    return by_topic[topic](*read)
