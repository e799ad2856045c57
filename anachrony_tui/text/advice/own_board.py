"""Facts about a turn: what it does to the player's tiles and score."""

from collections.abc import Container, Iterable, Iterator
from typing import Final

from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import Kind
from anachrony_tui.model.state import Tile
from anachrony_tui.rules import scoring
from anachrony_tui.rules.core import Ability, Action, Component, MainAction, RuleContext
from anachrony_tui.rules.measures import ALL_BREAKTHROUGHS
from anachrony_tui.rules.paradox import paradox_limit
from anachrony_tui.rules.phases.action_rounds import PASS
from anachrony_tui.rules.phases.clean_up import is_last_era
from anachrony_tui.rules.time_travel import debt
from anachrony_tui.rules.vocabulary import Line, Prompt
from anachrony_tui.text import amounts, glyphs
from anachrony_tui.text.abilities import ability_faces, tile_faces, tile_full
from anachrony_tui.text.actions import RULES, action_faces
from anachrony_tui.text.advice.crew import FORCE, workers
from anachrony_tui.text.advice.goods import first_need, supplies
from anachrony_tui.text.advice.step import (
    Fact,
    Step,
    aim,
    called,
    percent,
    purpose,
    quoted,
    spoken,
    stocked,
    warp_tile,
)
from anachrony_tui.text.advice.timeline import anomaly_chance
from anachrony_tui.text.names import name
from anachrony_tui.text.phrase import plain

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
            yield Fact(f"builds {which}{_put_to_use(step, tile)}", 5 + vp)
    for id_ in after.player.cards:
        if id_ not in before.player.cards:
            card = after.rules.components.get(id_)
            says = f", which says {quoted(tile_faces(card))}" if card and tile_full(card) else ""
            yield Fact(f"gains {name(id_)}{says}", 4)
    if len(after.player.anomalies) < len(before.player.anomalies):
        told = "removes an Anomaly" + f", which was costing you {vp} VP" * bool(vp)
        yield Fact(told, 3 + vp)
        yield from _freed(step)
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


def _put_to_use(step: Step, tile: Component) -> str:
    for number, then in enumerate(step.foreseen, 1):
        if then.answers[0].value in tile.abilities:
            gained = {n: then.change(n) for n in stocked(then.before) if then.change(n) > 0}
            need = first_need(then._replace(later=step.foreseen[number:]), gained)
            why = f" (the plan spends its yield {purpose(need[0])})" if need else ""
            return f", to use this Era{why}"
    return ""


def _freed(step: Step) -> Iterator[Fact]:
    """The spot of an Anomaly that is removed."""
    was, now = step.before.player, step.after.player
    freed = _spots(was.anomalies) - _spots(now.anomalies) - _spots(now.tiles)
    for then in step.foreseen:
        if then.built and freed & _spots(then.after.player.tiles):
            yield Fact(f"frees the spot where the plan builds {called(then.built[0])}", 3)
            return
    if freed and step.has_next_era:
        yield Fact("frees its spot for a building", 1)


def _spots(tiles: Iterable[Tile]) -> set[int]:
    return {spot for tile in tiles for spot in tile.spots}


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


def beyond_the_roll(step: Step) -> Iterator[Fact]:
    """Where the plan goes with an Exosuit that stops for a roll on its way."""
    if not step.is_gamble:
        rest = step._replace(before=step.after, after=step.outcome)
        for tile in rest.built if not step.is_whole else ():
            yield Fact(f"aims to build {called(tile)}, if the roll allows", 4)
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
    if not isinstance(action, Action) or step.answers[0].id in (FORCE, PASS):
        return
    if any(step.change(good) > 0 for good in stocked(step.before)):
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


def science(step: Step) -> Iterator[Fact]:
    """The shape that is set is sure, whatever is rolled."""
    prompt, _, shape = step.answers[-1].id.partition(":")
    if prompt != Prompt.RESEARCH or shape not in g.SHAPES or step.is_whole:
        return
    ctx = step.after
    held = {each: sum(ctx.stock[tile] for tile in g.OF_SHAPE[each]) for each in g.SHAPES}
    others = min(have for each, have in held.items() if each != shape)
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
    count = ALL_BREAKTHROUGHS.count
    is_spent = count(step.outcome) <= count(ctx)
    if is_spent or any(count(then.outcome) < count(then.before) for then in step.later):
        yield Fact(gets, 2.5)  # the plan spends some, so there may be no set
        return
    whole_set = f", which completes a set of shapes ({scoring.SET_OF_SHAPES_VP} more)"
    toward = f", toward a set of all three shapes ({scoring.SET_OF_SHAPES_VP} more)"
    if others > held[shape]:
        yield Fact(gets + whole_set, 4)
    else:
        yield Fact(gets + toward * (others == held[shape] and not is_last_era(ctx)), 2.5)
