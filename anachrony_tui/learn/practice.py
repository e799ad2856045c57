"""What a lesson and a puzzle share: a game whose rivals move by themselves, and a way back."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import Final, TypeAlias

from anachrony_tui.engine.decision import Option
from anachrony_tui.engine.events import Event
from anachrony_tui.game.game import Game
from anachrony_tui.game.positions import Position, quiet_move

LEARNER: Final = 0
Automatic: TypeAlias = Callable[[Game], Option | None]
"""The answer that a real game would give without asking."""


class Practice(ABC):
    """A lesson or puzzle being played."""

    def __init__(self, position: Position, automatic: Automatic) -> None:
        self.game: Game = position.game()
        self._automatic = automatic

    @abstractmethod
    def back(self) -> bool:
        """To before the last move or step, if there is one."""

    def _due_answer(self) -> str | None:
        option = None if self.game.over else self._automatic(self.game)
        return option.id if option else None

    def _play(self, move: str, rival_moves: Iterator[str]) -> list[Event]:
        return [*self.game.play(move), *self._let_rivals_move(rival_moves)]

    def _let_rivals_move(self, script: Iterator[str]) -> list[Event]:
        game = self.game
        events: list[Event] = []
        while not game.over and game.decision.seat != LEARNER:
            events += game.play(next(script, None) or quiet_move(game))
        return events
