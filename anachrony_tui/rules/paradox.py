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
    return PARADOX_LIMIT + turn.stat(Stat.PARADOX_LIMIT)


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
    await _place_anomaly(turn)
    await retrieve_warp(turn, turn.rules.anomaly)


async def _place_anomaly(turn: Turn) -> None:
    kit = turn.kit
    spots = kit.free_spots if turn.stat(Stat.ANOMALIES_ANYWHERE) else leftmost(kit.free_spots)
    spots = spots or tuple(
        spot
        for tile in turn.player.tiles
        if turn.rules.components[tile.id].kind in ROWS and tile.id not in kit.covered
        for spot in tile.spots
    )
    choices: dict[str, tuple[int, ...]] = {spot_key(spot): (spot,) for spot in sorted(spots)}
    site = await turn.ask(Prompt.ANOMALY, choices or {BESIDE_THE_BOARD: ()})
    turn.player.anomalies += (Tile(turn.rules.anomaly, site),)
    turn.refit()


@dataclass(frozen=True)
class RemoveAnomaly(Effect):
    """Pay one of the prices. The Worker leaves the game at once, so the space is free again."""

    prices: tuple[Goods, ...]

    def refuse(self, turn: Turn, actor: Actor) -> Refusal | None:
        return refuse_all(turn, self.prices, actor.committed)

    async def perform(self, turn: Turn, actor: Actor) -> None:
        anomalies = list(turn.player.anomalies)
        choices = {
            spot_key(tile.spots[0]) if tile.spots else BESIDE_THE_BOARD: tile for tile in anomalies
        }
        anomaly = await turn.ask(Prompt.REMOVE_ANOMALY, choices)
        await pay_any(turn, self.prices, actor.source)
        anomalies.remove(anomaly)
        turn.player.anomalies = tuple(anomalies)
        del turn.player.spaces[actor.space]
        turn.refit()
        turn.tell(Did.ANOMALY_REMOVED, actor.worker or "")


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
