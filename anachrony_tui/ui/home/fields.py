"""Cards of fields, with help for the current one beside them."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Final, Generic, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Size
from textual.widgets import Input

from anachrony_tui.text import glyphs
from anachrony_tui.text.phrase import Part, Span, dim, joined, plain, pointing_at, printable, say
from anachrony_tui.text.targets import Target
from anachrony_tui.ui.home.page import Item, Page, head, paragraphs
from anachrony_tui.ui.kit.block import Block, Gap
from anachrony_tui.ui.kit.cards import Box, Card
from anachrony_tui.ui.kit.groups import Either, Row, Stack
from anachrony_tui.ui.kit.scrolling import LongList, Scroll
from anachrony_tui.ui.kit.texts import Text, line
from anachrony_tui.ui.kit.wrapping import breakable, unbroken, width_of

R = TypeVar("R")
_TWO_COLUMNS: Final = 120
_INDENT: Final = 2
_FURNITURE: Final = 8  # a row's margins, gap and arrows, and the scroll bar


@dataclass
class Field:
    """One of a few values, or with an `entry`, text. Its id is `topic` or `topic-seat`."""

    id: str
    label: str
    labels: Mapping[str, Part] = field(default_factory=dict)
    value: str = ""
    entry: Input | None = None
    indented: bool = False
    shown: bool = True

    def __post_init__(self) -> None:
        self.set(self.value)

    def set(self, value: str) -> None:
        self.value = value if value in self.labels else next(iter(self.labels), "")

    def offer(self, labels: Mapping[str, Part], value: str) -> None:
        self.labels = labels
        self.set(value)


@dataclass
class Group:
    """The fields of one card."""

    title: str
    fields: list[Field]
    column: int = 0
    head: str = "head"


@dataclass(frozen=True)
class _Value(Target):
    id: str
    value: str


@dataclass(frozen=True)
class _Entry(Target):
    id: str


class Fields(Page[R | None], Generic[R]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss(None)"),
        Binding("down", "move(1)", priority=True),
        Binding("up", "move(-1)", priority=True),
        Binding("tab", "card(1)", priority=True),
        Binding("shift+tab", "card(-1)", priority=True),
        Binding("j", "move(1)"),
        Binding("k", "move(-1)"),
        Binding("left", "step(-1)", priority=True),  # or a key typed after it could overtake it
        Binding("right,space", "step(1)", priority=True),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.groups: list[Group] = []
        self.fields: dict[str, Field] = {}
        self.cursor = ""
        self._scrolls: dict[int, Scroll] = defaultdict(Scroll)

    def add(self, groups: Iterable[Group]) -> None:
        self.groups += groups
        self.fields = {each.id: each for group in self.groups for each in group.fields}
        self.cursor = next(iter(self.fields))

    def explain(self, topic: str, seat: str) -> list[Part]:
        return []

    def beside(self, width: int) -> Block | None:
        """More to show under the help, if there is room."""
        return None

    def changed(self, changed: Field, previous: str) -> None:
        """A field has a new value, and may set others."""

    def value(self, id_: str) -> str:
        each = self.fields[id_]
        return each.entry.value.strip() if each.entry else each.value

    def choose(self, id_: str, value: str) -> None:
        each = self.fields[id_]
        previous, each.value = each.value, value
        self.changed(each, previous)
        self.go_to(id_)

    def go_to(self, id_: str) -> None:
        self.cursor = id_
        self.redraw()

    def compose(self) -> ComposeResult:
        yield self.surface
        yield from (each.entry for each in self.fields.values() if each.entry)

    def keys(self) -> Sequence[tuple[str, str, str]]:
        return [
            (glyphs.UP + glyphs.DOWN, "field", "down"),
            (glyphs.LEFT + glyphs.ARROW, "change", "right"),
            ("tab", "next card", "tab"),
            *super().keys(),
        ]

    def lit(self) -> Hashable:
        return Item(self.cursor)

    def redraw(self) -> None:
        super().redraw()
        for each in self.fields.values():
            if each.entry:
                self.lay(each.entry, _Entry(each.id))
        self.set_focus(self.fields[self.cursor].entry, scroll_visible=False)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "step" or self.fields[self.cursor].entry is None

    def action_move(self, step: int) -> None:
        ids = [id_ for id_, each in self.fields.items() if each.shown]
        self.go_to(ids[(ids.index(self.cursor) + step) % len(ids)])

    def action_card(self, step: int) -> None:
        cards = [ids for g in self.groups if (ids := [each.id for each in g.fields if each.shown])]
        own = next(index for index, ids in enumerate(cards) if self.cursor in ids)
        self.go_to(cards[(own + step) % len(cards)][0])

    def action_step(self, step: int) -> None:
        if values := list(self.fields[self.cursor].labels):
            place = values.index(self.value(self.cursor))
            self.choose(self.cursor, values[(place + step) % len(values)])

    def clicked(self, target: Hashable) -> None:
        match target:
            case _Value(id_, value):
                self.choose(id_, value)
            case Item(str(id_)):
                self.go_to(id_)

    def _columns(self, width: int) -> list[list[Group]]:
        columns: dict[int, list[Group]] = defaultdict(list)
        for group in self.groups:
            if any(each.shown for each in group.fields):
                columns[group.column * (width >= _TWO_COLUMNS)].append(group)
        return list(columns.values())

    def body(self, size: Size) -> Block:
        columns = self._columns(size.width)
        width = max(34, size.width // (len(columns) + 1) - 6)
        each = (size.width - width) // len(columns) - 1
        topic, _, rest = self.cursor.partition("-")
        told = paragraphs(self.explain(topic, rest), width)
        # What there is no room for is left out from the end, a paragraph at a time.
        title = Text(self.fields[self.cursor].label)
        help_ = Either(*(Card(title, *told[:n]) for n in range(len(told), -1, -1)))
        more = self.beside(width) if size.width >= _TWO_COLUMNS else None
        return Row(
            *(self._column(number, groups, each) for number, groups in enumerate(columns)),
            Stack(help_, more, growing=help_, last=more),
            fixed={len(columns): width},
        )

    def _column(self, number: int, groups: list[Group], width: int) -> Block:
        rows: list[Block] = []
        cursor = None
        for group in groups:
            shown = [each for each in group.fields if each.shown]
            labels = max(9, *map(_label_width, shown)) + (width > 42)
            rows += [*[Gap()] * bool(rows), head(group.title, group.head)]
            for each in shown:
                cursor = len(rows) if each.id == self.cursor else cursor
                widest = max(map(width_of, each.labels.values()), default=0) + _FURNITURE
                own = max(_label_width(each), min(labels, width - widest))
                rows.append(self._row(each, own, width - own - 4))
        return LongList(len(rows), rows.__getitem__, self._scrolls[number], cursor, fill=None)

    def _row(self, each: Field, labels: int, room: int) -> Block:
        label = line(pointing_at(Item(each.id), each.label))
        name = Box(label, fill=None, margins=(0, 0))
        indented = Row(Gap(0), name, gap=0, fixed={0: _INDENT * each.indented})
        value = Either(*self._wordings(each, room), by_width=True)
        return Box(Row(indented, value, fixed={0: labels}), target=Item(each.id))

    def _wordings(self, each: Field, room: int) -> Iterator[Block]:
        if each.entry and each.id == self.cursor:
            yield Box(Gap(), fill=None, margins=(0, 0), target=_Entry(each.id))
        elif each.entry:
            text = printable(self.value(each.id)) or dim(each.entry.placeholder)
            yield Text(breakable(text, room))
        else:
            yield line(joined((_offered(each, value) for value in each.labels), "  "))
            values = list(each.labels)
            place, role = values.index(each.value), "key" if each.id == self.cursor else "dim"
            back, on = (_Value(each.id, values[(place + n) % len(values)]) for n in (-1, 1))
            label = pointing_at(on, each.labels[each.value], " ", Span(glyphs.POINTER, role))
            yield Text(say(Span(f"{glyphs.BACK} ", role, back), label))


def _label_width(each: Field) -> int:
    return width_of(each.label) + _INDENT * each.indented


def _offered(each: Field, value: str) -> Part:
    label = each.labels[value]
    chosen = say(Span(glyphs.FULL, "key"), " ", label)
    other = dim(glyphs.EMPTY, " ", plain(label).strip())
    return pointing_at(_Value(each.id, value), unbroken(chosen if value == each.value else other))
