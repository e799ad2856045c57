"""The final count, line by line, with a chart of the scores over the Eras."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import ModalScreen
from textual.widgets import Static

from anachrony_tui.engine.events import payloads
from anachrony_tui.rules.events import GameEnded
from anachrony_tui.text import amounts, glyphs
from anachrony_tui.text.log import ending
from anachrony_tui.text.phrase import Part, Phrase, Span, dim, joined, say, strong
from anachrony_tui.ui import legends
from anachrony_tui.ui.chart import chart
from anachrony_tui.ui.drawing import centred, clip, fit, side_by_side, width_of
from anachrony_tui.ui.kit.dialogs import lines_of
from anachrony_tui.ui.table.view import View
from anachrony_tui.ui.theme import content

_LABEL = 18
_KEYS = {"review": "R", "menu": "Q"}


class ScorePad(ModalScreen[None]):
    SECONDS_A_LINE: ClassVar[float] = 0.3
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space,escape,backspace", "onward"),
        Binding("r,R", "go('review')"),
        Binding("Q", "go('menu')"),
        Binding("q", "app.quit"),
    ]

    def __init__(self, view: View, **ways_on: Callable[[], None]) -> None:
        """`ways_on` has the `review` and the `menu`, where there are such."""
        super().__init__()
        self._ways_on = ways_on
        self.view = view
        self.names = list(view.scores[0].lines)
        self._counted = 0

    def compose(self) -> ComposeResult:
        yield Static(classes="dialog")

    def on_mount(self) -> None:
        self._count(len(self.names) if self.app.animation_level == "none" else 0)
        self.set_timer(self.SECONDS_A_LINE, self._next_line)

    def _next_line(self) -> None:
        if self._counted < len(self.names):
            self._count(1)
            self.set_timer(self.SECONDS_A_LINE, self._next_line)

    def on_resize(self) -> None:
        self._count(0)

    def on_click(self) -> None:
        self.action_onward()

    def action_onward(self) -> None:
        if self._counted < len(self.names):
            self._count(len(self.names))
        else:
            self.dismiss()

    def action_go(self, way: str) -> None:
        if way in self._ways_on:
            self.dismiss()
            self.app.call_later(self._ways_on[way])

    def _count(self, more: int) -> None:
        self._counted = min(len(self.names), self._counted + more)
        view, done = self.view, self._counted == len(self.names)
        width = min(self.app.size.width, 112) - 6
        column = 6 if width < 100 else 10
        pad, pad_width = self._pad(column), _LABEL + column * len(view.seats)
        course = _chart(view, width - pad_width - 2, len(pad)) if done else []
        how = next(end.how for _, end in payloads(view.seen.log, GameEnded))
        keys = [
            legends.key("enter", dim("the table" if done else "skip")),
            *(legends.key(_KEYS[way], dim(way)) for way in self._ways_on),
            legends.key("q", dim("quit")),
        ]
        lines: list[Part] = [
            centred(strong(ending(how)), width),
            "",
            *side_by_side([(pad, pad_width + 2), (course, width - pad_width - 2)]),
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
    winners, totals = view.seen.winners, [score.total for score in view.scores]
    who = joined((clip(view.cast.name(seat), 16) for seat in winners), ", ", " and ")
    if winners[1:]:
        return say(who, strong(" share the win"))
    if winners == [view.rules.automa_seat] and len(set(totals)) == 1:
        return say(who, strong(" wins"), ": you needed more VP than it has")
    tie = " on the tie-break (Water, then Resources)" if totals.count(max(totals)) > 1 else ""
    return say(who, strong(view.cast.wins(winners[0]), " with "), amounts.vp(max(totals)), tie)


def _chart(view: View, width: int, height: int) -> list[Phrase]:
    """Each player's score as each Era ended."""
    eras = view.seen.scores_by_era
    series = dict(zip(view.seats, zip(*eras.values(), strict=True), strict=True))
    return chart(view.cast, series, list(eras), width, height)
