"""The Chronobot in the rivals' place: what it has, what it may do next, and when it stops."""

from collections import Counter
from itertools import groupby
from typing import NamedTuple

from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import ROWS
from anachrony_tui.modules.registry import AUTOMAS
from anachrony_tui.modules.solo.rules.actions import RESOURCE_ORDER, WORKER_ORDER
from anachrony_tui.modules.solo.rules.board import Chronobot
from anachrony_tui.modules.solo.rules.era import stops, turns_owed
from anachrony_tui.modules.solo.rules.forecast import forecast, would_fail
from anachrony_tui.modules.solo.rules.versions import Version
from anachrony_tui.modules.solo.text import Position, title
from anachrony_tui.modules.solo.text import table as words
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.phases.action_rounds import ACTIONS_STAGE
from anachrony_tui.text import amounts, glyphs
from anachrony_tui.text.phrase import (
    Phrase,
    dim,
    each_filled,
    filled,
    joined,
    say,
    strong,
)
from anachrony_tui.ui.kit.block import Block
from anachrony_tui.ui.kit.cards import Box, Card, flush
from anachrony_tui.ui.kit.groups import Either, Row, Stack
from anachrony_tui.ui.kit.texts import Text, line
from anachrony_tui.ui.kit.wrapping import unbroken
from anachrony_tui.ui.table.view import View
from anachrony_tui.ui.table.zones import figures

_ON_A_PAGE = {0: 42, 1: 36}  # the widths of its two halves


class _Chance(NamedTuple):
    action: str
    faces: int
    fails: bool


def card(view: View) -> Block:
    version = view.rules.config(Version)
    ctx, seat = view.contexts[version.seat], view.seen.setup.seats[version.seat]
    automa, who = AUTOMAS[seat.player], view.cast.name(ctx.seat)
    kinds = (automa.described(seat.options), automa.title, "")
    head = line(
        *(joined([who, kind], f" {glyphs.DOT} ") for kind in kinds),
        right=figures.score(view, ctx.seat),
    )
    drawn = figures.exosuits(view, ctx.seat)
    suits = line(
        drawn, figures.exosuit_count(view, ctx.seat), right=figures.paradoxes(view, ctx.seat)
    )
    held, stopping = Text(*_holdings(view, ctx)), Text(*_when_it_stops(view, ctx, version))
    more = [Text(_built(ctx), "")]
    odds = _odds(ctx, version) if _rolls_again(view, ctx, version) else Stack()
    column = Stack(Box(suits, held, fill=None), odds, Box(stopping, *more, fill=None))
    beside = Row(Box(suits, held, stopping, *more, fill=None), odds, fixed=_ON_A_PAGE)
    body = Either(beside, column, by_width=True)
    return Card(
        head,
        flush(body),
        head=f"bright-{ctx.player.path}",
        target=Position(),
    )


def _holdings(view: View, ctx: RuleContext) -> list[Phrase]:
    """Where room is short, its Workers and Breakthroughs are only counted."""
    goods = [
        figures.bare(good, ctx.stock[good])
        for good in (g.WATER, *RESOURCE_ORDER)
        if ctx.stock[good]
    ]
    workers = [figures.bare(good, ctx.stock[good]) for good in WORKER_ORDER if ctx.stock[good]]
    shapes = g.total((g.SHAPE_OF[tile], ctx.stock[tile]) for tile in g.BREAKTHROUGHS)
    count = sum(ctx.stock[good] for good in WORKER_ORDER)
    science = sum(n for _, n in shapes)
    if not (goods or count or science):
        return [dim(words.HOLDS_NOTHING), []]
    counted = unbroken(figures.bare(g.WORKER, count)) if count > 1 else joined(workers)
    found = unbroken(amounts.long(((g.BREAKTHROUGH, science),))) if science else []
    lists = (
        [joined(goods), *workers, found],
        [joined(goods), counted, found],
        [joined(goods), counted, amounts.short(shapes)],
    )
    return [filled(words.HOLDS, "dim", goods=joined(each, ", ")) for each in lists]


def _built(ctx: RuleContext) -> Phrase:
    kinds = Counter(str(ctx.rules.components[tile.id].kind) for tile in ctx.player.tiles)
    tiles = amounts.long(tuple(kinds.items()))
    return filled(words.BUILT, "dim", tiles=tiles) if kinds else []


def _rolls_again(view: View, ctx: RuleContext, version: Version) -> bool:
    if view.state.stage != ACTIONS_STAGE:
        return not view.state.over
    waits = not view.has_passed(ctx.seat) and not stops(ctx, version)
    return waits and ctx.stock[g.EXOSUIT] > 0


def _when_it_stops(view: View, ctx: RuleContext, version: Version) -> list[Phrase]:
    if view.state.over:
        return [[]]
    if view.state.stage != ACTIONS_STAGE:
        return each_filled(words.EACH_ERA, "dim", count=version.least_actions)
    if view.has_passed(ctx.seat):
        return each_filled(words.HAS_PASSED, "dim")
    if stops(ctx, version):
        return [say(words.PASSES_NEXT)]
    if not ctx.stock[g.EXOSUIT]:
        return each_filled(words.LAST_TRIP)
    owed = turns_owed(view.state.part(Chronobot), version)
    wordings = {0: words.STOPS_WITH_YOU, 1: words.ONE_MORE}.get(owed, words.SOME_MORE)
    return each_filled(wordings, count=owed)


def _odds(ctx: RuleContext, version: Version) -> Block:
    """A line for each Action if there is room, or else a sentence."""
    sides = len(version.die)
    chances = [
        _Chance(action, int(chance * sides), would_fail(ctx, version, action))
        for action, chance in forecast(ctx, version)
    ]

    def in_words(faces: int) -> Phrase:
        return unbroken(filled(words.CHANCE, "strong", faces=faces, sides=sides))

    def listed(each: _Chance) -> Block:
        chance = in_words(each.faces)
        right = filled(words.FAILS, "bad", chance=chance) if each.fails else chance
        return line(title(each.action), right=right)

    told = []
    for faces, group in groupby(chances, key=lambda each: each.faces):
        actions = [_named(each) for each in group]
        template = words.ODDS_OF_EACH if actions[1:] else words.ODDS_OF_ONE
        told.append(filled(template, "dim", chance=in_words(faces), actions=joined(actions, ", ")))
    late = version.revised or ctx.state.impacted
    sites = (*ROWS, "superproject") if late else ROWS
    building = sum(each.faces for each in chances if each.action in sites)
    table = Stack(
        line(strong(words.NEXT_ROLL)),
        *map(listed, chances),
        Text(filled(words.TO_CONSTRUCT, "dim", chance=in_words(building)), ""),
    )
    sentence = Text(filled(words.NEXT, "dim", odds=joined(told, "; ")))
    return Box(Either(table, sentence), fill="stripe")


def _named(chance: _Chance) -> Phrase:
    action = say(title(chance.action))
    return filled(words.WOULD_FAIL, "bad", action=action) if chance.fails else action
