"""The tiles on the Timeline as goods, so that those with terms of their own read like the rest."""

from anachrony_tui.model.goods import Goods
from anachrony_tui.rules.core import RuleContext, Ruleset
from anachrony_tui.rules.time_travel import debt


def lent(rules: Ruleset, tile: str) -> Goods:
    """What a tile is known by: its goods, or else its own name. A blank one has neither."""
    return ((tile, 1),) if tile in rules.loans else rules.warp_tiles.get(tile, ())


def owed(ctx: RuleContext, tile: str) -> Goods:
    """What repays a tile, or its name if nothing does."""
    return debt(ctx, tile) or lent(ctx.rules, tile)
