"""What each rival has, and how the Endgame Conditions stand."""

from itertools import chain
from typing import Final

from anachrony_tui.rules.scoring import ENDGAME_VP, Standing
from anachrony_tui.rules.vocabulary import Line
from anachrony_tui.text import amounts, targets
from anachrony_tui.text import table as words
from anachrony_tui.text.abilities import tile_faces
from anachrony_tui.text.names import name, short_name
from anachrony_tui.text.phrase import Phrase, Span, dim, each_filled, filled, joined, say
from anachrony_tui.ui.kit.block import Block
from anachrony_tui.ui.kit.cards import Box, Card, flush
from anachrony_tui.ui.kit.groups import Either, Grid, Stack
from anachrony_tui.ui.kit.texts import Text, line
from anachrony_tui.ui.kit.wrapping import unbroken
from anachrony_tui.ui.table.view import View
from anachrony_tui.ui.table.zones import figures
from anachrony_tui.ui.table.zones.offer import worth
from anachrony_tui.ui.table.zones.player_board import title

_LEAST_WIDTH: Final = 25


def rivals(view: View) -> Block:
    for module in view.modules:
        if module.automa:
            return module.automa(view)
    if (seat := view.rules.automa_seat) is not None:
        return _automa(view, seat)
    # All are told in the same detail, so that they can be compared.
    levels = zip(*(_rival(view, seat) for seat in view.others(view.seat)), strict=True)
    return Either(*(Grid(cards, _LEAST_WIDTH) for cards in levels))


def rivals_in_brief(view: View) -> Block:
    """For where their cards have no room: each one's Active Workers, or else how many."""
    named, counted = [], []
    for seat in view.others(view.seat):
        who, target = view.cast.badge(seat), targets.Board(seat)
        count = figures.counted(words.ACTIVE_WORKERS, figures.active_count(view, seat))
        active = say(who, " ", dim(words.ACTIVE, " "), figures.workers(view, seat))
        named.append(Box(Text(active), target=target))
        counted.append(Box(Text(say(who, " ", count)), target=target))
    return Either(Stack(*named), Stack(*counted))


def _automa(view: View, seat: int) -> Card:
    """For one that has no card of its own."""
    return Card(
        line(view.cast.name(seat), right=figures.score(view, seat)),
        Text(dim(words.PASSED) if view.has_passed(seat) else figures.exosuits(view, seat)),
        Text(figures.supplies(view, seat, spelled=False) or dim(words.NO_GOODS)),
        Text(figures.breakthroughs(view, seat), ""),
        head=f"bright-{view.cast.paths[seat]}",
        target=targets.Score(seat),
    )


def _rival(view: View, seat: int) -> list[Card]:
    """The fullest first."""
    player = view.state.players[seat]
    suits = (
        dim(words.PASSED) if view.has_passed(seat) else figures.exosuits(view, seat, drawn=False)
    )
    goods = figures.supplies(view, seat, spelled=False) or dim(words.NO_GOODS)
    science, debts = figures.breakthroughs(view, seat), figures.debts(view, seat)
    owed = filled(words.OWES, "dim", name=view.cast.name(seat), goods=debts) if debts else ""
    tiles_out = words.WARP_TILES if figures.all_warped(view, player.warps) else words.TILES_OWED
    warps = unbroken(figures.counted(tiles_out, len(player.warps))) if debts else ""
    first = view.state.banner == seat != view.state.first
    tiles = [
        Box(
            Text(*tile_faces(tile)[-1:], right=worth(tile)),
            fill=f"tile-{tile.kind}",
            target=targets.Tile(tile.id),
            margins=(1, 0),
        )
        for tile in (view.rules.components[each.id] for each in player.tiles)
    ]
    tired = say(dim(words.TIRED, " "), figures.workers(view, seat, tired=True))
    details: list[list[Block]] = [
        [
            Either(line(goods, right=suits), Text(joined([goods, suits]))),
            Text(say(dim(words.ACTIVE, " "), figures.workers(view, seat))),
        ],
        [Text(joined([figures.paradoxes(view, seat), warps, science], figures.APART))],
        [block for module in view.modules for block in module.rival_lines(view, seat)],
        [Text(tired), Text(dim(words.FIRST_NEXT) if first else "")],
        [Text(figures.evacuation(view, seat)[-1] if player.evacuation else ""), Text(owed)],
        [*tiles],
    ]
    head, path = title(view, seat), f"bright-{player.path}"
    return [
        Card(head, *chain(*details[:count]), head=path, target=targets.Board(seat))
        for count in range(len(details), 0, -1)
    ]


def endgame(view: View) -> Card:
    lines = view.scores[view.seat].lines
    apart = {line: amounts.vp(lines[line], signed=True) for line in (Line.ENDGAME, Line.WARP_TILES)}
    to_come = filled(
        words.ALSO_AT_THE_END, "dim", endgame=apart[Line.ENDGAME], debts=apart[Line.WARP_TILES]
    )
    levels = zip(*(_condition(view, each, n) for n, each in enumerate(view.standings)), strict=True)
    return Card(
        line(*words.ENDGAME_TITLE, right=filled(words.EACH, vp=amounts.vp(ENDGAME_VP))),
        flush(Either(*(Stack(*level) for level in levels))),
        Text(to_come, ""),
    )


def _condition(view: View, standing: Standing, number: int) -> list[Box]:
    """With everyone's count, and without."""
    id_, target = standing.condition, targets.Endgame(standing.condition)
    counts = (say(view.cast.name(n), f"\u00a0{count}") for n, count in enumerate(standing.counts))
    marks = view.marks(view.seat, target)
    labels = [view.keyed(target, Span(each(id_), "strong"), marks) for each in (name, short_name)]
    leads, fill = leads_of(view, standing), ("card", "stripe")[number % 2]
    told = Either(
        *(line(label, right=lead) for label in labels for lead in leads),
        Text(say(labels[0], ": ", leads[-1])),
    )
    return [
        Box(told, Text(joined(counts, figures.APART)), fill=fill, target=target),
        Box(told, fill=fill, target=target),
    ]


def leads_of(view: View, standing: Standing) -> list[Phrase]:
    _, counts, leaders = standing
    if not leaders or len(leaders) == len(counts):
        return [dim(words.ALL_TIED if leaders else words.NOBODY_LEADS)]
    if leaders[1:]:
        return each_filled(words.TIED, names=view.names(leaders))
    (leader,) = leaders
    margin = counts[leader] - max(n for seat, n in enumerate(counts) if seat != leader)
    if margin <= 0:
        return each_filled(words.HOLDS, name=view.cast.name(leader))
    templates = words.YOU_LEAD if view.cast.is_you(leader) else words.LEADS
    return each_filled(templates, name=view.cast.name(leader), margin=margin)
