"""What each printed value may be. The tables and keys are those of the TOML files."""

import re
from collections.abc import Callable
from typing import Annotated, ClassVar, Final, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    field_validator,
)

from anachrony_tui.model import goods as g
from anachrony_tui.modules.registry import MODULES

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
MODULE_GOODS = tuple(
    dict.fromkeys(good for spec in MODULES.values() for good in spec.goods.values())
)
MODULE_WORKERS = tuple(worker for spec in MODULES.values() for worker in spec.workers)
MODULE_SUPPLIES = tuple(good for good in MODULE_GOODS if good not in MODULE_WORKERS)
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
    str, AfterValidator(goods_of(*SUPPLIES, *MODULE_GOODS, g.CUBE, g.WORKER, *g.WORKERS))
]
Supplies = Annotated[
    str, AfterValidator(goods_of(*SUPPLIES, *MODULE_SUPPLIES, g.BREAKTHROUGH, g.VP))
]
Workers = Annotated[str, AfterValidator(goods_of(*g.WORKERS))]
Crew = Annotated[str, AfterValidator(goods_of(*g.WORKERS, *MODULE_WORKERS))]
WarpTile = Annotated[str, AfterValidator(goods_of(*SUPPLIES, *g.WORKERS, g.EXOSUIT))]
Row = Annotated[list[Price], Field(min_length=3, max_length=3)]
MoraleVp = Annotated[list[Points], Field(min_length=7, max_length=7)]
SupplyWater = Annotated[list[Count], Field(min_length=7, max_length=7)]
Step = Annotated[int, Field(ge=1, le=7), Whole]
TravelVp = Annotated[list[Points], Field(min_length=2, max_length=12)]


class Table(BaseModel):
    """A table of a TOML file."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)

    @field_validator("*")
    @classmethod
    def _not_too_long(cls, value: object, info: ValidationInfo) -> object:
        if info.context == BOUNDED and isinstance(value, list) and len(value) > _MOST_ENTRIES:
            raise ValueError(f"expected at most {_MOST_ENTRIES} entries, not {len(value)}")
        return value


class ModuleTables(Table):
    """The `Tables` of a module's `printed.py`: the top-level tables that it owns.

    Its `printed.toml` may also add to the tables of the base game and of other modules.
    """

    order: ClassVar[int] = 0  # lower ones are listed first; equal ones as in the registry


class Sourced(Table):
    """A table that says where its values come from."""

    basis: Basis

    def amounts(self) -> list[str]:
        """Those of its values that may name a module's goods, if a module adds the table."""
        return []


class Dice(Sourced):
    paradox: Annotated[list[Count], Field(min_length=1)]
    shape: Annotated[list[Shape], AfterValidator(_has_all(*g.SHAPES))]
    icon: Annotated[list[Icon], AfterValidator(_has_all(*g.ICONS))]


class Pools(Sourced):
    """The cards that fill the Mine and Recruit pools."""

    mine: Annotated[list[Annotated[str, AfterValidator(_mine_card)]], Field(min_length=7)]
    recruit: Annotated[list[Workers], Field(min_length=7)]


class Warp(Sourced):
    tiles: Annotated[list[WarpTile], AfterValidator(_warp_tiles)]


class Start(Sourced):
    """What a Path starts with."""

    goods: Supplies
    active: Crew
    tired: Crew

    def amounts(self) -> list[str]:
        return [self.goods, self.active, self.tired]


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

    def amounts(self) -> list[str]:
        rows = (self.power_plant, self.factory, self.life_support, self.lab)
        return [price for row in rows for price in row or ()]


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

    def amounts(self) -> list[str]:
        return [each.cost for each in self.__pydantic_extra__.values()]


class BuildingVp(Sourced):
    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Points] = Field(init=False)

    def of(self, id_: str) -> int:
        return self.__pydantic_extra__[id_]
