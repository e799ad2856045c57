"""Reading text as editors really save it, and writing it so that a crash loses nothing."""

import codecs
import os
import shutil
import tomllib
from pathlib import Path
from typing import Any, Final

LARGEST: Final = 10_000_000


class UnreadableError(Exception):
    """The message is the cause alone, to follow the file's name."""


def cause_of(error: OSError) -> str:
    text = error.strerror or str(error)
    return text[:1].lower() + text[1:]


def read_text(path: Path) -> str:
    try:
        if path.exists() and not path.is_file():
            raise UnreadableError("it is a folder" if path.is_dir() else "it is not a regular file")
        with path.open("rb") as file:
            data = file.read(LARGEST + 1)
    except OSError as error:
        raise UnreadableError(cause_of(error)) from error
    if len(data) > LARGEST:
        raise UnreadableError(f"it is larger than {LARGEST // 1_000_000} MB")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        raise UnreadableError("it is not UTF-8 or UTF-16 text") from error


def backup_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


def write_text(path: Path, text: str, *, keep_previous: bool = False) -> None:
    """Replace a file in one step, so that it is always either all old or all new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        if keep_previous:
            shutil.copyfile(path, draft)
            draft.replace(backup_of(path))
        with draft.open("wb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path).replace("\r\n", "\n").replace("\r", "\n"))
    except ValueError as error:
        raise UnreadableError(str(error)) from error
    except RecursionError as error:
        raise UnreadableError("it is nested too deeply") from error
