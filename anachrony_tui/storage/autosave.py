"""The saves folder: one file for each game, rewritten after every move."""

from datetime import datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

from anachrony_tui.game.errors import SaveError
from anachrony_tui.game.game import Game
from anachrony_tui.storage.files import UnreadableError, backup_of
from anachrony_tui.storage.places import saves_folder
from anachrony_tui.storage.saves import holds_save, load, read_document, write_save


class Summary(NamedTuple):
    """What a list of saves shows. A file that cannot be read has only a `problem`."""

    path: Path
    modified: datetime
    seats: tuple[tuple[str, str], ...] = ()  # name and Path
    era: int = 0
    over: bool = False
    seed: int = 0
    problem: str = ""


class Autosave:
    def __init__(self, path: Path | None = None) -> None:
        self.path = path or _unused_name()
        self.problem = ""
        self._written: tuple[int, int] | None = None

    def write(self, game: Game) -> None:
        """Save, or leave the cause in `problem`: a full disk must not stop the game."""
        try:
            ours = self._written is not None and self._written == self._stamp()
            write_save(game, self.path, replacing=ours or holds_save(self.path))
        except SaveError as error:
            self.problem = str(error)
        else:
            self.problem, self._written = "", self._stamp()

    def _stamp(self) -> tuple[int, int] | None:
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size


def _unused_name() -> Path:
    # From the clock alone: a player's name must never name a file.
    stem = datetime.now().strftime("%Y-%m-%d-%H%M%S")
    names = (saves_folder() / f"{stem}{f'-{n}' if n > 1 else ''}.json" for n in count(1))
    return next(name for name in names if not name.exists())


def saves_by_age() -> list[Path]:
    """Newest first."""
    files = [path for path in saves_folder().glob("*.json") if path.is_file()]
    return sorted(files, key=lambda path: (path.stat().st_mtime_ns, path.name), reverse=True)


def summarise(path: Path) -> Summary:
    modified = datetime.fromtimestamp(path.stat().st_mtime)
    try:
        content = read_document(path)
        seats = tuple((seat["name"], seat["path"]) for seat in content["setup"]["seats"])
        state = content["checkpoint"]
        return Summary(path, modified, seats, state["era"], state["over"], content["setup"]["seed"])
    except UnreadableError as error:
        return Summary(path, modified, problem=str(error))
    except (LookupError, TypeError):
        return Summary(path, modified, problem="it does not hold a game")


def to_continue() -> Summary | None:
    """The newest unfinished game. A damaged one counts, so that it is never passed over unseen."""
    return next((each for each in map(summarise, saves_by_age()) if not each.over), None)


def last_good_copy(path: Path) -> Game | None:
    """The game as it was one save earlier, if that copy can be read."""
    try:
        return load(backup_of(path))
    except SaveError:
        return None
