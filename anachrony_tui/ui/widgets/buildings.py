"""The buildings on offer."""

from anachrony_tui.model.spots import ROWS
from anachrony_tui.text import amounts, targets
from anachrony_tui.text.abilities import tile_brief
from anachrony_tui.text.phrase import Phrase, dim, pointing_at, say, strong
from anachrony_tui.ui.drawing import fit, spread
from anachrony_tui.ui.view import View
from anachrony_tui.ui.widgets.panel import Border, Panel

_LABEL = 8


class Buildings(Panel):
    def draw(self, view: View, width: int, height: int) -> list[Phrase]:
        self.frame = Border(strong("Buildings"))
        roomy = height >= 3 * len(ROWS)
        indent = 1 if roomy else _LABEL
        lines = []
        for row in ROWS:
            stacks = view.state.stacks[row]
            if roomy:
                left = f"{stacks.primary.size + len(stacks.secondary)} left"
                lines.append(spread(dim(amounts.noun(row, 2)), dim(left), width))
            for index in range(2):
                label = dim(amounts.abbreviation(row)) if index == 0 and not roomy else ""
                offer = stacks.on_offer[index : index + 1]
                lines.append(
                    say(fit(label, indent), *(_tile(view, id_, width - indent) for id_ in offer))
                )
        return lines


def _tile(view: View, id_: str, width: int) -> Phrase:
    tile = view.rules.components[id_]
    text = say(strong(id_.upper()), " ", amounts.vp(tile.vp), " ", tile_brief(tile))
    return pointing_at(targets.Tile(id_), fit(text, width))
