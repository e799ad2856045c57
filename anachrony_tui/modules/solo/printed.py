"""What each printed value of the solo boards may be."""

from typing import Annotated, Final, Literal, Self

from pydantic import ConfigDict, Field, ValidationInfo, model_validator

from anachrony_tui.printed.schema import (
    BOUNDED,
    Count,
    ModuleTables,
    Points,
    Sourced,
    Table,
    Tidy,
    TravelVp,
)

BotAction = Annotated[
    Literal[
        "power-plant", "factory", "life-support", "lab", "superproject", "recruit", "research",
        "mine", "time-travel", "remove-anomaly", "supply-or-recruit", "water", "reboot",
        "genius-or-research",
    ],
    Tidy,
]  # fmt: skip


class Chronobot(Sourced):
    """One version's board and die."""

    die: Annotated[list[Count], Field(min_length=1)]
    positions: Annotated[
        list[Annotated[tuple[BotAction, Count], Field(strict=False)]],
        Field(min_length=1, max_length=16),
    ]
    tokens: dict[str, Count]
    time_travel_vp: TravelVp
    morale_vp: Annotated[list[Points], Field(min_length=1)] | None = None
    supply_water: list[Count] | None = None

    @model_validator(mode="after")
    def _check(self, info: ValidationInfo) -> Self:
        numbers = range(1, len(self.positions) + 1)
        if not {*self.tokens.values(), *(then for _, then in self.positions)} <= set(numbers):
            raise ValueError(f"expected every position to be from 1 to {len(numbers)}")
        if not set(map(str, self.die)) <= set(self.tokens):
            raise ValueError(f"expected each face of the die to be one of {', '.join(self.tokens)}")
        if len(self.morale_vp or ()) != len(self.supply_water or ()):
            raise ValueError("expected morale_vp and supply_water to be as long as each other")
        idle = {n: then for n, (action, then) in enumerate(self.positions, 1) if action == "reboot"}
        for _ in numbers:
            idle = {n: then for n, then in idle.items() if then in idle}
        if idle and info.context == BOUNDED:
            raise ValueError(f"from position {min(idle)} a token would only ever reboot")
        return self


SLOTS: Final = ("slot-1", "slot-2", "slot-3")
_WITH_AN_EXOSUIT: Final = (
    *("power-plant", "factory", "life-support", "lab"),
    *("superproject", "recruit", "research", "mine"),
)
Step = Annotated[
    Literal[
        "power-plant", "factory", "life-support", "lab", "superproject", "recruit", "research",
        "mine", "time-travel", "remove-anomaly", "genius-or-research", "slot-1", "slot-2", "slot-3",
    ],
    Tidy,
]  # fmt: skip
Levels = Annotated[list[Count], Field(min_length=3, max_length=3)]


class EnergyPool(Table):
    live: Count
    exhausted: Count


class FluxPool(Table):
    cores: Count
    casings: Count


class BySide(Table):
    a: Count
    b: Count


class UpgradeSlots(Table):
    """The Power that each Resource adds."""

    T: Count
    U: Count
    G: Count
    N: Count


class UpgradeBoard(Table):
    power: BySide
    vp_token: BySide
    slots: UpgradeSlots


class Chronossus(Sourced):
    """Its boards, die and bags."""

    die: Annotated[list[Count], Field(min_length=1)]
    time_travel_vp: TravelVp
    energy_pool: EnergyPool
    flux_pool: FluxPool
    loops: dict[str, Annotated[list[Step], Field(min_length=1, max_length=6)]]
    upgrade_board: UpgradeBoard

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not set(map(str, self.die)) <= set(self.loops):
            raise ValueError(f"expected each face of the die to be one of {', '.join(self.loops)}")
        for token, loop in self.loops.items():
            if set(loop).isdisjoint(_WITH_AN_EXOSUIT):
                raise ValueError(
                    f"loop {token} needs one of {', '.join(_WITH_AN_EXOSUIT)}, "
                    "or the Chronossus might never pass"
                )
        return self


class SoloObjectives(Sourced):
    """The VP of each level. Its extra fields are what each Objective needs for them."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Levels] = Field(init=False)

    vp: Levels
    top_morale_vp: Count

    def levels(self, key: str) -> tuple[tuple[int, int], ...]:
        """What each level needs, and its VP."""
        return tuple(zip(self.__pydantic_extra__[key], self.vp, strict=True))

    @model_validator(mode="after")
    def _check(self) -> Self:
        for key, levels in {"vp": self.vp, **self.__pydantic_extra__}.items():
            if levels != sorted(set(levels)):
                raise ValueError(f"expected each number of {key} to be more than the one before")
        return self


class Tables(ModuleTables):
    order = -1

    chronobot: dict[str, Chronobot]
    chronossus: Chronossus
    solo_objectives: SoloObjectives
