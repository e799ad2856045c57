"""The Hypersync board: the player's three tiles, and the spaces that take them back."""

from collections.abc import Iterator, Sequence
from typing import Final

from anachrony_tui.engine.events import Event, payloads
from anachrony_tui.modules.hypersync import text as words
from anachrony_tui.modules.hypersync.rules import (
    COPY,
    COPY_FEE,
    HYPERSYNC,
    RETURN_VP,
    TILES,
    UNPAID_VP,
    Borrowed,
    Hypersync,
    HypersyncTile,
    most_tiles,
    pending,
)
from anachrony_tui.text import amounts, glyphs, targets
from anachrony_tui.text.phrase import Part, Phrase, dim, each_filled, filled, joined, say, strong
from anachrony_tui.text.targets import Target
from anachrony_tui.ui.kit.block import Block
from anachrony_tui.ui.kit.cards import Box, Card
from anachrony_tui.ui.kit.groups import Either, Grid, Stack
from anachrony_tui.ui.kit.texts import Text, brief, line
from anachrony_tui.ui.table.module_view import ModuleBoard, ModuleView
from anachrony_tui.ui.table.view import View

_GROUP: Final = "Y"
_LEAST_WIDTH: Final = 30
_STRIPES: Final = ("card", "stripe")
_ACTIONS: Final = (*(t.borrowing for t in TILES.values()), *(t.space for t in TILES.values()), COPY)


def _board(view: View) -> Block:
    rollers = most_tiles(view.state)
    extra_roll = each_filled(words.EXTRA_ROLL, "bad", names=view.names(rollers))
    borrowing = Card(
        line(*words.BORROW),
        *(_tile(view, tile, _STRIPES[n % 2]) for n, tile in enumerate(TILES.values())),
        Text(*each_filled(words.ONE_AN_ERA, "dim", vp=amounts.vp(UNPAID_VP)), ""),
        brief(*extra_roll, lines=1) if rollers else None,
        head="head-capital",
    )
    returning = Card(
        line(*words.TAKE_BACK, right=amounts.vp(RETURN_VP, signed=True)),
        *(_space(view, tile, _STRIPES[n % 2]) for n, tile in enumerate(TILES.values())),
        _fourth_space(view) if COPY in view.rules.main_actions else None,
        None if view.state.impacted else Text(*_rewards_to_come(), ""),
        head="head-capital",
    )
    return Grid([borrowing, returning], _LEAST_WIDTH, gaps=False)


def _rewards_to_come() -> Iterator[Phrase]:
    for length, template in enumerate(words.SUPERCHARGE_LATER):
        rewards = {action: each[length] for action, each in words.SUPERCHARGES.items()}
        yield filled(template, "dim", **rewards)


def _tile(view: View, tile: HypersyncTile, fill: str) -> Box:
    target = targets.Action(tile.borrowing)
    eras = [warp.era for warp in pending(view.ctx.player) if warp.tile == tile.id]
    notes = each_filled(words.ON_ERA, "bad", era=eras[0]) if eras else [dim(words.NO_WORKER), []]
    faces = [words.action_name(tile)] if eras else words.BORROWED_AS[tile.capital_action]
    told = (line(view.keyed(target, face), right=note) for face in faces for note in notes)
    return Box(Either(*told, by_width=True), fill=fill, target=target)


def _hex(view: View, space: str) -> Phrase:
    there = view.state.hexes.get(space)
    if not there:
        return view.piece(targets.Space(space), dim(glyphs.EMPTY))
    seat, target = there[0].seat, targets.Space(space)
    return view.piece(target, view.cast.badge(seat), view.marks(seat, target))


def _row(view: View, action: str, labels: Sequence[Part]) -> Block:
    keyed, hex_ = [view.keyed(targets.Action(action), each) for each in labels], _hex(view, action)
    return Either(line(*keyed, right=hex_), Text(joined([keyed[-1], hex_])), by_width=True)


def _space(view: View, tile: HypersyncTile, fill: str) -> Box:
    name, target = words.action_name(tile), targets.Action(tile.space)
    label = say(name, dim(": "), amounts.named(tile.worker))
    told = _row(view, tile.space, [label, name])
    if view.state.impacted:
        in_full, in_short = words.SUPERCHARGES[tile.capital_action]
        beside = filled(words.SUPERCHARGE[0], "dim", space=label, reward=in_short)
        below = filled(words.SUPERCHARGE[1], "dim", reward=in_full)
        in_one = line(view.keyed(target, beside), right=_hex(view, tile.space))
        told = Either(in_one, Stack(told, Text(below, "")), by_width=True)
    return Box(told, fill=fill, target=target)


def _fourth_space(view: View) -> Box:
    told = _row(view, COPY, each_filled(words.COPY_SPACE, fee=amounts.short(COPY_FEE)))
    return Box(told, fill=_STRIPES[len(TILES) % 2], target=targets.Action(COPY))


def _rival_lines(view: View, seat: int) -> Iterator[Block]:
    tiles = [
        filled(words.TILE_ON, action=words.action_name(TILES[warp.tile]), era=warp.era)
        for warp in pending(view.state.players[seat])
    ]
    if tiles:
        yield Text(filled(words.RIVAL_TILES, "dim", tiles=joined(tiles, ", ")), "")


def _places_of(view: View, events: Sequence[Event]) -> Iterator[Target]:
    return (targets.Warp(seat or 0, each.tile) for seat, each in payloads(events, Borrowed))


VIEW: Final = ModuleView(
    in_play=lambda ctx: Hypersync in ctx.state.parts,
    boards=(ModuleBoard(HYPERSYNC, words.TITLE, _board),),
    keys={action: f"{_GROUP}{number}" for number, action in enumerate(_ACTIONS, 1)},
    groups={_GROUP: words.TITLE},
    rival_lines=_rival_lines,
    places_of=_places_of,
    legend=((strong(words.TITLE), words.A_DEBT),),
)
