"""The four Neutronide buildings."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from typing_extensions import override

from anachrony_tui.content.options import GameOptions
from anachrony_tui.content.rows import Row, doing
from anachrony_tui.model.goods import (
    ADMINISTRATOR,
    CUBE,
    ENGINEER,
    SCIENTIST,
    VP,
    WATER,
    WORKER,
    Good,
)
from anachrony_tui.model.parts import Part
from anachrony_tui.model.spots import Kind
from anachrony_tui.rules.actions.council import CapitalAction, InSeries
from anachrony_tui.rules.builder import RulesBuilder
from anachrony_tui.rules.core import Actor, Effect, RuleContext
from anachrony_tui.rules.effects import May
from anachrony_tui.rules.gaining import gain
from anachrony_tui.rules.measures import built
from anachrony_tui.rules.time_travel import Travel

PLANTS: Final = built(Kind.POWER_PLANT)


class Neutronide(NamedTuple):
    """The module has no state, but a position says by this that it is in play."""


@dataclass(frozen=True)
class GainPerPlant(Effect):
    """So much of a good for each of the player's Power Plants."""

    good: Good
    each: int = 1

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        if plants := PLANTS.count(ctx):
            await gain(ctx, ((self.good, self.each * plants),), actor.source)


@dataclass(frozen=True)
class ActionPerPlant(Effect):
    """A Capital Action for each Power Plant that the player has as it begins."""

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        total = PLANTS.count(ctx)
        for number in range(1, total + 1):
            await May(CapitalAction(series=InSeries(number, total))).perform(ctx, actor)


BUILDINGS: Final[dict[Kind, dict[str, Row]]] = {
    Kind.POWER_PLANT: {"119": Row(doing(Travel(1), GainPerPlant(VP)), SCIENTIST, range=1)},
    Kind.FACTORY: {
        "219": Row(doing("1T", GainPerPlant(CUBE), pay="1W"), ENGINEER, motivated=WORKER)
    },
    Kind.LIFE_SUPPORT: {
        "319": Row(doing("2W", GainPerPlant(WATER, 2)), ADMINISTRATOR, motivated=WORKER)
    },
    Kind.LAB: {"419": Row(once=ActionPerPlant())},
}


def install(rules: RulesBuilder, options: GameOptions) -> None:
    printed = options.printed.building_vp["future"]
    for kind, rows in BUILDINGS.items():
        for id_, row in rows.items():
            rules.add(row.component(id_, kind, printed.of(id_)))
            rules.basis[id_] = printed.basis
    rules.parts.append(Part(key="neutronide", start=Neutronide(), secret={}))
