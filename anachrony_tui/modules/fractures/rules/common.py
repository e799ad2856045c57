"""The rules that hold for every player: Era Zero's Warp, and the VP that are new."""

from typing import Final

from typing_extensions import override

from anachrony_tui.model import goods as g
from anachrony_tui.model.state import Tile
from anachrony_tui.modules.fractures.rules import unity
from anachrony_tui.modules.fractures.rules.glitches import (
    GLITCH_VP,
)
from anachrony_tui.modules.fractures.rules.state import (
    device_state,
)
from anachrony_tui.modules.fractures.rules.technologies import (
    TECHNOLOGY_LINE,
)
from anachrony_tui.modules.fractures.rules.track import device_vp
from anachrony_tui.rules.core import Power, RuleContext
from anachrony_tui.rules.gaining import gain
from anachrony_tui.rules.vocabulary import Stat

DEVICE_LINE: Final = "Fracture Device"
GLITCH_LINE: Final = "Glitches"
LAST_SUPERPROJECT_VP: Final = 3


class Expansion(Power):
    """The rules that hold for every player."""

    @override
    def warp_tiles(self, ctx: RuleContext, tiles: tuple[str, ...]) -> tuple[str, ...]:
        return tiles if ctx.state.era else tuple(tile for tile in tiles if tile != g.EXOSUIT)

    @override
    def adjust(self, ctx: RuleContext, stat: Stat, value: int) -> int:
        return value + (stat is Stat.TIRED_COUNT and ctx.player.evacuation == unity.DAWN)

    @override
    def score(self, ctx: RuleContext, lines: dict[str, int]) -> dict[str, int]:
        glitches = GLITCH_VP * len(device_state(ctx).glitches)
        return {**lines, TECHNOLOGY_LINE: 0, DEVICE_LINE: device_vp(ctx), GLITCH_LINE: glitches}

    @override
    async def after_build(self, ctx: RuleContext, tile: Tile) -> None:
        if tile.id == ctx.state.timeline[-1].superproject:
            await gain(ctx, ((g.VP, LAST_SUPERPROJECT_VP),), tile.id)
