"""The Timeline: each Era's Superproject and its whole price, and the Warp tiles on it."""

from functools import lru_cache
from typing import Final

from anachrony_tui.model.state import EraTile, Warp
from anachrony_tui.rules.core import Component
from anachrony_tui.rules.phases.paradox_rolls import majorities
from anachrony_tui.text import amounts, glyphs, targets
from anachrony_tui.text import table as words
from anachrony_tui.text.abilities import tile_faces
from anachrony_tui.text.cards import breakthrough_ways
from anachrony_tui.text.names import name, short_name
from anachrony_tui.text.phrase import (
    Part,
    Phrase,
    Span,
    dim,
    each_filled,
    filled,
    joined,
    pointing_at,
    say,
)
from anachrony_tui.ui.kit.block import TOO_TALL, Block
from anachrony_tui.ui.kit.cards import Box, Card, flush
from anachrony_tui.ui.kit.groups import Either, Grid, Row, Stack
from anachrony_tui.ui.kit.pictures import Picture
from anachrony_tui.ui.kit.texts import Text, line
from anachrony_tui.ui.kit.wrapping import unbroken
from anachrony_tui.ui.table.view import View
from anachrony_tui.ui.table.zones import figures

_FACE_DOWN_WIDTH: Final = 3
_LEAST_WIDTH: Final = 19
_NARROWEST: Final = 13
_WITHOUT_A_PRICE: Final = 0.8  # of a card's width
_LISTED_TITLE: Final = 26
_ASTEROID: Final = ("     ff", "   fff ", "  rrff ", " rrrrf ", " rrrr  ", "  rr   ")


def timeline(view: View, *, wide: bool) -> Block:
    cards = {era.era: _card(view, era) for era in view.state.timeline if not _is_bare(view, era)}
    grid = Grid(list(cards.values()), _LEAST_WIDTH, 4)
    plain = Either(_row(view, cards, impact=False), grid, by_width=wide)
    if view.state.impacted or not view.pictures or len(cards) > 4:
        return plain
    return Either(_row(view, cards, impact=True), plain)


def timeline_as_list(view: View) -> Block:
    """A line or so for each Era, for where even the smallest cards are too tall."""
    eras = [era for era in view.state.timeline if not _is_bare(view, era)]
    return Stack(*(_listed(view, era, ("card", "stripe")[n % 2]) for n, era in enumerate(eras)))


def _listed(view: View, era: EraTile, fill: str) -> Block:
    """What the question is about stays, and the rest is left to the inspector bit by bit."""
    target, id_ = targets.Era(era.era), era.superproject
    price: Phrase = []
    if id_ and era.builder is None:
        tile, place = view.rules.components[id_], targets.Tile(id_)
        price = pointing_at(place, view.keyed(place, _prices(tile)[-1]))
    here = _warps_on(view, era.era)
    own = here.get(view.seat, [])
    owed = figures.owed(view, view.seat, own, brief=True)
    debts = filled(words.YOUR_DEBTS[-1], debts=owed) if own else []
    counts = _counted(view, here) if here else []
    rolling = [seat for at, seat in majorities(view.rules, view.state) if at == era.era]
    rollers = filled(words.ROLLERS[-1], "bad", names=view.names(rolling)) if rolling else []
    places = (target, *(targets.Warp(view.seat, warp.tile) for warp in own))
    needed = debts * any(place in view.asked for place in places)
    forms = [[price, debts, counts, rollers], [price, needed, counts], [price, needed or counts]]
    told = Text(*(joined(form, dim(f" {glyphs.DOT} ")) for form in forms))
    title = _title(view, era)
    head = Box(Either(_title(view, era, lines=1), title, by_width=True), fill=_head(view, era))
    row = Row(head, told, fixed={0: _LISTED_TITLE})
    return Box(row, fill=fill, target=target, margins=(0, 0))


def _is_bare(view: View, era: EraTile) -> bool:
    owed = any(warp.era == era.era for player in view.state.players for warp in player.warps)
    return era.superproject is None and not owed and era.era != view.state.era


def _row(view: View, cards: dict[int, Block], *, impact: bool) -> Row:
    blocks: list[Block] = []
    fixed, weights = {}, {}
    for era in view.state.timeline:
        if era.era not in cards:
            fixed[len(blocks)] = _FACE_DOWN_WIDTH
        elif era.builder is not None or era.superproject is None:
            weights[len(blocks)] = _WITHOUT_A_PRICE
        unknown = Stack(line(dim(str(era.era))), line(dim(words.FACE_DOWN[-1])))
        blocks.append(cards.get(era.era) or Box(unknown, fill="faded", target=targets.Era(era.era)))
        if impact and era.era == view.state.impact_era:
            fixed[len(blocks)] = len(_ASTEROID[0])
            rock = Picture(3, _asteroid, {"r": "rock", "f": "fire"})
            blocks.append(Stack(rock, line(Span(words.IMPACT, "bad"))))
    return Row(
        *blocks, fixed=fixed, weights=weights, least_width=_LEAST_WIDTH if impact else _NARROWEST
    )


def _asteroid(width: int) -> tuple[str, ...]:
    return _ASTEROID


def _head(view: View, era: EraTile) -> str:
    return "head-key" if era.era == view.state.era else "head-era"


def _title(view: View, era: EraTile, *, lines: int = TOO_TALL) -> Text:
    target, now = targets.Era(era.era), era.era == view.state.era
    key = view.keys.get(target, "")
    is_key = key == str(era.era)
    number = say(Span(f"[{key}]", "key")) if is_key else view.keyed(target, str(era.era))
    label = (
        filled(words.ERA, era=number)
        if is_key
        else view.keyed(target, filled(words.ERA, era=era.era))
    )
    titles: list[Phrase] = [label, number]
    worth: Part = ""
    if id_ := era.superproject:
        if era.builder is None:
            marks = view.marks(view.seat, targets.Tile(id_))
            worth = say(amounts.vp(view.rules.components[id_].vp), marks)
        titles = [say(label, ": ", name(id_)), say(label, ": ", short_name(id_))]
        titles += [say(number, ": ", short_name(id_))]
    here = [say(each, f" {glyphs.DOT} ", words.NOW) for each in titles[:2] if now]
    return Text(*here, *titles, right=worth, lines=lines)


def _card(view: View, era: EraTile) -> Block:
    lines = [block for module in view.modules for block in module.era_lines(view, era.era)]
    lines += [*_warp_tiles(view, era.era), *_focus(view, era.era)]
    project, face = _project(view, era)
    # What a Superproject does is told last of all, since the inspector has that too.
    body = Stack(project, face, Box(Stack(*lines), fill=None), last=face)
    return Card(_title(view, era), flush(body), head=_head(view, era), target=targets.Era(era.era))


def _project(view: View, era: EraTile) -> tuple[Box, Box | None]:
    """Its price, and what it does."""
    if era.superproject is None:
        return Box(Text(*map(dim, words.FACE_DOWN[:2])), fill=None), None
    if era.builder is not None:
        built = each_filled(words.BUILT_BY, "dim", name=view.cast.name(era.builder))
        return Box(line(*built), fill=None), None
    tile, target = view.rules.components[era.superproject], targets.Tile(era.superproject)
    can_be_built = target in view.asked and not view.asked[target]
    return _unbuilt(tile, tuple(view.keyed(target)), can_be_built)


def _prices(tile: Component) -> list[Phrase]:
    goods = joined(
        amounts.short((lot,)) if amounts.is_chip(lot[0]) else amounts.long((lot,))
        for lot in tile.cost
    )
    ways = joined(map(unbroken, breakthrough_ways(tile)), " or ")
    return each_filled(words.PRICE, "dim", goods=goods, breakthroughs=ways)


@lru_cache(maxsize=64)
def _unbuilt(tile: Component, key: tuple[Span, ...], can_be_built: bool) -> tuple[Box, Box]:
    target = targets.Tile(tile.id)
    whole, *others = (say(*key, each) for each in _prices(tile))
    price = Either(line(whole), Text(*others), by_width=True)
    face = Text(*tile_faces(tile)) if can_be_built else Text(*map(dim, tile_faces(tile)), "")
    return Box(price, fill="stripe", target=target), Box(face, fill="stripe", target=target)


def _warps_on(view: View, era: int) -> dict[int, list[Warp]]:
    return {
        seat: warps
        for seat, player in enumerate(view.state.players)
        if (warps := [warp for warp in player.warps if warp.era == era])
    }


def _counted(view: View, here: dict[int, list[Warp]]) -> Phrase:
    counts = joined((say(view.cast.name(s), f"\u00a0{len(w)}") for s, w in here.items()), ", ")
    warped = all(figures.all_warped(view, warps) for warps in here.values())
    return filled(words.WARP_TILE_COUNTS if warped else words.TILE_COUNTS, "dim", counts=counts)


def _warp_tiles(view: View, era: int) -> list[Block]:
    here = _warps_on(view, era)
    if not here:
        return []
    lines = []
    for seat, warps in here.items():
        who = view.cast.name(seat)
        if seat != view.rules.automa_seat:  # whose tiles are blank
            template = words.YOU_OWE if view.cast.is_you(seat) else words.OWES
            lines.append(filled(template, name=who, goods=figures.owed(view, seat, warps)))
        else:
            lines.append(figures.counted(words.WARP_TILES_OF, len(warps), name=who))
    rolling = [seat for at, seat in majorities(view.rules, view.state) if at == era]
    # Whoever is choosing where to travel must see their own debts.
    choosing = targets.Era(era) in view.asked and view.seat in here
    least = [_counted(view, here), []]
    if choosing:
        own = figures.owed(view, view.seat, here[view.seat], brief=True)
        least = [lines[list(here).index(view.seat)], filled(words.YOUR_DEBTS[-1], debts=own)]
    owing = Text(joined(lines, "\n"), joined(lines, "; "), *least)
    told = each_filled(words.ROLLERS, "bad", names=view.names(rolling))
    rollers = Text(*told, *[""] * choosing)
    return [owing, rollers] if rolling else [owing]


def _focus(view: View, era: int) -> list[Block]:
    """Only a Focus that has left the present is worth a line."""
    players = view.state.players
    seats = [
        n
        for n in view.seats
        if players[n].focus == era < view.state.era and n != view.rules.automa_seat
    ]
    focus = filled(words.FOCUS, "dim", names=view.names(seats))
    return [Text(focus, *[""] * (view.seat not in seats))] if seats else []
