"""The types that every rule is written in. They refer to each other, so they share a file.

Effects are done, Powers are consulted, and both are given a `RuleContext`.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from inspect import iscoroutinefunction
from typing import Any, ClassVar, Final, NamedTuple, TypeAlias, TypedDict, TypeVar, Unpack

from typing_extensions import override

from anachrony_tui.engine.chance import Chance
from anachrony_tui.engine.decision import Choices, Refusal, Secret
from anachrony_tui.engine.driver import Check, Driver
from anachrony_tui.engine.events import Event, Payload
from anachrony_tui.model.goods import EXOSUIT, WORKERS, Good, Goods, plus, tired
from anachrony_tui.model.parts import Part
from anachrony_tui.model.spots import Kind
from anachrony_tui.model.state import Fate, Placement, Player, State, Tile
from anachrony_tui.rules.components import Board, Cards, Dice, Path, Slot, Training
from anachrony_tui.rules.events import Changed
from anachrony_tui.rules.obstacles import nearest_of
from anachrony_tui.rules.vocabulary import Phase, Purpose, RefusalKind, Stat, Trigger

T = TypeVar("T")
Run: TypeAlias = Callable[["RuleContext"], Awaitable[None] | None]
Hook: TypeAlias = Callable[..., object]
"""A method of a Power, such as `Power.at_clean_up`."""
_ARRANGEMENTS_KEPT: Final = 512
_UNRESTRICTED: Final = Training(frozenset(WORKERS), frozenset())
_new_tuple: Final = tuple.__new__  # twice as fast as calling a NamedTuple


@dataclass(slots=True)
class Actor:
    """A Worker on its way to a space, or nobody. Treat it as immutable."""

    worker: Good | None
    training: Training
    source: str = ""
    space: str = ""
    committed: Goods = ()  # will be spent before the Effect under check begins
    powers: tuple[Power, ...] = ()  # lent by the space, for this Action alone
    optional: bool = False  # the Effect's first question may be declined

    def earns(self, worker: Good) -> bool:
        return worker in self.training.bonuses

    def refuse_entry(self, allowed: tuple[Good, ...]) -> Refusal | None:
        """An empty `allowed` admits any Worker."""
        if allowed and self.training.enters.isdisjoint(allowed):
            return _wrong_worker(allowed)
        return None

    def promising(self, cost: Goods) -> Actor:
        return Actor(
            self.worker,
            self.training,
            self.source,
            self.space,
            plus(self.committed, cost) if self.committed else cost,
            self.powers,
            self.optional,
        )

    def again(self, *, optional: bool = False, source: str = "") -> Actor:
        """The same Worker starting a further Effect, without what the space lent it."""
        return Actor(
            self.worker,
            self.training,
            source or self.source,
            self.space,
            self.committed,
            optional=optional,
        )


@cache
def _wrong_worker(allowed: tuple[Good, ...]) -> Refusal:
    return Refusal(RefusalKind.WRONG_WORKER, (), allowed)


@cache
def nobody(source: str) -> Actor:
    """The actor of a Free Action or a card: no restriction applies, and no bonus."""
    return Actor(None, _UNRESTRICTED, source)


class Effect(ABC):
    """Something that a space, a tile or a card does. It is offered only if it can be finished."""

    workers: ClassVar[tuple[Good, ...]] = ()
    """The types that `refuse` lets in, if it is not all of them."""

    always_possible: ClassVar[bool]
    """True if `refuse` is not overridden, so that callers can skip asking."""

    impersonal: ClassVar[bool]
    """True if `refuse` is the same for every Worker, so that callers can ask it once."""

    @override
    def __init_subclass__(cls) -> None:
        cls.always_possible = cls.refuse is Effect.refuse
        cls.impersonal = vars(cls).get("impersonal", cls.always_possible)

    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        return None

    def is_idle(self, ctx: RuleContext) -> bool:
        """Whether it would be legal but miss its purpose, where a preview cannot tell."""
        return False

    @abstractmethod
    async def perform(self, ctx: RuleContext, actor: Actor) -> None: ...


class Power:
    """A passive power. A subclass overrides the hooks that it needs, each with `@override`."""

    source = ""
    """The id of the component that carries this power."""

    scores_last: ClassVar[bool] = False
    """Whether its `score` is hidden from the other powers'."""

    hooks: ClassVar[frozenset[str]] = frozenset()
    """The names of the hooks that the class overrides."""

    @override
    def __init_subclass__(cls) -> None:
        cls.hooks = cls.hooks.union(vars(cls))

    # Questions: each takes the answer so far and returns its own. They change nothing.

    def price(self, ctx: RuleContext, cost: Goods, purpose: Purpose) -> Goods:
        return cost

    def build_price(self, ctx: RuleContext, kind: Kind, cost: Goods) -> Goods:
        return cost

    def other_prices(self, cost: Goods) -> tuple[Goods, ...]:
        """What may be paid for a build in place of its price."""
        return ()

    def more_projects(self, ctx: RuleContext, actor: Actor) -> list[Project]:
        """What a Construct may build besides the tiles on offer."""
        return []

    def boarding_price(self, actor: Actor, cost: Goods) -> Goods:
        """What it costs to put this Worker in an Exosuit."""
        return cost

    def adjust(self, ctx: RuleContext, stat: Stat, value: int) -> int:
        """For a change that depends on the position; a fixed one is a Modifier."""
        return value

    def warp_tiles(self, ctx: RuleContext, tiles: tuple[str, ...]) -> tuple[str, ...]:
        return tiles

    def contends(self, ctx: RuleContext, condition: str) -> bool:
        """Whether the player is in the running for an Endgame Condition."""
        return True

    def supply_water(self, ctx: RuleContext, water: int) -> int:
        return water

    def second_die_price(self, ctx: RuleContext, cost: Goods | None) -> Goods | None:
        """What setting the second Research die costs, or None if it must be rolled."""
        return cost

    def counts_as(self, worker: Good) -> Good:
        """The type whose permissions and bonuses a placed Worker has."""
        return worker

    def fate(self, kind: Kind, actor: Actor, fate: Fate) -> Fate:
        return fate

    def more_slots(self, ctx: RuleContext) -> tuple[Slot, ...]:
        return ()

    def slots(self, ctx: RuleContext, slots: tuple[Slot, ...]) -> tuple[Slot, ...]:
        return slots

    def score(self, ctx: RuleContext, lines: dict[str, int]) -> dict[str, int]:
        return lines

    def secret_score(self, ctx: RuleContext, lines: dict[str, int]) -> dict[str, int]:
        """Like `score`, for VP that the other players may not know of yet."""
        return lines

    # Triggers.

    def on_discount(self, ctx: RuleContext) -> None:
        """This power's `price` has just lowered a payment."""

    async def after_power_up(self, ctx: RuleContext) -> None: ...

    async def after_build(self, ctx: RuleContext, tile: Tile) -> None: ...

    async def before_action(self, ctx: RuleContext) -> None:
        """Only a power that a space lends is told of this."""

    def after_action(self, ctx: RuleContext) -> None:
        """The same."""

    async def on_project(self, ctx: RuleContext, project: Project) -> None:
        """One of this power's `more_projects` has been paid for."""

    async def after(self, ctx: RuleContext, trigger: Trigger, about: str = "") -> None: ...

    async def at_clean_up(self, ctx: RuleContext) -> None: ...

    async def avert_anomaly(self, ctx: RuleContext) -> bool:
        """Whether this stood in for taking the Anomaly tile and a Warp tile back."""
        return False


@dataclass
class Modifier(Power):
    """The commonest power: a number goes up or down, or a switch is on."""

    of: Stat
    amount: int = 1


class Action(ABC):
    """An entry of the question that opens a turn."""

    id: str
    free: bool

    @abstractmethod
    def refuse(self, ctx: RuleContext) -> Refusal | None: ...

    @abstractmethod
    async def take(self, ctx: RuleContext) -> None: ...

    def further_trips(self, ctx: RuleContext) -> int:
        """How many spaces it could take this Era with Exosuits that are already out."""
        return 0


@dataclass(frozen=True, slots=True, eq=False)
class Space:
    """A hex. A Hex Pool takes any number of Exosuits."""

    id: str
    fee: Goods = ()
    perk: Effect | None = None  # comes before the Action
    pool: bool = False
    yields: Good = ""  # the Resource that its perk gives
    optional: bool = False  # may be taken for its perk alone


class Gate:
    """What an Action needs before any Worker is thought of. By default, nothing."""

    def refuse(self, ctx: RuleContext) -> Refusal | None:
        return None


@dataclass(eq=False)
class MainAction(Action):
    """An Action that takes an Exosuit. `actions.main_board` has how it is taken."""

    id: str
    effect: Effect
    spaces: tuple[Space, ...]
    motivated: Good | None = None
    group: str = ""  # the Actions of a group have spaces alike but for fees, and can be copied
    side_board: str = ""
    gate: Gate | None = None
    free: bool = False

    def __post_init__(self) -> None:
        self.by_id = Choices({space.id: space for space in self.spaces})

    @abstractmethod
    def open_spaces(self, state: State) -> list[Space]: ...

    @abstractmethod
    def refuse_arrival(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        """Whether a Worker who is already out in an Exosuit could come here."""

    @abstractmethod
    async def choose_space(self, ctx: RuleContext, actor: Actor, owed: Goods) -> Space: ...

    @abstractmethod
    async def arrive(self, ctx: RuleContext, actor: Actor, space: Space) -> None:
        """Pay the fee, take the perk, and do the Action with its tile's bonus."""

    def occupy(self, ctx: RuleContext, space: Space, placement: Placement) -> None:
        ctx.state.hexes[space.id] = (*ctx.state.hexes.get(space.id, ()), placement)

    def fate(self, actor: Actor) -> Fate:
        return Fate.MOTIVATED if self.motivated in actor.training.bonuses else Fate.TIRED


@dataclass(eq=False)
class Ability(Action):
    """A player's own space, which works once an Era. `actions.own_board` has how it is taken."""

    id: str
    kind: Kind
    effect: Effect
    workers: tuple[Good, ...] = ()  # none named: any Worker
    motivated: Good | None = None  # the type that stays Motivated; WORKER for all
    dies: bool = False
    free: bool = False
    side_board: bool = False  # it is on a board of its own, not the Player board

    @abstractmethod
    async def work(self, ctx: RuleContext, actor: Actor) -> None:
        """Have the Worker on `actor.space` do this, and come back by this space's rule."""

    @abstractmethod
    def fate(self, ctx: RuleContext, actor: Actor) -> Fate: ...

    def refuse_work(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        """Whether a Worker can do this, wherever it stands."""
        return actor.refuse_entry(self.workers) or self.effect.refuse(ctx, actor)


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


@dataclass(slots=True)
class Project:
    """A tile that might be built, and its price to this builder; none if it has no room."""

    tile: Component
    cost: Goods | None
    breakthroughs: tuple[Goods, ...] = ()  # any one of these, besides the cost
    via: Power | None = None  # the power that offers it, if it is not simply on offer
    off_board: bool = False
    secret: bool = False  # only the builder has seen the tile
    fixed_price: bool = False  # none of the powers' `other_prices` will do
    extra: bool = False  # it is built besides the Construct's one tile, before or after it

    @property
    def key(self) -> str:
        return f"{self.tile.id}-via-{self.via.source}" if self.via else self.tile.id


class Pilot(NamedTuple):
    """Something that goes to the Main board in place of a Worker, and is counted in the stock."""

    training: Training
    owned: Callable[[RuleContext], int] | None = (
        None  # if it is a suit itself, and needs no Exosuit
    )


class Measure(NamedTuple):
    """Something about a player that a condition counts."""

    id: str
    count: Callable[[RuleContext], int]


@dataclass(frozen=True, slots=True, eq=False)
class Evacuation:
    """Have `at_least` of `needs` for `vp`, and `reward` more for each full set."""

    id: str
    needs: Measure
    at_least: int
    vp: int
    reward: int
    sets: tuple[tuple[Measure, int], ...]


@dataclass(frozen=True)
class Anomalies(ABC):
    """Where Anomaly tiles come from and go to. `id` is that of the plain tile."""

    id: str

    @abstractmethod
    async def take(self, ctx: RuleContext) -> None: ...

    @abstractmethod
    async def forgo(self, ctx: RuleContext) -> None:
        """What is left of suffering an Anomaly when something stands in for the tile."""

    @abstractmethod
    def discard(self, ctx: RuleContext, tile: Tile) -> None:
        """Called once a tile has left a player's board."""


class Loan:
    """The terms of a tile on the Timeline that did not simply lend goods.

    It lies among `Player.warps` and counts wherever they are counted, but no effect retrieves it.
    """

    unpaid_vp: ClassVar[int]
    is_warp_tile: ClassVar[bool]
    """If not, it brings no Paradox roll on an Era where its owner has no Warp tile."""

    def actions(self) -> tuple[str, ...]:
        """Those that take it back while it is in Focus, if it has Actions of its own."""
        return ()

    def price(self, ctx: RuleContext) -> Goods:
        """What repays it on a trip or at the end. With nothing, neither can."""
        return ()

    async def on_warp(self, ctx: RuleContext) -> None:
        """It has been warped, and the goods of the same Warp have come."""

    def on_repaid(self, ctx: RuleContext) -> None: ...


@dataclass(frozen=True)
class Stage:
    """A part of an Era. It runs once, or once for each player in turn order."""

    id: str
    phase: Phase
    run: Run
    each_player: bool = False
    hook: Hook | None = None  # if given, only for players with a power that overrides it

    @cached_property
    def asks(self) -> bool:
        """A plain function cannot ask, so it needs no checkpoint."""
        return iscoroutinefunction(self.run)


@dataclass(frozen=True, slots=True, eq=False)
class Abilities:
    """What a player's components add up to: Actions, powers and room on the board."""

    board: Board
    covered: tuple[str, ...]  # tiles under an Anomaly
    own_actions: Mapping[str, Ability]
    actions: Choices[Action]  # all that the question of a turn lists
    powers: tuple[Power, ...]
    tile_vp: Mapping[Kind, int]
    stats: Mapping[Stat, int]
    actors: Choices[Actor]
    crew: Choices[Actor]  # whoever can go to the Main board: the Workers and the pilots
    crew_counts: Callable[[Mapping[Good, int]], Any]
    boarding: Mapping[Good, Goods]
    free_spots: tuple[int, ...]
    sites: Mapping[Kind, tuple[tuple[int, ...], ...]]  # where a tile of each kind may go
    # The powers behind the hooks that are asked for every option of every turn.
    scoring: tuple[Power, ...]
    listening: tuple[Power, ...]
    adjust: tuple[Power, ...]
    building: tuple[Power, ...]
    price: tuple[Power, ...]
    build_price: tuple[Power, ...]


def hooked(powers: Iterable[Power], hook: Hook) -> tuple[Power, ...]:
    """The powers that override a hook."""
    return tuple([power for power in powers if hook.__name__ in power.hooks])


@dataclass(frozen=True, eq=False, kw_only=True)
class Ruleset:
    """Everything about one game that never changes. `RulesBuilder` makes it, and explains it."""

    stages: tuple[Stage, ...]
    main_actions: Mapping[str, MainAction]
    other_actions: tuple[Action, ...]
    pass_action: Action
    workers: Mapping[Good, Training]
    pilots: Mapping[Good, Pilot]
    goods: tuple[Good, ...]
    components: Mapping[str, Component]
    common: tuple[str, ...]
    boards: Mapping[str, Board]
    paths: Mapping[str, Path]
    evacuations: Mapping[str, Evacuation]
    endgame: Mapping[str, Measure]
    endgame_cards: int
    decks: Mapping[str, tuple[str, ...]]
    anomalies: Anomalies
    warp_tiles: Mapping[str, Goods]
    loans: Mapping[str, Loan]
    extra_paradox_rolls: Mapping[str, Callable[[State], list[int]]]
    mine_cards: Cards
    recruit_cards: Cards
    dice: Dice
    parts: tuple[Part, ...]
    configs: Mapping[type, Any]
    at_impact: tuple[Callable[[RuleContext], None], ...]
    set_aside: tuple[Callable[[State, Good], int], ...]
    endings: tuple[Callable[[RuleContext], str], ...]
    basis: Mapping[str, str]
    superproject_quotas: Mapping[str, int]
    draw_goals: Callable[[RuleContext, int], tuple[str, ...]]
    automa_seat: int | None
    first_seat: int
    flat_paradox: bool
    reveals_in_turn: bool
    eras: range
    impact_era: int
    add_up: Callable[[Ruleset, Player], Abilities]
    _abilities: dict[object, Abilities] = field(default_factory=dict, repr=False)

    def abilities_of(self, player: Player) -> Abilities:
        """It is worked out once for each arrangement of tiles."""
        key = (player.board, player.leader, player.tiles, player.anomalies, player.cards)
        abilities = self._abilities.get(key)
        if abilities is None:
            if len(self._abilities) >= _ARRANGEMENTS_KEPT:
                self._abilities.clear()
            abilities = self._abilities[key] = self.add_up(self, player)
        return abilities

    def config(self, kind: type[T]) -> T:
        config: T = self.configs[kind]
        return config

    def of_kind(self, kind: Kind) -> tuple[str, ...]:
        return tuple(id_ for id_, component in self.components.items() if component.kind is kind)

    @cached_property
    def tired(self) -> dict[Good, Good]:
        return {worker: tired(worker) for worker in self.workers}

    @cached_property
    def suits(self) -> tuple[Good, ...]:
        """The goods that count powered Exosuits, the ordinary kind first."""
        return (EXOSUIT, *(id_ for id_, pilot in self.pilots.items() if pilot.owned))

    @cached_property
    def stage(self) -> dict[str, Stage]:
        return {stage.id: stage for stage in self.stages}

    @cached_property
    def stage_after(self) -> dict[str, Stage]:
        return {now.id: then for now, then in zip(self.stages, self.stages[1:], strict=False)}


class Components(TypedDict, total=False):
    """The fields of a Player that give abilities."""

    leader: str | None
    tiles: tuple[Tile, ...]
    anomalies: tuple[Tile, ...]
    cards: tuple[str, ...]


class RuleContext:
    """One player's hold on a running step: all that a rule may touch."""

    __slots__ = ("abilities", "driver", "player", "rules", "seat", "state", "stock")

    def __init__(self, rules: Ruleset, state: State, driver: Driver, seat: int) -> None:
        self.rules = rules
        self.state = state
        self.driver = driver
        self.seat = seat
        self.player = state.players[seat]
        self.stock = self.player.stock
        self.abilities = rules.abilities_of(self.player)
        driver.touched.add(seat)

    @classmethod
    def looking(cls, rules: Ruleset, state: State, seat: int) -> RuleContext:
        """A context outside any game, for asking the rules about a position."""
        driver = Driver(Chance(0, {}))
        driver.chance.blind = driver.explaining = True
        return cls(rules, state, driver, seat)

    def of(self, seat: int) -> RuleContext:
        return RuleContext(self.rules, self.state, self.driver, seat)

    def everyone(self) -> list[RuleContext]:
        return [self.of(seat) for seat in self.state.turn_order()]

    def own(self, **components: Unpack[Components]) -> None:
        """The one way to change what the player owns, so that `abilities` keeps up."""
        for name, value in components.items():
            setattr(self.player, name, value)
        self.abilities = self.rules.abilities_of(self.player)

    def stat(self, stat: Stat, actor: Actor | None = None) -> int:
        value = self.abilities.stats[stat]
        for power in actor.powers if actor else ():
            if isinstance(power, Modifier) and power.of is stat:
                value += power.amount
        for power in self.abilities.adjust:
            value = power.adjust(self, stat, value)
        return value

    async def trigger(self, trigger: Trigger, about: str = "") -> None:
        for power in self.abilities.listening:
            await power.after(self, trigger, about)

    def ask(
        self,
        prompt: str,
        choices: Mapping[str, T],
        check: Check[T] | None = None,
        *,
        about: object = None,
        always: bool = False,
        secret: Secret = Secret.NOTHING,
    ) -> Awaitable[T]:
        """Ask for one of the choices that pass the check. One answer alone is not asked for."""
        return self.driver.ask(self.seat, prompt, choices, check, about, False, always, secret)

    def offer(
        self,
        prompt: str,
        choices: Mapping[str, T],
        check: Check[T] | None = None,
        *,
        about: object = None,
        optional: bool = True,
        secret: Secret = Secret.NOTHING,
    ) -> Awaitable[T | None]:
        """Like `ask`, but the player may decline."""
        return self.driver.ask(self.seat, prompt, choices, check, about, optional, False, secret)

    def nearest(
        self, checks: Iterable[Refusal | None], empty: Refusal, subjects: Iterable[str] = ()
    ) -> Refusal | None:
        """None if any check passes; otherwise the refusal that came closest.

        Checks of different things, not of ways to pay for one, each need their `subjects`.
        """
        refusals: tuple[Refusal, ...] = ()
        for refusal in checks:
            if refusal is None:
                return None
            refusals += (refusal,)
        if not (refusals and self.driver.explaining):
            return refusals[0] if refusals else empty
        return nearest_of(refusals, subjects)

    def roll(self, die: str, faces: Sequence[T]) -> T:
        count = self.state.rolls.get(die, 0) + 1
        face = self.driver.chance.roll(f"{die}#{count}", faces)
        self.state.rolls = {**self.state.rolls, die: count}
        return face

    def draw(self, name: str) -> str:
        """Take the top card of a face-down deck."""
        deck = self.state.decks[name].revealed(self.driver.chance)
        if deck.top is None:
            raise LookupError(f"the {name} deck is empty")
        self.state.decks = {**self.state.decks, name: deck.without_top()}
        return deck.top

    def draw_secretly(self, name: str, count: int) -> tuple[str, ...]:
        """Take cards from a face-down deck without showing them."""
        deck, hand = self.state.decks[name].dealt_to(self.driver.chance, count, self.seat)
        self.state.decks = {**self.state.decks, name: deck}
        return hand

    def emit(self, payload: Payload, *, changes: Goods = (), cause: str = "") -> None:
        """Report an event and apply its changes. No stock changes in any other way."""
        stock = self.stock
        for good, count in changes:
            stock[good] += count
        event = (payload.kind, self.seat, payload.about(), changes, cause)
        self.driver.events.append(_new_tuple(Event, event))

    def change(self, changes: Goods, cause: str = "") -> None:
        """Emit `Changed`, which is spelt out since it is half of all events."""
        if changes:
            stock = self.stock
            for good, count in changes:
                stock[good] += count
            event = (Changed.kind, self.seat, (), changes, cause)
            self.driver.events.append(_new_tuple(Event, event))

    def announce(self, payload: Payload) -> None:
        """Report an event that is nobody's doing."""
        self.driver.events.append(Event.of(payload))
