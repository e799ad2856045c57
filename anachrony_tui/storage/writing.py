"""Writing a file so that a crash loses nothing."""

import glob
import os
import shutil
from pathlib import Path


def backup_of(path: Path) -> Path:
    real = path.resolve() if path.is_symlink() else path
    return real.with_name(f"{real.name}.bak")


def lock_file(path: Path) -> Path:
    real = path.resolve()
    return real.with_name(f".{real.name}.lock")


def remove_drafts_of(path: Path) -> None:
    """Those that a kill left behind. Call it only with the file's lock held."""
    for draft in path.parent.glob(f".{glob.escape(path.name)}.*.tmp"):
        draft.unlink(missing_ok=True)


def write_text(path: Path, text: str, *, keep_previous: bool = False) -> None:
    """Replace a file in one step, so that it is always either all old or all new."""
    path = path.resolve()  # through a link, not over it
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
