"""Reading text as editors really save it."""

import codecs
import re
import stat
import tomllib
from itertools import accumulate
from pathlib import Path
from typing import Any, Final

LARGEST: Final = 10_000_000
DEEPEST: Final = 50
_STRINGS: Final = re.compile(r'"(?:[^"\\]++|\\.?)*+"?', re.DOTALL)
_NOT_BRACKETS: Final = re.compile(r"[^][{}]+")


class UnreadableError(Exception):
    """The message is the cause alone, to follow the file's name."""


def cause_of(error: OSError) -> str:
    text = error.strerror or str(error)
    return text[:1].lower() + text[1:]


def read_text(path: Path) -> str:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise UnreadableError("it is a folder" if path.is_dir() else "it is not a regular file")
        if status.st_size > LARGEST:
            raise UnreadableError(f"it is larger than {LARGEST // 1_000_000} MB")
        data = path.read_bytes()
    except OSError as error:
        raise UnreadableError(cause_of(error)) from error
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        raise UnreadableError("it is not UTF-8 or UTF-16 text") from error


def too_deep(text: str) -> bool:
    """Found without parsing, since a parser would follow the nesting."""
    brackets = _NOT_BRACKETS.sub("", _STRINGS.sub("", text))
    return any(depth > DEEPEST for depth in accumulate(1 if c in "[{" else -1 for c in brackets))


def read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path).replace("\r\n", "\n").replace("\r", "\n")
    # A dotted key nests without brackets.
    if too_deep(re.sub("#.*", "", text)) or re.search(rf"(\.[^.=\n]{{1,99}}+){{{DEEPEST}}}", text):
        raise UnreadableError(f"it is nested more than {DEEPEST} deep")
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise UnreadableError(str(error)) from error
    except RecursionError as error:
        raise UnreadableError("it is nested too deeply") from error


def tidied(table: dict[str, Any]) -> dict[str, Any]:
    return {
        key.strip().lower(): value.strip().lower() if isinstance(value, str) else value
        for key, value in table.items()
    }
