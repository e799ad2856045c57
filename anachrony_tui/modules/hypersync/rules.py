"""Borrowing a Capital Action with a tile, and the board on which the tile is taken back.

A tile that is out lies among its owner's `warps`. An automa needs only `pending`, `refuse_placing`,
`place`, `free_spaces` and `take_back`, which ask nothing.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Final, NamedTuple

from typing_extensions import override

from anachrony_tui.content.options import GameOptions
from anachrony_tui.content.rows import get
from anachrony_tui.engine.decision import Refusal
from anachrony_tui.engine.events import Payload
from anachrony_tui.model.goods import ADMINISTRATOR, ENGINEER, GENIUS, SCIENTIST, VP, WATER, Good
from anachrony_tui.model.parts import Part
from anachrony_tui.model.spots import Kind
from anachrony_tui.model.state import Player, State, Warp
from anachrony_tui.rules.actions.construct import Construct
from anachrony_tui.rules.actions.main_board import ExosuitAction
from anachrony_tui.rules.actions.recruit import Recruit
from anachrony_tui.rules.actions.research import Research
from anachrony_tui.rules.builder import RulesBuilder
from anachrony_tui.rules.core import (
    Action,
    Actor,
    Component,
    Effect,
    Loan,
    Power,
    RuleContext,
    Space,
    nobody,
)
from anachrony_tui.rules.effects import OneOf
from anachrony_tui.rules.time_travel import RetrieveWarps, lift
from anachrony_tui.rules.vocabulary import RefusalKind

HYPERSYNC: Final = "hypersync"
MOST_TILES: Final = "most-hypersync-tiles"  # what the extra Paradox roll is for
COPY: Final = "return-copy"
COPY_FEE: Final = ((WATER, 2),)
RETURN_VP: Final = 2
UNPAID_VP: Final = -4


class ModuleRefusal(StrEnum):
    ONE_AN_ERA = "one-hypersync-tile"
    NOT_OUT = "no-hypersync-tile"
    NOT_IN_FOCUS = "not-in-focus"


class Borrowed(Payload, kind="hypersync"):
    """A player put a Hypersync tile on the present Era."""

    tile: str
    era: int


class TookBack(Payload, kind="hypersync-return"):
    """A player took a Hypersync tile back."""

    tile: str
    era: int


class Hypersync(NamedTuple):
    """The tiles are on the Timeline, but a position says by this that the module is in play."""


@dataclass(frozen=True, eq=False)
class HypersyncTile(Loan):
    """One of a player's three tiles, and its space."""

    unpaid_vp = UNPAID_VP
    is_warp_tile = False

    capital_action: str
    effect: Effect
    worker: Good  # whom its space takes
    supercharge: Effect

    @property
    def id(self) -> str:
        return f"{HYPERSYNC}-{self.capital_action}"

    @property
    def borrowing(self) -> str:
        """The Action that puts it on the Timeline."""
        return f"borrow-{self.capital_action}"

    @property
    def space(self) -> str:
        """The Action that takes it back, and that Action's one space."""
        return f"return-{self.capital_action}"

    @override
    def actions(self) -> tuple[str, ...]:
        return self.space, COPY


TILES: Final = {
    tile.id: tile
    for tile in (
        HypersyncTile("construct", Construct(), ENGINEER, get("1T")),
        HypersyncTile(
            "recruit",
            Recruit(from_supply=True),
            ADMINISTRATOR,
            OneOf({GENIUS: get("1 genius"), "exosuit": get("1 exosuit")}),
        ),
        HypersyncTile(
            "research",
            Research(),
            SCIENTIST,
            OneOf({"1core": get("1 core"), "warp-tile": RetrieveWarps()}),
        ),
    )
}


def pending(player: Player) -> list[Warp]:
    """A player's tiles on the Timeline, the oldest first."""
    return sorted(warp for warp in player.warps if warp.tile in TILES)


def refuse_placing(ctx: RuleContext, tile: str) -> Refusal | None:
    out = pending(ctx.player)
    if any(warp.tile == tile for warp in out):
        return Refusal(RefusalKind.ON_TIMELINE)
    if any(warp.era == ctx.state.era for warp in out):
        return Refusal(ModuleRefusal.ONE_AN_ERA)
    return None


def place(ctx: RuleContext, tile: str) -> None:
    ctx.player.warps += (Warp(ctx.state.era, tile),)
    ctx.emit(Borrowed(tile, ctx.state.era))


def take_back(ctx: RuleContext, warp: Warp) -> None:
    lift(ctx, warp)
    ctx.emit(TookBack(warp.tile, warp.era), changes=((VP, RETURN_VP),))


def free_spaces(state: State) -> list[str]:
    """Of the tiles' own three."""
    return [tile.space for tile in TILES.values() if tile.space not in state.hexes]


def most_tiles(state: State) -> list[int]:
    """The seats that make the extra Paradox roll."""
    counts = {seat: len(pending(state.players[seat])) for seat in state.turn_order()}
    return [seat for seat, count in counts.items() if count == max(1, *counts.values())]


def in_focus(ctx: RuleContext) -> Warp | None:
    """The player's tile on the past Era that their Focus is on. An Era has one at most."""
    focus = ctx.player.focus
    return next((w for w in pending(ctx.player) if w.era == focus < ctx.state.era), None)


class HasTiles(Power):
    """Every player has the three tiles. It only gives the module a card to be read."""


class Borrow(Action):
    """A turn with no Worker and no Exosuit."""

    free = False

    def __init__(self, tile: HypersyncTile) -> None:
        self.id, self.tile = tile.borrowing, tile

    @override
    def refuse(self, ctx: RuleContext) -> Refusal | None:
        return refuse_placing(ctx, self.tile.id) or self.tile.effect.refuse(ctx, self._actor(ctx))

    @override
    async def take(self, ctx: RuleContext) -> None:
        place(ctx, self.tile.id)
        await self.tile.effect.perform(ctx, self._actor(ctx))

    def _actor(self, ctx: RuleContext) -> Actor:
        """It is as good as the Worker who will one day be sent back for it."""
        return Actor(None, ctx.rules.workers[self.tile.worker], self.id)


@dataclass(frozen=True)
class TakeBack(Effect):
    """On a tile's own space."""

    tile: HypersyncTile

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        if (warp := in_focus(ctx)) and warp.tile == self.tile.id:
            return actor.refuse_entry((self.tile.worker,))
        is_out = any(warp.tile == self.tile.id for warp in ctx.player.warps)
        return Refusal(ModuleRefusal.NOT_IN_FOCUS if is_out else ModuleRefusal.NOT_OUT)

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        take_back(ctx, Warp(ctx.player.focus, self.tile.id))
        if ctx.state.impacted:
            await self.tile.supercharge.perform(ctx, nobody(self.tile.space))


@dataclass(frozen=True)
class CopySpace(Effect):
    """The fourth space stands in for an occupied one, without its Supercharge."""

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        if (warp := in_focus(ctx)) is None:
            is_out = bool(pending(ctx.player))
            return Refusal(ModuleRefusal.NOT_IN_FOCUS if is_out else ModuleRefusal.NOT_OUT)
        if TILES[warp.tile].space in free_spaces(ctx.state):
            return Refusal(RefusalKind.NOT_FULL)
        return actor.refuse_entry((TILES[warp.tile].worker,))

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        if warp := in_focus(ctx):
            take_back(ctx, warp)


def install(rules: RulesBuilder, options: GameOptions) -> None:
    def add_space(space: Space, effect: Effect) -> None:
        action = ExosuitAction(space.id, effect, (space,), side_board=HYPERSYNC)
        rules.main_actions[action.id] = action

    for tile in TILES.values():
        rules.loans[tile.id] = tile
        rules.other_actions.append(Borrow(tile))
        add_space(Space(tile.space), TakeBack(tile))
    if options.players == 4:
        add_space(Space(COPY, COPY_FEE), CopySpace())
    if options.players == 2:
        council = rules.main_actions["council"]
        rules.main_actions[council.id] = replace(council, spaces=council.spaces[:1])
    rules.add_common(Component(HYPERSYNC, Kind.CARD, powers=(HasTiles(),)))
    rules.extra_paradox_rolls[MOST_TILES] = most_tiles
    rules.parts.append(Part(key=HYPERSYNC, start=Hypersync(), secret={}))
