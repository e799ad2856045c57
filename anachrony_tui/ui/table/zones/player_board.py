"""A Player board: the stock that is always in view, and the tracks and tiles below it."""

from collections.abc import Container, Iterator
from typing import Final

from anachrony_tui.model.spots import ROWS, Kind, column_of, spots_of
from anachrony_tui.model.state import Tile
from anachrony_tui.rules.actions.supply import supply_price
from anachrony_tui.rules.workers import tired_count
from anachrony_tui.text import amounts, glyphs, targets
from anachrony_tui.text import table as words
from anachrony_tui.text.abilities import tile_faces
from anachrony_tui.text.names import LEADERS, name, short_name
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
from anachrony_tui.text.refusals import brief_phrase
from anachrony_tui.ui.kit.block import Block
from anachrony_tui.ui.kit.cards import Box, Card, flush
from anachrony_tui.ui.kit.groups import Either, Grid, Row, Stack
from anachrony_tui.ui.kit.texts import Text, brief, line
from anachrony_tui.ui.kit.wrapping import unbroken
from anachrony_tui.ui.table import keys
from anachrony_tui.ui.table.view import View
from anachrony_tui.ui.table.zones import figures
from anachrony_tui.ui.table.zones.figures import APART
from anachrony_tui.ui.table.zones.offer import tile_box, worth

_CARD_WIDTH: Final = 19
_DEBTS_ON_A_LINE: Final = 6


def title(view: View, seat: int) -> Text:
    player, cast = view.state.players[seat], view.cast
    path, who = name(player.path), (cast.full_name(seat), cast.name(seat))
    leader = say(name(player.leader) if player.leader else "")
    if player.leader and targets.Tile(player.leader) not in view.asked:
        leader = pointing_at(targets.Tile(player.leader), leader)
    paths = (filled(words.PATH_OF, path=path), say(path))
    wordings: list[list[Part]] = [[each, called, leader] for called in paths for each in who]
    wordings += [[who[-1], path], [who[-1]]]
    return line(
        *(joined(each, f" {glyphs.DOT} ") for each in wordings), right=figures.score(view, seat)
    )


def stock(view: View, elsewhere: Container[object], *, roomy: bool, spelled: bool = True) -> Card:
    """Unless it is `roomy`, the tracks and the Evacuation are left to the board."""
    seat, path = view.seat, view.cast.paths[view.seat]
    debts = figures.debts(view, seat)
    owing = each_filled(words.YOUR_DEBTS, "dim", debts=debts) if debts else [dim(words.NO_DEBTS)]
    if debts and not roomy:  # the Timeline has the Eras
        owed = figures.owed(view, seat, view.ctx.player.warps)
        owing += each_filled(words.YOUR_DEBTS, "dim", debts=owed)
    if any(warp.tile in view.rules.loans for warp in view.ctx.player.warps):  # which are wordy
        owed = figures.owed(view, seat, view.ctx.player.warps, brief=True)
        owing += each_filled(words.YOUR_DEBTS, "dim", debts=owed)
        if (count := len(view.ctx.player.warps)) > _DEBTS_ON_A_LINE:
            owing.append(filled(words.MANY_DEBTS, count=count))
    goods = [figures.supplies(view, seat, spelled=spelled, between=gap) for gap in (APART, " ")]
    choice = _worker_cards(view)
    return Card(
        title(view, seat),
        Either(line(*goods), Text(goods[0]), by_width=True),
        choice or _workers(view, seat),
        Text(*owing, right=figures.paradoxes(view, seat)),
        *_tracks(view, seat) if roomy else (),
        None if choice else Text(*_actions(view, elsewhere, tiles=not roomy)),
        head=f"bright-{path}",
        fill=f"tint-{path}",
    )


def board(view: View, seat: int, elsewhere: Container[object], *, tracks: bool) -> Block:
    loose = [box for box in _loose(view, seat) if box.target not in elsewhere]
    rows = Row(*(_spots(view, seat, row) for row in ROWS))
    inside = Stack(
        Box(*_tracks(view, seat), fill=None) if tracks else None,
        rows,
        Grid(loose, _CARD_WIDTH, 4, gaps=False) if loose else None,
        growing=rows,
    )
    return Box(inside, fill=f"tint-{view.cast.paths[seat]}", margins=(0, 0))


def _worker_cards(view: View) -> Grid | None:
    """While one is to be chosen, each Worker is a card that says what it would do there."""
    cards = []
    for place, refusal in view.asked.items():
        if isinstance(place, targets.Worker):
            have = view.ctx.stock[place.good]
            label = view.keyed(place, amounts.named(place.good))
            count = dim(f"{glyphs.CROSS}{have}") if have > 1 else ""
            note = dim(brief_phrase(refusal)) if refusal else view.notes[place]
            # A long name leaves no room for the count on the narrowest card.
            title = Either(line(label, right=count), line(label), by_width=True)
            told = title, Text(note or " ", " ")
            cards.append(Box(*told, fill="bar", target=place, margins=(1, 0)))
    return Grid(cards, _CARD_WIDTH, gaps=False) if cards else None


def _workers(view: View, seat: int) -> Block:
    """Active and Tired share a line where they can, and are never run together."""
    active = say(dim(words.ACTIVE, " "), figures.workers(view, seat))
    tired = say(dim(words.TIRED, " "), figures.workers(view, seat, tired=True))
    count = tired_count(view.contexts[seat])
    counted, suits = (
        unbroken(filled(words.TIRED_COUNT, "dim", count=count)),
        say(APART, figures.exosuits(view, seat)),
    )
    return Either(
        line(say(active, APART, " ", tired), right=suits),
        Stack(Text(active, right=suits), Text(tired if count else "")),
        Text(say(active, APART, " ", counted), right=suits),
    )


def _tracks(view: View, seat: int) -> list[Block]:
    tracks = [figures.morale(view, seat), figures.time_travel(view, seat)]
    science = figures.breakthroughs(view, seat)
    held = (
        each_filled(words.BREAKTHROUGHS, "dim", tiles=science)
        if science
        else [dim(words.NO_BREAKTHROUGHS), []]
    )
    evacuation = figures.evacuation(view, seat) if view.state.players[seat].evacuation else [[]]
    told = [joined([*tracks, tiles], APART + " ") for tiles in held]
    # A plan hangs on the reward, so that takes a second line sooner than be left out.
    goal = Either(brief(*evacuation[:-1] or evacuation, lines=1), Text(evacuation[-1]))
    return [Either(line(*told), Text(told[-1])), goal]


def rival_board(view: View, seat: int) -> Card:
    path = view.cast.paths[seat]
    inside = flush(board(view, seat, (), tracks=True))
    return Card(title(view, seat), inside, head=f"bright-{path}", fill=f"tint-{path}", even=True)


def _actions(view: View, elsewhere: Container[object], *, tiles: bool) -> list[Phrase]:
    """The Actions that have no tile or board of their own, and the keys of the groups."""
    ctx, wordings = view.ctx, []
    groups: dict[str, list[str]] = {}
    if tiles and any(
        isinstance(view.place_of(id_), targets.Tile)
        for id_ in ctx.abilities.actions
        if id_ != ctx.player.leader
    ):
        groups[keys.TILES] = [words.OWN_TILES]
    for module in view.modules:
        for key, group in module.groups.items():
            groups.setdefault(key, []).append(group)
    for call in (name, short_name):
        parts = []
        for id_ in ctx.abilities.actions:
            place, leader = view.place_of(id_), id_ == ctx.player.leader
            tile = isinstance(place, targets.Tile) and not leader
            if not (tile or id_ in view.rules.main_actions or place in elsewhere):
                label = (
                    (LEADERS[id_].power if call is name else words.LEADER) if leader else call(id_)
                )
                price = say(" ", amounts.price(supply_price(ctx))) if id_ == "supply" else ""
                parts.append(view.piece(place, label, price))
        parts += (
            view.piece(targets.Key(k), Span(k, "key"), " ", joined(labels, ", "))
            for k, labels in groups.items()
        )
        wordings.append(joined(parts, APART + " " * (call is name)))
    return wordings


def _spots(view: View, seat: int, row: Kind) -> Stack:
    player = view.state.players[seat]
    tiles = {spot: tile for tile in player.tiles for spot in tile.spots}
    anomalies = {spot: tile for tile in player.anomalies for spot in tile.spots}
    free = [spot for spot in spots_of(row) if spot not in tiles | anomalies]
    blocks: list[Block] = []
    for spot in spots_of(row):
        if spot in anomalies:
            blocks.append(_anomaly(view, seat, anomalies[spot], covering=spot in tiles))
        elif spot in free:
            blocks.append(_free_spot(view, seat, row, spot, is_next=spot == free[0]))
        elif spot == tiles[spot].spots[0]:
            blocks.append(_owned(view, seat, tiles[spot].id, odd=len(blocks) % 2 == 1))
    return Stack(*blocks, even=True)


def _free_spot(view: View, seat: int, row: Kind, spot: int, *, is_next: bool) -> Box:
    target = targets.Spot(seat, spot)
    price = amounts.price(view.contexts[seat].abilities.board.spot_costs[spot])
    if target in view.asked:
        wordings = each_filled(words.GOES_HERE, kind=amounts.noun(row), number=column_of(spot) + 1)
        text = Text(*(view.keyed(target, each) for each in wordings))
    elif is_next:
        wordings = each_filled(words.NEXT_SPOT, "dim", kind=dim(amounts.noun(row)), price=price)
        # Under a tile it may go, so that a full board needs no more lines than its tiles.
        text = Text(*wordings, *[""] * (spot != spots_of(row)[0]))
    else:
        text = Text(dim(filled(words.LATER_SPOT, price=price)), "")
    marks = view.marks(seat, target)[1:]  # on a line of their own, so without the blank
    fill = "card" if is_next else "faded"
    return Box(text, Text(marks, "") if marks else None, fill=fill, target=target, margins=(1, 0))


def _owned(view: View, seat: int, id_: str, *, odd: bool = False) -> Box:
    kind, used = view.rules.components[id_].kind, view.state.players[seat].spaces.get(id_)
    marks = view.marks(seat, targets.Tile(id_))
    if used:
        marks = say(marks, " ", Span(f"({words.USED[-1]})", "dim"))
    hue = kind if kind in (*ROWS, Kind.SUPERPROJECT, Kind.ANOMALY) else "module"
    depth = "spent" if used else "shade" if odd else "tile"
    return tile_box(view, id_, fill=f"{depth}-{hue}", after=marks, named=kind not in ROWS)


def _anomaly(view: View, seat: int, tile: Tile, *, covering: bool) -> Box:
    """All plain Anomalies are one Action, but each is a place of its own to remove one from."""
    spot, own = targets.Spot(seat, tile.spots[0]), targets.Tile(tile.id)
    component, plain = view.rules.components[tile.id], tile.id == view.rules.anomalies.id
    target = spot if spot in view.asked or (plain and seat != view.seat) else own
    wordings = [say(each) for each in (words.COVERS if covering else words.BLOCKS)]
    if not plain and (faces := [face for face in tile_faces(component) if face]):
        wordings = [filled(words.ANOMALY_THAT, does=face) for face in faces]
    text = Text(*(view.keyed(target, each) for each in wordings), right=worth(component))
    return Box(text, fill="tile-anomaly", target=target, margins=(1, 0))


def _loose(view: View, seat: int) -> Iterator[Box]:
    """Tiles beside the board, and the cards that still do something."""
    ctx = view.contexts[seat]
    beside = [tile.id for tile in (*ctx.player.tiles, *ctx.player.anomalies) if not tile.spots]
    common = [id_ for id_ in view.rules.common if id_ in ctx.abilities.own_actions]
    for id_ in dict.fromkeys((*beside, *ctx.player.cards, *common * (seat == view.seat))):
        component = view.rules.components[id_]
        acts = any(ability.id == id_ for ability in component.abilities)
        if id_ in beside or acts or (component.powers and not component.abilities):
            yield _owned(view, seat, id_)
