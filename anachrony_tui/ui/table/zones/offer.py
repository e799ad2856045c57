"""The buildings on offer: the top of both stacks of each type."""

from functools import lru_cache
from typing import Final

from anachrony_tui.model.spots import ROWS, Kind
from anachrony_tui.rules.core import Component
from anachrony_tui.text import amounts, targets
from anachrony_tui.text import table as words
from anachrony_tui.text.abilities import tile_faces
from anachrony_tui.text.names import name, short_name
from anachrony_tui.text.phrase import Part, Phrase, Span, dim, each_filled, in_role, say, strong
from anachrony_tui.text.refusals import brief_phrase
from anachrony_tui.ui.kit.block import Block
from anachrony_tui.ui.kit.cards import Box, Card, flush
from anachrony_tui.ui.kit.groups import Either, Grid, Stack
from anachrony_tui.ui.kit.palette import WORTH
from anachrony_tui.ui.kit.texts import Text, brief, line
from anachrony_tui.ui.table.view import View

_LEAST_WIDTH: Final = 19
_FACE_LINES: Final = 4


def offer(view: View) -> Block:
    return Grid([_row(view, row) for row in ROWS], _LEAST_WIDTH, len(ROWS))


def worth(tile: Component) -> Phrase:
    return in_role(WORTH, amounts.vp(tile.vp)) if tile.vp else []


def tile_box(
    view: View, id_: str, *more: Block, fill: str, after: Part = "", named: bool = False
) -> Box:
    """A tile as it looks wherever it lies: its key, what it does, and its VP."""
    target = targets.Tile(id_)
    face = _face(view.rules.components[id_], tuple(view.keyed(target)), tuple(say(after)), named)
    return Box(face, *more, fill=fill, target=target, margins=(1, 0))


@lru_cache(maxsize=512)  # so that it is fitted to its card once, and not at every move
def _face(tile: Component, key: tuple[Span, ...], after: tuple[Span, ...], named: bool) -> Block:
    faces = [say(face, *after) for face in tile_faces(tile) if face]
    faces = faces or [dim(words.NO_EFFECT, *after)]
    vp = worth(tile)
    told = brief(*(say(*key, each) for each in faces), right=vp, lines=_FACE_LINES)
    if not named:
        return told
    title = line(*(say(*key, strong(each(tile.id))) for each in (name, short_name)), right=vp)
    return Either(Stack(title, brief(*faces, lines=_FACE_LINES)), told)


def _row(view: View, row: Kind) -> Card:
    on_offer = view.state.stacks[row].on_offer
    tiles: list[Block] = [
        tile_box(view, id_, fill=("card", "stripe")[n % 2]) for n, id_ in enumerate(on_offer)
    ]
    stacks = flush(Stack(*tiles or [Box(line(dim(words.NONE_ON_OFFER)))], even=True))
    return Card(
        line(say(amounts.noun(row, 2))),
        stacks,
        _terms(view, [targets.Tile(id_) for id_ in on_offer]),
        head=f"head-{row}",
        growing=stacks,
    )


def _terms(view: View, places: list[targets.Tile]) -> Block | None:
    """While a building is being chosen, what one of this type costs, or why there can be none."""
    if not places or not all(place in view.asked for place in places):
        return None
    if all(refusals := [view.asked[place] for place in places]) and refusals[0]:
        return Text(in_role("bad", brief_phrase(refusals[0])))
    notes = {tuple(say(view.notes[place])) for place in places if not view.asked[place]}
    return (
        Text(*each_filled(words.YOU_PAY, "dim", goods=list(notes.pop())))
        if len(notes) == 1
        else None
    )
