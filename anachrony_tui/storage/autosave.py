"""The saves folder: one file for each game, rewritten after every move."""

import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from anachrony_tui.game.errors import SaveError
from anachrony_tui.game.game import Game
from anachrony_tui.storage.files import cause_of
from anachrony_tui.storage.places import saves_folder
from anachrony_tui.storage.saves import load, save_text
from anachrony_tui.storage.writing import (
    backup_of,
    contents,
    lock_file,
    remove_drafts_of,
    safeguard,
    write_backup,
    write_text,
)


class InUseError(SaveError):
    """Another copy of the app is playing this file."""


class ChangedError(SaveError):
    """A file is no longer as we left it."""

    def __init__(self, path: Path) -> None:
        super().__init__(f"something else has changed {path}")


class Autosave:
    """It replaces only what it opened or wrote, and otherwise goes on in a new file.

    It holds a lock on its file, which the system lifts however the process ends.
    """

    def __init__(self, path: Path | None = None, opened: Game | None = None) -> None:
        """`opened` is the game as it was read from `path`, which may have changed since."""
        self.problem = ""  # why the latest write failed
        self.warnings: list[str] = []  # the safeguards that it had to do without
        self.conflicts: list[str] = []  # each time that the game went on in a new file, and why
        self._lock: BaseFileLock | None = None
        self._saved = save_text(opened).encode() if opened else None
        self._backup = contents(backup_of(path)) if path else None
        self._unnamed = path is None  # until it is locked, another copy could take the name
        self.path = path or next(_unused_names())
        self._claim()

    @property
    def intact(self) -> bool:
        """Whether the file holds the game as it was last opened or written.

        Dates and sizes prove nothing, and another layout of the same game is no change.
        """
        found = contents(self.path)
        if found is None or self._saved is None:
            return False
        try:
            return found == self._saved or save_text(load(self.path)).encode() == self._saved
        except SaveError:
            return False

    def write(self, game: Game) -> None:
        """Save, or leave the cause in `problem`: a full disk must not stop the game."""
        text, self.problem = save_text(game), ""
        try:
            try:
                self._write(text)
            except (ChangedError, InUseError) as error:
                self._take_new_file(error)
                self._write(text)
        except SaveError as error:
            self.problem, self.warnings = str(error), []
        except OSError as error:
            self.problem, self.warnings = f"cannot save to {self.path}: {cause_of(error)}", []

    def release(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None

    def _write(self, text: str) -> None:
        self._claim()
        previous, backup = contents(self.path), backup_of(self.path)
        self._check()
        if contents(backup) not in (None, self._backup):  # a sync client may bring it first
            raise ChangedError(backup)
        if previous is not None:
            self.warnings += write_backup(self.path, previous)
            if contents(backup) == previous:
                self._backup = previous
        self.warnings += write_text(self.path, text, check=self._check)
        self._saved = text.encode()

    def _check(self) -> None:
        if os.path.lexists(self.path) and not self.intact:
            raise ChangedError(self.path)

    def _take_new_file(self, why: SaveError) -> None:
        had_file = self._saved is not None
        self.release()
        self._saved, self._backup, self._unnamed = None, None, True
        self._claim()
        if had_file:
            self.conflicts.append(
                f"Both games are kept: {why}, so this one goes on in {self.path.name}."
            )

    def _claim(self) -> None:
        self.warnings = []
        if self._lock:
            return
        with safeguard(self.warnings, "The save could not be locked against a second window"):
            self._lock = self._acquire()
        if self._lock:
            with safeguard(self.warnings, "An old temporary file could not be removed"):
                remove_drafts_of(self.path)

    def _acquire(self) -> BaseFileLock:
        paths = _unused_names() if self._unnamed else iter([self.path])
        self._unnamed = False
        for self.path in paths:
            file = lock_file(self.path)
            file.parent.mkdir(parents=True, exist_ok=True)
            # A soft lock is a file that would outlive a crash, and bar the game.
            lock = FileLock(file, blocking=False, thread_local=False, fallback_to_soft=False)
            with suppress(Timeout):
                lock.acquire()
                return lock
        raise InUseError(f"another window is playing {self.path}")


def _unused_names() -> Iterator[Path]:
    # From the clock alone: a player's name must never name a file.
    stem = datetime.now().strftime("%Y-%m-%d-%H%M%S")
    names = (saves_folder() / f"{stem}{f'-{n}' if n > 1 else ''}.json" for n in count(1))
    return (name for name in names if not any(map(os.path.lexists, (name, backup_of(name)))))


def last_good_copy(path: Path) -> Game | None:
    """The game as it was one save earlier, if that copy can be read."""
    try:
        return load(backup_of(path))
    except SaveError:
        return None
