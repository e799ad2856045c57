"""Facts about a turn: what it does to the player's Workers and Exosuits."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

from anachrony_tui.model import goods as g
from anachrony_tui.model.state import Fate
from anachrony_tui.rules import scoring
from anachrony_tui.rules.actions.supply import supply_price
from anachrony_tui.rules.gaining import powered_suits
from anachrony_tui.rules.phases.action_rounds import PASS
from anachrony_tui.rules.phases.clean_up import is_last_era
from anachrony_tui.rules.time_travel import debt
from anachrony_tui.rules.vocabulary import Prompt
from anachrony_tui.rules.workers import owned, placements, returning, tired_count
from anachrony_tui.text import amounts
from anachrony_tui.text.advice.goods import USES, first_need
from anachrony_tui.text.advice.step import (
    Fact,
    Step,
    active,
    aim,
    counted,
    purpose,
    ready,
    spoken,
    warp_tile,
)
from anachrony_tui.text.phrase import plain

FORCE: Final = f"{Prompt.ACTION}:force"
_NO_EXOSUIT: Final = "needs no Exosuit"


def workers(step: Step) -> Iterator[Fact]:
    before, after = step.before, step.after
    count = sum(owned(after, worker) for worker in after.rules.workers)
    doomed = sum(each.fate is Fate.DIES for each in placements(after))
    for worker in before.rules.workers if step.is_whole else ():
        had, has, one = owned(before, worker), owned(after, worker), plain(amounts.a(worker))
        if has > had:
            which = one if had else f"your first {amounts.noun(worker)}"
            which = which if has - had == 1 else spoken(((worker, has - had),))
            if has - had == 1 and (need := first_need(step, {worker: 1})):
                use = f"whom the plan uses {purpose(need[0])} this Era"
            elif worker in USES and (worker == g.GENIUS or not had) and step.has_next_era:
                use = USES[worker]
            else:
                use = f"which makes {counted(count - doomed, 'Worker')}"
                use += " for the Eras to come" * step.has_next_era
            yield Fact(f"adds {which}, {use}", 3 + (not had))
        elif has < had:
            lost = one if had - has == 1 else spoken(((worker, had - has),))
            yield Fact(f"costs you {lost}", -2.5, "costs no Worker")
    yield from _waking(step, lost=sum(owned(before, n) for n in before.rules.workers) - count)
    for each in Counter(placements(after)) - Counter(placements(before)):
        rested = each.worker in dict(returning(after, [each]))
        if each.worker and rested and step.has_next_era and step.is_whole:
            yield Fact(f"brings the {amounts.noun(each.worker)} back Active next Era", 0.9)
        elif each.worker and each.fate is Fate.DIES:
            yield Fact(f"costs you the {amounts.noun(each.worker)}", -2, "costs no Worker")
        elif each.worker and step.has_next_era and step.is_whole:
            yield Fact(f"brings the {amounts.noun(each.worker)} back Tired next Era", -0.1)


def _waking(step: Step, lost: int) -> Iterator[Fact]:
    """A Tired Worker who is `lost` leaves that column too, and is not woken."""
    woken = tired_count(step.before) - tired_count(step.after)
    if step.answers[0].id == FORCE and not tired_count(step.before):
        yield Fact("wakes nobody, as no Worker is Tired", -4)
    elif woken > lost > 0:
        yield Fact("wakes your Tired Workers", 1 + woken * 0.6)
    elif woken > 0 >= lost and active(step.after) >= woken:
        # The Workers who were Active anyway go first.
        lows = (min(active(n.after), active(n.before) - len(n.sent)) for n in step.foreseen)
        sent = woken - min(lows, default=woken)
        if sent > 0:
            why = f" (the plan needs {sent} this Era)"
        elif (end := step.end) and not is_last_era(end):
            why = " in time for next Era" + ", when none would be Active" * (ready(end) <= woken)
        else:
            why = ""
        yield Fact(f"wakes {counted(woken, 'Tired Worker')}{why}", 1 + woken * 0.6 + 3 * (sent > 0))


def forcing(step: Step) -> Iterator[Fact]:
    """Why not Supply, which wakes the same Workers and gains Morale."""
    ctx = step.before
    if step.answers[0].id != FORCE or not tired_count(ctx):
        return
    price, water = dict(supply_price(ctx)).get(g.WATER, 0), ctx.stock[g.WATER]
    if "supply" in ctx.player.spaces:
        yield Fact("stands in for Supply, which you have used this Era", 1.5)
    elif water < price:
        yield Fact(f"stands in for Supply, which costs {price} Water (you have {water})", 1.5)
    elif not active(ctx) and not ctx.abilities.actions["supply"].free:
        yield Fact("stands in for Supply, which needs an Active Worker", 1.5)
    elif price:
        yield Fact(f"saves the {price} Water that Supply would cost", 1.5)


def passing(step: Step) -> Iterator[Fact]:
    if step.answers[0].id != PASS:
        return
    ctx, last = step.after, is_last_era(step.after)
    has, idle = powered_suits(ctx), active(ctx)
    owed = [w for w in ctx.player.warps if last and has and g.EXOSUIT in dict(debt(ctx, w.tile))]
    for warp in owed:
        tile, vp = warp_tile(ctx, warp.tile), -scoring.unpaid_vp(ctx.rules, warp.tile)
        kept = f"keeps an Exosuit to repay your {tile}, which saves {vp} VP"
        yield Fact(kept, 4, f"keeps what repays your {tile}")
    if has > len(owed):
        yield Fact(f"leaves {counted(has - len(owed), 'Exosuit')} unused", -3, _NO_EXOSUIT)
    elif has:
        yield Fact("gives up the trip that an Exosuit could make", -0.2, _NO_EXOSUIT)
    elif idle:
        what = "game" if last else "Era"
        yield Fact(f"ends your {what}, with no Exosuit left to send", 1, is_aside=not last)
    else:
        yield Fact("ends your Era, as you have no Active Worker or powered Exosuit left", 2)
    if idle and not last:
        yield Fact(f"keeps {counted(idle, 'Worker')} Active for next Era", 1.5)
    back = dict(returning(ctx, placements(ctx)))
    out = sum(back.get(good, 0) for good in ctx.rules.tired.values())
    if out and ready(ctx) and not last and "supply" not in ctx.player.spaces:
        later = f"the {counted(out, 'Worker')} that will come home Tired"
        yield Fact(f"leaves Supply for next Era, when it can also wake {later}", 1.2)


def suits(step: Step) -> Iterator[Fact]:
    had, has = powered_suits(step.before), powered_suits(step.after)
    if step.is_free:
        yield Fact("does not use up your turn", 1.4, is_aside=True)
    if step.prompt == Prompt.POWER_UP:
        return
    if has > had:
        more = f"powers {counted(has - had, 'more Exosuit')}"
        yield Fact(f"{more}, for another trip to the Main board", 3)
    elif has < had:
        which = f"1 of your {had} Exosuits" if has else "your last Exosuit"
        which = which if had - has == 1 else f"{had - has} Exosuits"
        yield Fact(f"uses {which}", -0.2 - (not has), _NO_EXOSUIT)


def powering(step: Step, other: Step | None) -> Iterator[Fact]:
    """An Exosuit is one trip to the Main board, so its worth is what the plan does with it."""
    has, workers = powered_suits(step.after), active(step.after) + tired_count(step.after)
    trips, spare = _trips(step), powered_suits((step, *step.later)[-1].after)
    if has and trips:
        uses = "; ".join([*trips, *[_spare(step, spare)] * bool(spare)])
        every = max(has, len(trips) + spare)
        share = f"{has} of " * (has < every)
        yield Fact(f"powers {share}the plan's {counted(every, 'Exosuit')} ({uses})", 6)
    elif has:
        yield Fact(f"keeps {counted(has, 'trip')} in hand, though the plan needs none", 2)
    if not has:
        yield Fact("keeps your Workers for your own board", 3)
    elif has > max(workers, len(trips)):
        yield Fact(f"powers more Exosuits than your {counted(workers, 'Worker')}", -3)
    fewer = powered_suits(other.after) - has if other and len(_trips(other)) > len(trips) else 0
    if fewer > 0 and not spare:
        yield Fact(f"gives {counted(fewer, 'trip')} fewer than powering {has + fewer}", -2)


def _spare(step: Step, count: int) -> str:
    end = (step, *step.later)[-1].after
    owes = any(g.EXOSUIT in dict(debt(end, warp.tile)) for warp in end.player.warps)
    return f"{count} kept for a debt at the end" if owes and is_last_era(end) else f"{count} spare"


def helps(step: Step) -> Iterator[str]:
    """What the trips of a plan may rest on."""
    is_short = active(step.after) < len(_trips(step))
    for then in step.later:
        if then.prompt == Prompt.WARP and then.answers[0].value:
            yield then.label
        elif is_short and tired_count(then.before) > 0 == tired_count(then.after):
            yield f"use {then.label}"
        elif powered_suits(then.after) > powered_suits(then.before):
            yield f"get an Exosuit from {then.used or then.label}"


def _trips(step: Step) -> list[str]:
    return [
        (aim(each) if number < len(step.foreseen) else "") or each.label
        for number, each in enumerate(step.later)
        if powered_suits(each.after) < powered_suits(each.before)
    ]
