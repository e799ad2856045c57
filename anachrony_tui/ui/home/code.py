"""Where a friend's code is entered."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Size
from textual.widgets import Input

from anachrony_tui.game.codes import CodeError, fingerprint, read_code
from anachrony_tui.game.daily import day_of
from anachrony_tui.game.setup import Setup
from anachrony_tui.printed import Printed, shipped
from anachrony_tui.text import challenges as words
from anachrony_tui.text import glyphs
from anachrony_tui.text.phrase import Part, Span, filled, in_role, printable, sentence
from anachrony_tui.ui.daily_result import in_full
from anachrony_tui.ui.home.page import Item, Page, paragraphs
from anachrony_tui.ui.kit.block import Block, Gap
from anachrony_tui.ui.kit.cards import Box, Card
from anachrony_tui.ui.kit.groups import Stack
from anachrony_tui.ui.kit.texts import Text
from anachrony_tui.ui.setups import in_words


class Entered(NamedTuple):
    """The game in a code, as it can be played here."""

    setup: Setup
    printed: Printed
    caveat: str


def entered(text: str, own: Printed) -> Entered:
    setup, theirs = read_code(text)
    if theirs == fingerprint(own):
        return Entered(setup, own, "")
    if theirs:
        return Entered(setup, own, words.OTHER_PRINTED)
    return Entered(setup, shipped(), words.OWN_PRINTED_UNUSED)


class _Entry(Input):
    def on_paste(self, event: events.Paste) -> None:
        """Textual would keep only the first line."""
        event.prevent_default().stop()
        self.replace(printable(" ".join(event.text.split())), *self.selection)
        self.call_after_refresh(self.scroll_end, animate=False, x_axis=True)


class CodeScreen(Page[Entered | None]):
    heading = "Code"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss(None)")]

    def __init__(self, printed: Printed, text: str = "") -> None:
        super().__init__()
        self.printed, self._entry = printed, _Entry(compact=True, select_on_focus=False)
        self._text = printable(" ".join(text.split()))
        self._refused = False  # a code that is still being typed is no mistake
        self._read()

    def _read(self) -> None:
        self.found: Entered | None = None
        try:
            self.found, self._problem = entered(self._text, self.printed), ""
        except CodeError as error:
            self._problem = printable(str(error))

    def compose(self) -> ComposeResult:
        yield from (self.surface, self._entry)

    def on_mount(self) -> None:
        self._entry.value = self._text
        self._entry.focus(scroll_visible=False)

    def keys(self) -> Sequence[tuple[str, str, str]]:
        return [
            ("enter", "start the game", "enter"),
            ("ctrl+u", "clear", "ctrl+u"),
            *super().keys(),
        ]

    def lines_wanted(self, size: Size) -> int:
        return 17

    def body(self, size: Size) -> Block:
        entry = Box(Box(Gap(), fill=None, margins=(0, 0), target=Item("entry")), fill=None)
        told = self._told(size.width)
        asked = Card(Text(words.ENTER_CODE), Gap(), entry, Gap(), head="head-capital")
        return Stack(asked, Gap(), told, growing=told)

    def _told(self, width: int) -> Block:
        lines: list[Part] = [*words.WHAT_CODES_ARE]
        title: Part = words.ITS_GAME
        if self.found:
            warnings = [sentence(each) for each in self.found.setup.warnings]
            lines = in_words(self.found.setup)
            lines += ["", Span(self.found.caveat, "key")] * bool(self.found.caveat)
            lines += [in_role("bad", each) for each in warnings]
            if day := day_of(self.found.setup):
                title = filled(words.IS_DAILY, day=in_full(day))
        elif self._refused:
            lines = [in_role("bad", f"{glyphs.REFUSED} ", sentence(self._problem)), "", *lines]
        head = "head-outback" if self.found else "head"
        return Card(Text(title), Gap(), *paragraphs(lines, width), head=head)

    def redraw(self) -> None:
        super().redraw()
        self.lay(self._entry, Item("entry"))

    def on_input_changed(self, message: Input.Changed) -> None:
        self._text, self._refused = message.value, False
        self._read()
        self.redraw()

    def on_input_submitted(self) -> None:
        if self.found and self.is_active:
            self.dismiss(self.found)
        else:
            self._refused = True
            self.redraw()
