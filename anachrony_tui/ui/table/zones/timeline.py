"""The Timeline: each Era's Superproject and its whole price, and the Warp tiles on it."""

from typing import Final

from anachrony_tui.model.state import EraTile
from anachrony_tui.rules.phases.paradox_rolls import majorities
from anachrony_tui.text import amounts, glyphs, targets
from anachrony_tui.text import table as words
from anachrony_tui.text.abilities import tile_faces
from anachrony_tui.text.cards import breakthrough_price
from anachrony_tui.text.names import name, short_name
from anachrony_tui.text.phrase import Part, Phrase, Span, dim, each_filled, filled, joined, say
from anachrony_tui.ui.kit.blocks import Block, Box, Card, Either, Grid, Row, Stack, Text, line
from anachrony_tui.ui.kit.pictures import Picture
from anachrony_tui.ui.table.view import View
from anachrony_tui.ui.table.zones import figures

_FACE_DOWN_WIDTH: Final = 3
_LEAST_WIDTH: Final = 19
_ASTEROID: Final = ("     ff", "   fff ", "  rrff ", " rrrrf ", " rrrr  ", "  rr   ")


def timeline(view: View) -> Block:
    cards = {era.era: _card(view, era) for era in view.state.timeline if not _is_bare(view, era)}
    plain = Either(_row(view, cards, impact=False), Grid(list(cards.values()), _LEAST_WIDTH, 4))
    if view.state.impacted or not view.pictures or len(cards) > 4:
        return plain
    return Either(_row(view, cards, impact=True), plain)


def _is_bare(view: View, era: EraTile) -> bool:
    owed = any(warp.era == era.era for player in view.state.players for warp in player.warps)
    return era.superproject is None and not owed and era.era != view.state.era


def _row(view: View, cards: dict[int, Block], *, impact: bool) -> Row:
    blocks: list[Block] = []
    fixed = {}
    for era in view.state.timeline:
        if era.era not in cards:
            fixed[len(blocks)] = _FACE_DOWN_WIDTH
        unknown = Stack(line(dim(str(era.era))), line(dim(words.FACE_DOWN[-1])))
        blocks.append(cards.get(era.era) or Box(unknown, fill="faded", target=targets.Era(era.era)))
        if impact and era.era == view.state.impact_era:
            fixed[len(blocks)] = len(_ASTEROID[0])
            rock = Picture(3, lambda width: _ASTEROID, {"r": "rock", "f": "fire"})
            blocks.append(Stack(rock, line(Span(words.IMPACT, "bad"))))
    return Row(*blocks, fixed=fixed)


def _card(view: View, era: EraTile) -> Block:
    target, now = targets.Era(era.era), era.era == view.state.era
    number = view.keyed(target, str(era.era)) if view.keys.get(target) else say(str(era.era))
    label = view.keyed(target, filled(words.ERA, era=era.era))
    titles: list[Phrase] = [label]
    worth: Part = ""
    project: Block | None = Text(*map(dim, words.FACE_DOWN[:2]))
    if id_ := era.superproject:
        project = _project(view, id_, era.builder)
        if era.builder is None:
            worth = say(
                amounts.vp(view.rules.components[id_].vp), view.marks(view.seat, targets.Tile(id_))
            )
        titles = [say(label, ": ", name(id_)), say(label, ": ", short_name(id_))]
        titles += [say(number, " ", short_name(id_)), label, number]
    here = [say(titles[0], f" {glyphs.DOT} ", words.NOW)] * now
    return Card(
        line(*here, *titles, right=worth),
        project,
        *(block for module in view.modules for block in module.era_lines(view, era.era)),
        *_warp_tiles(view, era.era),
        _focus(view, era.era),
        head="head-key" if now else "head-era",
        target=target,
    )


def _project(view: View, id_: str, builder: int | None) -> Block:
    if builder is not None:
        return line(*each_filled(words.BUILT_BY, "dim", name=view.cast.name(builder)))
    tile, target = view.rules.components[id_], targets.Tile(id_)
    prices = each_filled(
        words.PRICE, "dim", goods=amounts.short(tile.cost), breakthroughs=breakthrough_price(tile)
    )
    price = Text(*(view.keyed(target, each) for each in prices))
    return Box(price, Text(*tile_faces(tile), ""), fill="stripe", target=target)


def _warp_tiles(view: View, era: int) -> list[Block]:
    here = {
        seat: warps
        for seat, player in enumerate(view.state.players)
        if (warps := [warp for warp in player.warps if warp.era == era])
    }
    if not here:
        return []
    lines = []
    for seat, warps in here.items():
        who = view.cast.name(seat)
        if any(view.rules.debt(warp.tile) for warp in warps):
            template = words.YOU_OWE if view.cast.is_you(seat) else words.OWES
            lines.append(filled(template, name=who, goods=figures.owed(view, seat, warps)))
        else:
            lines.append(figures.counted(words.WARP_TILES_OF, len(warps), name=who))
    counts = joined((say(view.cast.name(s), f"\u00a0{len(w)}") for s, w in here.items()), ", ")
    rollers = view.names(seat for at, seat in majorities(view.state) if at == era)
    return [
        Text(joined(lines, "\n"), filled(words.WARP_TILE_COUNTS, "dim", counts=counts), ""),
        Text(*each_filled(words.ROLLS, "bad", names=rollers)),
    ]


def _focus(view: View, era: int) -> Block | None:
    """Only a Focus that has left the present is worth a line."""
    players = view.state.players
    seats = [
        n
        for n in view.seats
        if players[n].focus == era < view.state.era and n != view.rules.automa_seat
    ]
    if not seats:
        return None
    return Text(
        filled(words.FOCUS, "dim", names=view.names(seats)), *[""] * (view.seat not in seats)
    )
