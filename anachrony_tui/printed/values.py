"""All the printed values together."""

import tomllib
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Any, Self, TypeVar

from pydantic import ConfigDict, ValidationInfo, model_validator

from anachrony_tui.model.goods import goods
from anachrony_tui.modules.registry import provided_by_all
from anachrony_tui.printed.schema import (
    MODULE_GOODS,
    Board,
    BuildingVp,
    Dice,
    ModuleTables,
    Pools,
    Sourced,
    Start,
    Superprojects,
    Table,
    Warp,
)

_Tables = TypeVar("_Tables", bound=ModuleTables)


@cache
def base_tables() -> dict[str, Any]:
    return tomllib.loads((files(__package__) / "base.toml").read_text(encoding="utf-8"))


def module_schemas() -> list[type[ModuleTables]]:
    return sorted(provided_by_all("printed", "Tables"), key=lambda schema: schema.order)


class Printed(Table):
    """The base game's tables. Its extra fields are the modules', which `of` gives with types."""

    model_config = ConfigDict(extra="allow")

    dice: Dice
    pools: Pools
    warp: Warp
    start: dict[str, Start]
    board: dict[str, Board]
    superprojects: dict[str, Superprojects]
    building_vp: dict[str, BuildingVp]

    @model_validator(mode="after")
    def _check(self, info: ValidationInfo) -> Self:
        given, checked = dict(self.model_extra or {}), dict[str, Any]()
        for schema in module_schemas():
            own = {name: given.pop(name) for name in schema.model_fields if name in given}
            checked |= dict(schema.model_validate(own, context=info.context))
        for name in given:
            raise ValueError(f"{name}: no such key")
        object.__setattr__(self, "__pydantic_extra__", checked)
        self._refuse_module_goods()
        return self

    def _refuse_module_goods(self) -> None:
        for name, table in self.tables():
            group, _, key = name.partition(".")
            if key in base_tables().get(group, ()):
                for good, _ in (each for text in table.amounts() for each in goods(text)):
                    if good in MODULE_GOODS:
                        raise ValueError(f"{name} is in the base game, which has no {good}")

    def __hash__(self) -> int:
        return id(self)

    def of(self, schema: type[_Tables]) -> _Tables:
        """A module's own tables."""
        return schema.model_construct(**{name: getattr(self, name) for name in schema.model_fields})

    def tables(self) -> Iterator[tuple[str, Sourced]]:
        """Each table that has a basis, with its TOML name."""
        for name, value in self:
            if isinstance(value, Sourced):
                yield name, value
            else:
                yield from ((f"{name}.{key}", table) for key, table in dict(value).items())
