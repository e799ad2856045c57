"""The outside of a save file, which can be read without the rules. See docs/saves.md."""

import hashlib
import json
from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, Final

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


def document_text(content: dict[str, Any], log: Sequence[Hashable]) -> str:
    """The log comes apart from the rest: it is half of a save, and only grows."""
    runs = (tuple(log[start : start + _RUN]) for start in range(0, len(log), _RUN))
    events = f"[{','.join(map(_items, runs))}]"
    written, canonical = (
        {name: dump(value) for name, value in content.items()} | {"log": events}
        for dump in (_compact, _canonical)
    )
    checksum = _digest(_object(sorted(canonical.items())))
    header = {"format": FORMAT, "version": VERSION, "summary": summary_of(content)}
    fields = [(name, _compact(value)) for name, value in (header | {"checksum": checksum}).items()]
    return _object([*fields, ("game", _object(written.items()))]) + "\n"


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
