"""The arrows of the Interlocking buildings, told on the free spots that would fire them."""

from collections.abc import Iterator

from anachrony_tui.modules.fractures.rules.interlocking import ARROWS, Arrow, neighbour
from anachrony_tui.modules.fractures.text import table as words
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.text import targets
from anachrony_tui.text.effects import wording
from anachrony_tui.text.phrase import Phrase, dim, filled, joined
from anachrony_tui.text.targets import Target
from anachrony_tui.ui.table.zones.figures import counted


def marks(ctx: RuleContext, target: Target) -> Phrase:
    match target:
        case targets.Tile(id_) if id_ in ARROWS and any(t.id == id_ for t in ctx.player.tiles):
            return dim(counted(words.ARROWS_WAIT, sum(a.tile == id_ for a, _ in _waiting(ctx))))
        case targets.Spot(_, number):
            aimed = (arrow for arrow, spot in _waiting(ctx) if spot == number)
            does = [wording(each).brief for tile, side in aimed for each in ARROWS[tile][side]]
            return filled(words.FIRES, "good", does=joined(does, ", ")) if does else []
    return []


def _waiting(ctx: RuleContext) -> Iterator[tuple[Arrow, int]]:
    """Each arrow that points at a spot with no building, and that spot."""
    built = [spot for tile in ctx.player.tiles for spot in tile.spots]
    for tile in ctx.player.tiles:
        working = tile.spots and tile.id not in ctx.abilities.covered
        for side in ARROWS.get(tile.id, ()) if working else ():
            spot = neighbour(tile.spots[0], side)
            if spot is not None and spot not in built:
                yield Arrow(tile.id, side), spot
