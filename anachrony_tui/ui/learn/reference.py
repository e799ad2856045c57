"""The rules reference: a search box, a list, and the entry with its links."""

from collections.abc import Sequence
from typing import ClassVar, Final

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.style import Style
from textual.widgets import Input, OptionList, Static

from anachrony_tui.learn.entries import LINK, Entry, Link, links_in
from anachrony_tui.learn.reference import Reference
from anachrony_tui.text import glyphs
from anachrony_tui.text.names import name
from anachrony_tui.text.phrase import Part, Span, dim, plain, say, strong
from anachrony_tui.ui import legends
from anachrony_tui.ui.drawing import clip
from anachrony_tui.ui.kit.controls import Picker
from anachrony_tui.ui.theme import content

_KEYS: Final = (
    (glyphs.UP + glyphs.DOWN, "entry"),
    ("tab", "link"),
    ("enter", "follow"),
    ("pgdn", "more"),
    ("esc", "back"),
)


class ReferenceScreen(ModalScreen[None]):
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back"),
        Binding("down", "move(1)", priority=True),
        Binding("up", "move(-1)", priority=True),
        Binding("tab", "link(1)", priority=True),
        Binding("shift+tab", "link(-1)", priority=True),
        Binding("pagedown", "page(1)", priority=True),
        Binding("pageup", "page(-1)", priority=True),
    ]

    def __init__(self, book: Reference, in_view: Sequence[tuple[Part, Entry]] = ()) -> None:
        """`in_view` are the entries behind what the table shows, each with a label or none."""
        super().__init__()
        self.book = book
        unique = {plain(label) or entry.id: (label, entry) for label, entry in in_view}
        topics = [("", entry) for entry in book.entries.values() if entry.sort == "Rule"]
        self._opening = [*unique.values(), *topics]
        self._in_view = len(unique)
        self.listed: list[Entry | None] = []  # None for a heading
        self.trail: list[Entry] = []  # the entry on show is the last
        self._link: int | None = None

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            dialog.border_title = content(self.app, strong("Rules"))
            dialog.border_subtitle = content(self.app, legends.hints(*_KEYS))
            hint = "Type a word, a tile's number or a question"
            yield Input(placeholder=hint, compact=True, max_length=120)
            with Horizontal():
                picker = Picker([])
                picker.can_focus = False
                yield picker
                with VerticalScroll(can_focus=False):
                    yield Static(id="entry")

    def on_mount(self) -> None:
        self.call_after_refresh(self._search, "")

    def on_input_changed(self, event: Input.Changed) -> None:
        if event.value == event.input.value:  # or more has been typed since
            self._search(event.value.strip())

    def on_input_submitted(self) -> None:
        if self._link is None:
            self.action_link(1)
        else:
            self.action_follow(self._links()[self._link])

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        index = event.option_list.highlighted
        if index is not None and (entry := self.listed[index]):
            self._open([entry])

    def action_move(self, step: int) -> None:
        picker = self.query_one(Picker)
        (picker.action_cursor_down if step > 0 else picker.action_cursor_up)()

    def action_page(self, step: int) -> None:
        page = self.query_one(VerticalScroll)
        page.scroll_relative(y=step * (page.size.height - 2), animate=False)

    def action_link(self, step: int) -> None:
        if links := self._links():
            start = (-1 if step > 0 else 0) if self._link is None else self._link
            self._link = (start + step) % len(links)
            self._draw()
            page = self.query_one(VerticalScroll)
            page.scroll_to(y=page.max_scroll_y * self._link / max(1, len(links) - 1), animate=False)

    def action_follow(self, id_: str) -> None:
        self._open([*self.trail, self.book.entries[id_]])

    def action_back(self) -> None:
        if self.trail[1:]:
            self._open(self.trail[:-1])
        else:
            self.dismiss()

    def _search(self, query: str) -> None:
        rows: list[tuple[Part, Entry | None]]
        if query:
            found = self.book.search(query)
            heading = dim("Matches") if found.matched else Span("No match. The nearest:", "bad")
            rows = [(heading, None), *(("", entry) for entry in found.entries)]
        else:
            rows = list(self._opening)
            rows.insert(self._in_view, (strong("Every rule"), None))
            rows[:0] = [(strong("On the table"), None)] * bool(self._in_view)
        self.listed = [entry for _, entry in rows]
        picker = self.query_one(Picker)
        width = picker.size.width - 3
        labels = [clip(label or (entry.title if entry else ""), width) for label, entry in rows]
        picker.offer(labels, {n for n, entry in enumerate(self.listed) if entry is None}, 1)

    def _open(self, trail: list[Entry]) -> None:
        self.trail, self._link = trail, None
        self._draw()
        self.query_one(VerticalScroll).scroll_home(animate=False)

    def _links(self) -> list[str]:
        lines = self.book.text(self.trail[-1]) if self.trail else []
        return links_in(lines)

    def _draw(self) -> None:
        entry = self.trail[-1]
        where = name(entry.module) if entry.module else "Our ruling" * (entry.sort == "Ruling")
        pieces = [content(self.app, Span(entry.title, "key"), dim(f"  {where}"))]
        links, listing = 0, False
        for line in self.book.text(entry):
            item = plain(line).startswith("- ")
            pieces.append(Content("\n" if item and listing else "\n\n"))
            listing = item
            for span in say(line):
                chosen = span.role == LINK and links == self._link
                piece = content(self.app, span._replace(role="marker") if chosen else span)
                if isinstance(span.target, Link):
                    links += 1
                    click = Style.from_meta({"@click": f"screen.follow({span.target.id!r})"})
                    piece = piece if chosen else piece.stylize(click)
                pieces.append(piece)
        self.query_one("#entry", Static).update(Content("").join(pieces))
