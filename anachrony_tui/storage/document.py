"""The outside of a save file, which can be read without the rules. See docs/saves.md."""

import hashlib
import json
from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, Final, NamedTuple

from anachrony_tui.storage.files import UnreadableError, read_text

FORMAT: Final = "anachrony-tui-save"
VERSION: Final = 2
READABLE: Final = range(1, VERSION + 1)
_RUN: Final = 100  # events that are turned into text together, and then remembered
# ASCII, so that no editor or mailer can spoil a name.
_compact: Final = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
# The checksum is of the content, not the bytes, so that re-indenting or re-encoding does no harm.
_canonical: Final = json.JSONEncoder(
    separators=(",", ":"), check_circular=False, sort_keys=True
).encode


class Json(NamedTuple):
    """A value as a file has it, and as the checksum does."""

    written: str
    canonical: str

    @classmethod
    def of(cls, value: object) -> "Json":
        return cls(_compact(value), _canonical(value))

    @classmethod
    def of_log(cls, log: Sequence[Hashable]) -> "Json":
        """It is half of a save, but only grows, so each run of it is turned into text once."""
        runs = (tuple(log[start : start + _RUN]) for start in range(0, len(log), _RUN))
        text = f"[{','.join(map(_items, runs))}]"
        return cls(text, text)


def document_text(content: dict[str, Any], ready: Mapping[str, Json], summary: list[Any]) -> str:
    """The fields that are `ready` come apart from the rest of the content."""
    game = {name: Json.of(value) for name, value in content.items()} | dict(ready)
    checksum = _digest(_object((name, game[name].canonical) for name in sorted(game)))
    header = {"format": FORMAT, "version": VERSION, "summary": summary}
    fields = [(name, _compact(value)) for name, value in (header | {"checksum": checksum}).items()]
    body = _object((name, each.written) for name, each in game.items())
    return _object([*fields, ("game", body)]) + "\n"


@lru_cache(maxsize=64)
def _items(events: tuple[Hashable, ...]) -> str:
    return _compact(events)[1:-1]


def _object(fields: Iterable[tuple[str, str]]) -> str:
    return "{" + ",".join(f'"{name}":{text}' for name, text in fields) + "}"


def summary_of(content: dict[str, Any]) -> list[Any]:
    setup, state = content["setup"], content["checkpoint"]
    seats = [[seat["name"], seat["path"], seat["player"]] for seat in setup["seats"]]
    later = [content.get("scores", []), content.get("branched", False)]  # not in version 1
    return [seats, state["era"], state["over"], setup["seed"], setup["modules"], *later]


def read_document(path: Path) -> dict[str, Any]:
    """The `game` object of an intact save, with the version of its format."""
    try:
        return _content(read_text(path))
    except RecursionError as error:  # from the parser, or from taking the checksum
        raise UnreadableError("it is nested too deeply") from error


def _content(text: str) -> dict[str, Any]:
    if not text.strip():
        raise UnreadableError("it is empty")
    try:
        document = json.loads(text)
    except ValueError as error:
        ours = FORMAT in text[:200]
        cause = "it is cut short or damaged" if ours else "it is not an Anachrony save"
        raise UnreadableError(cause) from error
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise UnreadableError("it is not an Anachrony save")
    version, content = document.get("version"), document.get("game")
    if isinstance(version, int) and version > VERSION:
        raise UnreadableError(f"a newer version of the game wrote it (format {version})")
    # The checksum tells an edited file from one that a later rule fix replays differently.
    intact = document.get("checksum") == _checksum(content)
    if version not in READABLE or not intact or not isinstance(content, dict):
        raise UnreadableError("it was edited or damaged after it was saved")
    return content | {"version": version}


def _checksum(content: object) -> str:
    return _digest(_canonical(content))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
