"""Sending a Worker out in an Exosuit: which Worker, which space, then the Action."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import chain
from typing import Final, TypeVar

from anachrony_tui.engine.decision import Choices, Refusal
from anachrony_tui.model.goods import EXOSUIT, Good, Goods
from anachrony_tui.model.state import Fate, Placement, State
from anachrony_tui.rules.actor import Actor, nobody
from anachrony_tui.rules.components import Component
from anachrony_tui.rules.gaining import powered_suits
from anachrony_tui.rules.hooks import Action, Effect
from anachrony_tui.rules.paying import pay, refuse_cost
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.vocabulary import Did, Prompt, Why

T = TypeVar("T")
FACE_DOWN: Final = ""  # a Collapsing Capital tile that is not drawn until it is turned up
CAPITAL: Final = "capital"
NO_WORKER: Final = Refusal(Why.NO_WORKER)
NOT_ACTIVE: Final = Refusal(Why.NOT_ACTIVE)
_NO_EXOSUIT: Final = Refusal(Why.NO_EXOSUIT)
_NO_SPACE: Final = Refusal(Why.NO_SPACE)


@dataclass(frozen=True, slots=True, eq=False)
class Space:
    """A hex. A Hex Pool takes any number of Exosuits."""

    id: str
    fee: Goods = ()
    perk: Effect | None = None  # comes before the Action
    pool: bool = False
    yields: Good = ""  # the Resource that its perk gives
    optional: bool = False  # may be taken for its perk alone


def collapsing_tile(turn: Turn, space: Space) -> Component | None:
    tiles = turn.state.collapsing.get(space.id)
    return turn.rules.components.get(tiles[-1]) if tiles else None


def collapse(turn: Turn, space: str) -> None:
    """An Exosuit has left a space, and takes its top tile with it. Call `turn_up` afterwards."""
    if tiles := turn.state.collapsing.get(space):
        turn.state.collapsing = {**turn.state.collapsing, space: tiles[:-1]}
        if not tiles[:-1]:
            turn.announce(Did.COLLAPSE, space)


def turn_up(turn: Turn) -> None:
    for space, tiles in turn.state.collapsing.items():
        if tiles[-1:] == (FACE_DOWN,):
            tile = turn.draw(action_at(turn, space).id)
            turn.state.collapsing = {**turn.state.collapsing, space: (*tiles[:-1], tile)}


def action_at(turn: Turn, space: str) -> "MainAction":
    return next(each for each in turn.rules.main_actions.values() if space in each.by_id)


def is_closed(state: State, space: Space) -> bool:
    return state.collapsing.get(space.id) == ()


def fee_of(state: State, space: Space) -> Goods:
    """A Collapsing Capital tile hides the printed fee."""
    return () if space.id in state.collapsing else space.fee


def refuse_every_worker(
    turn: Turn,
    actors: Mapping[Good, Actor],
    check: Callable[[Turn, Actor, T], Refusal | None],
    context: T,
) -> Refusal | None:
    """`Turn.nearest` over the Active Workers, spelled out because every turn asks it many times."""
    nearest, stock = NO_WORKER, turn.stock
    for worker, actor in actors.items():
        if stock[worker]:
            refusal = check(turn, actor, context)
            if refusal is None:
                return None
            if turn.driver.explaining:
                closer = nearest is NO_WORKER or refusal.distance < nearest.distance
                nearest = refusal if closer else nearest
    return nearest


class Gate:
    """What an Action needs before any Worker is thought of. By default, nothing."""

    def refuse(self, turn: Turn) -> Refusal | None:
        return None


@dataclass(eq=False)
class MainAction(Action):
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
        self._pools = list(self.spaces) if all(space.pool for space in self.spaces) else []

    def open_spaces(self, state: State) -> list[Space]:
        if self._pools:
            return self._pools
        hexes, collapsing = state.hexes, state.collapsing
        spaces = []
        for space in self.spaces:
            if space.pool or (space.id not in hexes and collapsing.get(space.id, True)):
                spaces.append(space)
        return spaces

    def refuse(self, turn: Turn) -> Refusal | None:
        if self.gate and (refusal := self.gate.refuse(turn)):
            return refusal
        stock = turn.stock
        if not stock[EXOSUIT] and not (turn.rules.pilots and powered_suits(turn)):
            return _NO_EXOSUIT
        spaces = self.open_spaces(turn.state)
        if not spaces:
            return _NO_SPACE
        if stock[EXOSUIT] and not turn.kit.boarding and self._is_open_to_all(turn, spaces[0]):
            return None if any(turn.kit.crew_counts(stock)) else NO_WORKER
        return refuse_every_worker(turn, turn.kit.crew, self._refuse_worker, spaces)

    def _is_open_to_all(self, turn: Turn, space: Space) -> bool:
        """Then no Worker need be tried, which is most of the cost of a turn's question."""
        if self.effect.workers or not (space.optional or self.effect.always_possible):
            return False
        return not space.fee or refuse_cost(turn, space.fee) is None

    async def take(self, turn: Turn) -> None:
        spaces = self.open_spaces(turn.state)
        actor = await turn.ask(
            Prompt.WORKER,
            turn.kit.crew,
            lambda actor: self._refuse_worker(turn, actor, spaces),
            about=self,
            always=True,
        )
        worker = actor.worker or ""
        boarding = turn.kit.boarding.get(worker, ())
        space = await self.choose_space(turn, actor, (*boarding, (worker, 1)))
        if worker in turn.rules.pilots:
            self.occupy(turn, space, Placement(turn.seat, None, pilot=worker))
        else:
            self.occupy(turn, space, Placement(turn.seat, worker, self.fate(actor)))
        suit = () if worker in turn.rules.suits else ((EXOSUIT, -1),)
        turn.tell(Did.SEND, self.id, worker, space.id, changes=((worker, -1), *suit))
        if boarding:
            await pay(turn, boarding, self.id)
        await self.arrive(turn, actor, space)

    def refuse_arrival(self, turn: Turn, actor: Actor) -> Refusal | None:
        """Whether a Worker who is already out in an Exosuit could come here."""
        if self.gate and (refusal := self.gate.refuse(turn)):
            return refusal
        spaces = self.open_spaces(turn.state)
        return self._refuse_spaces(turn, actor, spaces, ()) if spaces else _NO_SPACE

    async def choose_space(self, turn: Turn, actor: Actor, owed: Goods) -> Space:
        if self._pools and not self._pools[1:]:  # and the Worker's question has checked it
            return self._pools[0]
        spaces = self.open_spaces(turn.state)
        return await turn.ask(
            Prompt.SPACE,
            self.by_id,
            lambda at: _refuse_full(turn, at, spaces) or self._refuse_at(turn, actor, at, owed),
            about=self,
        )

    def occupy(self, turn: Turn, space: Space, placement: Placement) -> None:
        turn.state.hexes[space.id] = (*turn.state.hexes.get(space.id, ()), placement)

    def fate(self, actor: Actor) -> Fate:
        return Fate.MOTIVATED if self.motivated in actor.training.bonuses else Fate.TIRED

    async def arrive(self, turn: Turn, actor: Actor, space: Space) -> None:
        """Pay the fee, take the perk, and do the Action with its tile's bonus."""
        if fee := fee_of(turn.state, space):
            await pay(turn, fee, self.id)
        if space.perk:
            await space.perk.perform(turn, nobody(self.id))
        tile = collapsing_tile(turn, space)
        actor = self._arrived(actor, space, tile, ())
        for power in actor.powers:
            await power.before_action(turn)
        await self.effect.perform(turn, actor)
        if tile and tile.effect:
            await tile.effect.perform(turn, actor.again(source=tile.id))

    def _arrived(self, actor: Actor, space: Space, tile: Component | None, owed: Goods) -> Actor:
        powers = tile.powers if tile else ()
        return Actor(actor.worker, actor.training, self.id, space.id, owed, powers, space.optional)

    def _refuse_worker(self, turn: Turn, actor: Actor, spaces: list[Space]) -> Refusal | None:
        worker = actor.worker or ""
        if not turn.stock[worker]:
            return NOT_ACTIVE
        if not turn.stock[EXOSUIT] and worker not in turn.rules.suits:
            return _NO_EXOSUIT
        boarding = turn.kit.boarding.get(worker, ())
        if boarding and (refusal := refuse_cost(turn, boarding)):
            return refusal
        return self._refuse_spaces(turn, actor, spaces, (*boarding, (worker, 1)))

    def _refuse_spaces(
        self, turn: Turn, actor: Actor, spaces: list[Space], owed: Goods
    ) -> Refusal | None:
        allowed = self.effect.workers
        if allowed and actor.training.enters.isdisjoint(allowed):
            return actor.refuse_entry(allowed)
        first = self._refuse_at(turn, actor, spaces[0], owed)
        # Bare spaces of a group rise in fee, so the first open one speaks for the rest.
        if first is None or len(spaces) == 1 or (self.group and not turn.state.collapsing):
            return first
        others = (self._refuse_at(turn, actor, space, owed) for space in spaces[1:])
        return turn.nearest(chain([first], others), _NO_SPACE)

    def _refuse_at(self, turn: Turn, actor: Actor, space: Space, owed: Goods) -> Refusal | None:
        fee, tile = space.fee, None
        if space.id in turn.state.collapsing:
            fee, tile = (), collapsing_tile(turn, space)
        if fee and (refusal := refuse_cost(turn, fee)):
            return refusal
        if space.optional or self.effect.always_possible:
            return None
        return self.effect.refuse(turn, self._arrived(actor, space, tile, fee + owed))


def _refuse_full(turn: Turn, space: Space, open_spaces: list[Space]) -> Refusal | None:
    if space in open_spaces:
        return None
    return Refusal(Why.SPACE_CLOSED if is_closed(turn.state, space) else Why.SPACE_TAKEN)
