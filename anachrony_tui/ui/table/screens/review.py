"""A game looked over: its course, and the turns that cost most."""

from contextlib import aclosing
from statistics import fmean
from typing import ClassVar, Final

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import Screen
from textual.widgets import OptionList, Static

from anachrony_tui.ai.advice import Suggestion
from anachrony_tui.ai.review import Turning, turn_starts
from anachrony_tui.game.game import Game
from anachrony_tui.session.hints import turn_in_words
from anachrony_tui.session.session import Session
from anachrony_tui.session.thinker import ThinkerError, ThinkerProcess
from anachrony_tui.text import glyphs
from anachrony_tui.text.phrase import Part, Span, dim, printable, say, strong
from anachrony_tui.ui import legends
from anachrony_tui.ui.chart import chart
from anachrony_tui.ui.drawing import clip, side_by_side, spread, wrap_to
from anachrony_tui.ui.kit.controls import Picker
from anachrony_tui.ui.kit.dialogs import lines_of
from anachrony_tui.ui.theme import content

_LISTED: Final = 6
_NOTABLE: Final = 1.0  # VP
_BAR: Final = 30
_NEAR: Final = 4  # turns


def _smoothed(rows: list[list[float]]) -> list[list[float]]:
    """The estimate jumps from turn to turn. The last row is the result, and stays exact."""
    *guesses, result = rows
    near = (guesses[max(0, n - _NEAR) : n + _NEAR + 1] for n in range(len(guesses)))
    return [*([fmean(seat) for seat in zip(*each, strict=True)] for each in near), result]


class ReviewScreen(Screen[Game | None]):
    """It is dismissed with a game to try again from, or with none."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,backspace,q", "dismiss(None)")]

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.game, self.cast = session.game, session.cast
        self.turnings: list[Turning] = []
        self.worst: list[Turning] = []
        self._chosen: Turning | None = None
        self._thinker = ThinkerProcess()

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            dialog.border_title = content(self.app, strong("Review"))
            dialog.border_subtitle = content(self.app, legends.hints(("esc", "cancel")))
            yield Static(id="charts")
            yield Static(id="verdict")
            yield Static(id="better")

    @work
    async def on_mount(self) -> None:
        total = len(turn_starts(self.game)) + 1
        self._show_progress(total)
        try:
            async with aclosing(self._thinker.ask("review", self.game)) as answers:
                async for *figures_, better in answers:
                    self.turnings.append(
                        Turning(*figures_)._replace(better=better and Suggestion(*better))
                    )
                    self._show_progress(total)
        except ThinkerError as error:
            self._write("verdict", Span(printable(str(error)), "bad"))
            return
        await self._thinker.close()
        await self._list_the_worst()

    async def on_unmount(self) -> None:
        self.workers.cancel_node(self)
        await self._thinker.close()

    def on_resize(self) -> None:
        self._draw_charts()

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        turning = self._chosen = self.worst[event.option_index]
        if better := turning.better:
            turn = say(
                Span("Better: ", "good"), turn_in_words(self.game.after(turning.move), better.moves)
            )
            parts = (turn, better.reason)
            self._write("better", *(line for p in parts for line in wrap_to(p, self._width, 2)))
        self._draw_charts()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(self.game.branch(self.worst[event.option_index].move))

    @property
    def _width(self) -> int:
        return min(self.app.size.width, 140) - 4

    def _write(self, id_: str, *lines: Part) -> None:
        self.query_one(f"#{id_}", Static).update(content(self.app, lines_of(lines)))

    def _show_progress(self, total: int) -> None:
        done = len(self.turnings) * _BAR // total
        bar = say(Span(glyphs.BLOCK * done, "key"), dim(glyphs.SHADE * (_BAR - done)))
        self._write("verdict", say(bar, f" Looking at turn {len(self.turnings)} of {total}"))
        if len(self.turnings) % 8 == 0:
            self._draw_charts()

    async def _list_the_worst(self) -> None:
        costly = [turning for turning in self.turnings if turning.loss >= _NOTABLE]
        self.worst = sorted(costly, key=lambda turning: -turning.loss)[:_LISTED]
        dialog = self.query_one(".dialog")
        hints = [("enter", "try again from there")] * bool(costly)
        dialog.border_subtitle = content(self.app, legends.hints(*hints, ("esc", "back")))
        self._draw_charts()
        if not costly:
            self._write("verdict", "No turn of a person's cost as much as 1 VP, by this estimate.")
            return
        bar = say(Span(glyphs.BAR, "key"), dim(" marks it."))
        self._write(
            "verdict",
            say(strong("The turns that cost most"), dim(", by the computer's estimate. "), bar),
        )
        picker = Picker([clip(self._label(turning), self._width - 2) for turning in self.worst])
        await dialog.mount(picker, before="#better")
        picker.focus()

    def _label(self, turning: Turning) -> Part:
        then = self.game.after(turning.move)
        loss = Span(f"{glyphs.MINUS}{turning.loss:.1f}{glyphs.STAR}", "bad")
        who = self.cast.badge(then.decision.seat)
        return say(
            spread("", loss, 7),
            dim(f" Era {turning.era} "),
            who,
            " ",
            turn_in_words(then, turning.played),
        )

    def _draw_charts(self) -> None:
        turnings = self.turnings
        if len(turnings) < 2:
            return
        width, height = self._width // 2, min(self.app.size.height, 40) - _LISTED - 9
        mark = turnings.index(self._chosen) if self._chosen else None
        eras = [turning.era for turning in turnings]
        solo = any(seat.automa for seat in self.game.setup.seats)
        blocks = []
        for title, rows in (
            ("Score", [turning.scores for turning in turnings]),
            (
                "Expected final lead" if solo else "Expected final score",
                _smoothed([turning.outlook for turning in turnings]),
            ),
        ):
            series = dict(enumerate(zip(*rows, strict=True)))
            drawn = chart(self.cast, series, eras, width - 1, height, mark)
            blocks.append(([say("     ", strong(title)), *drawn], width))
        self._write("charts", *side_by_side(blocks))
