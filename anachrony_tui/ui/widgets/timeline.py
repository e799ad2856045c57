"""The Timeline: a column for each Era, and a row of Warp tiles and Focus for each player."""

from collections.abc import Callable, Sequence

from anachrony_tui.model.state import EraTile
from anachrony_tui.rules.phases.paradox_rolls import majorities
from anachrony_tui.text import amounts, glyphs, targets
from anachrony_tui.text.cards import breakthrough_price
from anachrony_tui.text.names import name, short_name
from anachrony_tui.text.phrase import Part, Phrase, Span, dim, joined, pointing_at, say, strong
from anachrony_tui.ui.drawing import (
    centred,
    clip,
    first_that_fits,
    fit,
    side_by_side,
    spread,
    width_of,
    wrap,
)
from anachrony_tui.ui.module_view import marks
from anachrony_tui.ui.view import View
from anachrony_tui.ui.widgets import figures
from anachrony_tui.ui.widgets.panel import Border, Panel

_FOCUS = Span(glyphs.FOCUS, "key")
_STRAIN = Span("!", "paradox")
_LABELS = 3
_FACE_DOWN = 6
_WIDEST = 34


class Timeline(Panel):
    def draw(self, view: View, width: int, height: int) -> list[Phrase]:
        legend = say(_FOCUS, dim(" Focus  "), _STRAIN, dim(" rolls for Paradox"))
        notes = joined((each.timeline_note(view) for each in reversed(view.modules)), "   ")
        self.frame = Border(strong("Timeline"), legend, note=notes)
        state = view.state
        extra = extra_rows(view)
        header = min(4, height - len(view.seats) - len(extra))
        face_up = sum(era.superproject is not None for era in state.timeline)
        face_down = len(state.timeline) - face_up
        impact = 8 if width >= 110 and (face_down > 1 or width >= 150) else 3
        room = width - _LABELS - impact - len(state.timeline) - 1
        wide = min(_WIDEST, (room - face_down * _FACE_DOWN) // max(1, face_up))
        narrow = (room - wide * face_up) // max(1, face_down)

        bar = ([Span(glyphs.BAR, "frame")] * height, 1)
        blocks: list[tuple[Sequence[Part], int]] = [
            (
                [
                    *[""] * header,
                    *map(dim, extra),
                    *(view.cast.badge(seat) for seat in view.seats),
                ],
                _LABELS,
            )
        ]
        for era in state.timeline:
            size = wide if era.superproject else narrow
            blocks += [bar, (_column(view, era, size, header), size)]
            if era.era == state.impact_era:
                blocks += [bar, (_impact(view, impact, height), impact)]
        return side_by_side(blocks)


def extra_rows(view: View) -> dict[str, Callable[[View, int], Phrase]]:
    """The rows that modules add, by their labels."""
    return {label: draw for each in view.modules for label, draw in each.timeline_rows.items()}


def _impact(view: View, width: int, height: int) -> list[Part]:
    signs = ["IMPACT" if width > 6 else glyphs.IMPACT]
    signs += [glyphs.SHADE * width if view.state.impacted else glyphs.IMPACT] * (height - 1)
    return [centred(Span(mark, "bad"), width) for mark in signs]


def _column(view: View, era: EraTile, width: int, header: int) -> list[Part]:
    here = targets.Era(era.era)
    now = era.era == view.state.era
    number = Span(f"{era.era}", "marker" if now else "dim", here)
    lines = [say(number, " ", line) for line in _superproject(view, era, width - 2, header)[:1]]
    lines += _superproject(view, era, width, header)[1:]
    lines += [[]] * (header - len(lines))
    lines += [draw(view, era.era) for draw in extra_rows(view).values()]
    rollers = majorities(view.state)
    for ctx in view.contexts:
        tiles = [warp.tile for warp in ctx.player.warps if warp.era == era.era]
        signs = say(
            _STRAIN if (era.era, ctx.seat) in rollers else "",
            _FOCUS if ctx.player.focus == era.era and ctx.player.evacuation else "",
        )
        owed = first_that_fits(
            width - width_of(signs) - bool(signs),
            *(
                joined(figures.warp_tile(ctx, t, tight=tight) for t in tiles)
                for tight in (False, True)
            ),
        )
        lines.append(say(fit(owed, width - width_of(signs)), signs))
    filled = (fit(line, width) for line in lines)
    return [[span._replace(target=span.target or here) for span in line] for line in filled]


def _superproject(view: View, era: EraTile, width: int, lines: int) -> list[Phrase]:
    if era.superproject is None:
        return [say(dim("? "), marks(view.ctx, targets.Era(era.era)))]
    id_ = era.superproject
    tile = view.rules.components[id_]
    if era.builder is not None:
        badge = figures.initial(view.cast, era.builder)
        return [say(badge, " ", dim(first_that_fits(width - 2, name(id_), short_name(id_))))]
    vp = say(amounts.vp(tile.vp), marks(view.ctx, targets.Era(era.era)))
    title = first_that_fits(
        width,
        say(name(id_), " ", vp),
        say(clip(short_name(id_), width - width_of(vp) - 1), " ", vp),
    )
    cost, science = amounts.short(tile.cost), breakthrough_price(tile, "/")
    both = first_that_fits(
        width, spread(cost, science, max(width, width_of(cost + science) + 1)), cost
    )
    details = [both] if lines == 2 else [*wrap(cost, width), science][: lines - 1]
    return [pointing_at(targets.Tile(id_), line) for line in [title, *details]]
