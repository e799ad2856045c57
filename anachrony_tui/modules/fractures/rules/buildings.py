"""The 8 replacement, 8 new and 4 Interlocking buildings."""

from typing import Final, TypeAlias

from typing_extensions import override

from anachrony_tui.content.options import GameOptions
from anachrony_tui.content.rows import Row, doing, get, passive
from anachrony_tui.model import goods as g
from anachrony_tui.model.goods import GENIUS, SCIENTIST, WORKER, Goods, goods
from anachrony_tui.model.parts import Part, Version1
from anachrony_tui.model.spots import Kind
from anachrony_tui.modules.fractures.rules.blink import BlinkReward
from anachrony_tui.modules.fractures.rules.glitches import GlitchCheck, Shelter
from anachrony_tui.modules.fractures.rules.interlocking import (
    ARROWS,
    FiresArrows,
    Interlock,
    Interlocks,
)
from anachrony_tui.modules.fractures.rules.track import RemoveFlux
from anachrony_tui.modules.fractures.spec import OPERATOR
from anachrony_tui.printed import Printed
from anachrony_tui.rules.builder import RulesBuilder
from anachrony_tui.rules.core import Component, Power
from anachrony_tui.rules.effects import OneOf
from anachrony_tui.rules.time_travel import Travel

Buildings: TypeAlias = dict[Kind, dict[str, Row]]

WIRING: Final = "interlocking"


class WaterForCube(Power):
    """A build may be paid with 1 Water in place of a cube."""

    @override
    def other_prices(self, cost: Goods) -> tuple[Goods, ...]:
        cubes = sum(count for good, count in cost if good in (*g.CUBES, g.CUBE))
        return (g.plus(cost, ((g.CUBE, -1), (g.WATER, 1))),) if cubes > 0 else ()


_FLUX_SWAPS: Final = OneOf(
    {"1N-for-2flux": doing("2 flux, 1W", pay="1N"), "2flux-for-1N": doing("1N, 1W", pay="2 flux")}
)

# These need no other part of the expansion. Each ending in b replaces the tile of its number.
FOR_ANY_GAME: Final[Buildings] = {
    Kind.POWER_PLANT: {
        "118": passive(Interlock(ARROWS["118"]), range=4),
    },
    Kind.FACTORY: {
        "215b": passive(WaterForCube()),
        "218": passive(Interlock(ARROWS["218"])),
    },
    Kind.LIFE_SUPPORT: {
        "301b": Row(get("2W"), free=True, once=get("4W")),
        "302b": Row(get("2W"), free=True, once=get("4W")),
        "303b": Row(get("2W"), free=True),
        "304b": Row(get("3W"), free=True),
        "313b": Row(doing("5W, 1 vp", pay="1U")),
        "314b": Row(doing("5W, 1 vp", pay="1G")),
        "318": passive(Interlock(ARROWS["318"])),
    },
    Kind.LAB: {
        "403b": Row(get("1 exosuit, 2W"), dies=True),
        "418": passive(Interlock(ARROWS["418"])),
    },
}
FOR_FRACTURES: Final[Buildings] = {
    Kind.POWER_PLANT: {
        "116": Row(doing(GlitchCheck(), Travel(4), "1 vp"), OPERATOR, range=4),
        "117": Row(doing(Travel(4), pay="1 flux"), range=4),
    },
    Kind.FACTORY: {
        "216": Row(get("2 flux"), OPERATOR),
        "217": Row(doing("1T, 1U, 1G", pay="1W"), GENIUS),
    },
    Kind.LIFE_SUPPORT: {
        "316": Row(doing("2W", RemoveFlux(1)), SCIENTIST, motivated=WORKER),
        "317": passive(BlinkReward(goods("1W"))),
    },
    Kind.LAB: {
        "416": passive(Shelter(2)),
        "417": Row(_FLUX_SWAPS, free=True),
    },
}


def add_buildings(rules: RulesBuilder, printed: Printed, buildings: Buildings) -> None:
    values = printed.building_vp["fractures"]
    for kind, rows in buildings.items():
        for id_, row in rows.items():
            rules.components.pop(id_.removesuffix("b"), None)
            rules.add(row.component(id_, kind, values.of(id_)))
            rules.basis[id_] = values.basis


def install(rules: RulesBuilder, options: GameOptions) -> None:
    """Add the replacement and Interlocking buildings to any game."""
    add_buildings(rules, options.printed, FOR_ANY_GAME)
    rules.add_common(Component(WIRING, Kind.CARD, powers=(FiresArrows(),)))
    rules.parts.append(
        Part(
            key="interlocks",
            start=Interlocks(),
            secret={},
            version_1=Version1("Interlocks", {"fired": [dict.fromkeys(("tile", "direction"))]}),
        )
    )
