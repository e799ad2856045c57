"""A game at the keyboard: it saves itself, moves for the bots, and can undo and redo."""

from pathlib import Path

from anachrony_tui.ai.players import BOTS
from anachrony_tui.engine.events import Event
from anachrony_tui.game.game import Game
from anachrony_tui.game.history import Move
from anachrony_tui.game.setup import HUMAN
from anachrony_tui.storage.autosave import Autosave
from anachrony_tui.storage.records import keep
from anachrony_tui.text.names import Cast


class Session:
    def __init__(self, game: Game, path: Path | None = None) -> None:
        self.game = game
        self.autosave = Autosave(path)
        self.cast = Cast([(seat.name or "", seat.path or "") for seat in game.setup.seats])
        self.people = [n for n, seat in enumerate(game.setup.seats) if seat.player == HUMAN]
        self.record_problem = ""
        self._undone: list[str] = []
        # Merely opening a save leaves its file as it is.
        if self._let_bots_move() or path is None:
            self.autosave.write(game)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def play(self, move: str) -> list[Event]:
        events = [*self.game.play(move), *self._let_bots_move()]
        if self.game.over:
            self.record_problem = keep(self.game, self.autosave.path)
        self._undone = self._undone[:-1] if self._undone[-1:] == [move] else []
        self.autosave.write(self.game)
        return events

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
        self._undone.append(moves[-1].option.id)
        self.autosave.write(self.game)

    def redo(self) -> list[Event]:
        return self.play(self._undone[-1])

    def _let_bots_move(self) -> list[Event]:
        game = self.game
        events: list[Event] = []
        while not game.over and game.decision.seat not in self.people:
            events += game.play(BOTS[game.setup.seats[game.decision.seat].player](game))
        return events
