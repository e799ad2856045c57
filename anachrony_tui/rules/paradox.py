"""Paradoxes, and the Anomalies that they turn into."""

from dataclasses import dataclass
from typing import Final

from typing_extensions import override

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.model.goods import PARADOX, Goods
from anachrony_tui.model.spots import ROWS, spot_key
from anachrony_tui.model.state import Tile
from anachrony_tui.rules.abilities import leftmost
from anachrony_tui.rules.core import Actor, Anomalies, Effect, RuleContext
from anachrony_tui.rules.events import RemovedAnomaly, SufferedAnomaly
from anachrony_tui.rules.paying import pay_any, refuse_all
from anachrony_tui.rules.time_travel import retrieve_warp
from anachrony_tui.rules.vocabulary import Prompt, RefusalKind, Stat

PARADOX_LIMIT: Final = 3
BESIDE_THE_BOARD: Final = "beside"


def paradox_limit(ctx: RuleContext) -> int:
    return max(1, PARADOX_LIMIT + ctx.stat(Stat.PARADOX_LIMIT))


def at_limit(ctx: RuleContext) -> bool:
    return ctx.stock[PARADOX] >= paradox_limit(ctx)


async def gain_paradoxes(ctx: RuleContext, count: int, cause: str) -> None:
    ctx.change(((PARADOX, count),), cause)
    if at_limit(ctx):
        await suffer_anomaly(ctx)


async def suffer_anomaly(ctx: RuleContext) -> None:
    ctx.emit(SufferedAnomaly(), changes=((PARADOX, -ctx.stock[PARADOX]),))
    for power in ctx.abilities.powers:
        if await power.avert_anomaly(ctx):
            return
    await ctx.rules.anomalies.take(ctx)


class PlainAnomalies(Anomalies):
    """Those of the base game, which are all alike."""

    @override
    async def take(self, ctx: RuleContext) -> None:
        await place_anomaly(ctx, self.id)
        await retrieve_warp(ctx, self.id)

    @override
    async def forgo(self, ctx: RuleContext) -> None:
        await retrieve_warp(ctx, self.id)

    @override
    def discard(self, ctx: RuleContext, tile: Tile) -> None:
        """The supply has no end."""


async def place_anomaly(ctx: RuleContext, id_: str) -> None:
    abilities, player = ctx.abilities, ctx.player
    spots = (
        abilities.free_spots
        if ctx.stat(Stat.ANOMALIES_ANYWHERE)
        else leftmost(abilities.free_spots)
    )
    spots = spots or tuple(
        spot
        for tile in player.tiles
        if ctx.rules.components[tile.id].kind in ROWS
        and tile.id not in abilities.covered + player.frozen
        for spot in tile.spots
    )
    choices: dict[str, tuple[int, ...]] = {spot_key(spot): (spot,) for spot in sorted(spots)}
    site = await ctx.ask(Prompt.ANOMALY, choices or {BESIDE_THE_BOARD: ()}, about=id_)
    ctx.own(anomalies=(*ctx.player.anomalies, Tile(id_, site)))


async def choose_anomaly(ctx: RuleContext) -> Tile:
    def key(tile: Tile) -> str:
        beside = BESIDE_THE_BOARD if tile.id == ctx.rules.anomalies.id else tile.id
        return spot_key(tile.spots[0]) if tile.spots else beside

    return await ctx.ask(Prompt.REMOVE_ANOMALY, {key(t): t for t in ctx.player.anomalies})


def remove_anomaly(ctx: RuleContext, anomaly: Tile, lost: str = "") -> None:
    anomalies = list(ctx.player.anomalies)
    anomalies.remove(anomaly)
    ctx.own(anomalies=tuple(anomalies))
    ctx.emit(RemovedAnomaly(lost))
    ctx.rules.anomalies.discard(ctx, anomaly)


@dataclass(frozen=True)
class RemoveAnomaly(Effect):
    """Pay one of the prices. A Worker that is `consumed` goes at once, and frees its space."""

    prices: tuple[Goods, ...]
    consumed: bool = False

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        if not ctx.player.anomalies:
            return Refusal(RefusalKind.NO_ANOMALY)
        return refuse_all(ctx, self.prices, actor.committed)

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        anomaly = await choose_anomaly(ctx)
        await pay_any(ctx, self.prices, actor.source)
        if self.consumed:
            del ctx.player.spaces[actor.space]
        remove_anomaly(ctx, anomaly, actor.worker or "" if self.consumed else "")


@dataclass(frozen=True)
class RemoveParadoxes(Effect):
    """Return one Paradox, or with `up_to` as many of that number as the player likes."""

    up_to: int = 0

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        return None if ctx.stock[PARADOX] or self.up_to else Refusal(RefusalKind.NO_PARADOX)

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        most = min(self.up_to or 1, ctx.stock[PARADOX])
        counts = {str(count): count for count in range(most, 0, -1)}
        count = await ctx.offer(Prompt.REMOVE_PARADOX, counts, optional=self.up_to > 0)
        if count:
            ctx.change(((PARADOX, -count),), actor.source)
