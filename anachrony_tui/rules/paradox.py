"""Paradoxes, and the Anomalies that they turn into."""

from dataclasses import dataclass
from typing import Final

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.model.goods import PARADOX, Goods
from anachrony_tui.model.spots import ROWS, spot_key
from anachrony_tui.model.state import Tile
from anachrony_tui.rules.actor import Actor
from anachrony_tui.rules.hooks import Effect, Stat
from anachrony_tui.rules.kit import leftmost
from anachrony_tui.rules.paying import pay_any, refuse_all
from anachrony_tui.rules.time_travel import retrieve_warp
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.vocabulary import Did, Prompt, Why

PARADOX_LIMIT: Final = 3
BESIDE_THE_BOARD: Final = "beside"


def paradox_limit(turn: Turn) -> int:
    return max(1, PARADOX_LIMIT + turn.stat(Stat.PARADOX_LIMIT))


def at_limit(turn: Turn) -> bool:
    return turn.stock[PARADOX] >= paradox_limit(turn)


async def gain_paradoxes(turn: Turn, count: int, cause: str) -> None:
    turn.change(((PARADOX, count),), cause)
    if at_limit(turn):
        await suffer_anomaly(turn)


async def suffer_anomaly(turn: Turn) -> None:
    turn.tell(Did.ANOMALY, changes=((PARADOX, -turn.stock[PARADOX]),))
    for power in turn.kit.powers:
        if await power.avert_anomaly(turn):
            return
    await turn.rules.anomalies.take(turn)


@dataclass(frozen=True)
class Anomalies:
    """Where Anomaly tiles come from and go to. In the base game they are all alike."""

    id: str

    async def take(self, turn: Turn) -> None:
        await place_anomaly(turn, self.id)
        await retrieve_warp(turn, self.id)

    async def forgo(self, turn: Turn) -> None:
        """What is left of suffering an Anomaly when something stands in for the tile."""
        await retrieve_warp(turn, self.id)

    def discard(self, turn: Turn, tile: Tile) -> None:
        """Called once a tile has left a player's board."""


async def place_anomaly(turn: Turn, id_: str) -> None:
    kit, player = turn.kit, turn.player
    spots = kit.free_spots if turn.stat(Stat.ANOMALIES_ANYWHERE) else leftmost(kit.free_spots)
    spots = spots or tuple(
        spot
        for tile in player.tiles
        if turn.rules.components[tile.id].kind in ROWS
        and tile.id not in kit.covered + player.frozen
        for spot in tile.spots
    )
    choices: dict[str, tuple[int, ...]] = {spot_key(spot): (spot,) for spot in sorted(spots)}
    site = await turn.ask(Prompt.ANOMALY, choices or {BESIDE_THE_BOARD: ()}, about=id_)
    player.anomalies += (Tile(id_, site),)
    turn.refit()


async def choose_anomaly(turn: Turn) -> Tile:
    def key(tile: Tile) -> str:
        beside = BESIDE_THE_BOARD if tile.id == turn.rules.anomalies.id else tile.id
        return spot_key(tile.spots[0]) if tile.spots else beside

    return await turn.ask(Prompt.REMOVE_ANOMALY, {key(t): t for t in turn.player.anomalies})


def remove_anomaly(turn: Turn, anomaly: Tile, lost: str = "") -> None:
    anomalies = list(turn.player.anomalies)
    anomalies.remove(anomaly)
    turn.player.anomalies = tuple(anomalies)
    turn.refit()
    turn.tell(Did.ANOMALY_REMOVED, lost)
    turn.rules.anomalies.discard(turn, anomaly)


@dataclass(frozen=True)
class RemoveAnomaly(Effect):
    """Pay one of the prices. A Worker that is `consumed` goes at once, and frees its space."""

    prices: tuple[Goods, ...]
    consumed: bool = False

    def refuse(self, turn: Turn, actor: Actor) -> Refusal | None:
        if not turn.player.anomalies:
            return Refusal(Why.NO_ANOMALY)
        return refuse_all(turn, self.prices, actor.committed)

    async def perform(self, turn: Turn, actor: Actor) -> None:
        anomaly = await choose_anomaly(turn)
        await pay_any(turn, self.prices, actor.source)
        if self.consumed:
            del turn.player.spaces[actor.space]
        remove_anomaly(turn, anomaly, actor.worker or "" if self.consumed else "")


@dataclass(frozen=True)
class RemoveParadoxes(Effect):
    """Return one Paradox, or with `up_to` as many of that number as the player likes."""

    up_to: int = 0

    def refuse(self, turn: Turn, actor: Actor) -> Refusal | None:
        return None if turn.stock[PARADOX] or self.up_to else Refusal(Why.NO_PARADOX)

    async def perform(self, turn: Turn, actor: Actor) -> None:
        most = min(self.up_to or 1, turn.stock[PARADOX])
        counts = {str(count): count for count in range(most, 0, -1)}
        count = await turn.offer(Prompt.REMOVE_PARADOX, counts, optional=self.up_to > 0)
        if count:
            turn.change(((PARADOX, -count),), actor.source)
