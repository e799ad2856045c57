"""How components plug into the rules: Effects are done, Powers are consulted."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, ClassVar

if TYPE_CHECKING:
    from anachrony_tui.engine.decision import Refusal
    from anachrony_tui.model.goods import Good, Goods
    from anachrony_tui.model.spots import Kind
    from anachrony_tui.model.state import Fate, Tile
    from anachrony_tui.rules.actions.construct import Project
    from anachrony_tui.rules.actor import Actor
    from anachrony_tui.rules.components import Slot
    from anachrony_tui.rules.turn import Turn
    from anachrony_tui.rules.vocabulary import Purpose


class Effect(ABC):
    """Something that a space, a tile or a card does. It is offered only if it can be finished."""

    workers: ClassVar[tuple[Good, ...]] = ()
    """The types that `refuse` lets in, if it is not all of them."""

    always_possible: ClassVar[bool]
    """True if `refuse` is not overridden, so that callers can skip asking."""

    impersonal: ClassVar[bool]
    """True if `refuse` is the same for every Worker, so that callers can ask it once."""

    def __init_subclass__(cls) -> None:
        cls.always_possible = cls.refuse is Effect.refuse
        cls.impersonal = vars(cls).get("impersonal", cls.always_possible)

    def refuse(self, turn: Turn, actor: Actor) -> Refusal | None:
        return None

    @abstractmethod
    async def perform(self, turn: Turn, actor: Actor) -> None: ...


class Action(ABC):
    """An entry of the question that opens a turn."""

    id: str
    free: bool

    @abstractmethod
    def refuse(self, turn: Turn) -> Refusal | None: ...

    @abstractmethod
    async def take(self, turn: Turn) -> None: ...


class Power:
    """A passive power. A subclass overrides the hooks that it needs."""

    source = ""
    """The id of the component that carries this power."""

    hooks: ClassVar[frozenset[str]] = frozenset()
    """The names of the hooks that the class overrides."""

    def __init_subclass__(cls) -> None:
        cls.hooks = cls.hooks.union(vars(cls))

    # Questions: each takes the answer so far and returns its own. They change nothing.

    def price(self, turn: Turn, cost: Goods, purpose: Purpose) -> Goods:
        return cost

    def build_price(self, turn: Turn, kind: Kind, cost: Goods) -> Goods:
        return cost

    def other_prices(self, cost: Goods) -> tuple[Goods, ...]:
        """What may be paid for a build in place of its price."""
        return ()

    def more_projects(self, turn: Turn, actor: Actor) -> list[Project]:
        """What a Construct may build besides the tiles on offer."""
        return []

    def boarding_price(self, actor: Actor, cost: Goods) -> Goods:
        """What it costs to put this Worker in an Exosuit."""
        return cost

    def adjust(self, turn: Turn, stat: Stat, value: int) -> int:
        """For a change that depends on the position; a fixed one is a Modifier."""
        return value

    def warp_tiles(self, turn: Turn, tiles: tuple[str, ...]) -> tuple[str, ...]:
        return tiles

    def contends(self, turn: Turn, condition: str) -> bool:
        """Whether the player is in the running for an Endgame Condition."""
        return True

    def supply_water(self, turn: Turn, water: int) -> int:
        return water

    def second_die_price(self, turn: Turn, cost: Goods | None) -> Goods | None:
        """What setting the second Research die costs, or None if it must be rolled."""
        return cost

    def counts_as(self, worker: Good) -> Good:
        """The type whose permissions and bonuses a placed Worker has."""
        return worker

    def fate(self, kind: Kind, actor: Actor, fate: Fate) -> Fate:
        return fate

    def more_slots(self, turn: Turn) -> tuple[Slot, ...]:
        return ()

    def slots(self, turn: Turn, slots: tuple[Slot, ...]) -> tuple[Slot, ...]:
        return slots

    def score(self, turn: Turn, lines: dict[str, int]) -> dict[str, int]:
        return lines

    def secret_score(self, turn: Turn, lines: dict[str, int]) -> dict[str, int]:
        """Like `score`, for VP that the other players may not know of yet."""
        return lines

    # Triggers.

    def on_discount(self, turn: Turn) -> None:
        """This power's `price` has just lowered a payment."""

    async def after_power_up(self, turn: Turn) -> None: ...

    async def after_build(self, turn: Turn, tile: Tile) -> None: ...

    async def before_action(self, turn: Turn) -> None:
        """Only a power that a space lends is told of this."""

    async def on_project(self, turn: Turn, project: Project) -> None:
        """One of this power's `more_projects` has been paid for."""

    async def after(self, turn: Turn, deed: Deed, about: str = "") -> None: ...

    async def at_clean_up(self, turn: Turn) -> None: ...

    async def avert_anomaly(self, turn: Turn) -> bool:
        """Whether this stood in for taking the Anomaly tile and a Warp tile back."""
        return False


class Deed(StrEnum):
    """What `Power.after` is told of."""

    BUILD = "build"  # about the tile, once its own effect is done
    MINE = "mine"
    PURIFY = "purify"
    RESEARCH = "research"  # about the Breakthrough
    SUPPLY = "supply"
    FORCE = "force"
    WARP = "warp"
    WARP_SETTLED = "warp-settled"  # once the tiles lie as they will
    TURN_END = "turn-end"
    TRAVEL_STEP = "travel-step"
    TOP_MORALE = "top-morale"  # Morale gained while already at the top
    TOP_SUPPLY = "top-supply"  # a Supply made there


class Stat(StrEnum):
    """Numbers and switches that Modifiers add to."""

    RANGE = "range"
    PARADOX_LIMIT = "paradox-limit"
    RECRUIT_BONUSES = "recruit-bonuses"
    SLOT_WATER = "slot-water"
    SLOTS_SURVIVE_IMPACT = "slots-survive-impact"
    SLOTS_SPARED = "slots-spared"
    SUPERPROJECTS_ANYWHERE = "superprojects-anywhere"
    ANOMALIES_ANYWHERE = "anomalies-anywhere"
    EVACUATION_WAIVED = "evacuation-waived"
    WORKERS_STAY = "workers-stay"
    WARP_TILES = "warp-tiles"
    TRAVEL_STUCK = "travel-stuck"
    NEVER_MOTIVATED = "never-motivated"
    STAY_TIRED = "stay-tired"
    TIRED_COUNT = "tired-count"
    EXTRA_CONDITIONS = "extra-conditions"
    ROLLS_LAST = "rolls-last"
    WINS_TIES = "wins-ties"


@dataclass
class Modifier(Power):
    """The commonest power: a number goes up or down, or a switch is on."""

    of: Stat
    amount: int = 1
