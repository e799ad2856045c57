"""The Leaders whose powers Thalia may still borrow."""

from typing import Final

from anachrony_tui.modules.fractures.rules.leaders import Diplomacy
from anachrony_tui.modules.fractures.rules.state import Fractures, ModulePrompt, powers
from anachrony_tui.modules.fractures.text import table as words
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.text import targets
from anachrony_tui.text.abilities import tile_faces
from anachrony_tui.text.names import name, short_name
from anachrony_tui.text.phrase import Span, joined, strong
from anachrony_tui.ui.kit.block import Block
from anachrony_tui.ui.kit.cards import Box, Card
from anachrony_tui.ui.kit.groups import Either, Grid
from anachrony_tui.ui.kit.texts import Text, brief, line
from anachrony_tui.ui.table.view import View

_CARD_WIDTH: Final = 30


def are_waiting(ctx: RuleContext) -> bool:
    return bool(powers(ctx, Diplomacy) and ctx.state.part(Fractures).envoys)


def board(view: View) -> Card:
    envoys = view.state.part(Fractures).envoys
    cards = [
        Box(
            Text(view.keyed(targets.Tile(id_), strong(name(id_)))),
            brief(*tile_faces(view.rules.components[id_]), lines=3),
            fill=("card", "stripe")[n % 2],
            target=targets.Tile(id_),
        )
        for n, id_ in enumerate(envoys)
    ]
    shown: Block = Grid(cards, _CARD_WIDTH, 2, gaps=False)
    if view.seen.decision.prompt != ModulePrompt.ENVOY:
        names = (Span(short_name(id_), "", targets.Tile(id_)) for id_ in envoys)
        shown = Box(Either(shown, Box(Text(joined(names, ", ")))), margins=(0, 0))
    return Card(line(words.ENVOYS), shown, head="head-module")
