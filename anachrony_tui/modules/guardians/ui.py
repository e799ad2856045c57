"""The Guardian board: who is for hire, and the player's own Guardian spaces."""

from collections.abc import Iterator, Sequence
from typing import Final

from anachrony_tui.engine.events import Event, payloads
from anachrony_tui.modules.guardians import text as words
from anachrony_tui.modules.guardians.rules import (
    GUARDIAN,
    POST,
    Enlisted,
    Guardians,
    ModulePrompt,
    enlisted,
    price_of,
)
from anachrony_tui.modules.guardians.text import GuardianSpace
from anachrony_tui.text import amounts
from anachrony_tui.text.phrase import Span, dim, each_filled, filled
from anachrony_tui.text.targets import Target
from anachrony_tui.ui.kit.block import Block
from anachrony_tui.ui.kit.cards import Box, Card
from anachrony_tui.ui.kit.groups import Grid
from anachrony_tui.ui.kit.texts import Text, line
from anachrony_tui.ui.table import keys
from anachrony_tui.ui.table.module_view import InspectGroup, ModuleBoard, ModuleView
from anachrony_tui.ui.table.view import View
from anachrony_tui.ui.table.zones import figures
from anachrony_tui.ui.table.zones.main_board import action_card

_LEAST_WIDTH: Final = 30


def _board(view: View) -> Block:
    owners, council = view.state.part(Guardians).owners, Span(keys.MAIN_BOARD["council"], "key")
    for_hire = Card(
        line(*words.FOR_HIRE),
        *(_guardian(view, index, owner) for index, owner in enumerate(owners)),
        Text(*each_filled(words.WHERE, "dim", key=council)),
        head="head-gold",
    )
    own = enlisted(view.ctx)
    used = sum(each.seat == view.seat for each in view.state.hexes.get(POST, ()))
    spaces = filled(words.SPACES, free=own - used, count=own) if own else dim(words.NO_SPACES)
    post = action_card(view, view.rules.main_actions[POST], Text(spaces), head="head-gold")
    return Grid([for_hire, post], _LEAST_WIDTH)


def _guardian(view: View, index: int, owner: int | None) -> Box:
    target = GuardianSpace(index)
    if owner is None:
        price = amounts.price(price_of(view.ctx, index))
        wordings = [view.keyed(target, p) for p in each_filled(words.PRICE, "dim", price=price)]
    else:
        wordings = [filled(words.ENLISTED_BY, "dim", name=view.cast.badge(owner))]
    return Box(Text(*wordings), fill=("card", "stripe")[index % 2], target=target)


def _rival_lines(view: View, seat: int) -> Iterator[Block]:
    if count := enlisted(view.contexts[seat]):
        yield Text(figures.counted(words.HAS_ENLISTED, count), "")


def _places_of(view: View, events: Sequence[Event]) -> Iterator[Target]:
    return (GuardianSpace(each.slot) for _, each in payloads(events, Enlisted))


def _inspect_groups(view: View) -> Iterator[InspectGroup]:
    count = len(view.state.part(Guardians).owners)
    yield InspectGroup("boards", words.TITLE, [GuardianSpace(index) for index in range(count)])


VIEW: Final = ModuleView(
    in_play=lambda ctx: Guardians in ctx.state.parts,
    boards=(ModuleBoard("guardians", words.TITLE, _board),),
    keys={POST: "g3"},
    groups={"g": words.TITLE},
    numbered_prompts=tuple(ModulePrompt),
    rival_lines=_rival_lines,
    places_of=_places_of,
    legend=((amounts.named(GUARDIAN), words.AMONG_WORKERS),),
    inspect_groups=_inspect_groups,
)
