"""A costly turn that was kept from a review, as a puzzle."""

from contextlib import aclosing

from textual import work

from anachrony_tui.ai.review import Turning
from anachrony_tui.engine.events import Event
from anachrony_tui.learn.retry import CLOSE_ENOUGH, Retry
from anachrony_tui.session.automatic import automatic_answer
from anachrony_tui.session.hints import turn_in_words
from anachrony_tui.session.thinker import ThinkerError, ThinkerProcess
from anachrony_tui.storage.kept_turns import KeptTurn
from anachrony_tui.storage.preferences import ProgressFile, SettingsFile
from anachrony_tui.text import practice as words
from anachrony_tui.text.phrase import Part, Span, filled, printable
from anachrony_tui.ui.kit.dialogs import Sheet
from anachrony_tui.ui.table.screens.practice import PracticeScreen, press
from anachrony_tui.ui.table.tabletop import Spotlight
from anachrony_tui.ui.table.zones.tutor import Advice


class RetryScreen(PracticeScreen):
    def __init__(self, kept: KeptTurn, settings: SettingsFile, progress: ProgressFile) -> None:
        """SaveError if its file cannot be read."""
        game, self._turn = kept.open()
        self._kept, self._start = kept.id, game.fork()
        self.run = Retry(game, self._turn.better, automatic_answer)
        super().__init__(self.run, "puzzle", settings, progress, self.run.seat)
        self._thinker = ThinkerProcess()
        self._loss: float | None = None  # of the finished try, once it is judged
        self._problem = ""

    async def on_unmount(self) -> None:
        self.workers.cancel_group(self, "judge")
        await self._thinker.close()

    @property
    def solved(self) -> bool:
        return self.run.finished and self._loss is not None and self._loss <= CLOSE_ENOUGH

    def play(self, move: str) -> None:
        if self.run.finished:
            self.table.highlight(words.TRY_IS_OVER)
            return
        self.workers.cancel_group(self, "judge")
        self._loss, self._problem = None, ""
        self.advance(lambda: self.run.play(move))
        if self.run.finished:
            self._judge()

    @work(group="judge")
    async def _judge(self) -> None:
        if self.run.is_the_better_turn:
            self._loss = 0
        else:
            try:
                async with aclosing(self._thinker.ask("last turn", self.run.game)) as answers:
                    (judged,) = [Turning(*each) async for each in answers]
                self._loss = judged.loss
            except ThinkerError as error:
                self._problem = printable(str(error))
        self.redraw()

    def action_confirm(self) -> None:
        if self.session.playback or not self.run.finished:
            super().action_confirm()
        elif self.solved:
            self.dismiss(True)
        elif self._loss is not None or self._problem:
            self.action_restart()

    def action_hint(self) -> None:
        better = filled(words.BETTER_WAS, turn=turn_in_words(self._start, self._turn.better))
        self.app.push_screen(Sheet(words.SOLUTION, [better, printable(self._turn.reason)]))

    def prepare(self) -> None:
        text, prompt = self._verdict()
        if self.solved:
            self._warn(self.progress.add("puzzles", self._kept))
        self.table.spotlight = Spotlight(reading=self.run.finished)
        title = words.KEPT_TURN.format(era=self._turn.era)
        self.table.advice = Advice(title, text, prompt, beside=["inspector"])

    def _verdict(self) -> tuple[Part, Part]:
        if not self.run.finished:
            played = turn_in_words(self._start, self._turn.played)
            return filled(words.FIND_BETTER, turn=played, loss=f"{self._turn.loss:.1f}"), ""
        if self._problem:
            return Span(self._problem, "bad"), press(words.TRY_AGAIN)
        if self._loss is None:
            return words.TURN_IS_OVER, words.JUDGING
        if self.solved:
            return Span(words.GOOD_ENOUGH, "good"), press(words.NEXT_PUZZLE)
        return filled(words.STILL_BEHIND, "bad", loss=f"{self._loss:.1f}"), press(words.TRY_AGAIN)

    def present(self, happened: list[Event]) -> None:
        if not self.session.over:  # the verdict matters here, and not the final score
            super().present(happened)
