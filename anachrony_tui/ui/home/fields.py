"""A column of fields, with help for the current one beside it."""

from collections.abc import Iterator, Mapping
from typing import ClassVar, Generic, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Static

from anachrony_tui.text import glyphs
from anachrony_tui.text.phrase import Part, dim, strong
from anachrony_tui.ui import legends
from anachrony_tui.ui.kit.controls import Choice
from anachrony_tui.ui.kit.dialogs import lines_of
from anachrony_tui.ui.theme import content

R = TypeVar("R")


class Fields(Screen[R | None], Generic[R]):
    """A field's id is `topic` or `topic-seat`, and its row has that id as a class."""

    HEADING: ClassVar[str]
    KEYS: ClassVar[tuple[tuple[str, str], ...]] = ()
    AUTO_FOCUS = "Choice"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss(None)"),
        Binding("down", "app.focus_next", priority=True),
        Binding("up", "app.focus_previous", priority=True),
    ]

    def rows(self) -> Iterator[Widget]:
        yield from ()

    def explain(self, topic: str, seat: str) -> list[Part]:
        return []

    def compose(self) -> ComposeResult:
        with Horizontal(classes="dialog") as dialog:
            with VerticalScroll(id="form", can_focus=False):
                yield from self.rows()
            yield Static(id="help")
        arrows = (glyphs.UP + glyphs.DOWN, "field"), (glyphs.LEFT + glyphs.ARROW, "change")
        dialog.border_title = content(self.app, strong(self.HEADING))
        dialog.border_subtitle = content(
            self.app, legends.hints(*arrows, *self.KEYS, ("esc", "back"))
        )

    def field(self, label: Part, control: Widget) -> Widget:
        caption = Static(content(self.app, label), classes="label")
        return Horizontal(caption, control, classes=f"field {control.id}")

    def choice(
        self, label: str, id_: str, values: Mapping[str, Part], value: str | None = None
    ) -> Widget:
        caption = dim(label) if label.startswith(" ") else strong(label)
        return self.field(caption, Choice(values, id_, value))

    def control(self, id_: str) -> Choice:
        return self.query_one(f"#{id_}", Choice)

    def value(self, id_: str) -> str:
        return self.control(id_).value

    def show_field(self, id_: str, shown: bool) -> None:
        self.query_one(f".{id_}").display = shown

    def on_descendant_focus(self) -> None:
        self.show_help()

    def show_help(self) -> None:
        if self.focused and self.focused.id:
            topic, _, rest = self.focused.id.partition("-")
            self.tell(self.explain(topic, rest))

    def tell(self, lines: list[Part]) -> None:
        self.query_one("#help", Static).update(content(self.app, lines_of(lines)))
