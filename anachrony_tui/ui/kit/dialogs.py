"""The small dialogs: a question to confirm, and something to read."""

from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType

from anachrony_tui.text import dialogs as words
from anachrony_tui.text.phrase import Part, printable
from anachrony_tui.ui import legends
from anachrony_tui.ui.kit.block import Block, Gap
from anachrony_tui.ui.kit.key_hints import KeyHint
from anachrony_tui.ui.kit.overlay import ListOverlay, Overlay, inset, row
from anachrony_tui.ui.kit.scrolling import Scrolling
from anachrony_tui.ui.kit.texts import Text
from anachrony_tui.ui.kit.wrapping import breakable


def spaced(parts: Iterable[Part], width: int) -> list[Block]:
    """Paragraphs for a card of this width, with a blank line before and after each."""
    texts = (inset(Text(breakable(part, width - 4))) for part in parts if part)
    return [Gap(), *(block for text in texts for block in (text, Gap()))]


class Confirm(ListOverlay[bool]):
    """The cursor starts on No."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("y", "answer(True)"),
        Binding("n,escape,backspace", "answer(False)"),
    ]

    def __init__(self, question: str, why: str, verb: str) -> None:
        super().__init__(question)
        self.question, self.why, self.verb = question, why, verb
        answers = (legends.key("n", words.NO), legends.key("y", verb))
        rows = (row(n, Text(each)) for n, each in enumerate(answers))
        self.fill_with([*spaced([printable(why)], self.WIDTH), *rows, Gap()])

    def foot(self) -> Sequence[KeyHint]:
        return [KeyHint("enter", words.CHOOSE, "enter"), KeyHint("esc", words.BACK, "escape")]

    def action_answer(self, yes: bool) -> None:
        self.close(yes)

    def chosen(self, index: int) -> None:
        self.close(index == 1)

    def clicked(self, index: int) -> None:
        self.chosen(index)


def ask_first(app: App[None], question: str, why: str, verb: str, then: Callable[[], None]) -> None:
    app.push_screen(Confirm(question, why, verb), lambda yes: then() if yes else None)


class Sheet(Overlay[None]):
    """Some paragraphs to read."""

    WIDTH = 72
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,escape,backspace,q", "close")]

    def __init__(self, heading: Part, parts: Iterable[Part], head: str = "bright-key") -> None:
        super().__init__(heading, head)
        self.window = Scrolling(spaced(parts, self.WIDTH))

    def foot(self) -> Sequence[KeyHint]:
        return [KeyHint("enter", words.CLOSE, "enter")]


def notice(title: str, text: str) -> Sheet:
    return Sheet(title, [printable(text)])
