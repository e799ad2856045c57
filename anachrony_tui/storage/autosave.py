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
from anachrony_tui.storage.saves import holds_save, load, write_save
from anachrony_tui.storage.writing import backup_of, lock_file, remove_drafts_of


class InUseError(SaveError):
    """Another copy of the app is playing this file."""


class Autosave:
    """It holds a lock on its file, which the system lifts however the process ends."""

    def __init__(self, path: Path | None = None) -> None:
        self.problem = ""
        self._written: tuple[int, int] | None = None
        self._lock: BaseFileLock | None = None
        self._unnamed = path is None  # until it is locked, another copy could take the name
        self.path = path or next(_unused_names())
        with suppress(OSError):  # every write tries again, and reports it
            self._claim()

    def write(self, game: Game) -> None:
        """Save, or leave the cause in `problem`: a full disk must not stop the game."""
        try:
            self._claim()
            ours = self._written is not None and self._written == self._stamp()
            write_save(game, self.path, replacing=ours or holds_save(self.path))
        except SaveError as error:
            self.problem = str(error)
        except OSError as error:
            self.problem = f"cannot save to {self.path}: {cause_of(error)}"
        else:
            self.problem, self._written = "", self._stamp()

    def way_back(self) -> str:
        listed = self.path.resolve().parent == saves_folder().resolve()
        command = "anachrony resume" + ("" if listed else f' "{self.path}"')
        return f"Your game is saved in {self.path}\nGo on with: {command}"

    def release(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None

    def _claim(self) -> None:
        if self._lock:
            return
        for path in _unused_names() if self._unnamed else [self.path]:
            file = lock_file(path)
            file.parent.mkdir(parents=True, exist_ok=True)
            lock = FileLock(file, blocking=False, thread_local=False)
            with suppress(Timeout):
                lock.acquire()
                self.path, self._lock, self._unnamed = path, lock, False
                remove_drafts_of(path)
                return
        raise InUseError(f"another window is playing {self.path}")

    def _stamp(self) -> tuple[int, int] | None:
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size


def _unused_names() -> Iterator[Path]:
    # From the clock alone: a player's name must never name a file.
    stem = datetime.now().strftime("%Y-%m-%d-%H%M%S")
    names = (saves_folder() / f"{stem}{f'-{n}' if n > 1 else ''}.json" for n in count(1))
    return (name for name in names if not os.path.lexists(name))


def last_good_copy(path: Path) -> Game | None:
    """The game as it was one save earlier, if that copy can be read."""
    try:
        return load(backup_of(path))
    except SaveError:
        return None
