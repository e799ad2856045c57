"""`{folder: words}` in the reference: words that hold only with another module installed."""

import re
from collections.abc import Collection
from typing import Final

from anachrony_tui.modules.registry import FOLDERS

_PASSAGE: Final = re.compile(r"\{([\w ]+):([^{}]*)}")


def folders_named(text: str) -> set[str]:
    return {folder for folders, _ in _PASSAGE.findall(text) for folder in folders.split()}


def in_force(text: str, folders: Collection[str] = FOLDERS) -> str:
    """The text without the passages that need a folder besides these."""

    def kept(passage: re.Match[str]) -> str:
        return passage[2] if all(each in folders for each in passage[1].split()) else ""

    return _PASSAGE.sub(kept, text).strip()


def in_full(text: str) -> str:
    return in_force(text, folders_named(text))
