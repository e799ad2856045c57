"""The key of each Action and tile. A thing keeps its key all game."""

from typing import Final

from anachrony_tui.model.spots import Kind
from anachrony_tui.rules.core import RuleContext

MAIN_BOARD: Final = {
    "construct": "c",
    "recruit": "r",
    "research": "e",
    "council": "o",
    "mine": "m",
    "purify": "w",
    "trade": "t",
    "evacuate": "x",
}
OWN_BOARD: Final = {"supply": "s", "force": "f", "pass": "p"}
SPOTS: Final = "1234567890-="  # a tile has the key of its spot
CARDS: Final = "ABCDEFGHIJKM"  # whatever has no spot, in the order that it came
LEADER: Final = "l"
TILES: Final = "y"
CURTAIN: Final = "z"  # it must stay unbound at the table
DECLINE: Final = "0"


def of_actions(ctx: RuleContext, of_modules: dict[str, str]) -> dict[str, str]:
    """A key for each Action that the player's turn lists."""
    player, actions = ctx.player, ctx.abilities.actions
    keys = {**MAIN_BOARD, **OWN_BOARD, **of_modules}
    for tile in (*player.anomalies, *player.tiles):
        if tile.spots and tile.id not in ctx.abilities.covered:
            keys.setdefault(tile.id, SPOTS[tile.spots[0]])
    if player.leader:
        keys[player.leader] = LEADER
    owned = (*ctx.rules.common, *player.cards, *(tile.id for tile in player.tiles))
    loose = [id_ for id_ in actions if id_ not in keys and id_ not in ctx.abilities.covered]
    # Cards only ever join the end of the list, but for a borrowed Leader, who so comes last.
    lasting = [id_ for id_ in owned if ctx.rules.components[id_].kind is not Kind.LEADER]
    cards = [id_ for id_ in loose if id_ not in owned] + [id_ for id_ in lasting if id_ in loose]
    on_spots = [id_ for id_ in cards if id_ not in (*ctx.rules.common, *player.cards)]
    keys |= zip([id_ for id_ in cards if id_ not in on_spots], CARDS, strict=False)
    keys |= zip([*on_spots, *(id_ for id_ in loose if id_ not in cards)], CARDS[::-1], strict=False)
    return {id_: key for id_, key in keys.items() if id_ in actions}
