"""All that has happened, Era by Era."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType

from anachrony_tui.learn.reference import reference
from anachrony_tui.rules.events import PhaseBegan
from anachrony_tui.text import dialogs as words
from anachrony_tui.text import glyphs
from anachrony_tui.text.log import Entry, entries
from anachrony_tui.text.phrase import filled, strong
from anachrony_tui.text.table import ERA, ERA_ZERO
from anachrony_tui.ui.kit.block import Block, Gap
from anachrony_tui.ui.kit.cards import Box
from anachrony_tui.ui.kit.key_hints import KeyHint
from anachrony_tui.ui.kit.overlay import CLOSE, FAR, ListOverlay, inset, row
from anachrony_tui.ui.kit.texts import Text
from anachrony_tui.ui.learn.reference import ReferenceScreen
from anachrony_tui.ui.table.view import View


class WholeLog(ListOverlay[None]):
    """It opens at the latest line."""

    WIDTH = 100
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,backspace,L,q", "close"),
        Binding("slash", "choose"),
        Binding("right,tab,right_square_bracket", "era(1)"),
        Binding("left,shift+tab,left_square_bracket", "era(-1)"),
    ]

    def __init__(self, view: View) -> None:
        super().__init__(words.LOG)
        self.view = view
        self.lines: list[Entry] = []
        self._eras: dict[int, int | None] = {0: None}  # by the first of its lines
        blocks: list[Block] = [_band(Text(words.SET_UP))]
        for entry in entries(view.rules, view.log):
            began = entry.event.payload
            if not entry.heading:
                blocks.append(row(len(self.lines), Text(entry.sentence(view.cast))))
                self.lines.append(entry)
            elif isinstance(began, PhaseBegan) and began.era not in self._eras.values():
                self._eras[len(self.lines)] = began.era
                blocks += [Gap(), _band(Text(entry.sentence(view.cast)))]
            else:
                blocks.append(inset(Text(strong(entry.sentence(view.cast)))))
        self.fill_with(blocks, len(self.lines) - 1)

    def put_cursor(self, index: int) -> None:
        super().put_cursor(index)
        era = self._eras[max(first for first in self._eras if first <= self.cursor)]
        self.aside = filled(ERA, era=era) if era else words.SET_UP if era is None else ERA_ZERO

    def foot(self) -> Sequence[KeyHint]:
        return [
            KeyHint(glyphs.LEFT + glyphs.ARROW, words.OTHER_ERA, "left"),
            KeyHint("/", words.RULE_BEHIND, "slash"),
            CLOSE,
        ]

    def action_era(self, way: int) -> None:
        """To the start of the next Era, or back to the nearest start, which goes to the top."""
        starts = [*self._eras, len(self.lines) - 1]
        now = bisect_right(list(self._eras), self.cursor - (way < 0)) - 1
        self.put_cursor(starts[max(0, now + (way > 0))])
        self.window.top = FAR
        self.redraw()

    def chosen(self, index: int) -> None:
        book = reference(self.view.seen.printed)
        rule = book.about_event(self.lines[index].event)
        self.app.push_screen(ReferenceScreen(book, [("", rule)] if rule else []))


def _band(title: Text) -> Box:
    return Box(title, fill="head-era", head=True)
