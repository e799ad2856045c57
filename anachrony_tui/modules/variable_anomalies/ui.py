"""The two Anomalies on offer."""

from collections.abc import Iterator
from typing import Final

from anachrony_tui.modules.variable_anomalies.rules.stacks import REMOVER, returns_a_tile
from anachrony_tui.modules.variable_anomalies.rules.tiles import VariableAnomalies
from anachrony_tui.text import amounts, targets
from anachrony_tui.text.abilities import tile_brief, tile_full
from anachrony_tui.text.phrase import Phrase, Span, dim, pointing_at, say, strong
from anachrony_tui.text.targets import Target
from anachrony_tui.ui.drawing import spread, wrap_all
from anachrony_tui.ui.module_view import InspectGroup, ModuleView
from anachrony_tui.ui.view import View
from anachrony_tui.ui.widgets.module_panel import ModulePanel
from anachrony_tui.ui.widgets.panel import Border


def anomalies_on_offer(view: View) -> tuple[str, ...]:
    return view.state.part(VariableAnomalies).stacks.on_offer


class AnomalyStacks(ModulePanel):
    shares = "buildings"
    label = "Anomalies"
    rows = 4

    def shows(self, view: View, target: Target) -> bool:
        return target in [targets.Tile(id_) for id_ in (*anomalies_on_offer(view), REMOVER)]

    def draw(self, view: View, width: int, height: int) -> list[Phrase]:
        state = "used" if REMOVER in view.ctx.player.spaces else "unused"
        remover = pointing_at(targets.Tile(REMOVER), "Your Remover ", dim(state))
        self.frame = Border(strong("Anomalies on offer"), footer=remover)
        lines = []
        for id_ in anomalies_on_offer(view):
            tile = view.rules.components[id_]
            back = Span("Warp back", "good") if returns_a_tile(view.ctx, id_) else ""
            head = say(Span(id_.upper(), "bad"), " ", amounts.vp(tile.vp), " ")
            if height < 6:
                block = [spread(say(head, tile_brief(tile)), back, width)]
            else:
                text = wrap_all(tile_full(tile) or [dim("It does nothing.")], width)
                block = [spread(head, back, width), *text, [], []][: height // 2]
            lines += [pointing_at(targets.Tile(id_), line) for line in block]
        return lines


def _inspect_groups(view: View) -> Iterator[InspectGroup]:
    places = [targets.Tile(id_) for id_ in anomalies_on_offer(view)]
    yield InspectGroup("offers", "Anomalies on offer", places)


VIEW: Final = ModuleView(
    in_play=lambda ctx: VariableAnomalies in ctx.state.parts,
    panels=(AnomalyStacks,),
    inspect_groups=_inspect_groups,
)
