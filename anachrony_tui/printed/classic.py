"""What each printed value of Doomsday, Pioneers, Guardians and the variants may be."""

from typing import Annotated, Final

from pydantic import AfterValidator, ConfigDict, Field

from anachrony_tui.model import goods as g
from anachrony_tui.printed.schema import SUPPLIES, Count, Points, Sourced, Table, goods_of

WARP_SLOTS: Final = ("-", "inspiring", "glorious", "parallel", "stable", "grim", "collapsing")


def _warp_slots(text: str) -> str:
    slots = text.lower().split()
    if len(slots) != 8 or not set(slots) <= set(WARP_SLOTS):
        raise ValueError(f"expected eight of {', '.join(WARP_SLOTS)}")
    return text


def _one_of(*allowed: g.Good) -> AfterValidator:
    def check(text: str) -> str:
        if g.parse_good(text) not in allowed:
            raise ValueError(f"expected one of {', '.join(allowed)}")
        return text

    return AfterValidator(check)


Up = Annotated[list[Points], Field(min_length=5, max_length=5)]
Down = Annotated[list[Points], Field(min_length=4, max_length=4)]
Fee = Annotated[str, AfterValidator(goods_of(*SUPPLIES, g.CUBE))]
Slot = Annotated[tuple[Annotated[str, _one_of(*g.RESOURCES, g.CUBE)], Count], Field(strict=False)]
FluxSlot = Annotated[
    tuple[Annotated[str, _one_of(*g.RESOURCES, g.CUBE, g.FLUX)], Count], Field(strict=False)
]


class Track(Sourced):
    harmony: Up
    dominance: Up
    progress: Down
    salvation: Down


class Trajectory(Sourced):
    save_earth: Up
    seal_fate: Down
    die: Annotated[list[Points], Field(min_length=1)]


class Doomsday(Table):
    track: Track
    trajectory: Trajectory


class Adventure(Sourced):
    die: Annotated[list[Count], Field(min_length=1)]
    power_slots: list[Points]


class UpgradeBoard(Table):
    slots: Annotated[list[Slot], Field(max_length=6)]
    sensor: Fee


class Upgrades(Sourced):
    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, UpgradeBoard] = Field(init=False)

    def of(self, path: str) -> UpgradeBoard:
        return self.__pydantic_extra__[path]


class Paladin(Sourced):
    slots: Annotated[list[FluxSlot], Field(max_length=6)]
    sensor: Fee


class Pioneers(Table):
    adventure: Adventure
    upgrades: Upgrades
    paladin: Paladin


class Guardians(Sourced):
    enlist: Annotated[
        list[Annotated[str, AfterValidator(goods_of(*SUPPLIES, g.CUBE, g.WORKER, *g.WORKERS))]],
        Field(min_length=1, max_length=6),
    ]


_ASSETS: Final = (*SUPPLIES, *g.WORKERS, g.BREAKTHROUGH, g.VP)


class BaseAssets(Sourced):
    cards: Annotated[list[Annotated[str, AfterValidator(goods_of(*_ASSETS))]], Field(min_length=16)]


class FracturesAssets(Sourced):
    cards: list[Annotated[str, AfterValidator(goods_of(*_ASSETS, g.FLUX, g.OPERATOR))]]


class StartingAssets(Table):
    base: BaseAssets
    fractures: FracturesAssets


class AlternateTimeline(Sourced):
    tiles: Annotated[list[Annotated[str, AfterValidator(_warp_slots)]], Field(min_length=7)]
