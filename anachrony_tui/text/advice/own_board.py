"""Facts about a turn: what it does to the player's tiles, goods, Workers and score."""

from collections import Counter
from collections.abc import Container, Iterator
from typing import Final

from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import Kind
from anachrony_tui.model.state import Fate
from anachrony_tui.rules import scoring
from anachrony_tui.rules.actions.supply import supply_cost
from anachrony_tui.rules.core import Ability, Action, MainAction, RuleContext
from anachrony_tui.rules.gaining import powered_suits
from anachrony_tui.rules.paradox import paradox_limit
from anachrony_tui.rules.phases.action_rounds import PASS
from anachrony_tui.rules.phases.clean_up import is_last_era
from anachrony_tui.rules.time_travel import debt
from anachrony_tui.rules.vocabulary import Line, Prompt
from anachrony_tui.rules.workers import owned, placements, returning, tired_count
from anachrony_tui.text import amounts, glyphs
from anachrony_tui.text.abilities import ability_faces, tile_faces, tile_full
from anachrony_tui.text.actions import RULES, action_faces
from anachrony_tui.text.advice.goods import USES, first_need, supplies
from anachrony_tui.text.advice.step import (
    Fact,
    Step,
    active,
    aim,
    called,
    counted,
    percent,
    purpose,
    quoted,
    ready,
    spoken,
    warp_tile,
)
from anachrony_tui.text.advice.timeline import anomaly_chance
from anachrony_tui.text.names import name
from anachrony_tui.text.phrase import plain

_FORCE: Final = f"{Prompt.ACTION}:force"
_NO_EXOSUIT: Final = "needs no Exosuit"
_LIKELY: Final = 0.5
_TILE_LINES: Final = (Line.BUILDINGS, Line.SUPERPROJECTS, Line.ANOMALIES)


def tiles(step: Step) -> Iterator[Fact]:
    before, after = step.before, step.after
    had_plant = any(
        before.rules.components[t.id].kind is Kind.POWER_PLANT for t in before.player.tiles
    )
    debts = sum(bool(debt(after, warp.tile)) for warp in after.player.warps)
    vp = _tile_vp(step)
    worth = f" ({vp} VP)" * bool(vp)
    for tile in step.built:
        used = any(then.answers[0].value in tile.abilities for then in step.foreseen)
        if is_last_era(before) and not used:
            yield Fact(f"builds {called(tile)}" + f", which is worth {vp} VP" * bool(vp), 4 + vp)
        elif tile.kind is Kind.POWER_PLANT and not had_plant and debts:
            first = f"builds your first Power Plant{worth}"
            yield Fact(f"{first}, so you can repay Warp tiles for VP", 5 + vp)
        else:
            which = f"{called(tile)}{worth} that says {quoted(tile_faces(tile))}"
            yield Fact(f"builds {which}{', to use this Era' * used}", 5 + vp)
    for id_ in after.player.cards:
        if id_ not in before.player.cards:
            card = after.rules.components.get(id_)
            says = f", which says {quoted(tile_faces(card))}" if card and tile_full(card) else ""
            yield Fact(f"gains {name(id_)}{says}", 4)
    if len(after.player.anomalies) < len(before.player.anomalies):
        yield Fact("removes an Anomaly" + f", which was costing you {vp} VP" * bool(vp), 3 + vp)
    elif step.suffers_anomaly:
        loss, due = -_score_changes(step).get(Line.ANOMALIES, 0), anomaly_chance(before)
        told = "brings you an Anomaly" + f" ({loss} VP)" * (loss > 0)
        if due > _LIKELY and step.has_next_era:
            told += f", though one was {percent(due)} likely next Era anyway"
        yield Fact(told, -3.5 - loss, line=Line.ANOMALIES if loss > 0 else "")
    elif (count := step.change(g.PARADOX)) > 0 and not is_last_era(after):
        held = f"{after.stock[g.PARADOX]} of the {paradox_limit(after)} that make an Anomaly"
        yield Fact(f"adds {spoken(((g.PARADOX, count),))}, for {held}", -2, "adds no Paradox")
    elif count < 0:
        yield Fact(f"removes {spoken(((g.PARADOX, -count),))}", 1.5)


def _tile_vp(step: Step) -> int:
    """What the one tile that was built or removed is worth. It is told with that tile."""
    removed = len(step.before.player.anomalies) - len(step.after.player.anomalies)
    changes = _score_changes(step)
    vp = sum(changes.get(line, 0) for line in _TILE_LINES)
    if (len(step.built), removed) == (1, 0):  # what it adds to other tiles is not its own worth
        return max(0, min(vp, step.built[0].vp))
    return max(0, vp) if (len(step.built), removed) == (0, 1) else 0


def _score_changes(step: Step) -> dict[str, int]:
    was, now = (settled_lines(ctx) for ctx in (step.before, step.after))
    return {line: now[line] - was.get(line, 0) for line in now if now[line] != was.get(line, 0)}


def score(step: Step, besides: Container[str]) -> Iterator[Fact]:
    changes = {line: vp for line, vp in _score_changes(step).items() if line not in besides}
    if told := _tile_vp(step):
        rest = sum(changes.pop(line, 0) for line in _TILE_LINES) - told
        changes |= {Line.BUILDINGS: rest} if rest else {}
    if step.evacuates:
        yield Fact(f"scores {changes.pop(Line.EVACUATION, 0)} VP for your Evacuation", 9)
    if step.repaid:
        back = " and ".join(warp_tile(step.before, tile) for tile in step.repaid)
        if step.change(g.TRAVEL) > 0 and (vp := changes.pop(Line.TIME_TRAVEL, 0)):
            extra = changes.pop(Line.VP_TOKENS) if changes.get(Line.VP_TOKENS, 0) > 0 else 0
            told += vp + extra
            gain = f"{vp} VP on the Time Travel track" + f" plus {extra} more" * bool(extra)
            yield Fact(f"repays your {back}, for {gain}", 3 + vp + extra)
        else:
            yield Fact(f"takes your {back} off the Timeline", 3)
    if (morale := step.change(g.MORALE)) and (vp := changes.pop(Line.MORALE, 0)) is not None:
        steps, worth = (
            f"{abs(morale)} Morale",
            f" ({amounts.number(vp, signed=True)} VP)" * bool(vp),
        )
        if morale > 0:
            yield Fact(f"gains {steps}{worth}", 0.8 + vp, "keeps your Morale")
        else:
            yield Fact(f"costs {steps}{worth}", vp - 1, "keeps your Morale")
    if (vp := sum(changes.values())) > 0:
        more = " more" * bool(told or step.evacuates)
        yield Fact(f"scores {vp}{more} VP{_where(changes) or _bonus(step)}", 1 + vp)
    elif vp < 0:
        yield Fact(f"costs {-vp} VP{_where(changes)}", vp)


def _bonus(step: Step) -> str:
    quotes = (quoted(tile_faces(tile)) for tile in step.collapsing if step.is_whole)
    return next((f", with a Collapsing tile that says {n}" for n in quotes if glyphs.STAR in n), "")


def _where(changes: dict[str, int]) -> str:
    """On the score pad, unless the VP are plain tokens."""
    line, *others = changes
    if others:
        return ""
    if line == Line.TIME_TRAVEL:
        return " on the Time Travel track"
    return "" if line in (Line.VP_TOKENS, *_TILE_LINES) else f" from {line}"


def settled_lines(ctx: RuleContext) -> dict[str, int]:
    """As on the score pad, but for the Endgame Conditions and the penalty for debts."""
    lines = scoring.banked_lines(scoring.as_if_ended(ctx.rules, ctx.state)[ctx.seat])
    return {line: vp for line, vp in lines.items() if line != Line.WARP_TILES}


def workers(step: Step) -> Iterator[Fact]:
    before, after = step.before, step.after
    count = sum(owned(after, worker) for worker in after.rules.workers)
    for worker in before.rules.workers if step.is_whole else ():
        had, has, one = owned(before, worker), owned(after, worker), plain(amounts.a(worker))
        if has > had:
            which = one if had else f"your first {amounts.noun(worker)}"
            if need := first_need(step, {worker: 1}):
                use = f"whom the plan uses {purpose(need[0])} this Era"
            elif worker in USES and (worker == g.GENIUS or not had) and step.has_next_era:
                use = USES[worker]
            else:
                use = f"which makes {counted(count, 'Worker')}"
                use += " for the Eras to come" * step.has_next_era
            yield Fact(f"adds {which}, {use}", 3 + (not had))
        elif has < had:
            yield Fact(f"costs you {one}", -2.5, "keeps all your Workers")
    yield from _waking(step, lost=sum(owned(before, n) for n in before.rules.workers) - count)
    for each in Counter(placements(after)) - Counter(placements(before)):
        rested = each.worker in dict(returning(after, [each]))
        if each.worker and rested and step.has_next_era and step.is_whole:
            yield Fact(f"brings the {amounts.noun(each.worker)} back Active next Era", 0.9)
        elif each.worker and each.fate is Fate.DIES:
            yield Fact(f"costs you the {amounts.noun(each.worker)}", -2, "keeps all your Workers")
        elif each.worker and step.has_next_era and step.is_whole:
            yield Fact(f"brings the {amounts.noun(each.worker)} back Tired next Era", -0.1)


def _waking(step: Step, lost: int) -> Iterator[Fact]:
    """A Tired Worker who is `lost` leaves that column too, and is not woken."""
    woken = tired_count(step.before) - tired_count(step.after)
    if step.answers[0].id == _FORCE and not tired_count(step.before):
        yield Fact("wakes nobody, as no Worker is Tired", -4)
    elif woken > lost > 0:
        yield Fact("wakes your Tired Workers", 1 + woken * 0.6)
    elif woken > 0 >= lost and active(step.after) >= woken:
        # The Workers who were Active anyway go first.
        sent = woken - min((active(then.after) for then in step.foreseen), default=woken)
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
    if step.answers[0].id != _FORCE or not tired_count(ctx):
        return
    price, water = dict(supply_cost(ctx)).get(g.WATER, 0), ctx.stock[g.WATER]
    if "supply" in ctx.player.spaces:
        yield Fact("stands in for Supply, which you have used this Era", 1.5)
    elif water < price:
        yield Fact(f"stands in for Supply, which costs {price} Water (you have {water})", 1.5)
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
    elif idle and not has:
        yield Fact("ends your Era, with no Exosuit left to send", 0.5, is_aside=True)
    elif not has:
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


def beyond_the_roll(step: Step) -> Iterator[Fact]:
    """Where the plan goes with an Exosuit that stops for a roll on its way."""
    if not step.is_gamble:
        return
    for action in step.before.rules.main_actions.values():
        was, now = (_standing(ctx, action) for ctx in (step.after, step.outcome))
        if now > was:
            done = step._replace(before=step.after, after=step.outcome, answers=step.answers[-1:])
            yield Fact(_goal(done._replace(is_whole=True), name(action.id)), 3.1)


def _goal(done: Step, action: str) -> str:
    if aim(done):
        return f"aims to {aim(done)} after the roll"
    # After a second roll, what the search found there would be luck.
    rolled = sum(done.after.state.rolls.values()) - sum(done.before.state.rolls.values())
    found = (fact for find in (tiles, workers, supplies) for fact in find(done))
    gains = sorted((fact for fact in found if fact.weight > 1), key=lambda fact: -fact.weight)
    there = f", where the plan {gains[0].words}" if gains and rolled == 1 else ""
    return f"heads for {action} after the roll{there}"


def _standing(ctx: RuleContext, action: MainAction) -> int:
    hexes = (ctx.state.hexes.get(space.id, ()) for space in action.spaces)
    return sum(each.seat == ctx.seat for hex_ in hexes for each in hex_)


def in_general(step: Step) -> Iterator[Fact]:
    """What the Action is for, when nothing that it gains can be read off the position."""
    action = step.answers[0].value
    if not isinstance(action, Action) or step.answers[0].id in (_FORCE, PASS):
        return
    if isinstance(action, Ability) and action.effect.is_idle(step.before):
        yield Fact("has nothing to work on", -4)
    elif isinstance(action, Ability) and action.kind is Kind.POWER_PLANT and step.is_whole:
        focus = step.after.player.focus
        built = (tile for then in step.foreseen for tile in then.built)
        if project := next((tile for tile in built if tile.kind is Kind.SUPERPROJECT), None):
            yield Fact(f"puts your Focus on Era {focus}, and the plan builds {called(project)}", 4)
        else:
            yield Fact(f"only puts your Focus on Era {focus}, and repays nothing", -1)
    elif isinstance(action, Ability) and action.id not in RULES:
        yield Fact(f"does this: {quoted(ability_faces(action))}", 1)
    elif plain((faces := action_faces(action.id))[0]) != name(action.id):
        yield Fact(f"does this: {quoted(faces[:1])}", 1)


def powering(step: Step, other: Step | None) -> Iterator[Fact]:
    """An Exosuit is one trip to the Main board, so its worth is what the plan does with it."""
    has, workers = powered_suits(step.after), active(step.after) + tired_count(step.after)
    trips = _trips(step)
    if has and trips:
        uses = "; ".join([*trips[:has], *[f"{has - len(trips)} spare"] * (len(trips) < has)])
        yield Fact(f"gives {counted(has, 'trip')} to the Main board (the plan: {uses})", 6)
    elif has:
        yield Fact(f"keeps {counted(has, 'trip')} in hand, though the plan needs none", 2)
    if not has:
        yield Fact("keeps your Workers for your own board", 3)
    elif has > max(workers, len(trips)):
        yield Fact(f"powers more Exosuits than your {counted(workers, 'Worker')}", -3)
    if other and (fewer := powered_suits(other.after) - has) > 0 and len(_trips(other)) > has:
        yield Fact(f"gives {counted(fewer, 'trip')} fewer than powering {has + fewer}", -2)


def _trips(step: Step) -> list[str]:
    return [
        (aim(each) if number < len(step.foreseen) else "") or each.label
        for number, each in enumerate(step.later)
        if powered_suits(each.after) < powered_suits(each.before)
    ]


def science(step: Step) -> Iterator[Fact]:
    """The shape that is set is sure, whatever is rolled."""
    prompt, _, shape = step.answers[-1].id.partition(":")
    if prompt != Prompt.RESEARCH or shape not in g.SHAPES or step.is_whole:
        return
    ctx = step.after
    held = {each: sum(ctx.stock[tile] for tile in g.OF_SHAPE[each]) for each in g.SHAPES}
    others = min(count for each, count in held.items() if each != shape)
    gets = f"gets {plain(amounts.a(shape))} (1 VP)"
    ahead = (each for each in ctx.state.timeline if each.era >= ctx.player.focus)
    planned = {tile.id for then in step.later for tile in then.built}
    for era in (each for each in ahead if each.superproject and each.builder is None):
        if is_last_era(ctx) and era.superproject not in planned:
            continue
        ways = map(dict, ctx.rules.components[era.superproject or ""].breakthroughs)
        if any(way.get(shape, 0) > held[shape] for way in ways) and others <= held[shape]:
            yield Fact(f"{gets}, a shape that {name(era.superproject or '')} asks for", 3)
            return
    whole_set = f", which completes a set of shapes ({scoring.SET_OF_SHAPES_VP} more)"
    toward = f", toward a set of all three shapes ({scoring.SET_OF_SHAPES_VP} more)"
    if others > held[shape]:
        yield Fact(gets + whole_set, 4)
    else:
        yield Fact(gets + toward * (others == held[shape] and not is_last_era(ctx)), 2.5)
