"""The bag of Energy Cores, and how the Chronossus powers up from it."""

from collections import defaultdict
from fractions import Fraction
from math import comb
from typing import Final

from anachrony_tui.model import goods as g
from anachrony_tui.modules.solo.rules.automa.events import BotExplained
from anachrony_tui.modules.solo.rules.automa.reasons import Reason
from anachrony_tui.modules.solo.rules.automa.seat import most_exosuits
from anachrony_tui.modules.solo.rules.chronossus.config import config
from anachrony_tui.modules.solo.rules.chronossus.events import BotDrewCores
from anachrony_tui.modules.solo.rules.chronossus.state import Chronossus
from anachrony_tui.modules.solo.spec.chronossus import Harder
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.events import PoweredUp
from anachrony_tui.rules.gaining import idle_exosuits
from anachrony_tui.rules.vocabulary import Phase

ENERGY_BAG: Final = "energy-bag"
LIVE, EXHAUSTED = "live", "exhausted"
DRAWS: Final = 3
WASTED_CORE_VP: Final = 2
CORES_LINE: Final = "Cores in the bag"
_BEFORE_POWER_UP: Final = (Phase.SET_UP, Phase.PREPARATION, Phase.PARADOX)


def free_exosuits(ctx: RuleContext, *, impacted: bool) -> int:
    """Those that it powers with no Core."""
    return (2 if impacted else 3) + (Harder.EXTRA_EXOSUIT in config(ctx).harder)


def power_up(ctx: RuleContext) -> None:
    part, impacted = ctx.state.part(Chronossus), ctx.state.impacted
    bag = [LIVE] * ctx.stock[g.CORE] + [EXHAUSTED] * part.exhausted
    for _ in range(min(DRAWS, len(bag))):
        bag.remove(ctx.roll(ENERGY_BAG, bag))
    live, exhausted = ctx.stock[g.CORE] - bag.count(LIVE), part.exhausted - bag.count(EXHAUSTED)
    ctx.state.put(part._replace(exhausted=bag.count(EXHAUSTED) + min(1, exhausted)))
    wanted = free_exosuits(ctx, impacted=impacted) + live
    count = min(wanted, most_exosuits(impacted=impacted))
    ctx.emit(PoweredUp(count), changes=_suits(ctx, count))
    ctx.emit(BotDrewCores(live, exhausted), changes=g.total([(g.CORE, -live)]))
    if wanted > count and Harder.EXTRA_EXOSUIT in config(ctx).harder:
        ctx.emit(BotExplained(Reason.WASTED_CORES))
        ctx.change(((g.VP, WASTED_CORE_VP * (wanted - count)),))


def _suits(ctx: RuleContext, count: int) -> g.Goods:
    """It powers any special suits before the ordinary ones."""
    idle = [suit for suit in reversed(ctx.rules.suits) for _ in range(idle_exosuits(ctx, suit))]
    return g.tally(idle[:count])


def power_odds(ctx: RuleContext, *, impacted: bool) -> dict[int, Fraction]:
    """The chance of each number of Exosuits, if it drew from the bag as it is."""
    live, exhausted = ctx.stock[g.CORE], ctx.state.part(Chronossus).exhausted
    draws = min(DRAWS, live + exhausted)
    odds: dict[int, Fraction] = defaultdict(Fraction)
    for drawn in range(draws + 1):
        if ways := comb(live, drawn) * comb(exhausted, draws - drawn):
            wanted = free_exosuits(ctx, impacted=impacted) + drawn
            count = min(wanted, most_exosuits(impacted=impacted))
            odds[count] += Fraction(ways, comb(live + exhausted, draws))
    return dict(odds)


def next_power_odds(ctx: RuleContext) -> dict[int, Fraction]:
    """For its next Power up, if there is one, which the Impact may come before."""
    state = ctx.state
    phase = ctx.rules.stage[state.stage].phase
    this_era = (
        phase in _BEFORE_POWER_UP
        or not state.era
        or (phase is Phase.POWER_UP and ctx.seat in state.waiting)
    )
    if not this_era and state.era == ctx.rules.eras[-1]:
        return {}
    if this_era or state.impacted:
        return power_odds(ctx, impacted=state.impacted)
    impact = config(ctx).impact_chance(ctx)
    odds: dict[int, Fraction] = defaultdict(Fraction)
    for impacted, weight in ((True, impact), (False, 1 - impact)):
        for count, chance in power_odds(ctx, impacted=impacted).items():
            odds[count] += weight * chance
    return {count: odds[count] for count in sorted(odds) if odds[count]}


def cores_left(ctx: RuleContext) -> dict[str, int]:
    return {CORES_LINE: ctx.stock[g.CORE]}
