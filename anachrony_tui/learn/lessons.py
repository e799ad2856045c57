"""Lessons: a position, and steps that each say one thing and have the learner do it."""

from fnmatch import fnmatchcase
from functools import cache
from typing import Annotated, Final, NamedTuple, Self

from pydantic import Field, PlainValidator, model_validator

from anachrony_tui.engine.events import Event
from anachrony_tui.game.game import Game
from anachrony_tui.game.positions import Position
from anachrony_tui.learn.files import Strict, id_of, numbered, read
from anachrony_tui.learn.practice import Automatic, Practice
from anachrony_tui.text.cards import read_target
from anachrony_tui.text.targets import Target

FREE_HAND: Final = "..."
"""In `do`: any answers, until the Action under way is over."""
Words = Annotated[str, Field(min_length=1, max_length=215)]  # what fits at 80x24


class Step(Strict):
    """One thing said, and the moves that the learner makes then."""

    say: Words
    do: list[str] = []  # move ids, with * for any text; with none, Enter goes on
    quiz: bool = False  # the key is not given until a wrong try
    why: str = Field("", max_length=215)  # said after a wrong try
    rivals: list[str] = []  # their moves that follow; beyond these they pass
    zones: list[str] = []  # those that matter; the first is brought to the front
    light: list[Annotated[Target, PlainValidator(read_target)]] = []
    rule: str = ""  # the entry that `/` opens
    position: Position | None = None  # laid out anew, after a step that is only read


class Lesson(Strict):
    id: str
    title: str = Field(max_length=30)
    course: str = Field(min_length=1, max_length=30)  # its heading in the list
    summary: str = Field(max_length=90)
    before_the_game: bool = False  # the guided game follows it
    position: Position
    steps: list[Step] = Field(min_length=1)

    @model_validator(mode="after")
    def _positions_follow_on(self) -> Self:
        for number, step in enumerate(self.steps):
            if step.position and (not number or self.steps[number - 1].do):
                raise ValueError(f"step {number + 1}: a position must follow a step with no `do`")
            if step.position and step.position.setup() != self.position.setup():
                raise ValueError(f"step {number + 1}: a position must keep the seats and modules")
        return self


@cache
def lessons() -> list[Lesson]:
    return [read(Lesson, file, id=id_of(file)) for file in numbered("lessons")]


class _Place(NamedTuple):
    """How far a lesson has got."""

    game: Game
    step: int = 0
    done: int = 0  # of the step's `do`
    answered: int = 0  # of its `rivals`


class LessonRun(Practice):
    """A lesson being played. A move of its script that is the only answer makes itself."""

    def __init__(self, lesson: Lesson, automatic: Automatic) -> None:
        super().__init__(lesson.position, automatic)
        self.lesson = lesson
        self.number = self._done = self._answered = 0
        self._trail: list[_Place] = []
        self._let_rivals_move(iter(()))

    @property
    def finished(self) -> bool:
        return self.number == len(self.lesson.steps)

    @property
    def step(self) -> Step:
        return self.lesson.steps[min(self.number, len(self.lesson.steps) - 1)]

    @property
    def mid_step(self) -> bool:
        return self._done > 0

    @property
    def wanted(self) -> list[str]:
        """The moves that the script allows now. None, if the step is only to be read."""
        if self.finished or not self.step.do:
            return []
        pattern = self.step.do[self._done].replace(FREE_HAND, "*")
        ids = (option.id for option in self.game.decision.options)
        return [id_ for id_ in ids if any(fnmatchcase(id_, each) for each in pattern.split("|"))]

    def go_on(self) -> None:
        """Leave a step that is only to be read."""
        self._remember()
        self.number += 1
        if not self.finished and self.step.position:
            self.game = self.step.position.game()
            self._let_rivals_move(iter(()))

    def play(self, move: str) -> list[Event] | None:
        """None, and nothing changes, if the move is off the script."""
        if move not in self.wanted:
            return None
        self._remember()
        events = self._follow_script(move)
        while (due := self._due_answer()) and due in self.wanted:
            events += self._follow_script(due)
        return events

    def back(self) -> bool:
        if not self._trail:
            return False
        self.game, self.number, self._done, self._answered = self._trail.pop()
        return True

    def _follow_script(self, move: str) -> list[Event]:
        step, before = self.step, len(self.game.history)
        events = self._play(move, iter(step.rivals[self._answered :]))
        self._answered += len(self.game.history) - before - 1
        self._done += step.do[self._done] != FREE_HAND
        if step.do[self._done :][:1] == [FREE_HAND] and not self.game.step_moves:
            self._done += 1
        if self._done == len(step.do):
            self.number, self._done, self._answered = self.number + 1, 0, 0
        return events

    def _remember(self) -> None:
        self._trail.append(_Place(self.game.fork(), self.number, self._done, self._answered))
