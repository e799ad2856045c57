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
from anachrony_tui.rules.gaining import gain
from anachrony_tui.rules.hooks import Deed, Stat
from anachrony_tui.rules.paying import pay
from anachrony_tui.rules.ruleset import Ruleset
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.vocabulary import Did, Prompt, Purpose, Why

PICK_STAGE: Final = "warp"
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


async def pick_warp(turn: Turn) -> None:
    most = MOST_TILES + turn.stat(Stat.WARP_TILES)
    check = None if turn.stock[WATER] >= _most_due(turn.rules, most) else partial(_refuse, turn)
    turn.player.warp_pick = await turn.ask(Prompt.WARP, _picks(turn), check, secret=Secret.ANSWER)


async def reveal_warp(turn: Turn) -> None:
    turn.driver.chance.reveal(f"warp#{turn.state.era}", "revealed")
    player = turn.player
    pick, player.warp_pick = player.warp_pick, ()
    player.warps += tuple([Warp(turn.state.era, tile) for tile in pick])
    turn.tell(Did.WARP, *pick)
    if pick:
        # Goods first, since Water from the same Warp may pay for its Workers.
        await gain(turn, borrowed(turn.rules, pick))
        if water := fare(turn.rules, pick):
            await pay(turn, ((WATER, water),), purpose=Purpose.UPKEEP)
        await turn.did(Deed.WARP)
        await turn.did(Deed.WARP_SETTLED)


def hide_picks(rules: Ruleset, state: State, seat: int | None) -> None:
    """Even a pick of nothing is secret until its player's tiles are shown."""
    unshown: Iterable[int] = ()
    if state.stage.endswith(PICK_STAGE):
        unshown = set(state.turn_order()).difference(state.waiting)
    elif any(rules.stage_following(id_) == state.stage for id_ in _pick_stages(rules)):
        unshown = state.waiting[1:]
    for other in unshown:
        if other != seat:
            state.players[other].warp_pick = _UNKNOWN


def guess_picks(rules: Ruleset, state: State, seed: int) -> None:
    """Replace the hidden picks with legal ones that depend on the seed alone."""
    for seat, player in enumerate(state.players):
        if player.warp_pick == _UNKNOWN:
            turn = Turn.looking(rules, state, seat)
            legal = [pick for pick in _picks(turn).values() if _refuse(turn, pick) is None]
            player.warp_pick = legal[rank(seed, f"warp-pick:{seat}") % len(legal)]


def _pick_stages(rules: Ruleset) -> list[str]:
    return [id_ for id_ in rules.stage if id_.endswith(PICK_STAGE)]


def _refuse(turn: Turn, pick: Pick) -> Refusal | None:
    short = _water_due(turn.rules, pick) - turn.stock[WATER]
    return Refusal(Why.CANNOT_PAY, ((WATER, short),)) if short > 0 else None


@lru_cache(maxsize=16)
def _most_due(rules: Ruleset, most: int) -> int:
    return max(
        _water_due(rules, pick) for pick in _selections(tuple(rules.warp_tiles), most).values()
    )


@lru_cache(maxsize=1024)
def _water_due(rules: Ruleset, pick: Pick) -> int:
    return fare(rules, pick) - amount(borrowed(rules, pick), WATER)


def _picks(turn: Turn) -> dict[str, Pick]:
    out = {warp.tile for warp in turn.player.warps}
    tiles = tuple([tile for tile in turn.rules.warp_tiles if tile not in out])
    for power in turn.kit.powers:
        tiles = power.warp_tiles(turn, tiles)
    return _selections(tiles, MOST_TILES + turn.stat(Stat.WARP_TILES))


@lru_cache(maxsize=1024)
def _selections(tiles: Pick, most: int) -> dict[str, Pick]:
    picks = (pick for size in range(most + 1) for pick in combinations(tiles, size))
    return Choices({"+".join(pick) or DECLINE: pick for pick in picks})
