"""How far back a player could go to repay a Warp tile."""

from collections.abc import Iterator

from anachrony_tui.content.buildings import CubeDrive, WaterDrive
from anachrony_tui.rules import effects
from anachrony_tui.rules.core import Effect, RuleContext
from anachrony_tui.rules.time_travel import Travel, plant_range
from anachrony_tui.text import table


def _parts(effect: Effect) -> Iterator[Effect]:
    if isinstance(effect, effects.Steps):
        for step in effect.effects:
            yield from _parts(step)
    elif isinstance(effect, effects.Paid):
        yield from _parts(effect.effect)
    else:
        yield effect


def travel_reach(ctx: RuleContext) -> str:
    """By the player's Actions, since a tile's `range` is only what it adds at the end."""
    parts = [part for each in ctx.abilities.own_actions.values() for part in _parts(each.effect)]
    if any(isinstance(part, WaterDrive | CubeDrive) for part in parts):
        return table.AS_FAR_AS_PAID
    trips = [part for part in parts if isinstance(part, Travel)]
    if not trips:
        return table.NO_PLANT
    eras = max(plant_range(ctx, trip.range) if trip.plant else trip.range for trip in trips)
    return table.TRIPS_REACH.format(reach=table.ERAS[eras != 1].format(count=eras))
