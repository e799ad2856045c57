"""One turn of a player's own game, tried again."""

from collections.abc import Sequence
from typing import Final

from anachrony_tui.engine.events import Event
from anachrony_tui.game.game import Game
from anachrony_tui.learn.practice import Automatic, Practice

CLOSE_ENOUGH: Final = 0.5  # VP behind the best; the review lists no turn that cost under 1


class Retry(Practice):
    """It stops when the turn is over, before any rival's answer."""

    def __init__(self, game: Game, better: Sequence[str], automatic: Automatic) -> None:
        self.game, self._automatic = game, automatic
        self.seat, self._better, self._start = game.decision.seat, list(better), len(game.history)
        self._trail: list[Game] = []

    @property
    def played(self) -> list[str]:
        return [move.option.id for move in self.game.history[self._start :]]

    @property
    def finished(self) -> bool:
        game = self.game
        return bool(self.played) and (not game.step_moves or game.decision.seat != self.seat)

    @property
    def is_the_better_turn(self) -> bool:
        """That is known only as far as its first roll."""
        return self.played[: len(self._better)] == self._better

    def play(self, move: str) -> list[Event]:
        self._trail.append(self.game.fork())
        events = list(self.game.play(move))
        while not self.finished and (due := self._due_answer()):
            events += self.game.play(due)
        return events

    def back(self) -> bool:
        if not self._trail:
            return False
        self.game = self._trail.pop()
        return True
