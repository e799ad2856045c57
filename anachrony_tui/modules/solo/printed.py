"""What each printed value of the solo boards may be."""

from typing import Annotated, Literal, Self

from pydantic import Field, ValidationInfo, model_validator

from anachrony_tui.printed.schema import (
    BOUNDED,
    Count,
    ModuleTables,
    Points,
    Sourced,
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


class Tables(ModuleTables):
    order = -1

    chronobot: dict[str, Chronobot]
