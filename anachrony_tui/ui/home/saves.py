"""The list of saved games."""

from collections.abc import Sequence
from pathlib import Path

from anachrony_tui.storage.listing import summaries
from anachrony_tui.text import glyphs
from anachrony_tui.text import home as words
from anachrony_tui.text.phrase import Part, dim, filled, printable
from anachrony_tui.ui.home.games import GameList


class SavesScreen(GameList[Path]):
    NONE_YET = words.NO_SAVES

    def __init__(self, heading: str) -> None:
        super().__init__(list(summaries()))
        self.heading = heading

    def keys(self) -> Sequence[tuple[str, str, str]]:
        keys = [(glyphs.UP + glyphs.DOWN, "choose", "down"), ("enter", "open", "enter")]
        return [*(keys if self.summaries else []), *super().keys()]

    def notes(self, index: int) -> list[Part]:
        return [dim(filled(words.KEPT_IN, path=printable(str(self.summaries[index].path))))]

    def action_choose(self) -> None:
        if self.summaries and self.is_active:
            self.dismiss(self.summaries[self.cursor].path)
