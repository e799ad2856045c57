"""What Evacuations and Endgame Conditions count."""

from typing import Final

from anachrony_tui.model.goods import BREAKTHROUGHS, MORALE, Good
from anachrony_tui.model.spots import ROWS, SPOTS, Kind
from anachrony_tui.rules.core import Measure, RuleContext
from anachrony_tui.rules.workers import owned, placements


def held(good: Good) -> Measure:
    return Measure(good, lambda ctx: ctx.stock[good])


def workers_of(worker: Good) -> Measure:
    return Measure(worker, lambda ctx: owned(ctx, worker))


def built(kind: Kind) -> Measure:
    return Measure(kind, lambda ctx: _tiles(ctx, (kind,)))


def _tiles(ctx: RuleContext, kinds: tuple[Kind, ...]) -> int:
    return sum([ctx.rules.components[tile.id].kind in kinds for tile in ctx.player.tiles])


def _workers(ctx: RuleContext) -> int:
    stock = ctx.stock
    idle = sum([stock[active] + stock[tired] for active, tired in ctx.rules.tired.items()])
    return idle + sum([each.worker is not None for each in placements(ctx)])


def _range_sum(ctx: RuleContext) -> int:
    tiles = (*ctx.player.tiles, *ctx.player.anomalies)
    return sum([ctx.rules.components[tile.id].range for tile in tiles])


def _warp_tiles_in_hand(ctx: RuleContext) -> int:
    return len(ctx.rules.warp_tiles.keys() - {warp.tile for warp in ctx.player.warps})


WARP_TILES_IN_HAND: Final = Measure("unused-warp", _warp_tiles_in_hand)
ALL_WORKERS: Final = Measure("worker", _workers)
ALL_BREAKTHROUGHS: Final = Measure(
    "breakthrough", lambda ctx: sum([ctx.stock[tile] for tile in BREAKTHROUGHS])
)
BUILDINGS: Final = Measure("building", lambda ctx: _tiles(ctx, ROWS))
ANOMALIES: Final = Measure(Kind.ANOMALY, lambda ctx: len(ctx.player.anomalies))
FILLED_SPOTS: Final = Measure("spot", lambda ctx: len(SPOTS) - len(ctx.abilities.free_spots))
MORALE_STEP: Final = held(MORALE)
RANGE_SUM: Final = Measure("range", _range_sum)
