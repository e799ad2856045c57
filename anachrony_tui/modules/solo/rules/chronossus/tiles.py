"""The Action tiles, and those of the base game."""

from typing import Final, NamedTuple

from anachrony_tui.model.goods import Goods, goods, plus


class ActionTile(NamedTuple):
    """One side of a tile: an Action or none, and then some goods."""

    action: str
    gains: Goods
    leaps: bool


def tile(
    id_: str, action: str = "", *, a: str = "", b: str = "", leaps: str = ""
) -> dict[str, ActionTile]:
    """Both sides, as `c01a` and `c01b`. Side B gains `b` on top; `leaps` lists the Autoleaps."""
    return {
        f"{id_}a": ActionTile(action, goods(a), "a" in leaps),
        f"{id_}b": ActionTile(action, plus(goods(a), goods(b)), "b" in leaps),
    }


TILES: Final = {
    **tile("c01", b="1 vp", leaps="b"),
    **tile("c02", a="2 vp", b="1 core"),
    **tile("c03", a="1 core", leaps="b"),
}
