"""Facts about a turn: what it does to the rivals and to the player's goals."""

from collections.abc import Iterator
from typing import Final

from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import ROWS
from anachrony_tui.model.state import Fate
from anachrony_tui.rules import scoring
from anachrony_tui.rules.actions.construct import price_on_board
from anachrony_tui.rules.actions.evacuate import LAST_OUT_PENALTY, prospect
from anachrony_tui.rules.core import nobody
from anachrony_tui.rules.gaining import powered_suits
from anachrony_tui.rules.phases.clean_up import capital_unclaimed, is_last_era
from anachrony_tui.rules.vocabulary import Prompt
from anachrony_tui.rules.workers import placements
from anachrony_tui.text.abilities import tile_faces
from anachrony_tui.text.advice.step import Fact, Step, evacuation_need, lead, quoted
from anachrony_tui.text.names import name

_ASKED_BY: Final[dict[str, str]] = {
    Prompt.BUILD: "construct",
    Prompt.RECRUIT: "recruit",
    Prompt.RESEARCH: "research",
}


def last_spaces(step: Step) -> list[str]:
    """The Actions that it fills while a rival could still want them."""
    actions = step.before.rules.main_actions.values() if step.is_contested else ()
    was, now = step.before.state, step.after.state
    return [each.id for each in actions if each.open_spaces(was) and not each.open_spaces(now)]


def rival_could_build(step: Step) -> bool:
    """Whether one could take the building on their next turn. An automa's die seldom lets it."""
    ctx, construct = step.before, step.before.rules.main_actions["construct"]
    rows = [tile.kind for tile in step.built if tile.kind in ROWS]
    if not rows or ctx.rules.automa_seat is not None:
        return False
    for rival in (ctx.of(seat) for seat in ctx.state.waiting if seat != ctx.seat):
        price = price_on_board(rival, nobody(construct.id), rows[0], ())
        can_pay = price is not None and all(rival.stock[good] >= count for good, count in price)
        if can_pay and construct.refuse(rival) is None:
            return True
    return False


def board(step: Step) -> Iterator[Fact]:
    before, after, state = step.before, step.after, step.after.state
    for id_ in last_spaces(step):
        yield Fact(f"takes the last {name(id_)} space before a rival can", 2.2)
    if state.banner == after.seat != before.state.banner and step.has_next_era:
        yield Fact("makes you First Player next Era", 3.5)
    if (
        state.impacted
        and capital_unclaimed(before.state)
        and is_last_era(after) > is_last_era(before)
    ):
        ends = "takes the last Collapsing tile, so the game ends with this Era"
        vp, when = lead(after), "" if step.is_whole else " before the roll"
        standing = f"{abs(vp)} VP {'ahead' if vp > 0 else 'behind'}" if vp else "level"
        standing += f"{when}, with the rest of the Era to play"
        yield Fact(f"{ends} (you are {standing})", 4.5 if vp > 0 else -4.5)
    elif not step.is_whole:  # a tile's bonus comes after the roll, and so is not yet to be seen
        for tile in step.collapsing:
            yield Fact(f"takes a Collapsing tile that says {quoted(tile_faces(tile))}", 2.4)


def copied(step: Step) -> str:
    """At the World Council. Where only one Action could be, no answer names it."""
    if not step.is_at_council:
        return ""
    ctx = step.before
    asked = (_ASKED_BY.get(answer.id.partition(":")[0]) for answer in step.answers)
    id_ = next(filter(None, asked), "")
    return id_ if id_ and not ctx.rules.main_actions[id_].open_spaces(ctx.state) else ""


def council(step: Step) -> Iterator[Fact]:
    if id_ := copied(step):
        yield Fact(f"copies {name(id_)}, which has no space left", 3.5)


def race(step: Step) -> Iterator[Fact]:
    """Of the last two to Evacuate, the second loses VP."""
    before = step.before
    left = [ctx for ctx in before.everyone() if ctx.seat not in before.state.evacuated]
    can_go = [ctx for ctx in left if ctx.player.evacuation and prospect(ctx).met]
    rivals = [ctx for ctx in can_go if ctx.seat != before.seat]
    if not before.state.impacted or (len(left), len(can_go), len(rivals)) != (2, 2, 1):
        return
    is_rival_out = rivals[0].seat in before.state.waiting and powered_suits(rivals[0])
    if step.evacuates:
        yield Fact(f"goes before a rival can, as the last out loses {LAST_OUT_PENALTY} VP", 3)
    elif step.prompt == Prompt.ACTION and is_rival_out and powered_suits(before):
        told = f"may let a rival Evacuate first, which would cost you {LAST_OUT_PENALTY} VP"
        later = next((then for then in step.foreseen if then.evacuates), None)
        if later and (more := prospect(later.before).vp - prospect(before).vp) > 0:
            told += f" (the plan waits, to Evacuate for {more} VP more)"
        turn = next((each for each in (step, *step.later) if not each.is_free), None)
        yield from [Fact(told, -2.5)] * (turn is not None and not turn.evacuates)


def evacuation(step: Step) -> Iterator[Fact]:
    after = step.after
    if after.player.evacuation_vp is not None or not after.player.evacuation or step.is_gamble:
        return
    stranded = after.state.impacted and not _may_go_out(step)
    if stranded and powered_suits(step.before) and prospect(after).met:
        if step.has_next_era:
            yield Fact("uses your last Exosuit, so your Evacuation must wait for a later Era", -4)
        else:
            yield Fact("uses your last Exosuit, so you cannot Evacuate this Era", -4)
    doomed = any(each.fate is Fate.DIES for each in placements(after))
    # Then the figures would not hold on the day.
    if (stranded and is_last_era(after)) or doomed or not step.is_whole:
        return
    was, now, condition = (
        prospect(step.before),
        prospect(after),
        after.rules.evacuations[after.player.evacuation],
    )
    need = evacuation_need(after)
    kept = f"keeps the {need} that your Evacuation needs"
    # Water comes and goes, so only what one has on the day counts.
    counts = after.state.impacted or condition.needs.id != g.WATER
    if now.met != was.met and counts:
        waits = after.state.impacted and not any(then.evacuates for then in step.later)
        need += " (though the plan does not Evacuate this Era)" * (now.met and waits)
        yield (
            Fact(f"meets your Evacuation's need for {need}", 4.2)
            if now.met
            else Fact(f"drops you below the {need} that your Evacuation needs", -3, kept)
        )
    elif not now.met and now.have > was.have and counts and condition.needs.id != g.MORALE:
        yield Fact(f"brings you to {now.have} of the {need} that your Evacuation needs", 2.4)
    if now.met > was.met and now.vp < was.vp:  # it could not have gone for more
        return
    if now.vp != was.vp and (after.state.era >= after.state.impact_era or now.vp > was.vp):
        later = "" if now.met else f" (once you have {evacuation_need(after)})"
        way, weight = (
            "raises" if now.vp > was.vp else "lowers",
            (now.vp - was.vp) * (1.2 if after.state.impacted else 0.7),
        )
        yield Fact(
            f"{way} your Evacuation's worth from {was.vp} to {now.vp} VP{later}",
            weight,
            "keeps your Evacuation's worth",
        )


def _may_go_out(step: Step) -> bool:
    """Whether the player could still reach the Main board this Era."""
    ctx = step.after
    moving = any(action.further_trips(ctx) for action in ctx.abilities.actions.values())
    steps = (step, *step.later)
    return moving or any(powered_suits(each.after) or each.evacuates for each in steps)


def conditions(step: Step) -> Iterator[Fact]:
    if not step.is_whole or step.prompt == Prompt.POWER_UP:  # where the rivals gain Water too
        return
    positions = (step.before, step.after, step.end or step.after)
    tables = (scoring.standings(scoring.as_if_ended(ctx.rules, ctx.state)) for ctx in positions)
    weight = 3 if step.after.state.impacted else 0.7
    for was, now, planned in zip(*tables, strict=False):
        led, leads = step.after.seat in was.leaders, step.after.seat in now.leaders
        prize = f"{name(now.condition)} ({scoring.ENDGAME_VP} VP at the end)"
        if leads and not led:
            yield Fact(f"puts you {'level' if now.leaders[1:] else 'ahead'} in {prize}", weight)
        elif led and not leads and step.after.seat in planned.leaders:
            yield Fact(f"puts you behind in {name(now.condition)} until later in the plan", -0.4)
        elif led and not leads:
            yield Fact(f"puts you behind in {prize}", -weight, f"keeps your place in {prize}")
