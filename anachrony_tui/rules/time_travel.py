"""Focus, repaying Warp tiles, and taking them back for free."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.engine.driver import Check
from anachrony_tui.model.goods import TRAVEL
from anachrony_tui.model.state import Warp
from anachrony_tui.rules.actor import Actor
from anachrony_tui.rules.hooks import Deed, Effect, Stat
from anachrony_tui.rules.paying import pay, refuse_cost
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.vocabulary import Did, Prompt, Purpose, Why

NO_PAST: Final = Refusal(Why.NO_PAST)


def past_eras(turn: Turn) -> int:
    return turn.state.era - turn.rules.eras[0]


def plant_range(turn: Turn, printed: int) -> int:
    return max(1, printed + turn.stat(Stat.RANGE))


def refuse_distance(turn: Turn, era: int, nearest: int, farthest: int) -> Refusal | None:
    if nearest <= turn.state.era - era <= farthest:
        return None
    return Refusal(Why.OUT_OF_RANGE, (), (nearest, farthest))


async def choose_era(turn: Turn, check: Check[int], cause: str) -> int:
    past = range(turn.state.era - 1, turn.rules.eras[0] - 1, -1)
    return await turn.ask(Prompt.FOCUS, {str(era): era for era in past}, check, about=cause)


async def travel_to(turn: Turn, era: int, cause: str) -> None:
    """Move Focus, then offer to repay a Warp tile there, which advances the track."""
    turn.player.focus = era
    turn.tell(Did.FOCUS, era, cause=cause)
    owed = _by_tile(warp for warp in uncovered(turn) if warp.era == era)
    while warp := await turn.offer(Prompt.REPAY, owed, lambda warp: refuse_repayment(turn, warp)):
        lift(turn, warp)
        turn.tell(Did.REPAY, warp.tile, era, cause=cause)
        await pay(turn, turn.rules.warp_tiles[warp.tile], cause, Purpose.REPAYMENT)
        if not turn.stat(Stat.TRAVEL_STUCK):
            await advance(turn, cause)
        # The same trip may go on to repay the tile underneath.
        owed = _by_tile(under for under in turn.player.warps if under.tile == warp.on)


async def advance(turn: Turn, cause: str) -> None:
    if turn.stock[TRAVEL] < len(turn.kit.board.time_travel_vp) - 1:
        turn.change(((TRAVEL, 1),), cause)
        await turn.did(Deed.TRAVEL_STEP)


def uncovered(turn: Turn) -> list[Warp]:
    below = [warp.on for warp in turn.player.warps]
    return [warp for warp in turn.player.warps if warp.tile not in below]


def refuse_repayment(turn: Turn, warp: Warp) -> Refusal | None:
    return refuse_cost(turn, turn.rules.warp_tiles[warp.tile], purpose=Purpose.REPAYMENT)


def lift(turn: Turn, warp: Warp) -> None:
    turn.player.warps = tuple(other for other in turn.player.warps if other != warp)


async def retrieve_warp(turn: Turn, cause: str, *, optional: bool = True) -> bool:
    """Take a Warp tile back from any Era without paying or scoring. False if none was taken."""
    choices = _by_tile(uncovered(turn))
    warp = await turn.offer(Prompt.RETRIEVE, choices, about=cause, optional=optional)
    if warp is None:
        return False
    lift(turn, warp)
    turn.tell(Did.RETRIEVE_WARP, warp.tile, warp.era, cause=cause)
    return True


def _by_tile(warps: Iterable[Warp]) -> dict[str, Warp]:
    return {warp.tile: warp for warp in warps}


@dataclass(frozen=True)
class Travel(Effect):
    """A trip of up to `range` Eras. Only a Power Plant's is lengthened by other powers."""

    impersonal = True
    range: int
    plant: bool = True

    def reach(self, turn: Turn) -> int:
        return plant_range(turn, self.range) if self.plant else self.range

    def refuse(self, turn: Turn, actor: Actor) -> Refusal | None:
        return None if past_eras(turn) else NO_PAST

    async def perform(self, turn: Turn, actor: Actor) -> None:
        reach = self.reach(turn)
        era = await choose_era(turn, lambda era: refuse_distance(turn, era, 1, reach), actor.source)
        await travel_to(turn, era, actor.source)


@dataclass(frozen=True)
class RetrieveWarps(Effect):
    """Take back one Warp tile, or with `up_to` as many of that number as the player likes."""

    up_to: int = 0

    def refuse(self, turn: Turn, actor: Actor) -> Refusal | None:
        return None if turn.player.warps or self.up_to else Refusal(Why.NO_WARP_TILE)

    async def perform(self, turn: Turn, actor: Actor) -> None:
        for _ in range(self.up_to or 1):
            if not await retrieve_warp(turn, actor.source, optional=self.up_to > 0):
                break
