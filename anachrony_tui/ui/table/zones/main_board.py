"""The Main board: a card for each Action, with its spaces and who stands on them."""

from collections.abc import Container, Iterable, Sequence
from functools import lru_cache
from typing import Final

from anachrony_tui.engine.chance import rank
from anachrony_tui.model import goods as g
from anachrony_tui.rules.actions.main_board import CAPITAL, collapsing_tile, fee_of, is_closed
from anachrony_tui.rules.core import MainAction, Space
from anachrony_tui.rules.vocabulary import Prompt
from anachrony_tui.text import amounts, glyphs, targets
from anachrony_tui.text import table as words
from anachrony_tui.text.abilities import tile_faces
from anachrony_tui.text.actions import action_faces
from anachrony_tui.text.names import name, short_name
from anachrony_tui.text.phrase import (
    Part,
    Phrase,
    dim,
    each_filled,
    filled,
    in_role,
    joined,
    plain,
    say,
)
from anachrony_tui.text.refusals import brief_phrase
from anachrony_tui.ui.kit.block import Block
from anachrony_tui.ui.kit.cards import Card
from anachrony_tui.ui.kit.groups import Either, Grid, Row, Stack
from anachrony_tui.ui.kit.pictures import Hexagon, Picture
from anachrony_tui.ui.kit.texts import Text, brief, line
from anachrony_tui.ui.table.view import View
from anachrony_tui.ui.table.zones import figures

_LEAST_WIDTH: Final = 19
_HEX_WIDTH: Final = 7
_SKY: Final = "aabbccdd"
_SKYLINE: Final = dict(
    zip("abcd#o*", ("night", "dusk", "haze", "sunset", "tower", "window", "fire"), strict=True)
)


def main_board(view: View, elsewhere: Container[object]) -> list[Block]:
    """With the Capital and hexes; with hexes; and plain. `elsewhere` is on the modules' boards."""
    actions = [a for a in view.rules.main_actions.values() if targets.Action(a.id) not in elsewhere]
    forms = [action_cards(view, action) for action in actions]
    plain = Grid([each[-1] for each in forms], _LEAST_WIDTH, 4)
    if not view.pictures:
        return [plain]
    skyline = Picture(3, _ruins if view.state.impacted else _skyline, _SKYLINE)
    drawn = Grid([each[0] for each in forms], _LEAST_WIDTH, 4)
    return [Stack(skyline, drawn, growing=drawn), drawn, plain]


def action_cards(
    view: View, action: MainAction, *more: Block, across: bool = False, head: str = ""
) -> list[Card]:
    """With its spaces as hexes, if pictures can be drawn; and in words, in one line if `across`."""
    target = targets.Action(action.id)
    title = line(*(view.keyed(target, each) for each in (name(action.id), short_name(action.id))))
    in_words, notes = (
        _spaces(view, action, across=across),
        _notes(view, action, _why_not(view, action)),
    )
    in_capital = action.group == CAPITAL or action.id == "council"
    head = head or ("head-capital" if in_capital else "head-outback")
    forms = [_hexes(view, action, in_words), in_words] if view.pictures else [in_words]
    return [Card(title, spaces, *more, *notes, head=head, target=target) for spaces in forms]


def action_card(view: View, action: MainAction, *more: Block, head: str) -> Card:
    return action_cards(view, action, *more, head=head)[-1]


def _opens_later(view: View, action: MainAction) -> bool:
    return action.id == "evacuate" and not view.state.impacted


def _visitors(view: View, space: Space) -> list[int]:
    return [each.seat for each in view.state.hexes.get(space.id, ())]


def _terms(view: View, space: Space) -> Sequence[Phrase]:
    """What an open space costs and gives, in several wordings."""
    fee = amounts.short(fee_of(view.state, space))
    if tile := collapsing_tile(view.ctx, space):
        return tile_faces(tile)
    if space.yields:
        return [amounts.short(((space.yields, 1),), signed=True)]
    if space.optional:
        return each_filled(words.GO_FIRST, goods=fee)
    return [filled(words.COSTS, goods=fee), fee] if fee else [say(words.FREE)]


def _about_the_exosuit(view: View, space: Space) -> list[Phrase]:
    """What follows its owner's name, in two wordings. One that is an answer names its Worker."""
    target, (*_, suit) = targets.Space(space.id), view.state.hexes[space.id]
    marks = view.marks(suit.seat, target)
    if target in view.asked and suit.worker and suit.seat == view.seat:
        return [say(" ", amounts.named(suit.worker)), marks]
    return [marks]


def _labels(view: View, space: Space) -> list[Phrase]:
    target = targets.Space(space.id)
    if seats := _visitors(view, space):
        badge = view.cast.badge(seats[0])
        return [view.piece(target, badge, each) for each in _about_the_exosuit(view, space)]
    if is_closed(view.state, space):
        return [view.piece(target, dim(words.COLLAPSED[0]))]
    ring = "" if view.keys.get(target) else dim(glyphs.EMPTY, " ")
    return [view.piece(target, ring, each) for each in _terms(view, space)]


def _spaces(view: View, action: MainAction, *, across: bool = False) -> Block | None:
    if action.spaces[0].pool:
        seats = _visitors(view, action.spaces[0])
        fee = amounts.short(action.spaces[0].fee)
        badges = joined(map(view.cast.badge, dict.fromkeys(seats)))
        return Text(filled(words.COSTS, goods=fee)) if fee else Text(badges, "") if seats else None
    labels = [_labels(view, space) for space in action.spaces]
    levels = [[each[min(n, len(each) - 1)] for each in labels] for n in range(3)]
    if across:
        return brief(*(joined(level, figures.APART) for level in levels), lines=1)
    return Text(*(joined(level, "\n") for level in levels), *map(joined, levels))


def _hexes(view: View, action: MainAction, in_words: Block | None) -> Block | None:
    if any(collapsing_tile(view.ctx, space) for space in action.spaces):
        return in_words  # their tiles need words
    if _opens_later(view, action):
        return Hexagon(dim(words.SHUT), fill="hex")
    hexes = [_hexagon(view, space) for space in action.spaces]
    apart = Row(*hexes, least_width=_HEX_WIDTH)
    return Either(apart, Row(*hexes, gap=0), in_words or Stack(), by_width=True)


def _hexagon(view: View, space: Space) -> Hexagon:
    target = None if space.pool else targets.Space(space.id)
    if seats := _visitors(view, space):
        others = f" +{len(seats) - 1}" * (len(seats) > 1)
        labels: Iterable[Part] = [
            view.names(dict.fromkeys(seats)),
            say(view.cast.name(seats[-1]), others),
        ]
        if target:
            after = _about_the_exosuit(view, space)
            labels = [view.keyed(target, view.names(seats), each) for each in after]
        return Hexagon(*labels, fill=f"piece-{view.cast.paths[seats[-1]]}", target=target)
    if is_closed(view.state, space):
        return Hexagon(*map(dim, words.COLLAPSED), fill="hex", target=target)
    labels = [words.OPEN] if space.pool and not space.fee else _terms(view, space)
    keyed = (view.keyed(target, each) if target else each for each in labels)
    return Hexagon(*keyed, fill="hex", target=target)


def _why_not(view: View, action: MainAction) -> str:
    """A reason that holds for the whole board is left to the question's line."""
    refusal = view.asked.get(targets.Action(action.id))
    others = (view.asked.get(targets.Action(id_)) for id_ in view.rules.main_actions)
    told = refusal and view.seen.decision.prompt == Prompt.ACTION and None in others
    return plain(brief_phrase(refusal)) if refusal and told else ""


def _notes(view: View, action: MainAction, why_not: str) -> list[Block]:
    state, optional = view.state, not action.spaces[0].pool
    if _opens_later(view, action):
        return [Text(*map(dim, words.OPENS_LATER))]
    does = brief(*action_faces(action.id), *[""] * optional, lines=2)
    why: list[Block] = [Text(in_role("bad", why_not), "")] if why_not else []
    if action.id == "evacuate" and state.evacuated:
        return [does, Text(filled(words.EVACUATED, "dim", names=view.names(state.evacuated)), "")]
    if action.id not in ("mine", "recruit"):
        return why or [does]
    mine = action.id == "mine"
    pool = sorted(g.tally(state.mine_pool if mine else state.recruit_pool), key=_in_stock_order)
    if not pool:
        return [Text(dim(words.POOL_EMPTY))]
    shown = (view.piece(targets.Pool(good), figures.bare(good, n)) for good, n in pool)
    template = words.TAKE_ONE if mine else words.HIRE_ONE
    offered = each_filled(template, "dim", pool=joined(shown, " " if mine else ", "))
    if any(targets.Pool(good) in view.asked for good, _ in pool):
        named = [view.piece(targets.Pool(good), amounts.named(good)) for good, _ in pool]
        offered = [joined(named, "\n"), joined(named), *offered[-1:] * mine]
    return [Text(*offered), *why]


def _in_stock_order(lot: tuple[str, int]) -> int:
    return (*g.RESOURCES, *g.WORKERS, lot[0]).index(lot[0])


def _ruins(width: int) -> list[str]:
    return _skyline(width, ruined=True)


@lru_cache(maxsize=4)
def _skyline(width: int, *, ruined: bool = False) -> list[str]:
    """The Capital at dusk. After the Impact its towers are lower, and burn."""
    rows = [list(shade * width) for shade in _SKY[2:]]
    x = 0
    while x < width:
        across, middle = 2 + rank(x, "width") % 4, 1 - abs(2 * x / width - 1)
        height = 1 + rank(x, "height") % (2 + int(middle * (2 if ruined else 5)))
        for column in range(x, min(width, x + across)):
            for row in range(len(rows) - height, len(rows)):
                lit = rank(column * len(rows) + row, "window") % 7 == 0
                rows[row][column] = ("*" if ruined else "o") if lit else "#"
        x += across
    return ["".join(row) for row in rows]
