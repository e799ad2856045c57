"""The other players in a line or two each, and the Endgame Conditions."""

from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.measures import ALL_WORKERS
from anachrony_tui.rules.scoring import ENDGAME_VP, Standing
from anachrony_tui.text import amounts, targets
from anachrony_tui.text.actions import RULES
from anachrony_tui.text.cards import Card
from anachrony_tui.text.names import name, short_name, tile_label
from anachrony_tui.text.phrase import Part, Phrase, Span, dim, joined, pointing_at, say, strong
from anachrony_tui.ui.drawing import first_that_fits, fit, spread, wrap_all
from anachrony_tui.ui.module_view import marks
from anachrony_tui.ui.view import View
from anachrony_tui.ui.widgets import figures
from anachrony_tui.ui.widgets.panel import Border, Panel


class Rivals(Panel):
    def draw(self, view: View, width: int, height: int) -> list[Phrase]:
        self.frame = Border(strong("Rivals and Endgame"))
        rivals = [view.contexts[seat] for seat in view.others(view.seat)]
        roomy = height > 2 * len(rivals)
        lines = []
        for ctx in rivals:
            lines += [_summary(view, ctx, width), *([_holdings(ctx, width)] if roomy else [])]
        endgame = [_endgame(view, squeeze) for squeeze in range(4)]
        if len(lines) >= height:
            self.frame.note = first_that_fits(width - 4, *endgame)
            return lines
        return [*lines, *[[]] * (height - len(lines) - 1), first_that_fits(width, *endgame)]


def _summary(view: View, ctx: RuleContext, width: int) -> Phrase:
    seat = ctx.seat
    active = sum(ctx.stock[worker] for worker in ctx.rules.workers)
    left = say(
        pointing_at(targets.Board(seat), fit(view.cast.title(seat), 12)),
        " ",
        fit(figures.supplies(ctx, spelled=False), 24 + 3 * len(ctx.rules.goods)),
        fit(say(dim("Active "), f"{active}/{ALL_WORKERS.count(ctx)}"), 12),
        fit(dim("passed") if view.has_passed(seat) else figures.exosuits(ctx, idle=False), 7),
        fit(say(dim("Built "), str(len(ctx.player.tiles))), 9),
        figures.paradoxes(ctx),
    )
    score = pointing_at(targets.Score(seat), amounts.vp(view.scores[seat].total))
    return spread(left, score, width)


def _holdings(ctx: RuleContext, width: int) -> Phrase:
    tiles: list[Part] = [
        Span(
            tile_label(ctx.rules, tile.id),
            "",
            targets.Tile(tile.id),
        )
        for tile in ctx.player.tiles
    ]
    tiles += [
        Span(name(tile.id).split()[-1], "bad", targets.Tile(tile.id))
        for tile in ctx.player.anomalies
    ]
    left = say("    ", joined([*tiles, figures.breakthroughs(ctx, icons=False)]) or dim("no tiles"))
    return spread(left, say(dim("Evacuate "), figures.evacuation(ctx)), width)


def _endgame(view: View, squeeze: int) -> Phrase:
    def one(standing: Standing) -> Phrase:
        leaders = standing.leaders
        if len(leaders) == len(view.seats):
            who = dim("tie")
        elif squeeze >= 2:
            who = [figures.initial(view.cast, seat) for seat in leaders]
        else:
            who = joined(view.cast.badge(seat) for seat in leaders)
        label = short_name(standing.condition)[: 7 if squeeze >= 3 else None]
        return pointing_at(
            targets.Endgame(standing.condition),
            label,
            marks(view.ctx, targets.Endgame(standing.condition)),
            " ",
            who,
        )

    label = dim("Most ") if squeeze == 0 and view.standings else []
    return say(label, joined(map(one, view.standings), "  "))


class Goals(Panel):
    """The Endgame Conditions as a table, and the acting player's Evacuation in full."""

    def draw(self, view: View, width: int, height: int) -> list[Phrase]:
        self.frame = Border(strong("Endgame"), say(amounts.vp(ENDGAME_VP), dim(" each")))
        if any(player.warps for player in view.state.players):
            self.frame.footer = dim("after repaying Warps")
        card = view.cards.of(targets.Evacuation(view.seat)) or Card([], [[]])
        if not view.standings:
            self.frame = Border(strong("Evacuation"))
            return wrap_all([strong(card.title), *card.lines, "", dim(RULES["evacuate"][0])], width)
        label = width - 4 * len(view.seats)
        lines = [say(fit(dim("Most"), label), *(say(" ", view.cast.badge(n)) for n in view.seats))]
        for condition, counts, leaders in view.standings:
            figures_ = (
                say("   ", crossed)
                if (crossed := marks(view.contexts[seat], targets.Endgame(condition)))
                else Span(f"{count:>4}", view.cast.paths[seat] if seat in leaders else "dim")
                for seat, count in enumerate(counts)
            )
            line = say(fit(short_name(condition), label), *figures_)
            lines.append(pointing_at(targets.Endgame(condition), line))
        rule = wrap_all([strong(card.title), card.lines[0]], width)
        return [*lines, *([[]] if len(lines) + len(rule) < height else []), *rule]
