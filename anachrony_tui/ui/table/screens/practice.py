"""A lesson or a puzzle, on the real table."""

from collections.abc import Callable, Iterator, Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType

from anachrony_tui.engine.decision import Option
from anachrony_tui.engine.events import Event
from anachrony_tui.learn.entries import Entry
from anachrony_tui.learn.lessons import Lesson, LessonRun
from anachrony_tui.learn.practice import LEARNER, Practice
from anachrony_tui.learn.puzzles import Puzzle, PuzzleRun
from anachrony_tui.learn.reference import Reference
from anachrony_tui.session.automatic import automatic_answer
from anachrony_tui.session.hints import turn_in_words
from anachrony_tui.session.session import Session
from anachrony_tui.storage.preferences import ProgressFile, SettingsFile
from anachrony_tui.text import practice as words
from anachrony_tui.text.answers import summary
from anachrony_tui.text.phrase import (
    Part,
    Phrase,
    Span,
    dim,
    filled,
    joined,
    pointing_at,
    say,
    strong,
)
from anachrony_tui.ui.kit.dialogs import Sheet
from anachrony_tui.ui.kit.key_hints import KeyHint
from anachrony_tui.ui.table import bindings
from anachrony_tui.ui.table.menu import Choice, Menu
from anachrony_tui.ui.table.moments import moments
from anachrony_tui.ui.table.screens.playing import PlayingScreen
from anachrony_tui.ui.table.tabletop import Spotlight
from anachrony_tui.ui.table.zones.tutor import Advice

_KEYS = (
    ("u", "back", "u"),
    ("i", "inspect", "i"),
    ("h", "hint", "h"),
    ("/", "rules", "slash"),
    ("R", "restart", "R"),
    ("N", "skip", "N"),
    ("q", "leave", "q"),
    ("?", "keys", "question_mark"),
)


def press(template: str, keys: Sequence[str] = ("Enter",), **fields: Part) -> Phrase:
    shown = joined((Span(f" {key} ", "badge-key") for key in keys), words.THEN)
    return filled(template, "", keys=shown, **fields)


class PracticeScreen(PlayingScreen[bool]):
    """It is dismissed with whether to go on to the next one."""

    BINDINGS: ClassVar[list[BindingType]] = bindings.PRACTICE

    def __init__(
        self,
        run: Practice,
        status: str,
        settings: SettingsFile,
        progress: ProgressFile,
        seat: int = LEARNER,
    ) -> None:
        super().__init__(Session(run.game, status, [seat], automatic=True), settings)
        self.practice, self.progress = run, progress
        self.table.key_hints = [KeyHint(*each) for each in _KEYS]

    def on_mount(self) -> None:
        self.redraw()

    def action_undo(self) -> None:
        if self.practice.back():
            self._rewound()
        else:
            self.table.highlight(words.AT_THE_START)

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
        self.run = LessonRun(lesson, automatic_answer)
        super().__init__(self.run, "lesson", settings, progress)
        self._helped = -1  # the quiz step whose answer has been given away

    def play(self, move: str) -> None:
        if move in self.run.wanted:
            self.advance(lambda: self.run.play(move) or [])
            return
        self._helped = self.run.number
        self.redraw()
        self.table.tell(filled(words.TAKEN_BACK, "key", prompt=self._prompt()))

    def action_confirm(self) -> None:
        if self._quizzing and self.menu and self.menu.choice is None:
            self.table.highlight(words.CHOOSE_FIRST)
            return
        if self.session.playback or self.run.step.do:
            super().action_confirm()
            return
        self.run.go_on()
        if self.run.finished:
            self.dismiss(True)
        else:
            self.session.game = self.run.game  # the step may have a position of its own
            self.redraw()

    def action_key(self, key: str) -> None:
        if self.session.playback or self.run.step.do:
            super().action_key(key)
            if self.menu and self.menu.group and self.table.advice:
                self.table.advise(self.table.advice._replace(prompt=self._prompt()))
        else:
            self.table.tell(filled(words.ONLY_READ, "key", prompt=self._prompt()))

    def action_hint(self) -> None:
        self._helped = self.run.number
        self.redraw()
        self.table.tell(self._prompt())

    def rules_in_view(self, book: Reference) -> Iterator[tuple[Part, Entry | None]]:
        if not self.refused:
            yield "", book.find(self.run.step.rule)
        yield from super().rules_in_view(book)

    def present(self, happened: list[Event]) -> None:
        super().present(happened)
        over = self.table.surfaces["moment"].area
        surfaces, lit = self.table.surfaces.values(), self.run.step.light
        regions = (surface.region_of(target) for surface in surfaces for target in lit)
        if any(region and region.overlaps(over) for region in regions):
            self.table.flash(())  # the tutor tells of the roll, and its subject matters more

    def prepare(self) -> None:
        run, menu = self.run, self.menu
        step, steps = run.step, len(run.lesson.steps)
        if menu and (not step.do or self._quizzing):
            menu.cursor = None
        elif menu and len(run.wanted) < len(menu.decision.options):
            menu.point_to(self._wanted())
        if self.session.playback:
            self.table.spotlight = Spotlight()
            self.table.advice = Advice(run.lesson.title, words.WATCH)
            return
        zones = () if run.mid_step else step.zones  # from then on, the question leads
        self.table.spotlight = Spotlight(zones, step.light, reading=not step.do)
        helped = self._helped == run.number and step.why
        self.table.advice = Advice(
            run.lesson.title,
            words.as_on_the_table(step.why if helped else step.say),
            self._prompt(),
            filled(words.STEP_OF, "", number=run.number + 1, count=steps),
            beside=step.zones,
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
            return press(words.FINISH if last else words.GO_ON)
        if len(run.wanted) == len(menu.decision.options) > 1:
            return strong(words.ANY_ANSWER)
        if self._quizzing:
            return filled(words.YOUR_CHOICE, "strong", keys=Span("h", "key"))
        option = self._wanted()
        label = summary(self.view.ctx, menu.decision, option)
        keys = menu.keys_for(option) or ["Enter"]
        return press(words.PRESS_FOR, keys, answer=pointing_at(None, label))


class _HintSheet(Sheet):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("h", "another")]

    def __init__(self, hints: Sequence[Part], another: Callable[[], None]) -> None:
        super().__init__(words.HINTS, hints)
        self._another = another

    def action_another(self) -> None:
        self.close(None)
        self._another()


class PuzzleScreen(PracticeScreen):
    def __init__(self, puzzle: Puzzle, settings: SettingsFile, progress: ProgressFile) -> None:
        self.run = PuzzleRun(puzzle, automatic_answer)
        super().__init__(self.run, "puzzle", settings, progress)
        self._hints = 0

    def play(self, move: str) -> None:
        if self.run.solved or self.run.out_of_time:
            self.table.highlight(words.TRY_IS_OVER)
        else:
            self.advance(lambda: self.run.play(move))

    def action_confirm(self) -> None:
        if self.run.solved:
            self.dismiss(True)
        elif self.run.out_of_time:
            self.action_restart()
        else:
            super().action_confirm()

    def action_hint(self, another: bool = False) -> None:
        hints = self.run.puzzle.hints
        if self.run.solved or (another and self._hints == len(hints)):
            self.app.push_screen(Sheet(words.SOLUTION, self._solution()))
            return
        self._hints = min(self._hints + 1, len(hints))
        more = dim(words.ANOTHER_HINT if self._hints < len(hints) else words.GIVE_UP)
        told = map(words.as_on_the_table, hints[: self._hints])
        self.app.push_screen(_HintSheet([*told, more], lambda: self.action_hint(another=True)))

    def _solution(self) -> list[Part]:
        turns = enumerate(self.run.puzzle.turns(), 1)
        told = (say(dim(f"{n}. "), turn_in_words(game, moves)) for n, (game, moves) in turns)
        return [words.as_on_the_table(self.run.puzzle.explanation), *told]

    def prepare(self) -> None:
        run, puzzle = self.run, self.run.puzzle
        text = goal = words.as_on_the_table(puzzle.goal)
        prompt: Part = ""
        if run.solved:
            why = words.as_on_the_table(puzzle.explanation)
            text, prompt = filled(words.SOLVED, "good", explanation=why), press(words.NEXT_PUZZLE)
            self._warn(self.progress.add("puzzles", puzzle.id))
        elif run.out_of_time:
            text, prompt = filled(words.OUT_OF_TIME, "bad", goal=goal), press(words.TRY_AGAIN)
        self.table.spotlight = Spotlight(reading=run.solved or run.out_of_time)
        self.table.advice = Advice(puzzle.title, text, prompt, puzzle.level, beside=["inspector"])

    def present(self, happened: list[Event]) -> None:
        if self.session.over or not self.run.out_of_time:
            super().present(happened)
