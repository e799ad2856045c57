"""The computer players. Each is given only what its seat may know."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final, TypeAlias

from anachrony_tui.ai.outlook import Age
from anachrony_tui.ai.planning import planned
from anachrony_tui.ai.search import Line, Search, moves_of
from anachrony_tui.ai.value import Judge, Weights, fitted
from anachrony_tui.engine.events import Event
from anachrony_tui.game.game import Game
from anachrony_tui.game.trial import Trial
from anachrony_tui.game.view import SeatView
from anachrony_tui.model.state import State
from anachrony_tui.rules import scoring
from anachrony_tui.rules.phases.action_rounds import PASS
from anachrony_tui.rules.vocabulary import Prompt

Player: TypeAlias = Callable[[SeatView, int], list[str]]
"""From the view of the seat to act, and a seed, its moves up to the end of the step or a roll."""


def take_turn(game: Game) -> list[Event]:
    """Move for the computer player whose decision it is."""
    moves = next_moves(SeatView.of(game, game.decision.seat), game.guess_seed)
    return [event for move in moves for event in game.play(move)]


def next_moves(view: SeatView, seed: int) -> list[str]:
    return BOTS[view.setup.seats[view.decision.seat].player](view, seed)


def random_player(view: SeatView, seed: int) -> list[str]:
    return [random.Random(seed).choice(view.decision.options).id]


def greedy(view: SeatView, seed: int) -> list[str]:
    """The yardstick: the highest score at the end of this turn, and Pass only if all else loses."""
    game, seat = view.fork(seed), view.decision.seat

    def score(state: State) -> float:
        return scoring.scores(game.rules, state)[seat].total

    lines = Search(score, seat, budget=5000, thorough=True).lines(Trial.of(game))
    best = [line for line in lines if line.value == lines[0].value]
    best = [line for line in best if line.answers[-1].id != PASS] or best
    # By first answer, or the Action with most ways to do it would nearly always win the tie.
    dice = random.Random(seed)
    start = dice.choice(list(dict.fromkeys(moves_of(game, line)[0] for line in best)))
    return dice.choice([moves for line in best if (moves := moves_of(game, line))[0] == start])


def master(view: SeatView, seed: int) -> list[str]:
    from anachrony_tui.ai.master import Master  # numpy is loaded only to think

    return Master()(view, seed)


@dataclass(frozen=True)
class SearchPlayer:
    """A level of play. The `game` that its methods take is a fork of a seat's view."""

    budget: int  # positions
    whim: float = 0.0  # VP: the spread of its errors in judging each Action
    breadth: int = 1  # how many turns it follows to the end of the Era
    last_breadth: int = 1  # the same in the last Era, where waste is plain to see
    weights: Weights | None = None

    def __call__(self, view: SeatView, seed: int) -> list[str]:
        game = view.fork(seed)
        return moves_of(game, self.choose(game, self.lines(game)))

    def judge(self, game: Game) -> Judge:
        return Judge(
            game.rules, game.state, game.decision.seat, self.weights or fitted(), taste=True
        )

    def lines(self, game: Game) -> list[Line]:
        judge = self.judge(game)
        search, trial = Search(judge, game.decision.seat, self.budget), Trial.of(game)
        closing = judge.age is Age.LAST and game.decision.prompt == Prompt.ACTION
        return planned(search, trial, max(self.breadth, self.last_breadth * closing))

    def choose(self, game: Game, lines: Sequence[Line]) -> Line:
        dice = random.Random(game.setup.seed)
        if game.decision.prompt == Prompt.LEADER:  # none is plainly best, and variety is fun
            return dice.choice(lines)
        if not self.whim:
            return lines[0]
        starts = dict.fromkeys(moves_of(game, line)[0] for line in lines)
        # It never passes on a whim: that would look foolish, not merely weak.
        errors = {start: dice.gauss(0, self.whim) for start in starts}
        errors[PASS] = min(errors.values())
        return max(lines, key=lambda line: line.value + errors[moves_of(game, line)[0]])


EASY: Final = SearchPlayer(400, whim=2.0)
NORMAL: Final = SearchPlayer(700, whim=0.3, last_breadth=2)
HARD: Final = SearchPlayer(2000, breadth=6)
BOTS: Final[dict[str, Player]] = {
    "random": random_player,
    "greedy": greedy,
    "easy": EASY,
    "normal": NORMAL,
    "hard": HARD,
    "master": master,
}
