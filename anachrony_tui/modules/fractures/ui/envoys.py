"""The Leaders whose powers Thalia may still borrow."""

from typing import Final

from anachrony_tui.modules.fractures.rules.leaders import Diplomacy
from anachrony_tui.modules.fractures.rules.state import Fractures, powers
from anachrony_tui.modules.fractures.text import table as words
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.text import targets
from anachrony_tui.text.abilities import tile_faces
from anachrony_tui.text.names import name
from anachrony_tui.text.phrase import strong
from anachrony_tui.ui.kit.blocks import Box, Card, Grid, Text, line
from anachrony_tui.ui.table.view import View

_CARD_WIDTH: Final = 30


def are_waiting(ctx: RuleContext) -> bool:
    return bool(powers(ctx, Diplomacy) and ctx.state.part(Fractures).envoys)


def board(view: View) -> Card:
    cards = [
        Box(
            Text(view.keyed(targets.Tile(id_), strong(name(id_)))),
            Text(*tile_faces(view.rules.components[id_])),
            fill=("card", "stripe")[n % 2],
            target=targets.Tile(id_),
        )
        for n, id_ in enumerate(view.state.part(Fractures).envoys)
    ]
    return Card(line(words.ENVOYS), Grid(cards, _CARD_WIDTH, 2, gaps=False), head="head-module")
