"""A screen away from the table: a heading, cards on one canvas, and a line of keys."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Final, Generic, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Region, Size
from textual.screen import Screen
from textual.widget import Widget

from anachrony_tui.text import targets
from anachrony_tui.text.phrase import Part, strong
from anachrony_tui.ui.home.sky import Skyline
from anachrony_tui.ui.kit.block import Block, Gap
from anachrony_tui.ui.kit.canvas import Canvas
from anachrony_tui.ui.kit.cards import Box
from anachrony_tui.ui.kit.key_hints import key_line
from anachrony_tui.ui.kit.paint import Look
from anachrony_tui.ui.kit.smallest import is_playable, too_small
from anachrony_tui.ui.kit.surface import Surface, display_of
from anachrony_tui.ui.kit.texts import Text, line
from anachrony_tui.ui.kit.wrapping import breakable

R = TypeVar("R")
LIST_KEYS: Final[list[BindingType]] = [
    Binding("escape,backspace,q", "dismiss(None)"),
    Binding("up,k", "move(-1)"),
    Binding("down,j", "move(1)"),
    Binding("pageup", "move(-10)"),
    Binding("pagedown", "move(10)"),
    Binding("home", "move(-1_000_000)"),
    Binding("end", "move(1_000_000)"),
    Binding("enter", "choose"),
]
_LEAST_SKY: Final = 5


@dataclass(frozen=True)
class Item(targets.Target):
    """A row or a card that the cursor can be on."""

    id: int | str


class Placed(Block):
    """Blocks, each in a region of its own."""

    def __init__(self, *placed: tuple[Block, Region]) -> None:
        super().__init__()
        self.placed = placed

    def _measure(self, width: int, room: int) -> int:
        return max(region.bottom for _, region in self.placed)

    def draw(self, canvas: Canvas, region: Region) -> None:
        for block, place in self.placed:
            block.draw(canvas, place.translate(region.offset))

    def targets(self) -> Iterable[Hashable]:
        return [target for block, _ in self.placed for target in block.targets()]


def head(title: Part, fill: str = "head", right: Part = "") -> Block:
    """The head of a card whose rows scroll."""
    return Box(Text(title, right=right), fill=fill, head=True)


def paragraphs(lines: Iterable[Part], width: int) -> list[Block]:
    """For a card so wide. An empty line is a gap, and no word is too long."""
    return [Text(breakable(each, width - 2)) if each else Gap() for each in lines]


class Page(Screen[R], Generic[R]):
    """It is drawn anew from its state. Lines that its cards do not need go to the skyline."""

    AUTO_FOCUS = ""
    heading = ""
    aside: Part = ""  # at the right of the heading

    def __init__(self) -> None:
        super().__init__()
        self.surface = Surface("page")

    def body(self, size: Size) -> Block:
        return Gap()

    def lines_wanted(self, size: Size) -> int:
        return size.height

    def keys(self) -> Sequence[tuple[str, str, str]]:
        return [("esc", "back", "escape")]

    def lit(self) -> Hashable:
        """What the cursor is on."""
        return None

    def clicked(self, target: Hashable) -> None:
        """The left button was pressed on this, which is not a key's legend."""

    def hovered(self, target: Hashable) -> None:
        """The mouse has come to this."""

    def action_move(self, step: int) -> None:
        """The cursor goes up or down."""

    def whole(self, size: Size) -> Block:
        width, room = size.width, size.height - 3
        wanted = self.lines_wanted(Size(width, room))
        sky = room - wanted if display_of(self.app).fills and room - wanted > _LEAST_SKY else 0
        body = Region(0, 2, width, room - sky)
        return Placed(
            (Box(line(strong(self.heading), right=self.aside), fill="bar"), Region(0, 0, width, 1)),
            (self.body(body.size), body),
            *([(Skyline(), Region(0, body.bottom + 1, width, sky - 1))] if sky else []),
            (key_line(self.keys()), Region(0, size.height - 1, width, 1)),
        )

    def compose(self) -> ComposeResult:
        yield self.surface

    def redraw(self) -> None:
        size = self.app.size
        self.surface.show(self.whole(size) if is_playable(size) else too_small(size), size.region)
        self.surface.lay_over({self.lit(): Look.CURSOR})

    def lay(self, widget: Widget, over: Hashable) -> None:
        """Puts a widget where something is drawn, or out of sight with its focus kept."""
        region = self.surface.region_of(over) or Region(0, -1, 1, 1)
        widget.styles.offset, widget.styles.width = region.offset, region.width

    def on_resize(self) -> None:
        self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()
        self.surface.refresh()  # the theme may have changed

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.wheel(1, event.screen_x)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.wheel(-1, event.screen_x)

    def wheel(self, step: int, x: int) -> None:
        self.action_move(step)

    def on_surface_pointed(self, message: Surface.Pointed) -> None:
        match message.targets if self.is_active else []:
            case [targets.Key(key), *_] if message.clicked:
                self.app.post_message(events.Key(key, key if len(key) == 1 else None))
            case [target, *_]:
                (self.clicked if message.clicked else self.hovered)(target)
