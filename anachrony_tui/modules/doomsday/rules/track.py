"""The Doomsday track, and the Impact that it moves."""

from collections import Counter
from fractions import Fraction
from itertools import product
from typing import Final

from anachrony_tui.model.goods import VP
from anachrony_tui.modules.doomsday.rules.events import (
    MovedTrack,
    RolledTrajectory,
)
from anachrony_tui.modules.doomsday.rules.state import Doomsday, config
from anachrony_tui.rules.builder import Usual
from anachrony_tui.rules.core import (
    RuleContext,
)

MOVE_PROMPT: Final = "doomsday-track"
EARTH_SAVED: Final = "earth-saved"
SAVERS: Final = ("harmony", "dominance")
_DICE: Final = 2


def saved(ctx: RuleContext) -> bool:
    return ctx.state.part(Doomsday).save == len(config(ctx).save_earth)


def sealed(ctx: RuleContext) -> bool:
    return ctx.state.part(Doomsday).seal == len(config(ctx).seal_fate)


def track_frozen(ctx: RuleContext) -> bool:
    return ctx.state.impacted or saved(ctx) or sealed(ctx)


async def move_marker(ctx: RuleContext) -> None:
    if track_frozen(ctx):
        return
    saver = ctx.player.path in SAVERS
    step = next_step(ctx, saver=saver)
    vp = config(ctx).track_vp[ctx.player.path][step - 1]
    if await ctx.offer(MOVE_PROMPT, {"save" if saver else "seal": (saver, step, vp)}):
        move_to(ctx, step, vp, saver=saver)


def next_step(ctx: RuleContext, *, saver: bool) -> int:
    part = ctx.state.part(Doomsday)
    return (part.save if saver else part.seal) + 1


def move_to(ctx: RuleContext, step: int, vp: int, *, saver: bool) -> None:
    part = ctx.state.part(Doomsday)
    ctx.state.put(part._replace(save=step) if saver else part._replace(seal=step))
    ctx.emit(MovedTrack("save" if saver else "seal", step), changes=((VP, vp),) * bool(vp))


def lean(ctx: RuleContext) -> int:
    """The "+" symbols less the "-" ones beside the two markers."""
    part, numbers = ctx.state.part(Doomsday), config(ctx)
    return (0, *numbers.save_earth)[part.save] + (0, *numbers.seal_fate)[part.seal]


def _impact_era_for(ctx: RuleContext, total: int) -> int:
    state = ctx.state
    return max(state.era, min(ctx.rules.eras[-1], state.impact_era + (total > 0) - (total < 0)))


def impact_odds(ctx: RuleContext) -> dict[int, Fraction]:
    """The chance that this Era's roll moves the Impact by -1, 0 and 1 Eras."""
    rolls = list(product(config(ctx).die, repeat=_DICE))
    moves = Counter(_impact_era_for(ctx, sum(r) + lean(ctx)) - ctx.state.impact_era for r in rolls)
    return {move: Fraction(moves[move], len(rolls)) for move in (-1, 0, 1)}


async def check_impact(table: RuleContext, usual: Usual) -> None:
    state = table.state
    if state.impacted or saved(table):
        return
    before = state.impact_era
    if sealed(table):
        state.impact_era = state.era
    else:
        first, second = (table.roll("trajectory", config(table).die) for _ in range(_DICE))
        state.impact_era = _impact_era_for(table, first + second + lean(table))
        table.announce(RolledTrajectory(first, second, lean(table), before, state.impact_era))
    await usual(table)
