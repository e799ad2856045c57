"""The save file. docs/saves.md describes its format."""

import os
import warnings
from collections import deque
from functools import lru_cache
from pathlib import Path
from typing import Any, Final, NamedTuple

from pydantic import ValidationError

from anachrony_tui.game.encoding import encoded
from anachrony_tui.game.errors import SaveError
from anachrony_tui.game.game import Game
from anachrony_tui.game.record import Record
from anachrony_tui.model.state import State
from anachrony_tui.printed import Printed, PrintedError
from anachrony_tui.rules.core import Ruleset
from anachrony_tui.storage.document import Json, document_text, read_document, summary_of
from anachrony_tui.storage.files import UnreadableError, cause_of
from anachrony_tui.storage.writing import contents, write_backup, write_text


def save(game: Game, path: str | os.PathLike[str]) -> None:
    """Write a game. The save that it replaces is kept as `.bak`; any other file is refused."""
    file = Path(path)
    previous = contents(file) if _holds_save(file) else None
    try:
        failures = write_backup(file, previous) if previous else []
        failures += write_text(file, save_text(game))
    except OSError as error:
        raise SaveError(f"cannot save to {file}: {cause_of(error)}") from error
    for failure in failures:
        warnings.warn(failure, stacklevel=2)


def load(path: str | os.PathLike[str]) -> Game:
    """Read a game, or raise SaveError with the cause. The file is never changed."""
    file = Path(path)
    try:
        return game_in(read_document(file))
    except UnreadableError as error:
        raise SaveError(f"cannot open {file}: {error}") from error


def save_text(game: Game, **more: object) -> str:
    record = Record.of(game, lambda rules, state: _position(rules, state).data)
    ready = {
        "printed": _printed(game.printed),
        "start": _position(game.rules, game.origin.state).json,
        "checkpoint": _position(game.rules, game.checkpoint.state).json,
        "log": Json.of_log(record.log),
    }
    content = record.model_dump(mode="json", exclude=set(ready)) | more
    return document_text(content, ready, summary_of(content | {"checkpoint": record.checkpoint}))


class _Position(NamedTuple):
    rules: Ruleset
    state: State
    data: dict[str, Any]
    json: Json


_latest: Final[deque[_Position]] = deque(maxlen=16)


def _position(rules: Ruleset, state: State) -> _Position:
    """A game's start never changes, and its checkpoint only once a turn."""
    found = next((each for each in _latest if each.rules is rules and each.state == state), None)
    if found is None:
        data = encoded(rules, state)
        _latest.appendleft(found := _Position(rules, state.clone(), data, Json.of(data)))
    return found


@lru_cache(maxsize=2)
def _printed(printed: Printed) -> Json:
    return Json.of(printed.model_dump(mode="json", exclude_none=True))


def _holds_save(path: Path) -> bool:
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


def game_in(content: dict[str, Any]) -> Game:
    try:
        return Record.model_validate(content).game()
    except ValidationError as error:
        problem = error.errors()[0]
        where = ".".join(map(str, problem["loc"]))
        raise UnreadableError(f"{where}: {problem['msg']}") from error
    except PrintedError as error:
        raise UnreadableError(f"its printed values are wrong at {error}") from error
    except (LookupError, TypeError, ValueError) as error:
        raise UnreadableError(f"its position does not fit this version ({error})") from error
