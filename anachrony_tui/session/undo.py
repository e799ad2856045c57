"""How far an undo goes, and whether it may."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from anachrony_tui.game.game import Game
from anachrony_tui.game.history import Move
from anachrony_tui.rules.vocabulary import Prompt


class Undo(Enum):
    """How much is taken back. Each also takes whatever the computer and the session did since."""

    QUESTION = auto()  # the last answer within the Action under way
    ANSWER = auto()  # the last answer, even of a finished Action
    ACTION = auto()  # the Action under way, or else the last one
    TURN = auto()  # the turn under way, with its Free Actions


class Verdict(Enum):
    """What an undo or a redo would come to."""

    NOTHING = auto()  # there is nothing to take back, or to redo
    FORBIDDEN = auto()  # the set-up allows no undo past a roll or a reveal
    PASSES_ROLL = auto()  # or a reveal
    PASSES_REPLY_ROLL = auto()  # the same, but only in the computer's replies
    ALLOWED = auto()

    @property
    def is_possible(self) -> bool:
        return self not in (Verdict.NOTHING, Verdict.FORBIDDEN)


class Takeback(NamedTuple):
    """The moves that an undo would take back, oldest first."""

    verdict: Verdict
    moves: list[Move]


def takeback(game: Game, undo: Undo, was_chosen: Callable[[int], bool]) -> Takeback:
    """`was_chosen` says whether a person gave the answer at an index of the history."""
    stop = _stop(game, undo, was_chosen)
    if stop is None:
        return Takeback(Verdict.NOTHING, [])
    moves = game.history[stop:]
    rollers = {move.decision.seat for move in moves if move.outcomes}
    if not rollers:
        return Takeback(Verdict.ALLOWED, moves)
    if game.setup.undo == "until-roll":
        return Takeback(Verdict.FORBIDDEN, moves)
    own = moves[0].decision.seat in rollers
    return Takeback(Verdict.PASSES_ROLL if own else Verdict.PASSES_REPLY_ROLL, moves)


def turn_start(game: Game) -> int:
    """How many moves came before the turn under way."""
    start = game.checkpoint.moves
    while start and is_free_action(game.history[game.history[start - 1].checkpoint.moves]):
        start = game.history[start - 1].checkpoint.moves
    return start


def is_free_action(move: Move) -> bool:
    return move.decision.prompt == Prompt.ACTION and move.option.value.free


def _stop(game: Game, undo: Undo, was_chosen: Callable[[int], bool]) -> int | None:
    history = game.history

    def chosen(indices: range, seat: int) -> Iterator[int]:
        return (n for n in indices if history[n].decision.seat == seat and was_chosen(n))

    if undo is Undo.TURN and not game.over:
        return next(chosen(range(turn_start(game), len(history)), game.decision.seat), None)
    last = next(filter(was_chosen, reversed(range(len(history)))), None)
    if last is None or undo is Undo.ANSWER:
        return last
    move = history[last]
    if undo is Undo.ACTION:
        return next(chosen(range(move.checkpoint.moves, last + 1), move.decision.seat))
    under_way = not game.over and last >= game.checkpoint.moves
    return last if under_way and move.decision.seat == game.decision.seat else None
