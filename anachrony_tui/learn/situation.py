"""What the coach and the mentor ask of one player's position."""

from collections.abc import Sequence

from anachrony_tui.model.goods import MORALE
from anachrony_tui.model.spots import Kind
from anachrony_tui.model.state import Warp
from anachrony_tui.rules import scoring
from anachrony_tui.rules.actions.evacuate import prospect
from anachrony_tui.rules.core import Component, RuleContext
from anachrony_tui.rules.gaining import powered_suits
from anachrony_tui.rules.phases.clean_up import capital_unclaimed, is_last_era
from anachrony_tui.rules.time_travel import debt, plant_range, uncovered


def active(ctx: RuleContext) -> int:
    return sum(ctx.stock[worker] for worker in ctx.rules.workers)


def tired(ctx: RuleContext) -> int:
    return sum(ctx.stock[good] for good in ctx.rules.tired.values())


def morale_vp(ctx: RuleContext) -> int:
    return ctx.abilities.board.morale_vp[ctx.stock[MORALE] - 1]


def may_end(ctx: RuleContext) -> bool:
    """Whether this Era is the last, or the Exosuits that are still to go out could make it so."""
    state = ctx.state
    suits = sum(powered_suits(ctx.of(seat)) for seat in set(state.waiting))
    return is_last_era(ctx) or (state.impacted and capital_unclaimed(state) <= suits)


def yet_to_evacuate(ctx: RuleContext) -> bool:
    return bool(ctx.player.evacuation) and ctx.player.evacuation_vp is None


def may_evacuate(ctx: RuleContext) -> bool:
    """Given a Worker and an Exosuit."""
    return ctx.state.impacted and yet_to_evacuate(ctx) and prospect(ctx).met


def short_of_evacuating(ctx: RuleContext) -> int:
    """How many more of what its condition counts."""
    if not yet_to_evacuate(ctx) or (now := prospect(ctx)).met:
        return 0
    return ctx.rules.evacuations[ctx.player.evacuation].at_least - now.have


def evacuation_counts(ctx: RuleContext) -> str:
    """A good, a type of building, or another `Measure`."""
    return ctx.rules.evacuations[ctx.player.evacuation].needs.id if yet_to_evacuate(ctx) else ""


def plants(ctx: RuleContext) -> list[Component]:
    tiles = (ctx.rules.components[tile.id] for tile in ctx.player.tiles)
    return [tile for tile in tiles if tile.kind is Kind.POWER_PLANT]


def debts_in_range(ctx: RuleContext, among: Sequence[Component] | None = None) -> list[Warp]:
    """Oldest first, those that a Power Plant with no Worker on it reaches: any, or one `among`."""
    own = plants(ctx) if among is None else among
    busy = (*ctx.player.spaces, *ctx.abilities.covered, *ctx.player.frozen)
    ranges = (plant_range(ctx, each.range) for each in own if each.id not in busy)
    reach, warps = max(ranges, default=0), sorted(uncovered(ctx))
    return [w for w in warps if 0 < ctx.state.era - w.era <= reach and debt(ctx, w.tile)]


def unpaid_at_the_end(ctx: RuleContext) -> tuple[Warp, ...]:
    return scoring.as_if_ended(ctx.rules, ctx.state)[ctx.seat].player.warps


def earned(ctx: RuleContext) -> int:
    """The score that the table shows."""
    return scoring.earned(scoring.scores(ctx.rules, ctx.state, secrets=False)[ctx.seat])
