"""What each printed value of Fractures of Time may be."""

from typing import Annotated, Literal

from pydantic import AfterValidator, ConfigDict, Field

from anachrony_tui.printed.schema import (
    Count,
    ModuleTables,
    Points,
    Sourced,
    Table,
    Tidy,
    Whole,
)


class FluxDie(Sourced):
    faces: Annotated[list[Count], Field(min_length=1)]


GlitchFace = Annotated[
    Literal["time-travel", "paradox", "building", "device", "exosuit-slot", "endgame"], Tidy
]


class GlitchDie(Sourced):
    faces: Annotated[list[GlitchFace], Field(min_length=1)]


class Device(Sourced):
    """One side of a Fracture Device."""

    visible: Annotated[int, Field(ge=1, le=8), Whole]
    upgrade_vp: Annotated[list[Points], Field(min_length=1, max_length=5)]


Fees = Annotated[list[Count], Field(min_length=1, max_length=3), AfterValidator(sorted)]


class ValleySide(Table):
    """The Water that each hex costs, and the Operators on offer."""

    assimilate: Fees
    extract: Fees
    capital: Fees
    operators: Count


class Valley(Sourced):
    """Its sides, by the number of players."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, ValleySide] = Field(init=False)

    def of(self, players: int) -> ValleySide:
        return self.__pydantic_extra__[str(players)]


class Tables(ModuleTables):
    flux_die: FluxDie
    glitch_die: GlitchDie
    device: dict[str, Device]
    valley: Valley
