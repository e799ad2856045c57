"""Facts about a turn: what it does to the player's tiles, goods, Workers and score."""

from collections import Counter
from collections.abc import Iterator, Sequence

from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import ROWS, Kind
from anachrony_tui.model.state import Fate
from anachrony_tui.rules import scoring
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.gaining import powered_suits
from anachrony_tui.rules.paradox import paradox_limit
from anachrony_tui.rules.phases.action_rounds import PASS
from anachrony_tui.rules.phases.clean_up import is_last_era
from anachrony_tui.rules.time_travel import debt
from anachrony_tui.rules.vocabulary import Line, Prompt
from anachrony_tui.rules.workers import owned, placements
from anachrony_tui.text import amounts
from anachrony_tui.text.abilities import tile_faces
from anachrony_tui.text.advice.step import Fact, Step, aim, called, counted, spoken, warp_tile
from anachrony_tui.text.names import name
from anachrony_tui.text.phrase import plain


def tiles(step: Step) -> Iterator[Fact]:
    before, after = step.before, step.after
    had_plant = any(
        before.rules.components[t.id].kind is Kind.POWER_PLANT for t in before.player.tiles
    )
    debts = sum(bool(debt(after, warp.tile)) for warp in after.player.warps)
    for tile in step.built:
        faces = [plain(face).rstrip(".") for face in tile_faces(tile) if face]
        does = f" ({faces[len(faces) // 2]})" if faces and not is_last_era(before) else ""
        if tile.kind is Kind.POWER_PLANT and not had_plant and debts and does:
            yield Fact(
                f"builds your first Power Plant{does}, so you can repay Warp tiles for VP", 5
            )
        else:
            yield Fact(f"builds {called(tile)}{does}", 4 if tile.kind in ROWS else 5)
    for id_ in after.player.cards:
        if id_ not in before.player.cards:
            yield Fact(f"gains {name(id_)}", 3)
    if len(after.player.anomalies) < len(before.player.anomalies):
        yield Fact("removes an Anomaly", 3)
    elif len(after.player.anomalies) > len(before.player.anomalies):
        yield Fact("brings you an Anomaly", -3.5)
    elif (count := step.change(g.PARADOX)) > 0 and not is_last_era(after):
        held = f"{after.stock[g.PARADOX]} of the {paradox_limit(after)} that make an Anomaly"
        yield Fact(f"adds {spoken(((g.PARADOX, count),))}, for {held}", -2, "adds no Paradox")
    elif count < 0:
        yield Fact(f"removes {spoken(((g.PARADOX, -count),))}", 1.5)


def score(step: Step) -> Iterator[Fact]:
    was, now = (_lines(ctx) for ctx in (step.before, step.after))
    changes = {line: now[line] - was.get(line, 0) for line in now if now[line] != was.get(line, 0)}
    if step.evacuates:
        yield Fact(f"scores {changes.pop(Line.EVACUATION, 0)} VP for your Evacuation", 9)
    for tile in step.repaid:
        back = warp_tile(step.before, tile)
        if step.change(g.TRAVEL) > 0 and (vp := changes.pop(Line.TIME_TRAVEL, 0)):
            yield Fact(f"repays your {back}, for {vp} VP on the Time Travel track", 3 + vp)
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
        track = " on the Time Travel track" * (set(changes) == {Line.TIME_TRAVEL})
        yield Fact(f"scores {vp} VP{track}", 1 + vp)
    elif vp < 0:
        yield Fact(f"costs {-vp} VP", vp)


def _lines(ctx: RuleContext) -> dict[str, int]:
    """As the Endgame Conditions and the debts will not change them."""
    return {line: vp for line, vp in scoring.banked_lines(ctx).items() if line != Line.WARP_TILES}


def workers(step: Step) -> Iterator[Fact]:
    before, after = step.before, step.after
    count = sum(owned(after, worker) for worker in after.rules.workers)
    for worker in before.rules.workers if step.is_whole else ():
        had, has, one = owned(before, worker), owned(after, worker), plain(amounts.a(worker))
        if has > had:
            which = one if had else f"your first {amounts.noun(worker)}"
            yield Fact(f"adds {which}, which makes {counted(count, 'Worker')}", 2.5 + (not had))
        elif has < had:
            yield Fact(f"costs you {one}", -2.5, "keeps all your Workers")
    if (woken := _tired(before) - _tired(after)) > 0 and _active(after) >= woken:
        idle = powered_suits(after) - _active(before)
        why = f" for the {counted(idle, 'Exosuit')} that you have nobody to send in" * (idle > 0)
        yield Fact(f"wakes {counted(woken, 'Worker')}{why}", 1 + woken * 0.6 + (idle > 0))
    for each in Counter(placements(after)) - Counter(placements(before)):
        if each.worker and each.fate is Fate.MOTIVATED and not is_last_era(after) and step.is_whole:
            yield Fact(f"brings the {amounts.noun(each.worker)} back Active next Era", 0.9)
        elif each.worker and each.fate is Fate.DIES:
            yield Fact(f"costs you the {amounts.noun(each.worker)}", -2, "keeps all your Workers")


def suits(step: Step) -> Iterator[Fact]:
    before, after = step.before, step.after
    had, has = powered_suits(before), powered_suits(after)
    if step.answers[0].id == PASS:
        if has:
            yield Fact(f"leaves {counted(has, 'Exosuit')} unused", -3)
        else:
            yield Fact("ends your Era with every Exosuit used", 2)
        out = sum(each.worker is not None and each.fate is Fate.TIRED for each in placements(after))
        if out and not is_last_era(after) and "supply" not in after.player.spaces:
            later = f"the {counted(out, 'Worker')} that will come home Tired"
            yield Fact(f"leaves Supply for next Era, when it can also wake {later}", 1.2)
        if _active(after) and not is_last_era(after):
            yield Fact(f"keeps {counted(_active(after), 'Worker')} Active for next Era", 1)
    elif step.is_free:
        yield Fact("is a Free Action, so your turn goes on", 1.4)
    elif step.prompt == Prompt.POWER_UP:
        return
    elif has > had:
        yield Fact(f"powers {counted(has - had, 'more Exosuit')}", 2)
    elif has < had:
        yield Fact(
            f"uses {'an' if has else 'your last'} Exosuit", -0.2 - (not has), "needs no Exosuit"
        )


def powering(step: Step, later: Sequence[Step], other: Step | None) -> Iterator[Fact]:
    """An Exosuit is one trip to the Main board, so its worth is what the plan does with it."""
    has, workers = powered_suits(step.after), _active(step.after) + _tired(step.after)
    trips = [
        aim(each) or each.label
        for each in later
        if powered_suits(each.after) < powered_suits(each.before)
    ]
    if has and trips:
        uses = "; ".join([*trips[:has], *["more"] * (len(trips) < has)])
        yield Fact(f"gives {counted(has, 'trip')} to the Main board (the plan: {uses})", 6)
    if not has:
        yield Fact("keeps your Workers for your own board", 3)
    elif has > workers:
        yield Fact(f"powers more Exosuits than your {counted(workers, 'Worker')}", -3)
    if other and (fewer := powered_suits(other.after) - has) > 0:
        yield Fact(f"gives {counted(fewer, 'trip')} fewer than powering {has + fewer}", -2)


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
    for era in (each for each in ahead if each.superproject and each.builder is None):
        ways = map(dict, ctx.rules.components[era.superproject or ""].breakthroughs)
        if any(way.get(shape, 0) > held[shape] for way in ways) and others <= held[shape]:
            yield Fact(f"{gets}, a shape that {name(era.superproject or '')} asks for", 3)
            return
    whole_set = f", which completes a set of shapes ({scoring.SET_OF_SHAPES_VP} more)"
    yield Fact(gets + whole_set * (others > held[shape]), 2 + 2 * (others > held[shape]))


def _active(ctx: RuleContext) -> int:
    return sum(ctx.stock[worker] for worker in ctx.rules.workers)


def _tired(ctx: RuleContext) -> int:
    return sum(ctx.stock[good] for good in ctx.rules.tired.values())
