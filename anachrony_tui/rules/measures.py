"""What Evacuations and Endgame Conditions count."""

from typing import Final

from anachrony_tui.model.goods import BREAKTHROUGHS, MORALE, Good
from anachrony_tui.model.spots import ROWS, SPOTS, Kind
from anachrony_tui.rules.components import Measure
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.workers import owned, placements


def held(good: Good) -> Measure:
    return Measure(good, lambda turn: turn.stock[good])


def workers_of(worker: Good) -> Measure:
    return Measure(worker, lambda turn: owned(turn, worker))


def built(kind: Kind) -> Measure:
    return Measure(kind, lambda turn: _tiles(turn, (kind,)))


def _tiles(turn: Turn, kinds: tuple[Kind, ...]) -> int:
    return sum([turn.rules.components[tile.id].kind in kinds for tile in turn.player.tiles])


def _workers(turn: Turn) -> int:
    stock = turn.stock
    idle = sum([stock[active] + stock[tired] for active, tired in turn.rules.tired.items()])
    return idle + sum([each.worker is not None for each in placements(turn)])


def _range_sum(turn: Turn) -> int:
    tiles = (*turn.player.tiles, *turn.player.anomalies)
    return sum([turn.rules.components[tile.id].range for tile in tiles])


WARP_TILES_IN_HAND: Final = Measure(
    "unused-warp", lambda turn: len(turn.rules.warp_tiles) - len(turn.player.warps)
)
ALL_WORKERS: Final = Measure("worker", _workers)
ALL_BREAKTHROUGHS: Final = Measure(
    "breakthrough", lambda turn: sum([turn.stock[tile] for tile in BREAKTHROUGHS])
)
BUILDINGS: Final = Measure("building", lambda turn: _tiles(turn, ROWS))
ANOMALIES: Final = Measure(Kind.ANOMALY, lambda turn: len(turn.player.anomalies))
FILLED_SPOTS: Final = Measure("spot", lambda turn: len(SPOTS) - len(turn.kit.free_spots))
MORALE_STEP: Final = held(MORALE)
RANGE_SUM: Final = Measure("range", _range_sum)
