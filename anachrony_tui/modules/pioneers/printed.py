"""What each printed value of Pioneers of New Earth may be."""

from typing import Annotated

from pydantic import AfterValidator, ConfigDict, Field

from anachrony_tui.model import goods as g
from anachrony_tui.printed.schema import (
    MODULE_SUPPLIES,
    SUPPLIES,
    Count,
    ModuleTables,
    Points,
    Sourced,
    Table,
    goods_of,
)


def _one_of(*allowed: g.Good) -> AfterValidator:
    def check(text: str) -> str:
        if g.parse_good(text) not in allowed:
            raise ValueError(f"expected one of {', '.join(allowed)}")
        return text

    return AfterValidator(check)


Fee = Annotated[str, AfterValidator(goods_of(*SUPPLIES, g.CUBE))]
Slot = Annotated[tuple[Annotated[str, _one_of(*g.RESOURCES, g.CUBE)], Count], Field(strict=False)]
AddedSlot = Annotated[
    tuple[Annotated[str, _one_of(*g.RESOURCES, g.CUBE, *MODULE_SUPPLIES)], Count],
    Field(strict=False),
]


class Adventure(Sourced):
    """The Adventure die, and the Power of each slot beside the hex."""

    die: Annotated[list[Count], Field(min_length=1)]
    power_slots: list[Points]


class UpgradeBoard(Table):
    slots: Annotated[list[Slot], Field(max_length=6)]
    sensor: Fee


class Upgrades(Sourced):
    """The Upgrade boards, by Path."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, UpgradeBoard] = Field(init=False)

    def of(self, path: str) -> UpgradeBoard:
        return self.__pydantic_extra__[path]


class AddedBoard(Sourced):
    """The Upgrade board of a Path that another module adds."""

    slots: Annotated[list[AddedSlot], Field(max_length=6)]
    sensor: Fee


class Pioneers(Table):
    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, AddedBoard] = Field(init=False)

    adventure: Adventure
    upgrades: Upgrades

    def added(self, name: str) -> AddedBoard:
        return self.__pydantic_extra__[name]


class Tables(ModuleTables):
    pioneers: Pioneers
