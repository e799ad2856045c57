"""A game at the keyboard."""

from collections.abc import Sequence
from pathlib import Path

from anachrony_tui.engine.events import Event
from anachrony_tui.game.game import Game
from anachrony_tui.game.history import Move
from anachrony_tui.game.setup import HUMAN
from anachrony_tui.storage.autosave import Autosave
from anachrony_tui.storage.records import keep
from anachrony_tui.text.names import Cast


class Sitting:
    """A game on the table that is not kept, such as a lesson or a replay."""

    def __init__(self, game: Game, status: str, people: Sequence[int] | None = None) -> None:
        self.game, self.status = game, status
        seats = game.setup.seats
        self.cast = Cast([(seat.name or "", seat.path or "") for seat in seats])
        humans = [n for n, seat in enumerate(seats) if seat.player == HUMAN]
        self.people = humans if people is None else list(people)

    @property
    def problem(self) -> str:
        """Why the game is not saved."""
        return ""

    @property
    def can_redo(self) -> bool:
        return False

    @property
    def computer_to_act(self) -> bool:
        return not self.game.over and self.game.decision.seat not in self.people


class Session(Sitting):
    """It saves itself after every move, and can undo and redo."""

    def __init__(self, game: Game, path: Path | None = None) -> None:
        super().__init__(game, "saved")
        self.autosave = Autosave(path)
        self.record_problem = ""
        self.left = False  # the player has left the table, and the file is no longer ours
        self._undone: list[list[str]] = []  # each a person's move and the computer's after it
        if path is None:  # merely opening a save leaves its file as it is
            self.autosave.write(game)

    @property
    def problem(self) -> str:
        return self.autosave.problem

    @property
    def can_redo(self) -> bool:
        return bool(self._undone) and not self.computer_to_act

    def play(self, *moves: str) -> list[Event]:
        self._undone = self._undone[:-1] if self._undone[-1:] == [[*moves]] else []
        events = [event for move in moves for event in self.game.play(move)]
        self.autosave.write(self.game)
        if self.game.over:
            self.record_problem = keep(self.game, self.autosave.path)
        return events

    def leave(self) -> None:
        self.left = True
        self.autosave.release()

    def last_words(self, *, after_fault: bool = False) -> str:
        """As the app ends: one more try at saving, if one is due, and where the game is."""
        if not self.left and (self.problem or after_fault):
            self.autosave.write(self.game)
        if self.problem:
            return f"The latest moves are not saved: {self.problem}"
        return self.autosave.way_back() if after_fault or not self.game.over else ""

    def to_undo(self) -> list[Move]:
        """The moves back to a person's last decision, newest first; none if there is none."""
        moves = []
        for move in reversed(self.game.history):
            moves.append(move)
            if move.decision.seat in self.people:
                return moves
        return []

    def undo(self) -> None:
        moves = self.to_undo()
        for _ in moves:
            self.game.undo()
        self._undone.append([move.option.id for move in reversed(moves)])
        self.autosave.write(self.game)

    def redo(self) -> list[Event]:
        return self.play(*self._undone[-1])
