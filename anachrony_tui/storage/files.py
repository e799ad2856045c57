"""Reading text as editors really save it."""

import stat
from pathlib import Path
from typing import Final

import webencodings

LARGEST: Final = 10_000_000


class UnreadableError(Exception):
    """The message is the cause alone, to follow the file's name."""


def cause_of(error: OSError) -> str:
    if isinstance(error, FileNotFoundError):  # Windows has several ways to say it
        return "no such file or directory"
    text = error.strerror or str(error)
    return text[:1].lower() + text[1:]


def read_text(path: Path, *, largest: int = LARGEST, errors: str = "strict") -> str:
    """UTF-8, or what a byte-order mark says. Nothing is guessed, so no name is misread."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise UnreadableError("it is a folder" if path.is_dir() else "it is not a regular file")
        if status.st_size > largest:
            raise UnreadableError(f"it is larger than {largest / 1_000_000:g} MB")
        text: str = webencodings.decode(path.read_bytes(), "utf-8", errors)[0]
    except OSError as error:
        raise UnreadableError(cause_of(error)) from error
    except UnicodeDecodeError as error:
        raise UnreadableError("it is not UTF-8 or UTF-16 text") from error
    return text
