"""Rolls and reveals, shown over the table."""

from collections.abc import Iterator, Sequence
from typing import Final

from anachrony_tui.engine.events import Event, payloads
from anachrony_tui.model import goods as g
from anachrony_tui.rules.actions.research import WILD
from anachrony_tui.rules.events import (
    Discovered,
    ImpactStruck,
    RolledExtraParadox,
    RolledParadox,
    RolledResearch,
    SufferedAnomaly,
    Warped,
)
from anachrony_tui.rules.phases.clean_up import capital_left
from anachrony_tui.rules.phases.power_up import intact_slots
from anachrony_tui.text import amounts
from anachrony_tui.text import moments as words
from anachrony_tui.text.debts import lent
from anachrony_tui.text.names import name as name_of
from anachrony_tui.text.phrase import Phrase, Span, dim, each_filled, filled
from anachrony_tui.ui.kit.block import Block, Gap
from anachrony_tui.ui.kit.die import Die, dice, in_a_row
from anachrony_tui.ui.kit.groups import Either, Stack
from anachrony_tui.ui.kit.pictures import Picture
from anachrony_tui.ui.kit.texts import Text, line
from anachrony_tui.ui.table.module_view import Moment
from anachrony_tui.ui.table.view import View

_SKIES: Final = "nndddhhsss"
_ASTEROID: Final = (
    "                    ff    ",
    "                 ffff     ",
    "              wffff       ",
    "           rrwwff         ",
    "  t       rrrrwf     t    ",
    "  t  t    rrrrf     tt  t ",
    " ttt tt  f rr  f t  tt tt ",
    " twt tt t fwwf   tt wt tt ",
    "ttttttwtt fwwwf ttttttttwt",
    "tttttttttffwwwfftttttttttt",
)
_PAINTS: Final = {
    **{"n": "night", "d": "dusk", "h": "haze", "s": "sunset"},
    **{"t": "tower", "w": "window", "r": "rock", "f": "fire"},
}


def moments(view: View, events: Sequence[Event]) -> list[Moment]:
    """In the order of an Era, from its Action rounds on."""
    of_modules = [moment for module in view.modules for moment in module.moments(view, events)]
    later = (moment for find in (_impact, _paradoxes, _warps) for moment in find(view, events))
    return [*_research(view, events), *of_modules, *later]


def _research(view: View, events: Sequence[Event]) -> Iterator[Moment]:
    """The last roll, which is the one that counts."""
    rolls = [n for n, event in enumerate(events) if event.kind == RolledResearch.kind]
    if not rolls:
        return
    since = events[rolls[-1] :]
    ((seat, roll),) = payloads(since, RolledResearch)
    name = view.cast.name(seat or 0)
    if found := payloads(since, Discovered):
        result = filled(
            words.DISCOVERS, name=name, breakthrough=amounts.named(found[0][1].breakthrough)
        )
    elif WILD in (roll.held, roll.rolled):
        result = filled(words.CHOOSES_ICON, name=name)
    else:
        result = filled(words.ROLL_AGAIN)
    held = Die(_face(roll.held), dim(words.SET))
    rolled = Die(_face(roll.rolled), dim(words.ROLLED), "science")
    yield Moment(words.RESEARCH, Stack(Gap(), dice(held, rolled), Text(result)), "science")


def _face(name: str) -> Span:
    return Span(words.ANY_ICON, "science") if name == WILD else amounts.face(name)


def _warps(view: View, events: Sequence[Event]) -> Iterator[Moment]:
    told = [_warped(view, seat or 0, each.tiles) for seat, each in payloads(events, Warped)]
    if told:
        yield Moment(words.WARP, Stack(*map(Text, told)), "neutronium")


def _warped(view: View, seat: int, tiles: Sequence[str]) -> Phrase:
    name, goods = view.cast.name(seat), g.total(c for t in tiles for c in lent(view.rules, t))
    if goods:
        return filled(words.WARPED, name=name, goods=amounts.short(goods))
    if tiles:
        return filled(words.WARPED_TILES[len(tiles) != 1], name=name, count=len(tiles))
    return filled(words.WARPED_NOTHING, "dim", name=name)


def _paradoxes(view: View, events: Sequence[Event]) -> Iterator[Moment]:
    rolls = [
        (seat or 0, roll.paradoxes, words.AN_ERA.format(era=roll.era))
        for seat, roll in payloads(events, RolledParadox)
    ]
    rolls += [
        (seat or 0, roll.paradoxes, name_of(roll.reason))
        for seat, roll in payloads(events, RolledExtraParadox)
    ]
    if not rolls:
        return
    told: list[Block] = []
    for seat, count, reason in rolls:
        template = words.PARADOXES[count != 1] if count else words.NO_PARADOX
        name, both = view.cast.name(seat), (template, words.PARADOXES_IN_SHORT)
        long, short = each_filled(both, name=name, count=count, reason=reason)
        told.append(Either(line(long), Text(short)))
    for unlucky, _ in payloads(events, SufferedAnomaly):
        told.append(Text(filled(words.ANOMALY, "bad", name=view.cast.name(unlucky or 0))))
    faces = [
        Die(str(count), view.cast.name(seat), view.cast.paths[seat]) for seat, count, _ in rolls
    ]
    # The lines say it all, so the dice are left out rather than put into words.
    thrown = Stack(Gap(), in_a_row(*faces), *told)
    body = Stack(*told) if view.rules.flat_paradox else Either(thrown, Stack(*told))
    yield Moment(words.PARADOX, body, "paradox")


def _impact(view: View, events: Sequence[Event]) -> Iterator[Moment]:
    if not payloads(events, ImpactStruck):
        return
    lost = len(set(view.ctx.abilities.board.slots) - set(intact_slots(view.ctx)))
    end = each_filled(words.END_NEARS, count=capital_left(view.state), era=view.rules.eras[-1])
    told = Stack(
        Text(words.EVACUATION_OPENS),
        Text(filled(words.SLOTS_LOST[lost != 1], count=lost)) if lost > 0 else None,
        Text(*words.CAPITAL_COLLAPSES),
        Text(*end),
    )
    picture = Picture(len(_SKIES) // 2, _skyline, _PAINTS) if view.pictures else None
    yield Moment(words.IMPACT, Either(Stack(picture, told), told), "bad")


def _skyline(width: int) -> list[str]:
    """The city goes on to either side of the asteroid."""
    rows = []
    for y, (sky, row) in enumerate(zip(_SKIES, _ASTEROID, strict=True)):
        beside = row[:8] if y > 3 else " " * 8
        wide = beside * width + row + beside[::-1] * width
        start = (len(wide) - width) // 2
        rows.append(wide[start : start + width].replace(" ", sky))
    return rows
