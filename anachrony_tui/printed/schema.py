"""What each printed value may be. The tables and keys are those of the TOML files."""

import re
from collections.abc import Callable
from typing import Annotated, Final, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    field_validator,
    model_validator,
)

from anachrony_tui.model import goods as g

BOUNDED: Final = "bounded"
"""The validation context of a player's file. A save keeps whatever its game began with."""
_MOST_ENTRIES: Final = 40
_MOST_PIECES: Final = 15
_MOST_CHOSEN: Final = 3  # the ways to pay multiply with each piece of the payer's choice
_MOST: Final = {g.WATER: 60, **dict.fromkeys(g.RESOURCES, 30)}


def _normal(value: object) -> object:
    return " ".join(value.lower().split()) if isinstance(value, str) else value


def _hyphenated(value: object) -> object:
    return "-".join(value.lower().replace("_", " ").split()) if isinstance(value, str) else value


def _whole(value: object) -> int:
    text = str(value).strip() if isinstance(value, int | float | str) else ""
    # At most two zeros, because "1.000" is a thousand to some.
    match = re.fullmatch(r"([-+−–]?)\s*([0-9]{1,30})(?:[.,]00?)?", text)
    if match is None:
        raise ValueError("expected a whole number, like 5")
    return int(match[2]) * (1 if match[1] in ("", "+") else -1)


def _within(least: int, most: int) -> AfterValidator:
    def check(number: int, info: ValidationInfo) -> int:
        if info.context == BOUNDED and not least <= number <= most:
            raise ValueError(f"expected a number from {least} to {most}, not {number}")
        return number

    return AfterValidator(check)


def goods_of(*allowed: g.Good) -> Callable[[str, ValidationInfo], str]:
    def check(text: str, info: ValidationInfo) -> str:
        amounts = g.goods(text)
        chosen = g.amount(amounts, g.CUBE) + g.amount(amounts, g.WORKER)
        if info.context == BOUNDED and chosen > _MOST_CHOSEN:
            raise ValueError(f"expected at most {_MOST_CHOSEN} of T/U/G and worker, not {chosen}")
        for good, count in amounts:
            if good not in allowed:
                raise ValueError(f"{good} cannot stand here; expected only {', '.join(allowed)}")
            if info.context == BOUNDED and count > (most := _MOST.get(good, _MOST_PIECES)):
                raise ValueError(f"expected at most {most} {good}, not {count}")
        return text

    return check


def resources(card: str) -> tuple[g.Good, ...]:
    if re.search("[0-9]", card):
        raise ValueError("expected each cube by itself, from the top, like 'N G U T T'")
    words = card.replace(",", " ").split()
    return tuple(map(g.parse_good, words[0] if len(words) == 1 else words))


def _mine_card(card: str) -> str:
    if len(resources(card)) != 5 or not set(resources(card)) <= set(g.RESOURCES):
        raise ValueError("expected five of T, U, G and N, like 'N G U T T'")
    return card


def _warp_tiles(tiles: list[str]) -> list[str]:
    kinds = [g.goods(tile) for tile in tiles]
    if any(len(kind) != 1 for kind in kinds) or len({kind[0][0] for kind in kinds}) < len(kinds):
        raise ValueError("expected one good on each tile, and no good on two")
    return tiles


def _exact(text: str) -> str:
    if text.replace(" ", "-") not in g.BREAKTHROUGHS:
        raise ValueError("expected a shape and an icon, like 'circle warfare'")
    return text


def _has_all(*faces: str) -> Callable[[list[str]], list[str]]:
    def check(die: list[str]) -> list[str]:
        if not set(faces) <= set(die):
            raise ValueError(f"expected each of {', '.join(faces)} at least once")
        return die

    return check


SUPPLIES = (g.WATER, g.CORE, *g.RESOURCES)
OF_FRACTURES = (g.FLUX, g.OPERATOR)
Tidy = BeforeValidator(_hyphenated)
Whole = BeforeValidator(_whole)
Basis = Annotated[Literal["rulebook", "transcribed", "inferred", "stand-in"], Tidy]
Shape = Annotated[Literal["circle", "triangle", "square"], Tidy]
Icon = Annotated[
    Literal["time-travel", "warfare", "genetics", "technology", "society", "any"], Tidy
]
Points = Annotated[int, Whole, _within(-50, 50), Field(ge=-99, le=99)]
Count = Annotated[int, Whole, _within(0, 20), Field(ge=0, le=99)]
Price = Annotated[
    str, AfterValidator(goods_of(*SUPPLIES, *OF_FRACTURES, g.CUBE, g.WORKER, *g.WORKERS))
]
Supplies = Annotated[str, AfterValidator(goods_of(*SUPPLIES, g.FLUX, g.BREAKTHROUGH, g.VP))]
Workers = Annotated[str, AfterValidator(goods_of(*g.WORKERS))]
Crew = Annotated[str, AfterValidator(goods_of(*g.WORKERS, g.OPERATOR))]
WarpTile = Annotated[str, AfterValidator(goods_of(*SUPPLIES, *g.WORKERS, g.EXOSUIT))]
Row = Annotated[list[Price], Field(min_length=3, max_length=3)]
MoraleVp = Annotated[list[Points], Field(min_length=7, max_length=7)]
SupplyWater = Annotated[list[Count], Field(min_length=7, max_length=7)]
Step = Annotated[int, Field(ge=1, le=7), Whole]
TravelVp = Annotated[list[Points], Field(min_length=2, max_length=12)]


class Table(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)

    @field_validator("*")
    @classmethod
    def _not_too_long(cls, value: object, info: ValidationInfo) -> object:
        if info.context == BOUNDED and isinstance(value, list) and len(value) > _MOST_ENTRIES:
            raise ValueError(f"expected at most {_MOST_ENTRIES} entries, not {len(value)}")
        return value


class Sourced(Table):
    basis: Basis


class Dice(Sourced):
    paradox: Annotated[list[Count], Field(min_length=1)]
    shape: Annotated[list[Shape], AfterValidator(_has_all(*g.SHAPES))]
    icon: Annotated[list[Icon], AfterValidator(_has_all(*g.ICONS))]


class Pools(Sourced):
    mine: Annotated[list[Annotated[str, AfterValidator(_mine_card)]], Field(min_length=7)]
    recruit: Annotated[list[Workers], Field(min_length=7)]


class Warp(Sourced):
    tiles: Annotated[list[WarpTile], AfterValidator(_warp_tiles)]


class Start(Sourced):
    goods: Supplies
    active: Crew
    tired: Crew


class Board(Sourced):
    """Side A gives every key; a side B only those that differ."""

    power_plant: Row | None = None
    factory: Row | None = None
    life_support: Row | None = None
    lab: Row | None = None
    morale_vp: MoraleVp | None = None
    morale_start: Step | None = None
    supply_water: SupplyWater | None = None
    top_morale_vp: Count | None = None
    time_travel_vp: TravelVp | None = None


class Superproject(Table):
    vp: Points
    cost: Price
    exact: Annotated[str, BeforeValidator(_normal), AfterValidator(_exact)] | None = None
    pair: Annotated[list[Shape], Field(min_length=2, max_length=2)]


class Superprojects(Sourced):
    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Superproject] = Field(init=False)

    def of(self, id_: str) -> Superproject:
        return self.__pydantic_extra__[id_]


class BuildingVp(Sourced):
    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Points] = Field(init=False)

    def of(self, id_: str) -> int:
        return self.__pydantic_extra__[id_]


BotAction = Annotated[
    Literal[
        "power-plant", "factory", "life-support", "lab", "superproject", "recruit", "research",
        "mine", "time-travel", "remove-anomaly", "supply-or-recruit", "water", "reboot",
        "genius-or-research",
    ],
    Tidy,
]  # fmt: skip


class Chronobot(Sourced):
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


class FluxDie(Sourced):
    faces: Annotated[list[Count], Field(min_length=1)]


GlitchFace = Annotated[
    Literal["time-travel", "paradox", "building", "device", "exosuit-slot", "endgame"], Tidy
]


class GlitchDie(Sourced):
    faces: Annotated[list[GlitchFace], Field(min_length=1)]


class Device(Sourced):
    visible: Annotated[int, Field(ge=1, le=8), Whole]
    upgrade_vp: Annotated[list[Points], Field(min_length=1, max_length=5)]


Fees = Annotated[list[Count], Field(min_length=1, max_length=3), AfterValidator(sorted)]


class ValleySide(Table):
    assimilate: Fees
    extract: Fees
    capital: Fees
    operators: Count


class Valley(Sourced):
    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, ValleySide] = Field(init=False)

    def of(self, players: int) -> ValleySide:
        return self.__pydantic_extra__[str(players)]
