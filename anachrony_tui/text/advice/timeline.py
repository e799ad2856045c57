"""Facts about a turn: its debts and its Paradoxes."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product

from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import Kind
from anachrony_tui.rules import scoring
from anachrony_tui.rules.actions.evacuate import prospect
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.paradox import paradox_limit
from anachrony_tui.rules.phases.clean_up import is_last_era
from anachrony_tui.rules.phases.paradox_rolls import extra_rolls, majorities
from anachrony_tui.rules.phases.warp import MOST_TILES, fare
from anachrony_tui.rules.vocabulary import Prompt
from anachrony_tui.text import amounts, debts
from anachrony_tui.text.advice.goods import first_need, later_use
from anachrony_tui.text.advice.step import (
    Fact,
    Step,
    counted,
    holding,
    percent,
    purpose,
    spoken,
    stocked,
    warp_tile,
)

_A_WORKER, _TWO_WORKERS = "for one more Active Worker", "for two more Active Workers"


def warp(step: Step) -> Iterator[Fact]:
    """From the pick alone, since what else it brings may depend on the rivals' picks."""
    ctx, pick = step.before, step.answers[0].value
    lent = dict(g.total(lot for tile in pick for lot in debts.lent(ctx.rules, tile)))
    if not pick:
        return
    by_use: dict[str, g.Goods] = {}
    for good, count in lent.items():
        use = _lent_for(step, good, count)
        by_use[use] = (*by_use.get(use, ()), (good, count))
    # One with no use comes last, or it would seem to share the other's.
    uses = sorted(by_use, key=bool, reverse=True)
    said = {use: _TWO_WORKERS if use == _A_WORKER and by_use[use][1:] else use for use in uses}
    told = [f"{spoken(by_use[use])} {said[use]}".strip() for use in uses]
    yield Fact(f"borrows {', and '.join(told)}", 6)
    if len(ctx.player.warps) - sum(len(then.repaid) for then in step.later) < _trips_back(step):
        yield Fact("gives a Power Plant something to repay for VP next Era", 3.5)
    vp = -sum(scoring.unpaid_vp(ctx.rules, tile) for tile in pick)
    fee = f"{water} Water now, and " if (water := fare(ctx.rules, pick)) else ""
    yield Fact(f"costs {fee}{vp} VP unless you repay", -4, "adds no debt")


def _trips_back(step: Step) -> int:
    """How many debts Time Travel could turn into VP next Era."""
    ctx, end = step.before, (step, *step.foreseen)[-1].after
    room = ctx.stock[g.TRAVEL] + len(ctx.player.warps) + 1 < len(ctx.abilities.board.time_travel_vp)
    plants = sum(ctx.rules.components[t.id].kind is Kind.POWER_PLANT for t in end.player.tiles)
    return plants if room and step.has_next_era else 0


def new_debts(step: Step) -> Iterator[Fact]:
    """Those that an Action leaves on the Timeline."""
    owed = {warp.tile for warp in step.before.player.warps}
    for tile in (warp.tile for warp in step.after.player.warps if warp.tile not in owed):
        which, vp = warp_tile(step.after, tile), -scoring.unpaid_vp(step.after.rules, tile)
        told = f"puts your {which} on the Timeline, where it costs {vp} VP if left"
        yield Fact(told, -5, "adds no debt")


def _lent_for(step: Step, good: g.Good, count: int) -> str:
    if good == g.EXOSUIT:
        return "for one more trip to the Main board"
    ctx, need = step.before, first_need(step, {good: count})
    if good in ctx.rules.workers and need and ctx.stock[good]:
        return f"since the plan has work for all your {amounts.noun(good, 2)}"
    if need:
        return purpose(need[0])
    if any(then.evacuates for then in step.foreseen):
        was, now = (prospect(each).vp for each in (ctx, holding(ctx, ((good, count),))))
        if now > was:
            return f"to raise your Evacuation's worth by {now - was} VP"
    if good in ctx.rules.workers:
        return _A_WORKER
    is_kept = good in stocked(ctx) and step.has_next_era
    use = later_use(step, {good: count}) if is_kept else ""
    if use or ctx.stock[good] < count:
        return use
    return "as an easy debt to repay by Time Travel" if _trips_back(step) else "only as a reserve"


def _rolls(ctx: RuleContext) -> int:
    owed = [*majorities(ctx.rules, ctx.state), *extra_rolls(ctx.rules, ctx.state)]
    return sum(seat == ctx.seat for _, seat in owed)


def anomaly_chance(ctx: RuleContext) -> Fraction:
    """At the next Paradox phase, with the rolls that are due as the Timeline stands."""
    die = (1,) if ctx.rules.flat_paradox else ctx.rules.dice.paradox
    odds = {ctx.stock[g.PARADOX]: Fraction(1)}
    for _ in range(_rolls(ctx)):
        before, odds = odds, {}
        for (held, chance), face in product(before.items(), die):
            odds[held + face] = odds.get(held + face, 0) + chance / len(die)
    return sum((odds[held] for held in odds if held >= paradox_limit(ctx)), Fraction(0))


def _may_be_outdone(step: Step) -> bool:
    state = step.before.state
    placed = any(warp.era == state.era for player in state.players for warp in player.warps)
    automa = step.before.rules.automa_seat
    placed = placed or (automa is not None and automa not in state.waiting)
    return step.prompt == Prompt.WARP and len(step.answers[0].value) < MOST_TILES and not placed


def _as_planned(step: Step) -> RuleContext:
    """With the plan's Paradoxes and repayments, but none of its guesses at the rivals' Warps."""
    added = sum(then.change(g.PARADOX) for then in step.foreseen)
    ctx = holding(step.after, ((g.PARADOX, added),))
    repaid = {tile for then in step.foreseen for tile in then.repaid}
    ctx.player.warps = tuple(warp for warp in ctx.player.warps if warp.tile not in repaid)
    return ctx


def _more_rolls(step: Step) -> str:
    count = _rolls(step.after)
    rolls = counted(count, "Paradox roll")
    if not step.has_next_era:
        return f"means {rolls} if another Era is played (the plan ends the game first)"
    if any(then.suffers_anomaly for then in step.foreseen):  # which may take back a tile
        return f"means up to {rolls} next Era"
    told = f"means {rolls} next Era"
    if _may_be_outdone(step):
        told += f" ({'fewer if' if count > 1 else 'unless'} a rival warps more)"
    was, now, planned = map(anomaly_chance, (step.before, step.after, _as_planned(step)))
    if not now and not planned:
        return f"{told}: too few for an Anomaly yet"
    told += f": {percent(now)} risk of an Anomaly"
    if percent(planned) != percent(now):
        adding = next((then for then in step.foreseen if then.change(g.PARADOX) > 0), None)
        how = f"has used {adding.used or adding.label}" if adding and planned > now else "is done"
        return f"{told}, and {percent(planned)} once the plan {how}"
    if percent(was) == percent(now):
        return f"{told}, as before"
    return told + f", up from {percent(was)}" * bool(was)


def paradoxes(step: Step) -> Iterator[Fact]:
    before, after = step.before, step.after
    if is_last_era(after):
        return
    was, now = anomaly_chance(before), anomaly_chance(after)
    if _rolls(after) > _rolls(before):
        yield Fact(_more_rolls(step), -4.5, "adds no Paradox roll")
    elif step.suffers_anomaly:  # which clears the Paradoxes, but is no way to be safe
        return
    elif now < was and percent(now) != percent(was):
        odds = f"from {percent(was)} to {percent(now)}"
        if (planned := anomaly_chance(_as_planned(step))) > now:
            odds += f" ({percent(planned)} after the Paradox that the plan adds)"
        yield Fact(f"cuts your risk of an Anomaly next Era {odds}", 1 + 5 * float(was - now))
    elif _rolls(after) < _rolls(before):
        yield Fact("spares you a Paradox roll next Era", 1.5)
