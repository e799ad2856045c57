"""A game looked over: its course, the turns that cost most, and its lessons."""

from collections.abc import Sequence
from contextlib import aclosing
from itertools import count
from statistics import fmean
from typing import ClassVar, Final

from textual import work
from textual.binding import Binding, BindingType

from anachrony_tui.ai.advice import Suggestion
from anachrony_tui.ai.review import NOTABLE, Turning, turn_starts
from anachrony_tui.game.errors import SaveError
from anachrony_tui.game.game import Game
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.session.hints import turn_in_words
from anachrony_tui.session.session import Session
from anachrony_tui.session.thinker import ThinkerError, ThinkerProcess
from anachrony_tui.storage.kept_turns import Turn, keep
from anachrony_tui.text import dialogs as words
from anachrony_tui.text import glyphs
from anachrony_tui.text.advice.lessons import lessons
from anachrony_tui.text.phrase import Part, Span, dim, filled, printable, say
from anachrony_tui.ui.chart import Chart
from anachrony_tui.ui.kit.block import Block, Gap
from anachrony_tui.ui.kit.cards import Box, Card
from anachrony_tui.ui.kit.dialogs import notice, spaced
from anachrony_tui.ui.kit.groups import Row, Stack
from anachrony_tui.ui.kit.key_hints import KeyHint
from anachrony_tui.ui.kit.overlay import ListOverlay, row
from anachrony_tui.ui.kit.texts import Text

_LISTED: Final = 5
_BAR: Final = 30
_NEAR: Final = 4  # turns
_LOSS_WIDTH: Final = 6
_FRAME_LINES: Final = 3  # the head, the foot and the charts' titles
_CHART_LINES: Final = 8  # the fewest that can be read
_LIST_LINES: Final = 16  # it scrolls in so many for the charts' sake, but not in fewer


def _smoothed(rows: list[list[float]]) -> list[list[float]]:
    """The estimate jumps from turn to turn. The last row is the result, and stays exact."""
    *guesses, result = rows
    near = (guesses[max(0, n - _NEAR) : n + _NEAR + 1] for n in range(len(guesses)))
    return [*([fmean(seat) for seat in zip(*each, strict=True)] for each in near), result]


def _title(text: Part, hue: str) -> Block:
    return Box(Text(text), fill=f"head-{hue}", head=True)


class ReviewScreen(ListOverlay[Game | None]):
    """It is dismissed with a game to try again from, or with none."""

    WIDTH, HEIGHT = 140, 36
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,backspace,q", "close"),
        Binding("p", "keep"),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(words.REVIEW)
        self.game, self.cast = session.game, session.cast
        self._people = session.people
        self.turnings: list[Turning] = []
        self.worst: list[Turning] = []
        self._turns: list[tuple[Block, Block]] = []  # as it was played, and a better one
        self._lessons: list[Block] = []
        self._thinker = ThinkerProcess()

    @work
    async def on_mount(self) -> None:
        total = len(turn_starts(self.game)) + 1
        self._show_progress(total)
        try:
            async with aclosing(self._thinker.ask("review", self.game)) as answers:
                async for *figures, better in answers:
                    self.turnings.append(
                        Turning(*figures)._replace(better=better and Suggestion(*better))
                    )
                    self._show_progress(total)
        except ThinkerError as error:
            self._say(Span(printable(str(error)), "bad"))
            return
        await self._thinker.close()
        self._list_the_worst()

    async def on_unmount(self) -> None:
        self.workers.cancel_node(self)
        await self._thinker.close()

    def body(self, width: int) -> Block:
        height = min(self.HEIGHT or 0, self.app.size.height)
        lists = map(self._list, range(max(1, len(self._turns))))  # so that the charts keep still
        longest = max(sum(block.most(width - 3) for block in each) for each in lists)
        room = height - _FRAME_LINES
        # While it works the list is still to come, and charts that would then vanish must not show.
        fit = room - (min(longest, _LIST_LINES) if self._lessons else _LIST_LINES) >= _CHART_LINES
        charts = self._charts(max(_CHART_LINES, min(height // 3, room - longest))) if fit else None
        return Stack(charts, self.window, last=self.window)

    def action_move(self, step: int) -> None:
        if self.rows:
            top, cursor = self.window.top, max(0, min(len(self.rows) - 1, self.cursor + step))
            self.fill_with(self._list(cursor), cursor)
            self.window.top = top
            self.redraw()

    def foot(self) -> Sequence[KeyHint]:
        again = [KeyHint("enter", words.TRY_AGAIN, "enter"), KeyHint("p", words.KEEP, "p")]
        again *= bool(self._costly)
        return [*again, KeyHint("esc", words.BACK, "escape")]

    def chosen(self, index: int) -> None:
        if self._costly:
            self.close(self.game.branch(self._costly.move))

    def action_keep(self) -> None:
        if not (costly := self._costly) or not (better := costly.better):
            return
        turn = Turn(
            era=costly.era,
            loss=costly.loss,
            played=costly.played,
            better=better.moves,
            reason=better.reason,
        )
        try:
            told = [words.KEPT, *keep(self.game.after(costly.move), turn)]
        except SaveError as error:
            self.app.push_screen(notice(words.NOT_KEPT, str(error)))
        else:
            self.notify(" ".join(told), markup=False)

    @property
    def _costly(self) -> Turning | None:
        """The turn that the cursor is on, unless it is on a lesson."""
        return self.worst[self.cursor] if self.cursor < len(self.worst) else None

    def _say(self, text: Part) -> None:
        self.fill_with(spaced([text], min(self.WIDTH, self.app.size.width)))
        self.redraw()

    def _show_progress(self, total: int) -> None:
        done = len(self.turnings) * _BAR // total
        bar = say(Span(glyphs.BLOCK * done, "key"), dim(glyphs.SHADE * (_BAR - done)))
        self._say(say(bar, " ", filled(words.LOOKING_AT, number=len(self.turnings), total=total)))

    def _list_the_worst(self) -> None:
        costly = [turning for turning in self.turnings if turning.loss >= NOTABLE]
        self.worst = sorted(costly, key=lambda turning: -turning.loss)[:_LISTED]
        self._turns = [(self._played(each), self._better(each)) for each in self.worst]
        index, game = count(len(self.worst)), self.game
        for seat in self._people:
            taught = lessons(RuleContext.looking(game.rules, game.state, seat), game.log)
            whose = filled(words.LESSONS_FOR, name=self.cast.name(seat).text)
            self._lessons += [Gap(), _title(whose if self._people[1:] else words.LESSONS, "era")]
            self._lessons += [
                row(next(index), Row(Text(dim(f"{number}.")), Text(each), fixed={0: 2}))
                for number, each in enumerate(taught, 1)
            ]
        self.fill_with(self._list(0))
        self.redraw()

    def _list(self, cursor: int) -> list[Block]:
        """The turn that the cursor is on has its better one under it."""
        title = _title(words.COSTLIEST, "anomaly") if self._turns else Text(words.NO_COSTLY_TURN)
        turns = (
            row(n, played, *[better] * (n == cursor))
            for n, (played, better) in enumerate(self._turns)
        )
        return [title, *turns, *self._lessons]

    def _played(self, turning: Turning) -> Block:
        then = self.game.after(turning.move)
        loss = Span(f"{glyphs.MINUS}{turning.loss:.1f}{glyphs.STAR}", "bad")
        name, turn = self.cast.name(then.decision.seat), turn_in_words(then, turning.played)
        told = filled(words.COSTLY_TURN, "dim", era=turning.era, name=name, turn=turn)
        return Row(Text(loss), Text(told), fixed={0: _LOSS_WIDTH})

    def _better(self, turning: Turning) -> Block:
        if not (better := turning.better):
            return Gap(0)
        turn = turn_in_words(self.game.after(turning.move), better.moves)
        told = Text(filled(words.BETTER, "good", turn=turn)), Text(better.reason)
        return Box(*told, fill=None, margins=(_LOSS_WIDTH + 1, 0))

    def _charts(self, lines: int) -> Block | None:
        turnings = self.turnings
        if len(turnings) < 2:
            return None
        mark = turnings.index(self._costly) if self._costly else None
        eras = [turning.era for turning in turnings]
        cards = []
        for title, rows in (
            (words.SCORE_IF_ENDED, [turning.scores for turning in turnings]),
            (words.EXPECTED_LEAD, _smoothed([turning.outlook for turning in turnings])),
        ):
            series = dict(enumerate(zip(*rows, strict=True)))
            chart = Chart(self.cast, series, eras, lines, mark, pictures=self.pictures)
            cards.append(Card(Text(title), chart, head="head-era"))
        return Row(*cards)
