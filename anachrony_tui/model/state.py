"""A position.

Only stocks and occupied spaces change in place. Every other field is replaced whole,
so `clone` can share it.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from typing import Any, NamedTuple, TypeVar

from anachrony_tui.engine.chance import Chance
from anachrony_tui.engine.deck import Deck
from anachrony_tui.engine.nested import mapped
from anachrony_tui.model.goods import Good

P = TypeVar("P")


class Fate(StrEnum):
    """Where a busy Worker goes when it is retrieved."""

    TIRED = "tired"
    MOTIVATED = "motivated"
    DIES = "dies"


class Placement(NamedTuple):
    """What stands on a space. No Worker means an empty Exosuit or a Free Action's marker."""

    seat: int
    worker: Good | None
    fate: Fate = Fate.TIRED
    moved: bool = False  # the Exosuit came here from another space
    pilot: Good = ""  # what brought it here, if not a Worker


class Tile(NamedTuple):
    """A building, Superproject or Anomaly, and the spots it fills: none if beside the board."""

    id: str
    spots: tuple[int, ...]


class Warp(NamedTuple):
    """A Warp tile on the Timeline."""

    era: int
    tile: str
    on: str = ""  # the tile that it is stacked on


class EraTile(NamedTuple):
    """An Era of the Timeline. Its Superproject is None while face down."""

    era: int
    superproject: str | None = None
    builder: int | None = None


class Stacks(NamedTuple):
    """The two stacks of one type of building. The last of `secondary` is on top."""

    primary: Deck
    secondary: tuple[str, ...] = ()

    @property
    def on_offer(self) -> tuple[str, ...]:
        top = self.primary.top
        return self.secondary[-1:] if top is None else (top, *self.secondary[-1:])

    def shifted(self) -> "Stacks":
        """With the top of the primary stack moved across. The next is not yet revealed."""
        top = self.primary.top
        return Stacks(self.primary.without_top(), (*self.secondary, top)) if top else self

    def without(self, tile: str) -> "Stacks":
        if self.secondary[-1:] == (tile,):
            return Stacks(self.primary, self.secondary[:-1])
        return Stacks(self.primary.without(tile), self.secondary)

    def revealed(self, chance: Chance) -> "Stacks":
        return Stacks(self.primary.revealed(chance), self.secondary)


@dataclass(slots=True)
class Player:
    path: str
    board: str
    leader: str | None
    stock: dict[Good, int]
    spaces: dict[str, Placement] = field(default_factory=dict)
    evacuation: str = ""
    tiles: tuple[Tile, ...] = ()
    anomalies: tuple[Tile, ...] = ()
    warps: tuple[Warp, ...] = ()
    warp_pick: tuple[str, ...] = ()  # known to this player alone until all have picked
    focus: int = 1
    evacuation_vp: int | None = None
    cards: tuple[str, ...] = ()
    frozen: tuple[str, ...] = ()  # tiles that nothing can use or touch, with whatever is on them

    def clone(self) -> "Player":
        return Player(
            self.path,
            self.board,
            self.leader,
            self.stock.copy(),
            self.spaces.copy(),
            self.evacuation,
            self.tiles,
            self.anomalies,
            self.warps,
            self.warp_pick,
            self.focus,
            self.evacuation_vp,
            self.cards,
            self.frozen,
        )


@dataclass(slots=True)
class State:
    players: list[Player]
    stage: str
    waiting: tuple[int, ...]  # the seats that the stage has still to serve, the next one first
    era: int
    impact_era: int  # the Impact follows this Era
    timeline: tuple[EraTile, ...]
    decks: Mapping[str, Deck]
    stacks: Mapping[str, Stacks]
    hexes: dict[str, tuple[Placement, ...]] = field(default_factory=dict)
    first: int = 0
    banner: int = 0  # who will be First Player next Era
    recruit_card: tuple[Good, ...] = ()
    recruit_pool: tuple[Good, ...] = ()
    mine_pool: tuple[Good, ...] = ()
    endgame: tuple[str, ...] = ()
    impacted: bool = False
    collapsing: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # none left: closed
    evacuated: tuple[int, ...] = ()
    used_this_turn: tuple[str, ...] = ()
    rolls: Mapping[str, int] = field(default_factory=dict)
    over: bool = False
    parts: Mapping[type, Any] = field(default_factory=dict)  # each module's own

    def clone(self, players: list[Player] | None = None) -> "State":
        """An independent copy, which takes `players` for its own if they are given."""
        return State(
            players or [player.clone() for player in self.players],
            self.stage,
            self.waiting,
            self.era,
            self.impact_era,
            self.timeline,
            self.decks,
            self.stacks,
            self.hexes.copy(),
            self.first,
            self.banner,
            self.recruit_card,
            self.recruit_pool,
            self.mine_pool,
            self.endgame,
            self.impacted,
            self.collapsing,
            self.evacuated,
            self.used_this_turn,
            self.rolls,
            self.over,
            self.parts,
        )

    def part(self, kind: type[P]) -> P:
        part: P = self.parts[kind]
        return part

    def put(self, part: tuple[Any, ...]) -> None:
        """Replace a module's part, which is a NamedTuple so that clones can share it."""
        self.parts = {**self.parts, type(part): part}

    def map_cards(self, kind: type[P], change: Callable[[P], P]) -> None:
        """Change every deck, or every card, of the base game and the modules."""
        self.decks, self.stacks, self.parts = mapped(
            (self.decks, self.stacks, self.parts), kind, change
        )

    def turn_order(self) -> tuple[int, ...]:
        return _clockwise(self.first, len(self.players))

    def era_tile(self, era: int) -> EraTile:
        return self.timeline[era - self.timeline[0].era]

    def replace_era_tile(self, tile: EraTile) -> None:
        self.timeline = tuple(tile if old.era == tile.era else old for old in self.timeline)


@cache
def _clockwise(first: int, seats: int) -> tuple[int, ...]:
    return (*range(first, seats), *range(first))
