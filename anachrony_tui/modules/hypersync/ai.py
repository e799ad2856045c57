"""The features of Hypersync. The score already counts each tile that is out as lost."""

from typing import Final

from anachrony_tui.ai.knobs import FUTURE, NOW, knobs
from anachrony_tui.ai.module_ai import Features, Means, ModuleAi
from anachrony_tui.ai.outlook import Outlook
from anachrony_tui.model.state import Warp
from anachrony_tui.modules.hypersync.rules import TILES, Hypersync, free_spaces, pending
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.time_travel import plant_range

_READY: Final = "hypersync:in Focus"
_NOW: Final = "hypersync:a trip away"
_LATER: Final = "hypersync:in range next Era"
_HOPE: Final = "hypersync:needs a Power Plant"


def _prospect(ctx: RuleContext, means: Means, warp: Warp) -> str:
    """How near a tile is to coming back."""
    tile, player, back = TILES[warp.tile], ctx.player, ctx.state.era - warp.era
    crew = (actor for worker, actor in ctx.abilities.crew.items() if ctx.stock[worker])
    can_go = back > 0 and means.trips > 0 and tile.space in free_spaces(ctx.state)
    can_go = can_go and any(tile.worker in actor.training.enters for actor in crew)
    if can_go and player.focus == warp.era:
        return _READY
    owned = (ctx.rules.components[each.id] for each in player.tiles)
    reach = {t.id: plant_range(ctx, t.range) for t in owned if t.range and t.abilities}
    if (
        can_go
        and means.hands > 1
        and any(n >= back for t, n in reach.items() if t not in player.spaces)
    ):
        return _NOW
    return _LATER if any(eras > back for eras in reach.values()) else _HOPE


def _features(ctx: RuleContext, means: Means, outlook: Outlook) -> Features:
    found: Features = {}
    tiles = pending(ctx.player)
    for warp in tiles:
        name = _prospect(ctx, means, warp)
        found[name] = found.get(name, 0) + 1
    found["hypersync:many"] = max(0, len(tiles) - 1)  # each takes a trip of its own
    return found


AI: Final = (
    ModuleAi(
        part=Hypersync,
        features=_features,
        knobs=[
            *knobs(NOW, {_READY: (3.4, 0.5), _NOW: (1.6, 0.5)}),
            *knobs(FUTURE, {_LATER: (1.2, 0.5), _HOPE: (-1.0, 0.5), "hypersync:many": (-1.0, 0.5)}),
        ],
    ),
)
