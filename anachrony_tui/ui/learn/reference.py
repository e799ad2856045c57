"""The rules reference: a search box, a list, and the entry with its links."""

from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from typing import ClassVar, Final, Protocol, runtime_checkable

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Region, Size
from textual.widgets import Input

from anachrony_tui.learn.entries import Entry, Link, links_in
from anachrony_tui.learn.reference import Reference
from anachrony_tui.text import cards, glyphs
from anachrony_tui.text import home as words
from anachrony_tui.text.names import name
from anachrony_tui.text.phrase import Part, Phrase, Span, plain, pointing_at, say
from anachrony_tui.ui.home.page import Item, Page, Placed, head, paragraphs
from anachrony_tui.ui.kit.block import Block, Gap
from anachrony_tui.ui.kit.cards import Box, Card
from anachrony_tui.ui.kit.groups import Row, Stack
from anachrony_tui.ui.kit.scrolling import LongList, Scroll
from anachrony_tui.ui.kit.texts import Text, line
from anachrony_tui.ui.kit.wrapping import breakable, wrapped

_SEARCH_BOX: Final = "search"
_CHOSEN: Final = "marker"
_WITH_LINKED: Final = 150


@runtime_checkable
class _AtTable(Protocol):
    """A screen that shows a game."""

    def own_evacuation(self) -> cards.Card | None: ...


class ReferenceScreen(Page[None]):
    AUTO_FOCUS = "Input"
    heading = "Rules"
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
        self.cursor = 1
        self._labels: list[Part] = []
        self._link: int | None = None
        self._query = ""
        self._text: list[Phrase] = []  # of the entry on show
        self._list, self._page, self._list_width = Scroll(), Scroll(), 0
        self._box = Input(placeholder=words.SEARCH, compact=True, max_length=120)

    def compose(self) -> ComposeResult:
        yield self.surface
        yield self._box

    def on_mount(self) -> None:
        self._search("")
        self.call_after_refresh(lambda: self.book.index)  # or the first search would wait for it

    def on_input_changed(self, event: Input.Changed) -> None:
        if event.value == event.input.value:  # or more has been typed since
            self._search(event.value.strip())

    def on_input_submitted(self) -> None:
        if self._link is None:
            self.action_link(1)
        else:
            self.action_follow(self._links()[self._link])

    def action_move(self, step: int) -> None:
        found = [index for index, entry in enumerate(self.listed) if entry]
        if found:
            self._go_to(found[(found.index(self.cursor) + step) % len(found)])

    def action_page(self, step: int) -> None:
        self._scroll_page(step * max(1, self._page.shown - 2))

    def wheel(self, step: int, x: int) -> None:
        if x < self._list_width:
            self.action_move(step)
        else:
            self._scroll_page(3 * step)

    def _scroll_page(self, lines: int) -> None:
        self._page.top, self._link = self._page.top + lines, None
        self.redraw()

    def action_link(self, step: int) -> None:
        if links := self._links():
            start = (-1 if step > 0 else 0) if self._link is None else self._link
            self._link = (start + step) % len(links)
            self.redraw()

    def clicked(self, target: Hashable) -> None:
        match target:
            case Item(int(index)):
                self._go_to(index)
            case Link(id_):
                self.action_follow(id_)

    def action_follow(self, id_: str) -> None:
        self._open([*self.trail, self.book.entries[id_]])

    def action_back(self) -> None:
        if self.trail[1:]:
            self._open(self.trail[:-1])
        else:
            self.dismiss()

    def _search(self, query: str) -> None:
        rows: list[tuple[Part, Entry | None]]
        self._query = query
        if query:
            found = self.book.search(query, self._evacuation)
            heading = words.MATCHES if found.matched else words.NO_MATCH
            rows = [(heading, None), *(("", entry) for entry in found.entries)]
        else:
            rows = list(self._opening)
            rows.insert(self._in_view, ("Every rule", None))
            rows[:0] = [("On the table", None)] * bool(self._in_view)
        self.listed = [entry for _, entry in rows]
        self._labels = [label or (entry.title if entry else "") for label, entry in rows]
        self._go_to(1)

    @cached_property
    def _evacuation(self) -> cards.Card | None:
        """That of the player whose table lies underneath, if there is one."""
        tables = [each for each in self.app.screen_stack if isinstance(each, _AtTable)]
        return tables[-1].own_evacuation() if tables else None

    def _go_to(self, index: int) -> None:
        self.cursor = min(index, len(self.listed) - 1)
        entry = self.listed[self.cursor]
        self._open([entry] if entry else self.trail)

    def _open(self, trail: list[Entry]) -> None:
        self.trail, self._link, self._page = trail, None, Scroll()
        self._text = self.book.text(trail[-1], "" if trail[1:] else self._query) if trail else []
        self.redraw()

    def _links(self) -> list[str]:
        return links_in(self._text)

    def keys(self) -> Sequence[tuple[str, str, str]]:
        return [
            (glyphs.UP + glyphs.DOWN, "entry", "down"),
            ("tab", "link", "tab"),
            ("enter", "follow", "enter"),
            ("pgdn", "more", "pagedown"),
            *super().keys(),
        ]

    def lit(self) -> Hashable:
        return Item(self.cursor)

    def redraw(self) -> None:
        super().redraw()
        self.lay(self._box, _SEARCH_BOX)

    def lines_wanted(self, size: Size) -> int:
        return max(36, size.height * 4 // 5)

    def body(self, size: Size) -> Block:
        self._list_width = listed = min(44, size.width * 3 // 8)
        linked = (size.width - listed) * 2 // 5 if size.width >= _WITH_LINKED else 0
        width = size.width - listed - linked - 1 - bool(linked)
        entries = LongList(
            len(self.listed), lambda n: self._row(n, listed - 3), self._list, self.cursor
        )
        columns = [
            entries,
            self._entry(width),
            *([self._linked(linked, size.height - 2)] if linked else []),
        ]
        box = Box(Gap(), fill=None, margins=(0, 0), target=_SEARCH_BOX)
        search = Box(Row(line(Span("Search", "key")), box, fixed={0: 7}), fill="lit")
        row = Row(*columns, fixed={0: listed, 1: width})
        return Placed(
            (search, Region(0, 0, size.width, 1)),
            (row, Region(0, 2, size.width, size.height - 2)),
        )

    def _row(self, index: int, width: int) -> Block:
        label = breakable(self._labels[index], width)
        if self.listed[index] is None:
            return head(label, "head-capital")
        return Box(Text(pointing_at(Item(index), label)), target=Item(index))

    def _entry(self, width: int) -> Block:
        if not self.trail:
            return Gap()
        entry = self.trail[-1]
        lines = [*self._lines(width - 3)]
        chosen = (n for n, each in enumerate(lines) if any(s.role == _CHOSEN for s in each))
        where = name(entry.module) if entry.module else "Our ruling" * (entry.sort == "Ruling")
        return LongList(
            len(lines),
            lambda index: Box(line(lines[index]) if lines[index] else Gap()),
            self._page,
            next(chosen, None),
            head=head(entry.title, "head-module" if entry.module else "head-outback", where),
        )

    def _lines(self, width: int) -> Iterator[Phrase]:
        links, listing = 0, False
        for paragraph in self._text:
            item = plain(paragraph).startswith("- ")
            if not (item and listing):
                yield []
            listing, spans = item, say(paragraph)
            for index, span in enumerate(spans):
                if isinstance(span.target, Link):
                    spans[index] = span._replace(role=_CHOSEN) if links == self._link else span
                    links += 1
            yield from wrapped(tuple(breakable(spans, width)), width, width) or ()

    def _linked(self, width: int, height: int) -> Block:
        """How the entries begin that this one links to."""
        entries = (self.book.entries[id_] for id_ in dict.fromkeys(self._links()))
        linked = (
            Card(
                Text(each.title), *paragraphs(self.book.text(each)[:1], width), target=Link(each.id)
            )
            for each in entries
        )
        shown: list[Block] = []
        for card in linked:
            height -= card.most(width) + bool(shown)
            if height < 0:
                break
            shown += [Gap(), card] if shown else [card]
        return Stack(*shown)
