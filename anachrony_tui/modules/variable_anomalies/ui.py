"""The two Anomalies on offer, and the Remover."""

from collections.abc import Iterator
from typing import Final

from anachrony_tui.modules.variable_anomalies import text as words
from anachrony_tui.modules.variable_anomalies.rules.stacks import REMOVER, returns_a_tile
from anachrony_tui.modules.variable_anomalies.rules.tiles import VariableAnomalies
from anachrony_tui.text import targets
from anachrony_tui.text.abilities import tile_faces
from anachrony_tui.text.phrase import Span, dim, strong
from anachrony_tui.text.table import NONE_ON_OFFER, USED
from anachrony_tui.ui.kit.block import Block
from anachrony_tui.ui.kit.cards import Box, Card
from anachrony_tui.ui.kit.groups import Grid
from anachrony_tui.ui.kit.texts import Text, brief, line
from anachrony_tui.ui.table.module_view import InspectGroup, ModuleBoard, ModuleView
from anachrony_tui.ui.table.view import View
from anachrony_tui.ui.table.zones.offer import tile_box

_CARD_WIDTH: Final = 30


def _on_offer(view: View) -> tuple[str, ...]:
    return view.state.part(VariableAnomalies).stacks.on_offer


def _board(view: View) -> Card:
    tiles: list[Block] = [
        tile_box(view, id_, _warp_back(view, id_), fill=("tile-anomaly", "tint-anomaly")[n % 2])
        for n, id_ in enumerate(_on_offer(view))
    ]
    return Card(
        line(words.ON_OFFER),
        Grid(tiles, _CARD_WIDTH, gaps=False) if tiles else line(dim(NONE_ON_OFFER)),
        _remover(view),
        head="head-anomaly",
    )


def _remover(view: View) -> Box:
    target, used = targets.Tile(REMOVER), REMOVER in view.ctx.player.spaces
    return Box(
        line(view.keyed(target, strong(words.YOUR_REMOVER)), right=dim(USED[-1] * used)),
        brief(*tile_faces(view.rules.components[REMOVER]), "", lines=2),
        fill="stripe",
        target=target,
    )


def _warp_back(view: View, id_: str) -> Text:
    if returns_a_tile(view.ctx, id_):
        return line(*(Span(each, "good") for each in words.WARP_BACK))
    return line(dim(words.NO_WARP_BACK), "")


def _inspect_groups(view: View) -> Iterator[InspectGroup]:
    yield InspectGroup("offers", words.ON_OFFER, [targets.Tile(id_) for id_ in _on_offer(view)])


VIEW: Final = ModuleView(
    in_play=lambda ctx: VariableAnomalies in ctx.state.parts,
    boards=(ModuleBoard("anomalies", words.TAB, _board),),
    inspect_groups=_inspect_groups,
)
