"""The board of an automa whose folder draws none."""

from anachrony_tui.text import amounts, targets
from anachrony_tui.text.names import short_name
from anachrony_tui.text.phrase import Phrase, joined, pointing_at
from anachrony_tui.ui.drawing import wrap_all
from anachrony_tui.ui.view import View
from anachrony_tui.ui.widgets import figures
from anachrony_tui.ui.widgets.panel import Border, Panel


class AutomaBoard(Panel):
    def draw(self, view: View, width: int, height: int) -> list[Phrase]:
        (ctx,) = (each for each in view.contexts if each.seat == view.rules.automa_seat)
        self.frame = Border(view.cast.title(ctx.seat), amounts.vp(view.scores[ctx.seat].total))
        tiles = (pointing_at(targets.Tile(t.id), short_name(t.id)) for t in ctx.player.tiles)
        return wrap_all([figures.supplies(ctx, spelled=False), joined(tiles)], width)
