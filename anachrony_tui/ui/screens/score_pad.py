"""The final count, line by line, with a chart of the scores over the Eras."""

from itertools import pairwise
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import ModalScreen
from textual.widgets import Static

from anachrony_tui.rules.vocabulary import Did
from anachrony_tui.text import amounts, glyphs
from anachrony_tui.text.log import ending
from anachrony_tui.text.phrase import Part, Phrase, Span, dim, joined, say, strong
from anachrony_tui.ui.drawing import centred, clip, fit, side_by_side, spread, width_of
from anachrony_tui.ui.screens.dialogs import lines_of
from anachrony_tui.ui.theme import content
from anachrony_tui.ui.view import View
from anachrony_tui.ui.widgets import figures

_LABEL = 18


class ScorePad(ModalScreen[None]):
    SECONDS_A_LINE: ClassVar[float] = 0.3
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space,escape,backspace", "onward"),
        Binding("q", "app.quit"),
    ]

    def __init__(self, view: View) -> None:
        super().__init__()
        self.view = view
        self.names = list(view.scores[0].lines)
        self._counted = 0

    def compose(self) -> ComposeResult:
        yield Static(classes="dialog")

    def on_mount(self) -> None:
        self._count(len(self.names) if self.app.animation_level == "none" else 0)
        self.set_interval(self.SECONDS_A_LINE, lambda: self._count(1), repeat=len(self.names))

    def on_resize(self) -> None:
        self._count(0)

    def on_click(self) -> None:
        self.action_onward()

    def action_onward(self) -> None:
        if self._counted < len(self.names):
            self._count(len(self.names))
        else:
            self.dismiss()

    def _count(self, more: int) -> None:
        self._counted = min(len(self.names), self._counted + more)
        view, done = self.view, self._counted == len(self.names)
        width = min(self.app.size.width, 112) - 6
        column = 6 if width < 100 else 10
        pad, pad_width = self._pad(column), _LABEL + column * len(view.seats)
        chart = _chart(view, width - pad_width - 2, len(pad)) if done else []
        how = next(str(event.about[0]) for event in view.game.log if event.kind == Did.GAME_END)
        keys = [
            figures.key("enter", dim("the table" if done else "skip")),
            figures.key("q", dim("quit")),
        ]
        lines: list[Part] = [
            centred(strong(ending(how)), width),
            "",
            *side_by_side([(pad, pad_width + 2), (chart, width - pad_width - 2)]),
            "",
            centred(_verdict(view) if done else "", width),
            centred(joined(keys, "  "), width),
        ]
        self.query_one(Static).update(content(self.app, lines_of(lines)))

    def _pad(self, column: int) -> list[Phrase]:
        view, counted = self.view, self.names[: self._counted]

        def row(label: Part, cells: list[Part]) -> Phrase:
            clipped = (clip(cell, column - 1) for cell in cells)
            return say(fit(label, _LABEL), *(say(" " * (column - width_of(c)), c) for c in clipped))

        def figure(vp: int) -> Span:
            return Span(amounts.number(vp), "bad" if vp < 0 else "" if vp else "dim")

        totals = [sum(score.lines[name] for name in counted) for score in view.scores]
        return [
            row("", [view.cast.badge(seat) for seat in view.seats]),
            row("", [view.cast.name(seat) for seat in view.seats]),
            *(
                row(
                    dim(name),
                    [figure(score.lines[name]) for score in view.scores if name in counted],
                )
                for name in self.names
            ),
            say(Span(glyphs.RULE * (_LABEL + column * len(view.seats)), "frame")),
            row(strong("Total"), [amounts.vp(total) for total in totals]),
        ]


def _verdict(view: View) -> Phrase:
    winners, totals = view.game.winners, [score.total for score in view.scores]
    who = joined((clip(view.cast.name(seat), 16) for seat in winners), ", ", " and ")
    if winners[1:]:
        return say(who, strong(" share the win"))
    if view.bot and winners == [view.bot.seat] and len(set(totals)) == 1:
        return say(who, strong(" wins"), ": you needed more VP than it has")
    tie = " on the tie-break (Water, then Resources)" if totals.count(max(totals)) > 1 else ""
    return say(who, strong(" wins with "), amounts.vp(max(totals)), tie)


def _chart(view: View, width: int, height: int) -> list[Phrase]:
    """Each player's score as each Era ended."""
    eras = [[era, *totals] for era, totals in view.game.scores_by_era().items()]
    low = min(0, *(total for era in eras for total in era[1:]))
    high = max(low + 1, *(total for era in eras for total in era[1:]))
    rows, players = height - 1, len(view.seats)
    step = (width - 5 - players) // max(1, len(eras) - 1)
    grid = [[Span(" ")] * (width - 5) for _ in range(rows)]

    def level(total: float) -> int:
        return round((high - total) / (high - low) * (rows - 1))

    for seat in view.seats:
        for index, (now, then) in enumerate(pairwise(era[seat + 1] for era in eras)):
            for x in range(step):
                dot = Span(glyphs.DOT, view.cast.paths[seat])
                grid[level(now + (then - now) * x / step)][index * step + x] = dot
    for index, era in enumerate(eras):
        levels = [level(total) for total in era[1:]]
        for seat, y in enumerate(levels):
            mark = figures.initial(view.cast, seat)
            mark = mark if era is eras[-1] else mark._replace(role=view.cast.paths[seat])
            grid[y][index * step + levels[:seat].count(y)] = mark
    marks = {level(total): amounts.number(total) for total in ((low + high) // 2, low, high)}
    lines = [
        say(spread("", dim(marks.get(y, "")), 4), Span(glyphs.BAR, "frame"), row)
        for y, row in enumerate(grid)
    ]
    return [*lines, dim(" Era ", *(f"{era[0]:<{step}}" for era in eras[:-1]), str(eras[-1][0]))]
