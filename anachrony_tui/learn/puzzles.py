"""Puzzles: a position and a goal. Any line of play that meets the goal solves it."""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Final, Literal

from pydantic import Field, field_validator

from anachrony_tui.engine.events import Event
from anachrony_tui.game.game import Game
from anachrony_tui.game.positions import Position
from anachrony_tui.learn.files import Strict, id_of, numbered, read
from anachrony_tui.learn.lessons import Words
from anachrony_tui.learn.practice import LEARNER, Automatic, Practice
from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import ROWS, Kind
from anachrony_tui.modules.registry import MODULES
from anachrony_tui.rules import measures
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.scoring import scores, winners

_MEASURES: Final = (
    *map(measures.held, (g.WATER, g.CORE, *g.RESOURCES, g.MORALE, g.TRAVEL, g.PARADOX)),
    *(measures.held(good) for spec in MODULES.values() for good in spec.goods.values()),
    *map(measures.built, (*ROWS, Kind.SUPERPROJECT)),
    *map(measures.workers_of, g.WORKERS),
    *(measures.BUILDINGS, measures.ANOMALIES, measures.ALL_WORKERS, measures.ALL_BREAKTHROUGHS),
)
_COUNTS: Final[dict[str, Callable[[RuleContext], int]]] = {
    **dict(_MEASURES),
    "warp-tile": lambda ctx: len(ctx.player.warps),
    "evacuation-vp": lambda ctx: ctx.player.evacuation_vp or 0,
    "score": lambda ctx: scores(ctx.rules, ctx.state)[ctx.seat].total,
    "win": lambda ctx: ctx.state.over and winners(ctx.rules, ctx.state) == [ctx.seat],
}


class Puzzle(Strict):
    id: str
    title: str = Field(max_length=30)
    level: Literal["easy", "medium", "hard"]
    goal: str = Field(max_length=110)
    at_least: dict[str, int] = {}
    at_most: dict[str, int] = {}
    at_the_end: bool = False  # of the game; otherwise at any time before the Era is over
    hints: list[Words] = Field(min_length=1)
    explanation: Words
    # What every solution must do. Each list is Actions in order, as patterns for their answers.
    point: list[Annotated[list[str], Field(min_length=1)]] = Field(min_length=1)
    solution: list[str] = Field(min_length=1)  # with the answers that are not asked for
    position: Position

    @field_validator("at_least", "at_most")
    @classmethod
    def _known(cls, needs: dict[str, int]) -> dict[str, int]:
        for what in needs.keys() - _COUNTS.keys():
            raise ValueError(f"a goal cannot count {what!r}; choose from {', '.join(_COUNTS)}")
        return needs

    def turns(self) -> list[tuple[Game, list[str]]]:
        """The solution, an Action at a time, each with the game as it begins."""
        run, turns = PuzzleRun(self, lambda game: None), list[tuple[Game, list[str]]]()
        for move in self.solution:
            if not run.game.step_moves:
                turns.append((run.game.fork(), []))
            turns[-1][1].append(move)
            run.play(move)
        return turns

    def met_in(self, ctx: RuleContext) -> bool:
        enough = all(_COUNTS[what](ctx) >= count for what, count in self.at_least.items())
        return enough and all(_COUNTS[what](ctx) <= count for what, count in self.at_most.items())


@cache
def puzzles() -> list[Puzzle]:
    return [read(Puzzle, file, id=id_of(file)) for file in numbered("puzzles")]


class PuzzleRun(Practice):
    """A puzzle being tried."""

    def __init__(self, puzzle: Puzzle, automatic: Automatic) -> None:
        super().__init__(puzzle.position, automatic)
        self.puzzle = puzzle
        self._trail: list[Game] = []
        self._let_rivals_move(iter(()))

    @property
    def out_of_time(self) -> bool:
        return self.game.over or self.game.state.era > self.puzzle.position.era

    @property
    def solved(self) -> bool:
        game = self.game
        in_time = game.over if self.puzzle.at_the_end else not self.out_of_time
        ctx = RuleContext.looking(game.rules, game.state, LEARNER)
        return in_time and not game.step_moves and self.puzzle.met_in(ctx)

    def play(self, move: str) -> list[Event]:
        self._trail.append(self.game.fork())
        events = self._play(move, iter(()))
        while not (self.solved or self.out_of_time) and (due := self._due_answer()):
            events += self._play(due, iter(()))
        return events

    def back(self) -> bool:
        if not self._trail:
            return False
        self.game = self._trail.pop()
        return True
