"""The Quantum Loop cards: those on offer, those held, and what the held ones have brought."""

from collections.abc import Iterator
from typing import Final

from anachrony_tui.engine.mask import HIDDEN
from anachrony_tui.modules.quantum_loops import text as words
from anachrony_tui.modules.quantum_loops.rules.cards import ESPIONAGE
from anachrony_tui.modules.quantum_loops.rules.espionage import StolenPlans, spied
from anachrony_tui.modules.quantum_loops.rules.install import meets, own_conditions
from anachrony_tui.modules.quantum_loops.rules.offer import on_offer
from anachrony_tui.modules.quantum_loops.rules.state import QUANTUM, ModulePrompt, QuantumLoops
from anachrony_tui.modules.quantum_loops.rules.warp import UNPAID_VP, held_card
from anachrony_tui.modules.quantum_loops.text import OwnCondition
from anachrony_tui.rules.core import nobody
from anachrony_tui.rules.vocabulary import Prompt
from anachrony_tui.text import amounts, debts, targets
from anachrony_tui.text.names import name, short_name
from anachrony_tui.text.phrase import (
    Phrase,
    Span,
    dim,
    each_filled,
    filled,
    in_role,
    joined,
    say,
    strong,
)
from anachrony_tui.text.refusals import brief_phrase
from anachrony_tui.ui.kit.block import Block
from anachrony_tui.ui.kit.cards import Box, Card, flush
from anachrony_tui.ui.kit.groups import Either, Grid, Stack
from anachrony_tui.ui.kit.texts import Text, line
from anachrony_tui.ui.table.module_view import InspectGroup, ModuleBoard, ModuleView
from anachrony_tui.ui.table.view import View
from anachrony_tui.ui.table.zones.picker import RESEARCHING

_CARD_WIDTH: Final = 25
_CALLED: Final = (name, short_name)


def _board(view: View) -> Block:
    offer = on_offer(view.state)
    forms = [_offered(view, id_, ("stripe", "card")[n % 2]) for n, id_ in enumerate(offer)]
    # All are told in the same detail, so that they can be compared.
    levels = (Grid(cards, _CARD_WIDTH, 3, gaps=False) for cards in zip(*forms, strict=True))
    held = [
        Box(*boxes, fill=f"tint-{view.cast.paths[seat]}", margins=(0, 0))
        for seat in view.seats
        if (boxes := [*_held(view, seat)])
    ]
    return Card(
        line(words.TITLE),
        flush(Either(*levels)) if offer else Text(dim(words.NONE_ON_OFFER)),
        *_still_to_place(view),
        Grid(held, _CARD_WIDTH, 2, gaps=False) if held else None,
        Text(*each_filled(words.HOW, "dim", vp=amounts.vp(UNPAID_VP)), ""),
        head="head-module",
    )


def _still_to_place(view: View) -> Iterator[Block]:
    """Whoever chooses a card may want to know who comes after."""
    for seat in view.state.waiting[1:] if view.prompt == ModulePrompt.CARD else ():
        tiles = [tile for tile in view.state.players[seat].warp_pick if tile != HIDDEN]
        if lent := joined((amounts.short(debts.lent(view.rules, t)) for t in tiles), ", "):
            yield Text(filled(words.STILL_TO_PLACE, "dim", name=view.cast.name(seat), tiles=lent))


def _offered(view: View, id_: str, fill: str) -> list[Box]:
    """The fullest first. What it does may be left to the inspector, unless it is being chosen."""
    target, faces = targets.Tile(id_), words.card_faces(view.rules.components[id_])
    labels = [view.keyed(target, strong(each(id_))) for each in _CALLED]
    price, refusal = words.price_mark(id_), view.asked.get(target)
    spelt, bare = (
        Either(line(*labels, right=each), Stack(Text(labels[-1]), Text(each)), by_width=True)
        for each in (say(dim(words.REPAY_WITH, " "), price), price)
    )
    why_not = Text(in_role("bad", brief_phrase(refusal))) if refusal else None
    choosing = any(targets.Tile(card) in view.asked for card in on_offer(view.state))
    forms: list[tuple[Block, Block | None]] = [(spelt, Text(face)) for face in faces]
    forms += [(bare, Text(faces[-1])), *[(spelt, None), (bare, None)] * (not choosing)]
    return [Box(title, face, why_not, fill=fill, target=target) for title, face in forms]


def _held(view: View, seat: int) -> Iterator[Box]:
    ctx, who, fill = view.contexts[seat], view.cast.name(seat), f"tint-{view.cast.paths[seat]}"
    if card := held_card(ctx.player):
        labels = [filled(words.HELD, name=who, card=each(card)) for each in _CALLED]
        told = Either(line(*labels, right=words.price_mark(card)), Text(labels[-1]), by_width=True)
        yield Box(told, fill=fill, target=targets.Tile(card))
    for project in StolenPlans().more_projects(ctx, nobody("")) if card == ESPIONAGE else ():
        id_, target = project.tile.id, targets.Tile(project.tile.id)
        price = words.project_price(ctx, id_, project.cost or project.tile.cost)
        kept = each_filled(words.KEPT, "dim", name=who, project=short_name(id_), price=price)
        yield Box(Text(*(view.keyed(target, each) for each in kept)), fill=fill, target=target)
    for id_ in own_conditions(ctx):
        met = meets(view.at_the_end[seat], id_)
        standing = Span(words.MET, "good") if met else dim(words.NOT_MET)
        labels = each_filled(words.OWN_CONDITION, "dim", name=who, condition=short_name(id_))
        told = Either(line(*labels, right=standing), Text(labels[-1]), by_width=True)
        yield Box(told, fill=fill, target=OwnCondition(seat, id_))


def _priced(id_: str, *, brief: bool = False) -> Phrase:
    price = words.price_mark(id_, brief=brief)
    return filled(words.PRICED[brief], "dim", card=short_name(id_), price=price)


def _picker_lines(view: View) -> Iterator[Block]:
    decision, cards = view.seen.decision, on_offer(view.state)
    if decision.prompt == Prompt.WARP and any(QUANTUM in each.value for each in decision.options):
        faces = ((id_, words.card_faces(view.rules.components[id_])[-1]) for id_ in cards)
        told = (filled(words.ONE_ON_OFFER, "dim", card=_priced(c), does=f) for c, f in faces)
        lists = (
            filled(each, "dim", cards=joined((_priced(id_, brief=brief) for id_ in cards), ", "))
            for each, brief in zip(words.ON_OFFER, (False, True), strict=True)
        )
        yield Text(joined(told, "\n"), *lists) if cards else Text(dim(words.NONE_ON_OFFER), "")
    elif decision.prompt in RESEARCHING and (card := held_card(view.ctx.player)):
        price = words.price_mark(card)
        yield Text(filled(words.REPAID_WITH, "dim", card=dim(short_name(card)), price=price))


def _rival_lines(view: View, seat: int) -> Iterator[Block]:
    if card := held_card(view.state.players[seat]):
        yield Text(filled(words.RIVAL_CARD, "dim", card=short_name(card)), "")


def _inspect_groups(view: View) -> Iterator[InspectGroup]:
    cards = filter(None, [*on_offer(view.state), spied(view.ctx)])
    own = (OwnCondition(ctx.seat, id_) for ctx in view.contexts for id_ in own_conditions(ctx))
    yield InspectGroup("offers", words.TITLE, [*map(targets.Tile, cards), *own])


VIEW: Final = ModuleView(
    in_play=lambda ctx: QuantumLoops in ctx.state.parts,
    boards=(ModuleBoard(QUANTUM, words.TAB, _board),),
    picker_lines=_picker_lines,
    rival_lines=_rival_lines,
    legend=((amounts.face("genetics"), words.PRICE_MEANS),),
    inspect_groups=_inspect_groups,
)
