"""An automa's card, in the rivals' place: what it has, what it may do next, and when it stops."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import Final, NamedTuple

from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import ROWS
from anachrony_tui.modules.registry import AUTOMAS
from anachrony_tui.modules.solo.rules.automa.actions import RESOURCE_ORDER, WORKER_ORDER
from anachrony_tui.modules.solo.text import table as words
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.text import amounts, glyphs, targets
from anachrony_tui.text.names import name
from anachrony_tui.text.phrase import Part, Phrase, Span, dim, filled, joined, say, strong
from anachrony_tui.text.targets import Target
from anachrony_tui.ui.kit.block import Block
from anachrony_tui.ui.kit.cards import Box, Card, flush
from anachrony_tui.ui.kit.groups import Either, Row, Stack
from anachrony_tui.ui.kit.texts import Text, line
from anachrony_tui.ui.kit.wrapping import unbroken
from anachrony_tui.ui.table.view import View
from anachrony_tui.ui.table.zones import figures

_ON_A_PAGE: Final = {0: 42, 1: 36}  # the widths of its two halves


class Chance(NamedTuple):
    """Something that its next roll may lead to."""

    title: Part
    faces: int
    trouble: str  # a word for why it would come to nothing
    builds: bool


def context(view: View) -> RuleContext:
    return view.contexts[view.rules.automa_seat or 0]


def card(
    view: View, target: Target, chances: Sequence[Chance], stopping: Sequence[Part], *more: Block
) -> Block:
    """`chances` are the likeliest first, and `stopping` is in several wordings."""
    ctx = context(view)
    drawn = figures.exosuits(view, ctx.seat)
    suits = line(
        drawn, figures.exosuit_count(view, ctx.seat), right=figures.paradoxes(view, ctx.seat)
    )
    held, rest = Text(*_holdings(view, ctx)), (Text(*stopping), *more, Text(_built(ctx), ""))
    odds = Box(Either(_listed(chances), _told(chances)), fill="stripe") if chances else Stack()
    column = Stack(Box(suits, held, fill=None), odds, Box(*rest, fill=None))
    beside = Row(Box(suits, held, *rest, fill=None), odds, fixed=_ON_A_PAGE)
    body = flush(Either(beside, column, by_width=True))
    return Card(_head(view), body, head=f"bright-{ctx.player.path}", target=target)


def in_brief(
    view: View, target: Target, chances: Sequence[Chance], stopping: Sequence[Part]
) -> Block:
    """For where the whole card has no room."""
    ctx = context(view)
    suits = figures.exosuits(view, ctx.seat, drawn=False)
    head = line(joined([view.cast.name(ctx.seat), suits]), right=figures.score(view, ctx.seat))
    next_ = filled(words.NEXT_BRIEFLY, "dim", actions=joined(map(_named, chances), ", "))
    body = Text(next_) if chances else Text(*stopping)
    return Card(head, body, head=f"bright-{ctx.player.path}", target=target)


def _head(view: View) -> Text:
    ctx = context(view)
    seat, who = view.seen.setup.seats[ctx.seat], view.cast.name(ctx.seat)
    spec = AUTOMAS[seat.player]
    kinds = [spec.described(seat.options), spec.title]
    if spec.title == spec.name:
        kinds = [spec.level(seat.options)]
    return line(
        *(joined([who, kind], f" {glyphs.DOT} ") for kind in (*kinds, "")),
        right=figures.score(view, ctx.seat),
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


def tiles_built(view: View) -> list[Phrase]:
    player = context(view).player
    tiles = [view.rules.components[tile.id] for tile in (*player.tiles, *player.anomalies)]
    if not tiles:
        return [dim(words.NOTHING_BUILT), []]
    shown = (
        view.piece(
            targets.Tile(tile.id),
            amounts.noun(tile.kind) if tile.kind in ROWS else name(tile.id),
            " ",
            amounts.vp(tile.vp),
        )
        for tile in sorted(tiles, key=lambda tile: tile.id)
    )
    return [filled(words.BUILT, "dim", tiles=joined(shown, ", ")), []]


def in_words(faces: int, sides: int) -> Phrase:
    return unbroken(filled(words.CHANCE, "strong", faces=faces, sides=sides))


def _listed(chances: Sequence[Chance]) -> Block:
    """A line for each Action."""
    sides = sum(each.faces for each in chances)
    rows = (
        line(
            each.title,
            right=joined([Span(each.trouble, "bad"), in_words(each.faces, sides)], ", "),
        )
        for each in chances
    )
    building = in_words(sum(each.faces for each in chances if each.builds), sides)
    return Stack(
        line(strong(words.NEXT_ROLL)),
        *rows,
        Text(filled(words.TO_CONSTRUCT, "dim", chance=building), ""),
    )


def _told(chances: Sequence[Chance]) -> Block:
    sides, told = sum(each.faces for each in chances), []
    for faces, group in groupby(chances, key=lambda each: each.faces):
        actions = [_named(each) for each in group]
        template = words.ODDS_OF_EACH if actions[1:] else words.ODDS_OF_ONE
        chance = in_words(faces, sides)
        told.append(filled(template, "dim", chance=chance, actions=joined(actions, ", ")))
    return Text(filled(words.NEXT, "dim", odds=joined(told, "; ")))


def _named(chance: Chance) -> Phrase:
    if not chance.trouble:
        return say(chance.title)
    return filled(words.IN_TROUBLE, "bad", action=chance.title, trouble=Span(chance.trouble, "bad"))
