"""Warp: everyone picks up to two tiles in secret, then all are revealed together."""

from collections.abc import Iterable
from functools import lru_cache, partial
from itertools import combinations
from typing import Final

from anachrony_tui.engine.chance import rank
from anachrony_tui.engine.decision import DECLINE, Choices, Refusal, Secret
from anachrony_tui.engine.mask import HIDDEN
from anachrony_tui.model.goods import WATER, Goods, amount, total
from anachrony_tui.model.state import State, Warp
from anachrony_tui.rules.core import RuleContext, Ruleset
from anachrony_tui.rules.events import Warped
from anachrony_tui.rules.gaining import gain
from anachrony_tui.rules.paying import pay
from anachrony_tui.rules.vocabulary import Prompt, Purpose, RefusalKind, Stat, Trigger

PICK_STAGE: Final = "warp"
_WHY: Final = (Refusal(RefusalKind.WARP_FEE),)
_UNKNOWN: Final = (HIDDEN,)
MOST_TILES: Final = 2
WATER_PER_WORKER: Final = 1

Pick = tuple[str, ...]


@lru_cache(maxsize=1024)
def borrowed(rules: Ruleset, pick: Pick) -> Goods:
    return total(item for tile in pick for item in rules.warp_tiles[tile])


@lru_cache(maxsize=1024)
def fare(rules: Ruleset, pick: Pick) -> int:
    """The Water that the Workers among these tiles cost."""
    workers = sum(count for good, count in borrowed(rules, pick) if good in rules.workers)
    return WATER_PER_WORKER * workers


async def pick_warp(ctx: RuleContext) -> None:
    most = MOST_TILES + ctx.stat(Stat.WARP_TILES)
    check = None if ctx.stock[WATER] >= _most_due(ctx.rules, most) else partial(_refuse, ctx)
    ctx.player.warp_pick = await ctx.ask(Prompt.WARP, _picks(ctx), check, secret=Secret.ANSWER)


async def reveal_warp(ctx: RuleContext) -> None:
    ctx.driver.chance.reveal(f"warp#{ctx.state.era}", "revealed")
    player = ctx.player
    pick, player.warp_pick = player.warp_pick, ()
    player.warps += tuple([Warp(ctx.state.era, tile) for tile in pick])
    ctx.emit(Warped(pick))
    if pick:
        # Goods first, since Water from the same Warp may pay for its Workers.
        await gain(ctx, borrowed(ctx.rules, pick))
        if water := fare(ctx.rules, pick):
            await pay(ctx, ((WATER, water),), purpose=Purpose.UPKEEP)
        for tile in pick:
            if tile in ctx.rules.loans:
                await ctx.rules.loans[tile].on_warp(ctx)
        out = {warp.tile for warp in player.warps}  # a loan may have been declined
        placed = [tile for tile in pick if tile in out or tile not in ctx.rules.loans]
        await ctx.trigger(Trigger.WARP)
        await ctx.trigger(Trigger.WARP_SETTLED, " ".join(placed))


def hide_picks(rules: Ruleset, state: State, seat: int | None) -> None:
    """Even a pick of nothing is secret until its player's tiles are shown."""
    unshown: Iterable[int] = ()
    if state.stage.endswith(PICK_STAGE):
        unshown = set(state.turn_order()).difference(state.waiting)
    elif rules.reveals_in_turn and _is_revealing(rules, state):
        unshown = state.waiting[1:]
    for other in unshown:
        if other != seat:
            state.players[other].warp_pick = _UNKNOWN


def guess_picks(rules: Ruleset, state: State, seed: int) -> None:
    """Replace the hidden picks with legal ones that depend on the seed alone."""
    for seat, player in enumerate(state.players):
        if player.warp_pick == _UNKNOWN:
            ctx = RuleContext.looking(rules, state, seat)
            legal = [pick for pick in _picks(ctx).values() if _refuse(ctx, pick) is None]
            player.warp_pick = legal[rank(seed, f"warp-pick:{seat}") % len(legal)]


def _is_revealing(rules: Ruleset, state: State) -> bool:
    picking = (id_ for id_ in rules.stage if id_.endswith(PICK_STAGE))
    return any(rules.stage_after[id_].id == state.stage for id_ in picking)


def _refuse(ctx: RuleContext, pick: Pick) -> Refusal | None:
    short = _water_due(ctx.rules, pick) - ctx.stock[WATER]
    return Refusal(RefusalKind.CANNOT_PAY, ((WATER, short),), also=_WHY) if short > 0 else None


@lru_cache(maxsize=16)
def _most_due(rules: Ruleset, most: int) -> int:
    return max(
        _water_due(rules, pick) for pick in _selections(tuple(rules.warp_tiles), most).values()
    )


@lru_cache(maxsize=1024)
def _water_due(rules: Ruleset, pick: Pick) -> int:
    return fare(rules, pick) - amount(borrowed(rules, pick), WATER)


def _picks(ctx: RuleContext) -> dict[str, Pick]:
    out = {warp.tile for warp in ctx.player.warps}
    tiles = tuple([tile for tile in ctx.rules.warp_tiles if tile not in out])
    for power in ctx.abilities.powers:
        tiles = power.warp_tiles(ctx, tiles)
    return _selections(tiles, MOST_TILES + ctx.stat(Stat.WARP_TILES))


@lru_cache(maxsize=1024)
def _selections(tiles: Pick, most: int) -> dict[str, Pick]:
    picks = (pick for size in range(most + 1) for pick in combinations(tiles, size))
    return Choices({"+".join(pick) or DECLINE: pick for pick in picks})
