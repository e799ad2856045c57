"""A game with a file of its own."""

from pathlib import Path

from typing_extensions import override

from anachrony_tui.game.game import Game
from anachrony_tui.session.resuming import how_to_resume
from anachrony_tui.session.session import Session, Status
from anachrony_tui.storage.autosave import Autosave
from anachrony_tui.storage.daily import note_daily
from anachrony_tui.storage.records import keep, kept, move_record
from anachrony_tui.text.phrase import printable


class SavedSession(Session):
    """It saves itself after every move, and records the game when it ends."""

    def __init__(self, game: Game, path: Path | None = None, *, automatic: bool = False) -> None:
        super().__init__(game, "saved", automatic=automatic)
        self.autosave = Autosave(path, game if path else None)
        self._record = kept(game, path) if path else None
        self._told: set[str] = set()
        self.record_problem = ""
        self._daily_problem = note_daily(game)
        self.left = False  # the player has left the table, and the file is no longer ours
        if path is None:  # merely opening a save leaves its file as it is
            self._save()

    @property
    @override
    def status(self) -> Status:
        return super().status._replace(problem=self.problem, is_saved_game=True)

    @property
    def problem(self) -> str:
        """Why the game is not saved."""
        return self.autosave.problem

    def save_if_due(self) -> None:
        """One more try after a failure, or if the file has been replaced or deleted."""
        if not self.left and (self.problem or not self.autosave.intact):
            self._save()

    def new_warnings(self) -> list[str]:
        """What the player has not yet been told about the file."""
        new = [line for line in self._warnings() if line not in self._told]
        self._told.update(new)
        return new

    def leave(self) -> None:
        self.save_if_due()
        self.left = True
        self.autosave.release()

    def last_words(self, *, after_fault: bool = False) -> str:
        """As the app ends: one more try at saving, if one is due, and where the game is."""
        if after_fault and not self.left:
            self._save()
        else:
            self.save_if_due()
        lines, path = self._warnings(), self.autosave.path.absolute()
        if self.problem:
            lines.append(f"The latest moves are not saved: {self.problem}")
        elif self.left and not self.autosave.intact:
            lines.append(f"{path} has been changed or removed since you left the game.")
        elif lines or after_fault or not self.game.over:
            lines += [f"Your game is saved in {path}", *how_to_resume(path).splitlines()]
        return "\n".join(map(printable, lines))

    @override
    def _changed(self) -> None:
        self._save()
        if self.game.over:
            self.record_problem = keep(self.game, self.autosave.path)
            self._record = kept(self.game, self.autosave.path)
            self._daily_problem = note_daily(self.game)

    def _save(self) -> None:
        before = self.autosave.path
        self.autosave.write(self.game)
        if self.autosave.conflicts:
            self.label = "saved as a copy"
        moved = self.autosave.path != before
        # A record that has changed as well belongs to the other game.
        if moved and self._record and self._record == kept(self.game, before):
            self.record_problem = move_record(self.game, before, self.autosave.path)

    def _warnings(self) -> list[str]:
        lines = [*self.autosave.conflicts, *self.autosave.warnings, self._daily_problem]
        return list(dict.fromkeys(filter(None, lines)))
