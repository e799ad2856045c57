"""Writing a file so that a crash loses nothing.

A safeguard that fails does not stop the write. It adds a line to the warnings that are returned.
"""

import errno
import glob
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final, TypeVar

from anachrony_tui.storage.files import LARGEST, cause_of

T = TypeVar("T")
_PAUSES: Final = (0.01, 0.02, 0.04, 0.08, 0.16)
_UNSUPPORTED: Final = (errno.EINVAL, errno.ENOSYS, errno.ENOTSUP)


def _real(path: Path) -> Path:
    """Unlike Path.resolve, it leaves a loop of links to fail as an OSError when it is used."""
    return Path(os.path.realpath(path))


def backup_of(path: Path) -> Path:
    """For any path at all: pathlib would raise on `.`, a loop of links or an over-long name."""
    return Path(f"{_real(path) if os.path.islink(path) else path}.bak")  # noqa: PTH114


def lock_file(path: Path) -> Path:
    real = _real(path)
    return real.with_name(f".{real.name}.lock")


def remove_drafts_of(path: Path) -> None:
    """Those that a kill left behind. Call it only with the file's lock held."""
    real = _real(path)
    for draft in real.parent.glob(f".{glob.escape(real.name)}.*.tmp"):
        draft.unlink(missing_ok=True)


def contents(path: Path) -> bytes | None:
    """Enough of a file to tell whether it has changed. None if no file can be read there."""

    def read() -> bytes:
        with path.open("rb") as file:
            return file.read(LARGEST + 1)

    try:
        return _retried(read) if path.is_file() else None
    except OSError:
        return None


@contextmanager
def safeguard(warnings: list[str], failure: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        warnings.append(f"{failure}: {cause_of(error)}.")


def write_text(path: Path, text: str, *, check: Callable[[], None] = lambda: None) -> list[str]:
    """Replace a file in one step, so that it is always either all old or all new.

    `check` runs at the last moment, and can raise to leave the file as it is.
    """
    path = _real(path)  # through a link, not over it
    path.parent.mkdir(parents=True, exist_ok=True)
    warnings = _replace(path, text.encode(errors="surrogateescape"), _mode_of(path), check)
    if sys.platform != "win32":  # which cannot open a folder
        with safeguard(warnings, "The folder could not be flushed to disk"):
            _flush_folder(path.parent)
    return warnings


def write_backup(path: Path, previous: bytes) -> list[str]:
    """Call it before `write_text`, which flushes the folder for both."""
    backup, warnings = backup_of(path), list[str]()
    with safeguard(warnings, f"The backup {backup.name} could not be written"):
        warnings += _replace(backup, previous, _mode_of(path), lambda: None)
    return warnings


def _replace(path: Path, data: bytes, mode: int | None, check: Callable[[], None]) -> list[str]:
    draft, warnings = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp"), list[str]()

    def create(name: str, flags: int) -> int:
        return os.open(name, flags, 0o666 if mode is None else mode)

    def rename() -> None:
        check()  # each time, since whatever held the file may have been writing it
        draft.replace(path)

    try:
        with open(draft, "xb", opener=create) as file:
            file.write(data)
            file.flush()
            try:
                os.fsync(file.fileno())
            except OSError as error:
                if error.errno not in _UNSUPPORTED:  # the data itself may be lost
                    raise
                warnings.append(f"The file could not be flushed to disk: {cause_of(error)}.")
        if mode is not None and _mode_of(draft) != mode:
            with safeguard(warnings, "The file's permissions could not be kept"):
                draft.chmod(mode)
        _retried(rename)
    finally:
        draft.unlink(missing_ok=True)
    return warnings


def _mode_of(path: Path) -> int | None:
    # On Windows it is only the read-only flag, with which a draft could not be removed.
    if sys.platform == "win32" or not path.exists():
        return None
    return stat.S_IMODE(path.stat().st_mode)


def _flush_folder(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _retried(attempt: Callable[[], T]) -> T:
    """Windows refuses a file while a virus scanner or a sync client has it open."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            return attempt()
        time.sleep(pause)
    return attempt()
