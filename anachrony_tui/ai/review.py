"""A game looked over afterwards: how it stood at each turn, and what each of a person's cost."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from anachrony_tui.ai.advice import Suggestion, explained
from anachrony_tui.ai.planning import followed, varied
from anachrony_tui.ai.players import ADVISER
from anachrony_tui.ai.search import Search, by_value
from anachrony_tui.ai.value import Judge, fitted
from anachrony_tui.game.game import Game
from anachrony_tui.game.setup import HUMAN
from anachrony_tui.game.trial import Trial
from anachrony_tui.game.view import SeatView
from anachrony_tui.rules.vocabulary import Prompt

_BREADTH: Final = 3
_JUDGED: Final = (Prompt.ACTION, Prompt.POWER_UP, Prompt.WARP)


class Turning(NamedTuple):
    """How the game stood as a turn began, and what that turn cost if a person took it."""

    move: int  # how many of the game's history came before
    era: int
    scores: list[int]
    outlook: list[float]  # each seat's expected final VP, or its lead over an automa
    played: list[str]
    loss: float = 0.0
    better: Suggestion | None = None


def turn_starts(game: Game) -> list[int]:
    return [n for n, move in enumerate(game.history) if move.checkpoint.moves == n]


def review(game: Game) -> Iterator[Turning]:
    """One for each of `turn_starts`, and one for the position at the end."""
    starts = turn_starts(game)
    for start, end in zip([*starts, len(game.history)], [*starts[1:], None, None], strict=False):
        then = game.after(start)
        scores = [score.total for score in then.scores()]
        moves = game.history[start:end]
        played = [move.option.id for move in moves]
        turning = Turning(start, then.state.era, scores, _outlook(then, scores), played)
        if moves and _worth_judging(then):
            # Up to the first roll: what came after it was not the same choice.
            known = next((n for n, move in enumerate(moves, 1) if move.outcomes), len(moves))
            guess = SeatView.of(then, then.decision.seat).fork(then.guess_seed)
            turning = _judged(guess, played[:known], turning)
        yield turning


def _worth_judging(game: Game) -> bool:
    decision = game.decision
    return decision.prompt in _JUDGED and game.setup.seats[decision.seat].player == HUMAN


def _outlook(game: Game, scores: list[int]) -> list[float]:
    automa = game.rules.automa_seat
    if game.over:
        level = 0 if automa is None else scores[automa]
        return [float(own - level) for own in scores]
    return [
        0
        if seat == automa
        else round(Judge(game.rules, game.state, seat, fitted()).expected(game.state), 1)
        for seat in range(len(scores))
    ]


def _judged(game: Game, played: list[str], turning: Turning) -> Turning:
    judge, trial = ADVISER.judge(game), Trial.of(game)
    search = Search(judge, game.decision.seat, ADVISER.budget)
    lines = [search.line_of(trial.fork(), played), *varied(search.lines(trial), _BREADTH)]
    own, *others = (followed(search, game.rules, trial.seed, line) for line in lines)
    best = max(own, *others, key=by_value)
    if best is own:
        return turning
    loss = round(best.value - own.value, 1)
    return turning._replace(loss=loss, better=explained(game, judge, best, best))
