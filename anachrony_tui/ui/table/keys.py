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
WARP_TILES: Final = "123456789" + CARDS  # to borrow one and to repay it
LEADER: Final = "l"
TILES: Final = "y"
MENTOR: Final = "g"  # only in the guided game, which has no module to want it
CURTAIN: Final = "z"  # it must stay unbound at the table
DECLINE: Final = "0"


def of_actions(ctx: RuleContext, of_modules: dict[str, str]) -> dict[str, str]:
    """A key for each Action that the player's turn lists."""
    player, actions, covered = ctx.player, ctx.abilities.actions, ctx.abilities.covered
    keys = {**MAIN_BOARD, **OWN_BOARD, **of_modules}
    for tile in (*player.anomalies, *player.tiles):
        if tile.spots and tile.id not in covered:
            keys.setdefault(tile.id, SPOTS[tile.spots[0]])
    if player.leader:
        keys[player.leader] = LEADER
    left = [id_ for id_ in actions if id_ not in keys and id_ not in covered]
    # Cards and loose tiles each come one at a time, so they take letters from opposite ends.
    cards, tiles = (*ctx.rules.common, *player.cards), [tile.id for tile in player.tiles]
    borrowed = [id_ for id_ in cards if ctx.rules.components[id_].kind is Kind.LEADER]
    unowned = [id_ for id_ in left if id_ not in (*cards, *tiles)]
    from_the_front = (id_ for id_ in (*unowned, *cards) if id_ in left and id_ not in borrowed)
    from_the_back = (id_ for id_ in (*tiles, *borrowed) if id_ in left)
    keys |= zip(from_the_front, CARDS, strict=False)
    keys |= zip(from_the_back, CARDS[::-1], strict=False)
    return {id_: key for id_, key in keys.items() if id_ in actions}
