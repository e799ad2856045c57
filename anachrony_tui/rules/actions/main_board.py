"""Sending a Worker out in an Exosuit: which Worker, which space, then the Action."""

from collections.abc import Callable, Mapping
from itertools import chain
from typing import Final, TypeVar

from typing_extensions import override

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.model.goods import EXOSUIT, Good, Goods
from anachrony_tui.model.state import Placement, State
from anachrony_tui.rules.core import (
    Actor,
    Component,
    MainAction,
    RuleContext,
    Space,
    nobody,
)
from anachrony_tui.rules.events import Collapsed, Sent
from anachrony_tui.rules.gaining import powered_suits
from anachrony_tui.rules.obstacles import noting
from anachrony_tui.rules.paying import pay, refuse_cost
from anachrony_tui.rules.vocabulary import Prompt, RefusalKind

T = TypeVar("T")
FACE_DOWN: Final = ""  # a Collapsing Capital tile that is not drawn until it is turned up
CAPITAL: Final = "capital"
NO_WORKER: Final = Refusal(RefusalKind.NO_WORKER)
NOT_ACTIVE: Final = Refusal(RefusalKind.NOT_ACTIVE)
_NO_EXOSUIT: Final = Refusal(RefusalKind.NO_EXOSUIT)
_NO_SPACE: Final = Refusal(RefusalKind.NO_SPACE)


def collapsing_tile(ctx: RuleContext, space: Space) -> Component | None:
    tiles = ctx.state.collapsing.get(space.id)
    return ctx.rules.components.get(tiles[-1]) if tiles else None


def collapse(ctx: RuleContext, space: str) -> None:
    """An Exosuit has left a space, and takes its top tile with it. Call `turn_up` afterwards."""
    if tiles := ctx.state.collapsing.get(space):
        ctx.state.collapsing = {**ctx.state.collapsing, space: tiles[:-1]}
        if not tiles[:-1]:
            ctx.announce(Collapsed(space))


def turn_up(ctx: RuleContext) -> None:
    for space, tiles in ctx.state.collapsing.items():
        if tiles[-1:] == (FACE_DOWN,):
            tile = ctx.draw(action_at(ctx, space).id)
            ctx.state.collapsing = {**ctx.state.collapsing, space: (*tiles[:-1], tile)}


def action_at(ctx: RuleContext, space: str) -> MainAction:
    return next(each for each in ctx.rules.main_actions.values() if space in each.by_id)


def is_closed(state: State, space: Space) -> bool:
    return state.collapsing.get(space.id) == ()


def fee_of(state: State, space: Space) -> Goods:
    """A Collapsing Capital tile hides the printed fee."""
    return () if space.id in state.collapsing else space.fee


def refuse_every_worker(
    ctx: RuleContext,
    actors: Mapping[Good, Actor],
    check: Callable[[RuleContext, Actor, T], Refusal | None],
    context: T,
) -> Refusal | None:
    """`nearest` over the Active Workers, spelled out because every turn asks it many times."""
    stock = ctx.stock
    if ctx.driver.explaining:
        checks = (check(ctx, actor, context) for worker, actor in actors.items() if stock[worker])
        refusal = ctx.nearest(checks, NO_WORKER)
        return refusal and _noting_the_tired(ctx, refusal)
    for worker, actor in actors.items():
        if stock[worker] and check(ctx, actor, context) is None:
            return None
    return NO_WORKER


def _noting_the_tired(ctx: RuleContext, refusal: Refusal) -> Refusal:
    """If a Worker of the right type is only Tired, waking it is the way."""
    if refusal.rule != RefusalKind.WRONG_WORKER:
        return refusal
    allowed, actors = tuple(map(str, refusal.about)), ctx.abilities.actors
    resting = (actors[worker] for worker, tired in ctx.rules.tired.items() if ctx.stock[tired])
    would_do = any(actor.refuse_entry(allowed) is None for actor in resting)
    return noting(refusal, RefusalKind.ONLY_TIRED) if would_do else refusal


class ExosuitAction(MainAction):
    """Which Worker, which space, and then the Action."""

    @override
    def __post_init__(self) -> None:
        super().__post_init__()
        self._pools = list(self.spaces) if all(space.pool for space in self.spaces) else []

    @override
    def open_spaces(self, state: State) -> list[Space]:
        if self._pools:
            return self._pools
        hexes, collapsing = state.hexes, state.collapsing
        spaces = []
        for space in self.spaces:
            if space.pool or (space.id not in hexes and collapsing.get(space.id, True)):
                spaces.append(space)
        return spaces

    @override
    def refuse(self, ctx: RuleContext) -> Refusal | None:
        if self.gate and (refusal := self.gate.refuse(ctx)):
            return refusal
        stock = ctx.stock
        if not stock[EXOSUIT] and not (ctx.rules.pilots and powered_suits(ctx)):
            return _NO_EXOSUIT
        spaces = self.open_spaces(ctx.state)
        if not spaces:
            return _NO_SPACE
        if stock[EXOSUIT] and not ctx.abilities.boarding and self._is_open_to_all(ctx, spaces[0]):
            return None if any(ctx.abilities.crew_counts(stock)) else NO_WORKER
        return refuse_every_worker(ctx, ctx.abilities.crew, self._refuse_worker, spaces)

    def _is_open_to_all(self, ctx: RuleContext, space: Space) -> bool:
        """Then no Worker need be tried, which is most of the cost of a turn's question."""
        if self.effect.workers or not (space.optional or self.effect.always_possible):
            return False
        return not space.fee or refuse_cost(ctx, space.fee) is None

    @override
    async def take(self, ctx: RuleContext) -> None:
        spaces = self.open_spaces(ctx.state)
        actor = await ctx.ask(
            Prompt.WORKER,
            ctx.abilities.crew,
            lambda actor: self._refuse_worker(ctx, actor, spaces),
            about=self,
            always=True,
        )
        worker = actor.worker or ""
        boarding = ctx.abilities.boarding.get(worker, ())
        space = await self.choose_space(ctx, actor, (*boarding, (worker, 1)))
        if worker in ctx.rules.pilots:
            self.occupy(ctx, space, Placement(ctx.seat, None, pilot=worker))
        else:
            self.occupy(ctx, space, Placement(ctx.seat, worker, self.fate(actor)))
        suit = () if worker in ctx.rules.suits else ((EXOSUIT, -1),)
        ctx.emit(Sent(self.id, worker, space.id), changes=((worker, -1), *suit))
        if boarding:
            await pay(ctx, boarding, self.id)
        await self.arrive(ctx, actor, space)

    @override
    def refuse_arrival(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        if self.gate and (refusal := self.gate.refuse(ctx)):
            return refusal
        spaces = self.open_spaces(ctx.state)
        return self._refuse_spaces(ctx, actor, spaces, ()) if spaces else _NO_SPACE

    @override
    async def choose_space(self, ctx: RuleContext, actor: Actor, owed: Goods) -> Space:
        if self._pools and not self._pools[1:]:  # and the Worker's question has checked it
            return self._pools[0]
        spaces = self.open_spaces(ctx.state)
        return await ctx.ask(
            Prompt.SPACE,
            self.by_id,
            lambda at: _refuse_full(ctx, at, spaces) or self._refuse_at(ctx, actor, at, owed),
            about=self,
        )

    @override
    async def arrive(self, ctx: RuleContext, actor: Actor, space: Space) -> None:
        if fee := fee_of(ctx.state, space):
            await pay(ctx, fee, self.id)
        if space.perk:
            await space.perk.perform(ctx, nobody(self.id))
        tile = collapsing_tile(ctx, space)
        actor = self._arrived(actor, space, tile, ())
        for power in actor.powers:
            await power.before_action(ctx)
        await self.effect.perform(ctx, actor)
        for power in actor.powers:
            power.after_action(ctx)
        if tile and tile.effect:
            await tile.effect.perform(ctx, actor.again(source=tile.id))

    def _arrived(self, actor: Actor, space: Space, tile: Component | None, owed: Goods) -> Actor:
        powers = tile.powers if tile else ()
        return Actor(actor.worker, actor.training, self.id, space.id, owed, powers, space.optional)

    def _refuse_worker(self, ctx: RuleContext, actor: Actor, spaces: list[Space]) -> Refusal | None:
        worker = actor.worker or ""
        if not ctx.stock[worker]:
            return (ctx.driver.explaining and actor.refuse_entry(self.effect.workers)) or NOT_ACTIVE
        if not ctx.stock[EXOSUIT] and worker not in ctx.rules.suits:
            return _NO_EXOSUIT
        boarding = ctx.abilities.boarding.get(worker, ())
        if boarding and (refusal := refuse_cost(ctx, boarding)):
            return refusal
        return self._refuse_spaces(ctx, actor, spaces, (*boarding, (worker, 1)))

    def _refuse_spaces(
        self, ctx: RuleContext, actor: Actor, spaces: list[Space], owed: Goods
    ) -> Refusal | None:
        allowed = self.effect.workers
        if allowed and actor.training.enters.isdisjoint(allowed):
            return actor.refuse_entry(allowed)
        first = self._refuse_at(ctx, actor, spaces[0], owed)
        # Bare spaces of a group rise in fee, so the first open one speaks for the rest.
        if first is None or len(spaces) == 1 or (self.group and not ctx.state.collapsing):
            return first
        others = (self._refuse_at(ctx, actor, space, owed) for space in spaces[1:])
        if ctx.driver.explaining and spaces[0].optional:
            # Its fee buys something else, so it is not why the Action cannot be done.
            refusal = ctx.nearest(others, _NO_SPACE)
            besides = first._replace(subject=spaces[0].id, also=())
            return refusal and refusal._replace(also=(*refusal.also, besides))
        return ctx.nearest(chain([first], others), _NO_SPACE)

    def _refuse_at(
        self, ctx: RuleContext, actor: Actor, space: Space, owed: Goods
    ) -> Refusal | None:
        fee, tile = space.fee, None
        if space.id in ctx.state.collapsing:
            fee, tile = (), collapsing_tile(ctx, space)
        unpaid = refuse_cost(ctx, fee) if fee else None
        if unpaid:
            if not ctx.driver.explaining:
                return unpaid
            unpaid = noting(unpaid, RefusalKind.FEE)
        if space.optional or self.effect.always_possible:
            return unpaid
        # The Action's own obstacle comes first, and any shortfall of its own includes the fee.
        return self.effect.refuse(ctx, self._arrived(actor, space, tile, fee + owed)) or unpaid


def _refuse_full(ctx: RuleContext, space: Space, open_spaces: list[Space]) -> Refusal | None:
    if space in open_spaces:
        return None
    return Refusal(
        RefusalKind.SPACE_CLOSED if is_closed(ctx.state, space) else RefusalKind.SPACE_TAKEN
    )
