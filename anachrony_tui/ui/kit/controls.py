"""The two controls of the menus and forms."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message
from textual.widget import Widget
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from anachrony_tui.text import glyphs
from anachrony_tui.text.phrase import Part, Span
from anachrony_tui.ui.theme import content


class Choice(Widget, can_focus=True):
    """One line that cycles through a few values."""

    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)"),
        Binding("right,space", "step(1)"),
        Binding("j", "app.focus_next"),
        Binding("k", "app.focus_previous"),
    ]

    @dataclass
    class Changed(Message):
        choice: "Choice"
        previous: str

    def __init__(self, labels: Mapping[str, Part], name: str, value: str | None = None) -> None:
        super().__init__(id=name)
        self.labels = labels
        self.value = next(iter(labels)) if value is None else value

    def offer(self, labels: Mapping[str, Part], value: str) -> None:
        self.labels = labels
        self.value = value if value in labels else next(iter(labels))
        self.refresh()

    def render(self) -> Content:
        left, right = (glyphs.BACK, glyphs.POINTER) if self.has_focus else "  "
        label = self.labels[self.value]
        return content(self.app, Span(f"{left} ", "key"), label, Span(f" {right}", "key"))

    def action_step(self, step: int) -> None:
        values, previous = list(self.labels), self.value
        self.offer(self.labels, values[(values.index(previous) + step) % len(values)])
        self.post_message(self.Changed(self, previous))

    def on_click(self, event: events.Click) -> None:
        self.action_step(-1 if event.x < 2 else 1)


class Picker(OptionList):
    """A list whose cursor is a pointer as well as a colour."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("k", "cursor_up"), Binding("j", "cursor_down")]

    def __init__(
        self, labels: Sequence[Part], headings: Container[int] = (), start: int = 0
    ) -> None:
        super().__init__(compact=True)
        self.labels, self._headings, self._start = list(labels), headings, start
        self._pointed: int | None = None

    def on_mount(self) -> None:
        self.offer(self.labels, self._headings, self._start)

    def offer(self, labels: Sequence[Part], headings: Container[int], start: int) -> None:
        self.labels, self._headings, self._pointed = list(labels), headings, None
        self.set_options(
            Option(self._label(index), disabled=index in headings) for index in range(len(labels))
        )
        self.highlighted = start if labels else None

    def on_option_list_option_highlighted(self) -> None:
        previous, self._pointed = self._pointed, self.highlighted
        for index in {previous, self._pointed}:
            if index is not None:
                self.replace_option_prompt_at_index(index, self._label(index))

    def _label(self, index: int) -> Content:
        pointer = Span(f"{glyphs.POINTER} " if index == self._pointed else "  ", "key")
        return content(self.app, "" if index in self._headings else pointer, self.labels[index])
