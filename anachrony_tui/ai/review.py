"""A game looked over afterwards: how it stood at each turn, and what each of a person's cost."""

from collections.abc import Iterator
from statistics import fmean
from typing import TYPE_CHECKING, Final, NamedTuple

from anachrony_tui.ai.advice import Suggestion, explained
from anachrony_tui.ai.beam import Choice
from anachrony_tui.ai.search import moves_of
from anachrony_tui.game.game import Game
from anachrony_tui.game.setup import HUMAN
from anachrony_tui.game.view import SeatView
from anachrony_tui.rules.vocabulary import Prompt
from anachrony_tui.text.advice.reasons import PLAYED

if TYPE_CHECKING:  # the screen needs this file, but not numpy
    from anachrony_tui.ai.master import Master

NOTABLE: Final = 1.0  # VP lost
_JUDGED: Final = (Prompt.ACTION, Prompt.POWER_UP, Prompt.WARP)


class Turning(NamedTuple):
    """How the game stood as a turn began, and what that turn cost if a person took it."""

    move: int  # how many of the game's history came before
    era: int
    scores: list[int]
    outlook: list[float]  # the lead that each seat can expect to end with, over its rivals' mean
    played: list[str]
    loss: float = 0.0
    better: Suggestion | None = None


def turn_starts(game: Game) -> list[int]:
    return [n for n, move in enumerate(game.history) if move.checkpoint.moves == n]


def review(
    game: Game, master: "Master", turns: slice = slice(None), adviser: "Master | None" = None
) -> Iterator[Turning]:
    """One for each of `turn_starts`, and one for the position at the end.

    The `adviser` has the last word on a notable loss, so that the review agrees with the hints.
    """
    starts = turn_starts(game)[turns]
    for start, end in zip([*starts, len(game.history)], [*starts[1:], None, None], strict=False):
        then = game.after(start)
        scores = [score.total for score in then.scores()]
        moves = game.history[start:end]
        played = [move.option.id for move in moves]
        turning = Turning(start, then.state.era, scores, _outlook(master, then, scores), played)
        if moves and _worth_judging(then):
            # Up to the first roll: what came after it was not the same choice.
            known = next((n for n, move in enumerate(moves, 1) if move.outcomes), len(moves))
            guess = SeatView.of(then, then.decision.seat).fork(then.guess_seed)
            judged = _judged(master.choices(guess, played[:known]), guess, played[:known], turning)
            if adviser and judged.loss >= NOTABLE:
                judged = _advised(adviser, guess, played[:known], turning)
            turning = judged
        yield turning


def last_turn(game: Game, master: "Master", adviser: "Master | None" = None) -> Turning:
    return next(review(game, master, slice(-1, None), adviser))


def _worth_judging(game: Game) -> bool:
    decision = game.decision
    return decision.prompt in _JUDGED and game.setup.seats[decision.seat].player == HUMAN


def _outlook(master: "Master", game: Game, scores: list[int]) -> list[float]:
    automa, seats = game.rules.automa_seat, range(len(scores))
    if game.over:
        leads = [scores[n] - fmean(scores[:n] + scores[n + 1 :]) for n in seats]
    else:
        leads = [0 if n == automa else master.judge(game, n).expected(game.state) for n in seats]
        # What one gains another loses, so each seat's estimate corrects the others'.
        leads = [lead - fmean(leads) * (automa is None) for lead in leads]
    return [0 if n == automa else round(leads[n], 1) for n in seats]


def _advised(adviser: "Master", guess: Game, played: list[str], turning: Turning) -> Turning:
    """By the very search that a hint makes, if that has the turn that was played."""
    game = SeatView.of(guess, guess.decision.seat).fork(guess.setup.seed or 0)
    choices = adviser.choices(game)
    if not any(_starts_with(game, each, played) for each in choices):
        choices = adviser.choices(game, played)
    return _judged(choices, game, played, turning)


def _judged(choices: list[Choice], game: Game, played: list[str], turning: Turning) -> Turning:
    best, own = choices[0], next(each for each in choices if _starts_with(game, each, played))
    if best is own:
        return turning
    return turning._replace(
        loss=round(best.value - own.value, 1), better=explained(game, best, own, PLAYED)
    )


def _starts_with(game: Game, choice: Choice, played: list[str]) -> bool:
    return moves_of(game, choice.line)[: len(played)] == played
