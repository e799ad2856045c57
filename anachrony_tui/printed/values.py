"""All the printed values together."""

from collections.abc import Iterator
from typing import Self

from pydantic import model_validator

from anachrony_tui.printed import classic
from anachrony_tui.printed.schema import (
    OF_FRACTURES,
    Board,
    BuildingVp,
    Chronobot,
    Device,
    Dice,
    FluxDie,
    GlitchDie,
    Pools,
    Sourced,
    Start,
    Superprojects,
    Table,
    Valley,
    Warp,
)


class Printed(Table):
    dice: Dice
    pools: Pools
    warp: Warp
    start: dict[str, Start]
    board: dict[str, Board]
    superprojects: dict[str, Superprojects]
    building_vp: dict[str, BuildingVp]
    chronobot: dict[str, Chronobot]
    flux_die: FluxDie
    glitch_die: GlitchDie
    device: dict[str, Device]
    valley: Valley
    anomaly_vp: BuildingVp
    doomsday: classic.Doomsday
    pioneers: classic.Pioneers
    guardians: classic.Guardians
    starting_assets: classic.StartingAssets
    alternate_timeline: classic.AlternateTimeline

    @model_validator(mode="after")
    def _check(self) -> Self:
        for name, table in self.tables():
            text = "".join(str(table.model_dump()).lower().split())
            base = (
                name.startswith(("start.", "board.", "superprojects.base")) and "unity" not in name
            )
            if base and (good := next((good for good in OF_FRACTURES if good in text), None)):
                raise ValueError(f"{name} is in the base game, which has no {good}")
        return self

    def __hash__(self) -> int:
        return id(self)

    def tables(self) -> Iterator[tuple[str, Sourced]]:
        """Each table that has a basis, with its TOML name."""
        for name, value in self:
            if isinstance(value, Sourced):
                yield name, value
            else:
                yield from ((f"{name}.{key}", table) for key, table in dict(value).items())
