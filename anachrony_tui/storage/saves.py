"""The save file. docs/saves.md describes its format."""

import hashlib
import json
import os
from pathlib import Path
from typing import Any, Final

from pydantic import ValidationError

from anachrony_tui.game.errors import SaveError
from anachrony_tui.game.game import Game
from anachrony_tui.game.record import Record
from anachrony_tui.printed import PrintedError
from anachrony_tui.storage.files import UnreadableError, cause_of, read_text, write_text

FORMAT: Final = "anachrony-tui-save"
VERSION: Final = 1


def save(game: Game, path: str | os.PathLike[str]) -> None:
    """Write a game. The save that it replaces is kept as `.bak`; any other file is refused."""
    file = Path(path)
    write_save(game, file, replacing=holds_save(file))


def load(path: str | os.PathLike[str]) -> Game:
    """Read a game, or raise SaveError with the cause. The file is never changed."""
    file = Path(path)
    try:
        return _game(read_document(file))
    except UnreadableError as error:
        raise SaveError(f"cannot open {file}: {error}") from error


def holds_save(path: Path) -> bool:
    """Whether a good save is there. SaveError if something else is, which writing would lose."""
    try:
        if not path.exists() or (path.is_file() and path.stat().st_size == 0):
            return False
        read_document(path)
    except OSError as error:
        raise SaveError(f"cannot save to {path}: {cause_of(error)}") from error
    except UnreadableError as error:
        raise SaveError(f"will not overwrite {path}: {error}") from error
    return True


def write_save(game: Game, path: Path, *, replacing: bool) -> None:
    content = Record.of(game).model_dump(mode="json")
    header = {"format": FORMAT, "version": VERSION, "checksum": _checksum(content)}
    text = json.dumps({**header, "game": content}, ensure_ascii=False, separators=(",", ":"))
    try:
        write_text(path, text + "\n", keep_previous=replacing)
    except OSError as error:
        raise SaveError(f"cannot save to {path}: {cause_of(error)}") from error


def read_document(path: Path) -> dict[str, Any]:
    """The `game` object of an intact save."""
    text = read_text(path)
    if not text.strip():
        raise UnreadableError("it is empty")
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        ours = FORMAT in text[:200]
        cause = "it is cut short or damaged" if ours else "it is not an Anachrony save"
        raise UnreadableError(cause) from error
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise UnreadableError("it is not an Anachrony save")
    version, content = document.get("version"), document.get("game")
    if isinstance(version, int) and version > VERSION:
        raise UnreadableError(f"a newer version of the game wrote it (format {version})")
    # The checksum tells an edited file from one that a later rule fix replays differently.
    intact = isinstance(content, dict) and document.get("checksum") == _checksum(content)
    if version != VERSION or not intact or not isinstance(content, dict):
        raise UnreadableError("it was edited or damaged after it was saved")
    return content


def _game(content: dict[str, Any]) -> Game:
    try:
        return Record.model_validate(content).game()
    except ValidationError as error:
        problem = error.errors()[0]
        where = ".".join(map(str, problem["loc"]))
        raise UnreadableError(f"{where}: {problem['msg']}") from error
    except PrintedError as error:
        raise UnreadableError(f"its printed values are wrong at {error}") from error
    except LookupError as error:
        raise UnreadableError(f"its position does not fit this version ({error})") from error


def _checksum(content: object) -> str:
    """Of the content, not the bytes, so that re-indenting or re-encoding does no harm."""
    canonical = json.dumps(content, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(canonical.encode()).hexdigest()
