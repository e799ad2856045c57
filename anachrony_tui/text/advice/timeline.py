"""Facts about a turn: its debts and its Paradoxes."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import product

from anachrony_tui.model import goods as g
from anachrony_tui.rules import scoring
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.paradox import paradox_limit
from anachrony_tui.rules.phases.clean_up import is_last_era
from anachrony_tui.rules.phases.paradox_rolls import extra_rolls, majorities
from anachrony_tui.rules.vocabulary import Prompt
from anachrony_tui.text import debts
from anachrony_tui.text.advice.own_board import stocked, supplies
from anachrony_tui.text.advice.step import Fact, Step, counted, spoken


def warp(step: Step, later: Sequence[Step]) -> Iterator[Fact]:
    """From the pick alone, since what else it brings may depend on the rivals' picks."""
    ctx, pick = step.before, step.answers[0].value
    lent = dict(g.total(lot for tile in pick for lot in debts.lent(ctx.rules, tile)))
    goods = {good: count for good, count in lent.items() if good in stocked(ctx)}
    yield from supplies(step, later, goods)
    if others := tuple((good, count) for good, count in lent.items() if good not in goods):
        yield Fact(f"lends you {spoken(others)}", 1.5 + len(others))
    if pick:
        vp = -sum(scoring.unpaid_vp(ctx.rules, tile) for tile in pick)
        yield Fact(f"costs {vp} VP unless you repay", -vp / 3, "adds no debt")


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


def paradoxes(step: Step) -> Iterator[Fact]:
    before, after = step.before, step.after
    if is_last_era(after):
        return
    was, now = anomaly_chance(before), anomaly_chance(after)
    if _rolls(after) > _rolls(before):
        unless = ", unless a rival warps more" * (step.prompt == Prompt.WARP)
        risk = f"{float(now):.0%} of an Anomaly" if now else "too few for an Anomaly yet"
        rolls = counted(_rolls(after), "Paradox roll")
        yield Fact(
            f"means {rolls} next Era{unless}: {risk}", -2 - 3 * float(now), "adds no Paradox roll"
        )
    elif now < was:
        yield Fact(
            f"cuts your risk of an Anomaly next Era from {float(was):.0%} to {float(now):.0%}",
            1 + 5 * float(was - now),
        )
    elif _rolls(after) < _rolls(before):
        yield Fact("spares you a Paradox roll next Era", 1.5)
