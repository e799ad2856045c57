"""A list that may be very long: it makes only the lines that are in view."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from anachrony_tui.text import glyphs
from anachrony_tui.text.phrase import Part, Span, say
from anachrony_tui.ui import theme
from anachrony_tui.ui.drawing import fit


class ScrollingText(ScrollView, can_focus=True):
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up,k", "move(-1)"),
        Binding("down,j", "move(1)"),
        Binding("pageup", "move(-10)"),
        Binding("pagedown", "move(10)"),
        Binding("home", "move(-1_000_000)"),
        Binding("end", "move(1_000_000)"),
        Binding("enter", "choose"),
    ]

    @dataclass
    class Chosen(Message):
        index: int

    def __init__(self, count: int, label: Callable[[int], Part]) -> None:
        super().__init__()
        self._label, self.cursor = label, 0
        self.virtual_size = Size(1, count)

    def render_line(self, y: int) -> Strip:
        index, width = y + self.scroll_offset.y, self.scrollable_content_region.width
        lit = index == self.cursor
        label = self._label(index) if index < self.virtual_size.height else ""
        line = fit(say(Span(f"{glyphs.POINTER} " if lit else "  ", "key"), label), width)
        return theme.strip(self.app, line, lambda span: "lit" if lit else "table")

    def action_move(self, step: int) -> None:
        self.cursor = max(0, min(self.virtual_size.height - 1, self.cursor + step))
        self.scroll_to_region(Region(0, self.cursor, 1, 1), animate=False)
        self.refresh()

    def action_choose(self) -> None:
        self.post_message(self.Chosen(self.cursor))

    def on_click(self, event: events.Click) -> None:
        if (index := event.y + self.scroll_offset.y) < self.virtual_size.height:
            self.cursor = index
            self.action_choose()
