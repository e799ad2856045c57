"""A lesson or a puzzle, on the real table."""

from collections.abc import Iterator
from typing import ClassVar

from textual.binding import BindingType

from anachrony_tui.engine.decision import Option
from anachrony_tui.engine.events import Event
from anachrony_tui.learn.entries import Entry
from anachrony_tui.learn.lessons import Lesson, LessonRun
from anachrony_tui.learn.practice import LEARNER, Practice
from anachrony_tui.learn.puzzles import Puzzle, PuzzleRun
from anachrony_tui.learn.reference import Reference
from anachrony_tui.session.session import Session
from anachrony_tui.storage.preferences import ProgressFile, SettingsFile
from anachrony_tui.text.answers import summary
from anachrony_tui.text.phrase import Part, Phrase, Span, dim, joined, plain, say, strong
from anachrony_tui.ui import legends
from anachrony_tui.ui.kit.dialogs import paragraphs
from anachrony_tui.ui.table import bindings
from anachrony_tui.ui.table.menu import Choice, Menu
from anachrony_tui.ui.table.moments import moments
from anachrony_tui.ui.table.screens.playing import PlayingScreen
from anachrony_tui.ui.table.tabletop import Spotlight
from anachrony_tui.ui.table.zones.bars import KeyHint
from anachrony_tui.ui.table.zones.tutor import Advice

_KEYS = (
    ("i", "inspect", "i"),
    ("/", "rules", "slash"),
    ("h", "hint", "h"),
    ("u", "back", "u"),
    ("R", "restart", "R"),
    ("N", "skip", "N"),
    ("q", "leave", "q"),
)


def _press(*keys: str) -> Phrase:
    return say("Press ", joined((Span(f" {key} ", "badge-key") for key in keys), " then "))


class PracticeScreen(PlayingScreen[bool]):
    """It is dismissed with whether to go on to the next one."""

    BINDINGS: ClassVar[list[BindingType]] = bindings.PRACTICE

    def __init__(
        self, run: Practice, status: str, settings: SettingsFile, progress: ProgressFile
    ) -> None:
        super().__init__(Session(run.game, status, [LEARNER]), settings)
        self.practice, self.progress = run, progress
        self.table.key_hints = [KeyHint(*each) for each in _KEYS]

    def on_mount(self) -> None:
        self.redraw()

    def action_undo(self) -> None:
        if self.practice.back():
            self._rewound()
        else:
            self.table.highlight("This is the start.")

    def step_back(self) -> None:
        self.action_undo()

    def action_restart(self) -> None:
        while self.practice.back():
            continue
        self._rewound()

    def action_skip(self) -> None:
        self.dismiss(True)

    def present(self, happened: list[Event]) -> None:
        self.table.flash(moments(self.view, happened))
        if happened and self.session.over and not self.session.playback:
            self.action_score_pad()

    def _rewound(self) -> None:
        self.session.game, self.session.playback = self.practice.game, None
        self.redraw()

    def _warn(self, problem: str) -> None:
        if problem:
            self.notify(problem, markup=False)


class LessonScreen(PracticeScreen):
    def __init__(self, lesson: Lesson, settings: SettingsFile, progress: ProgressFile) -> None:
        self.run = LessonRun(lesson)
        super().__init__(self.run, "lesson", settings, progress)
        self._helped = -1  # the quiz step whose answer has been given away

    def play(self, move: str) -> None:
        if move in self.run.wanted:
            self.advance(lambda: self.run.play(move) or [])
            return
        self._helped = self.run.number
        self.redraw()
        kind = "A fair try, but I took it back. "
        self.table.tell(say(Span(kind, "key"), self._prompt()))

    def action_confirm(self) -> None:
        if self.session.playback or self.run.step.do:
            super().action_confirm()
            return
        self.run.go_on()
        if self.run.finished:
            self.dismiss(True)
        else:
            self.redraw()

    def action_key(self, key: str) -> None:
        if self.session.playback or self.run.step.do:
            super().action_key(key)
            if self.menu and self.menu.group and self.table.advice:
                self.table.advise(self.table.advice._replace(prompt=self._prompt()))
        else:
            self.table.tell(say(Span("Nothing to play just yet. ", "key"), self._prompt()))

    def action_hint(self) -> None:
        self._helped = self.run.number
        self.redraw()
        self.table.tell(self._prompt())

    def rules_in_view(self, book: Reference) -> Iterator[tuple[Part, Entry | None]]:
        if not self.refused:
            yield "", book.find(self.run.step.rule)
        yield from super().rules_in_view(book)

    def prepare(self) -> None:
        run, menu = self.run, self.menu
        step, steps = run.step, len(run.lesson.steps)
        if menu and (not step.do or self._quizzing):
            menu.cursor = None
        elif menu and len(run.wanted) < len(menu.decision.options):
            menu.point_to(self._wanted())
        self.table.spotlight = Spotlight(step.panels, step.light, reading=not step.do)
        if self.session.playback:
            self.table.advice = Advice(run.lesson.title, "Watch your opponent take its turn.")
            return
        helped = self._helped == run.number and step.why
        self.table.advice = Advice(
            run.lesson.title,
            step.why if helped else step.say,
            self._prompt(),
            dim(f"{run.number + 1}/{steps}"),
        )
        if run.number == steps - 1:
            self._warn(self.progress.add("lessons", run.lesson.id))

    def _choose(self, menu: Menu, choice: Choice) -> None:
        if not self.run.step.do:
            self.action_key("")
            return
        super()._choose(menu, choice)
        if choice.tick and self.table.advice:
            self.table.advise(self.table.advice._replace(prompt=self._prompt()))

    @property
    def _quizzing(self) -> bool:
        return self.run.step.quiz and self._helped != self.run.number

    def _wanted(self) -> Option:
        return self.view.seen.decision.option(self.run.wanted[0])

    def _prompt(self) -> Phrase:
        run, menu = self.run, self.menu
        if not run.step.do or menu is None:
            last = run.number == len(run.lesson.steps) - 1
            return say(_press("Enter"), " to finish" if last else " to go on")
        if len(run.wanted) == len(menu.decision.options) > 1:
            return strong("Choose any answer")
        if self._quizzing:
            return say(strong("Your choice  "), legends.hints(("h", "if you are stuck")))
        option = self._wanted()
        label = plain(summary(self.view.ctx, menu.decision, option))
        return say(_press(*menu.keys_for(option) or ["Enter"]), " ", label)


class PuzzleScreen(PracticeScreen):
    def __init__(self, puzzle: Puzzle, settings: SettingsFile, progress: ProgressFile) -> None:
        self.run = PuzzleRun(puzzle)
        super().__init__(self.run, "puzzle", settings, progress)
        self._hints = 0

    def play(self, move: str) -> None:
        if self.run.solved or self.run.out_of_time:
            self.table.highlight("This try is over: R starts again, and N opens the next puzzle.")
        else:
            self.advance(lambda: self.run.play(move))

    def action_confirm(self) -> None:
        if self.run.solved:
            self.dismiss(True)
        elif self.run.out_of_time:
            self.action_restart()
        else:
            super().action_confirm()

    def action_hint(self) -> None:
        hints = self.run.puzzle.hints
        self._hints = min(self._hints + 1, len(hints))
        more = [dim("Press h again for another.")] * (self._hints < len(hints))
        self.app.push_screen(paragraphs([*hints[: self._hints], *more]))

    def prepare(self) -> None:
        run, puzzle = self.run, self.run.puzzle
        text: Part = puzzle.goal
        prompt: Part = legends.hints(("h", "hint"), ("u", "undo"), ("i", "inspect"))
        if run.solved:
            text = say(Span("Solved! ", "good"), puzzle.goal)
            prompt = say(_press("Enter"), " for the next")
            self._warn(self.progress.add("puzzles", puzzle.id))
        elif run.out_of_time:
            text = say(Span("Time is up, and the goal is not met. ", "bad"), puzzle.goal)
            prompt = say(_press("Enter"), " to try again")
        self.table.spotlight = Spotlight(reading=run.solved or run.out_of_time)
        self.table.advice = Advice(puzzle.title, text, prompt, dim(puzzle.level))

    def present(self, happened: list[Event]) -> None:
        if self.session.over or not self.run.out_of_time:
            super().present(happened)
