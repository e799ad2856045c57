"""Focus, repaying Warp tiles, and taking them back for free."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

from typing_extensions import override

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.engine.driver import Check
from anachrony_tui.model.goods import TRAVEL, Goods
from anachrony_tui.model.state import Warp
from anachrony_tui.rules.core import Actor, Effect, RuleContext
from anachrony_tui.rules.events import Focused, RepaidWarp, RetrievedWarp
from anachrony_tui.rules.obstacles import noting
from anachrony_tui.rules.paying import pay, refuse_cost
from anachrony_tui.rules.vocabulary import Prompt, Purpose, RefusalKind, Stat, Trigger

NO_PAST: Final = Refusal(RefusalKind.NO_PAST)
_NO_WARP_TILE: Final = Refusal(RefusalKind.NO_WARP_TILE)


def past_eras(ctx: RuleContext) -> int:
    return ctx.state.era - ctx.rules.eras[0]


def plant_range(ctx: RuleContext, printed: int) -> int:
    return max(1, printed + ctx.stat(Stat.RANGE))


def refuse_distance(ctx: RuleContext, era: int, nearest: int, farthest: int) -> Refusal | None:
    if nearest <= ctx.state.era - era <= farthest:
        return None
    return Refusal(RefusalKind.OUT_OF_RANGE, (), (nearest, farthest))


async def choose_era(ctx: RuleContext, check: Check[int], cause: str) -> int:
    past = range(ctx.state.era - 1, ctx.rules.eras[0] - 1, -1)
    return await ctx.ask(Prompt.FOCUS, {str(era): era for era in past}, check, about=cause)


async def travel_to(ctx: RuleContext, era: int, cause: str) -> None:
    """Move Focus, then offer to repay a Warp tile there, which advances the track."""
    ctx.player.focus = era
    ctx.emit(Focused(era), cause=cause)
    owed = _by_tile(warp for warp in uncovered(ctx) if warp.era == era and debt(ctx, warp.tile))
    while warp := await ctx.offer(Prompt.REPAY, owed, lambda warp: refuse_repayment(ctx, warp)):
        lift(ctx, warp)
        ctx.emit(RepaidWarp(warp.tile, era), cause=cause)
        await pay(ctx, debt(ctx, warp.tile), cause, Purpose.REPAYMENT)
        if loan := ctx.rules.loans.get(warp.tile):
            loan.on_repaid(ctx)
        if not ctx.stat(Stat.TRAVEL_STUCK):
            await advance(ctx, cause)
        # The same trip may go on to repay the tile underneath.
        owed = _by_tile(under for under in ctx.player.warps if under.tile == warp.on)


async def advance(ctx: RuleContext, cause: str) -> None:
    if ctx.stock[TRAVEL] < len(ctx.abilities.board.time_travel_vp) - 1:
        ctx.change(((TRAVEL, 1),), cause)
        await ctx.trigger(Trigger.TRAVEL_STEP)


def uncovered(ctx: RuleContext) -> list[Warp]:
    below = [warp.on for warp in ctx.player.warps]
    return [warp for warp in ctx.player.warps if warp.tile not in below]


def retrievable(ctx: RuleContext) -> list[Warp]:
    """The tiles that an effect could take back for nothing."""
    return [warp for warp in uncovered(ctx) if warp.tile not in ctx.rules.loans]


def debt(ctx: RuleContext, tile: str) -> Goods:
    """What repays a tile on the Timeline. Nothing does if it is blank, or goes back another way."""
    loan = ctx.rules.loans.get(tile)
    return loan.price(ctx) if loan else ctx.rules.warp_tiles.get(tile, ())


def refuse_repayment(ctx: RuleContext, warp: Warp) -> Refusal | None:
    owed = debt(ctx, warp.tile)
    refusal = refuse_cost(ctx, owed, purpose=Purpose.REPAYMENT) if owed else _NO_WARP_TILE
    tired = ctx.rules.tired
    if refusal and any(good in tired and ctx.stock[tired[good]] for good, _ in refusal.shortfall):
        return noting(refusal, RefusalKind.ONLY_TIRED)
    return refusal


def lift(ctx: RuleContext, warp: Warp) -> None:
    ctx.player.warps = tuple(other for other in ctx.player.warps if other != warp)


async def retrieve_warp(ctx: RuleContext, cause: str, *, optional: bool = True) -> bool:
    """Take a Warp tile back from any Era without paying or scoring. False if none was taken."""
    choices = _by_tile(retrievable(ctx))
    warp = await ctx.offer(Prompt.RETRIEVE, choices, about=cause, optional=optional)
    if warp is None:
        return False
    lift(ctx, warp)
    ctx.emit(RetrievedWarp(warp.tile, warp.era), cause=cause)
    return True


def _by_tile(warps: Iterable[Warp]) -> dict[str, Warp]:
    return {warp.tile: warp for warp in warps}


@dataclass(frozen=True)
class Travel(Effect):
    """A trip of up to `range` Eras. Only a Power Plant's is lengthened by other powers."""

    impersonal = True
    range: int
    plant: bool = True

    def reach(self, ctx: RuleContext) -> int:
        return plant_range(ctx, self.range) if self.plant else self.range

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        return None if past_eras(ctx) else NO_PAST

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        reach = self.reach(ctx)
        era = await choose_era(ctx, lambda era: refuse_distance(ctx, era, 1, reach), actor.source)
        await travel_to(ctx, era, actor.source)


@dataclass(frozen=True)
class RetrieveWarps(Effect):
    """Take back one Warp tile, or with `up_to` as many of that number as the player likes."""

    up_to: int = 0

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        return None if self.up_to or retrievable(ctx) else _NO_WARP_TILE

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        for _ in range(self.up_to or 1):
            if not await retrieve_warp(ctx, actor.source, optional=self.up_to > 0):
                break
