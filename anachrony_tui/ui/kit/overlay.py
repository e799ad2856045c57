"""A card that opens over a screen: a coloured head, a body, and its keys at the foot."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Final, Generic, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Region
from textual.screen import ModalScreen

from anachrony_tui.text import dialogs as words
from anachrony_tui.text import glyphs, targets
from anachrony_tui.text.phrase import Part, joined
from anachrony_tui.ui.kit.block import TOO_TALL, Block
from anachrony_tui.ui.kit.canvas import EDGE, Canvas
from anachrony_tui.ui.kit.cards import Box
from anachrony_tui.ui.kit.groups import Stack
from anachrony_tui.ui.kit.key_hints import KeyHint, key_phrases
from anachrony_tui.ui.kit.paint import Look
from anachrony_tui.ui.kit.scrolling import Scrolling
from anachrony_tui.ui.kit.surface import Surface, display_of
from anachrony_tui.ui.kit.texts import Text

R = TypeVar("R")
_WHEEL_LINES: Final = 3
FAR: Final = 1_000_000  # past either end of any list


CLOSE: Final = KeyHint("esc", words.CLOSE, "escape")
ARROWS: Final = glyphs.UP + glyphs.DOWN


@dataclass(frozen=True)
class Item:
    """A row that the cursor can be on."""

    index: int


class _Framed(Block):
    """Where there are no fills, it has an edge on every side."""

    def __init__(self, title: Text, head: str, body: Block, foot: Text) -> None:
        super().__init__()
        inside = Box(body, margins=(1, 1))
        bars = Box(title, fill=head, head=True), Box(foot, fill="head", head=True)
        self.stack = Stack(bars[0], inside, bars[1], growing=inside)

    def _measure(self, width: int, room: int) -> int:
        return self.stack.height(width, room)

    def draw(self, canvas: Canvas, region: Region) -> None:
        self.stack.draw(canvas, region)
        for y in region.line_range:
            edge = Region(region.right - 1, y, 1, 1)
            canvas.fill(edge, canvas.fills[y][edge.x], EDGE)

    def targets(self) -> Iterable[Hashable]:
        return ()


class Overlay(ModalScreen[R], Generic[R]):
    """Only a key that it binds, or a click on a row or on a key at its foot, does anything."""

    WIDTH: ClassVar[int] = 64
    HEIGHT: ClassVar[int | None] = None  # none for as tall as what it holds
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up,k", "move(-1)"),
        Binding("down,j", "move(1)"),
        Binding("pageup", "page(-1)"),
        Binding("pagedown", "page(1)"),
        Binding("home", f"move({-FAR})"),
        Binding("end", f"move({FAR})"),
        Binding("slash", "app.enter('Rules')"),  # or the question typed next would be keys here
    ]

    def __init__(self, heading: Part, head: str = "bright-key") -> None:
        super().__init__()
        self.heading, self.head = heading, head
        self.aside: Part = ""  # at the right of the head
        self.surface = Surface("overlay")
        self.window = Scrolling([])

    @property
    def pictures(self) -> bool:
        return display_of(self.app).fills and not self.app.has_class("ascii")

    def body(self, width: int) -> Block:
        """For a card of this width."""
        return self.window

    def foot(self) -> Sequence[KeyHint]:
        return [CLOSE]

    def looks(self) -> Mapping[Hashable, Look]:
        return {}

    def compose(self) -> ComposeResult:
        yield self.surface

    def on_resize(self) -> None:
        self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        overflowed = [each.overflows for each in self.windows()]
        self._draw()
        if [each.overflows for each in self.windows()] != overflowed:  # the foot says so
            self._draw()

    def close(self, result: R | None = None) -> None:
        """A second key may be on its way while the first closes it."""
        if self.is_active:
            self.dismiss(result)

    def action_close(self) -> None:
        self.close()

    def action_move(self, step: int) -> None:
        self.window.top += step
        self.redraw()

    def action_page(self, way: int) -> None:
        self.action_move(way * max(1, self.window.region.height - 2))

    def windows(self) -> Sequence[Scrolling]:
        """From left to right."""
        return [self.window]

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._wheel(event, _WHEEL_LINES)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._wheel(event, -_WHEEL_LINES)

    def on_surface_pointed(self, message: Surface.Pointed) -> None:
        match message.targets if message.clicked and self.is_active else ():
            case [targets.Key(key), *_]:
                self.post_message(events.Key(key, key if len(key) == 1 else None))
            case [*_, Item(index)]:
                self.clicked(index)

    def clicked(self, index: int) -> None:
        """A row has been clicked."""

    def scroll_keys(self) -> list[KeyHint]:
        return [KeyHint(ARROWS, words.MORE, "pagedown")] * self.window.overflows

    def _wheel(self, event: events.MouseEvent, lines: int) -> None:
        x, windows = event.screen_x - self.surface.area.x, self.windows()
        next((each for each in windows if x < each.region.right), windows[-1]).top += lines
        self.redraw()

    def _draw(self) -> None:
        size = self.app.size
        width = min(self.WIDTH, size.width)
        keys = key_phrases((*self.scroll_keys(), *self.foot()))
        title = Text(self.heading, right=self.aside)
        card = _Framed(title, self.head, self.body(width), Text(joined(keys, "  ")))
        if card.least(width) >= TOO_TALL:
            self.surface.show(Text(words.TOO_NARROW, ""), size.region)
            return
        height = min(size.height, self.HEIGHT or card.height(width, size.height))
        corner = (size.width - width) // 2, (size.height - height) // 2
        self.surface.show(card, Region(*corner, width, height))
        self.surface.lay_over(self.looks())


class ListOverlay(Overlay[R], Generic[R]):
    """Some of its blocks are rows, with a cursor on one."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "choose")]

    def __init__(self, heading: Part, head: str = "bright-key") -> None:
        super().__init__(heading, head)
        self.cursor = 0
        self.rows: list[int] = []  # where each is among the window's blocks

    def fill_with(self, blocks: Sequence[Block], cursor: int = 0) -> None:
        """A row is a Box whose target is an `Item`, numbered from 0."""
        self.window = Scrolling(blocks)
        self.rows = [
            n for n, b in enumerate(blocks) if isinstance(b, Box) and isinstance(b.target, Item)
        ]
        self.put_cursor(cursor)

    def put_cursor(self, index: int) -> None:
        """With the heading or the words that come before its row in view too."""
        self.cursor = max(0, min(len(self.rows) - 1, index))
        if self.rows:
            first = self.rows[self.cursor - 1] + 1 if self.cursor else 0
            self.window.bring_into_view(first, self.rows[self.cursor])

    def chosen(self, index: int) -> None:
        """Enter has been pressed on a row."""

    def looks(self) -> Mapping[Hashable, Look]:
        return {Item(self.cursor): Look.CURSOR}

    def scroll_keys(self) -> list[KeyHint]:
        return [KeyHint(ARROWS, words.MOVE, "down")] * (len(self.rows) > 1)

    def action_move(self, step: int) -> None:
        self.put_cursor(self.cursor + step)
        self.redraw()

    def action_choose(self) -> None:
        if self.rows and self.is_active:
            self.chosen(self.cursor)

    def clicked(self, index: int) -> None:
        """The first click is to read, and another to choose."""
        if index == self.cursor:
            self.action_choose()
        else:
            self.action_move(index - self.cursor)


def row(index: int, *inside: Block) -> Box:
    """With room at its left for the cursor's mark."""
    return Box(Box(*inside, fill=None, margins=(1, 0)), fill=None, target=Item(index))


def inset(*inside: Block | None) -> Box:
    return Box(*inside, fill=None, margins=(1, 0))
