"""The thinking process. It ends with its input, so it cannot outlive the app.

A line of input is a task and a game. Each answer is a line of JSON, and a blank line ends them.
For a move or a hint, the game is a fork of the seat's view, so no secret comes here.
"""

import gc
import json
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import Final

from anachrony_tui.ai.advice import Suggestion, suggestions
from anachrony_tui.ai.master import ADVISER, REVIEWER
from anachrony_tui.ai.players import next_moves, take_turn
from anachrony_tui.ai.review import last_turn, review
from anachrony_tui.ai.search import COLLECT_AFTER
from anachrony_tui.game.game import Game
from anachrony_tui.game.record import Record
from anachrony_tui.game.view import SeatView


def hints(view: SeatView, seed: int) -> list[Suggestion]:
    game = view.fork(seed)
    return suggestions(game, ADVISER.choices(game))


_FOR_A_SEAT: Final[dict[str, Callable[[SeatView, int], Iterable[object]]]] = {
    "move": next_moves,
    "hint": hints,
}


def _whole_game(game: Game) -> Iterator[list[str]]:
    """The moves of each Era, as its computer players make them."""
    while not game.over:
        era, before = game.state.era, len(game.moves)
        while not game.over and game.state.era == era:
            take_turn(game)
        yield game.moves[before:]


def _answers(task: str, game: Game) -> Iterable[object]:
    if task == "review":
        return review(game, REVIEWER, adviser=ADVISER)
    if task == "last turn":
        return [last_turn(game, REVIEWER, ADVISER)]
    if task == "whole game":
        return _whole_game(game)
    return _FOR_A_SEAT[task](SeatView.of(game, game.decision.seat), game.setup.seed or 0)


def main() -> None:
    gc.set_threshold(COLLECT_AFTER)
    for line in sys.stdin:
        task, record = json.loads(line)
        for answer in _answers(task, Record.model_validate(record).game()):
            print(json.dumps(answer), flush=True)
        print(flush=True)


if __name__ == "__main__":
    main()
