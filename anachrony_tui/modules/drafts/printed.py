"""What each printed value of the Starting Asset draft may be."""

from typing import Annotated, Final

from pydantic import AfterValidator, ConfigDict, Field

from anachrony_tui.model import goods as g
from anachrony_tui.printed.schema import (
    MODULE_GOODS,
    SUPPLIES,
    ModuleTables,
    Sourced,
    Table,
    goods_of,
)

_ASSETS: Final = (*SUPPLIES, *g.WORKERS, g.BREAKTHROUGH, g.VP)


class BaseAssets(Sourced):
    cards: Annotated[list[Annotated[str, AfterValidator(goods_of(*_ASSETS))]], Field(min_length=16)]


class MoreAssets(Sourced):
    """The cards that another module adds."""

    cards: list[Annotated[str, AfterValidator(goods_of(*_ASSETS, *MODULE_GOODS))]]


class StartingAssets(Table):
    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, MoreAssets] = Field(init=False)

    base: BaseAssets

    def added(self, name: str) -> MoreAssets:
        return self.__pydantic_extra__[name]


class Tables(ModuleTables):
    starting_assets: StartingAssets
