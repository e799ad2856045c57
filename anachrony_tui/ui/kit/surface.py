"""A widget that shows one block, and repaints only the lines that change."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass

from textual import events
from textual.app import App
from textual.filter import ANSIToTruecolor
from textual.geometry import NULL_REGION, Region, Size
from textual.message import Message
from textual.reactive import Reactive
from textual.strip import Strip
from textual.widget import Widget

from anachrony_tui.ui.kit.block import Block
from anachrony_tui.ui.kit.canvas import Canvas, Form
from anachrony_tui.ui.kit.paint import Display, Look, strip

_LEFT_BUTTON = 1


def display_of(app: App[None]) -> Display:
    few_colours = app.console.color_system in ("standard", "windows")
    return Display(app.current_theme.dark, fills=not (app.no_color or few_colours))


class Surface(Widget):
    """Many small widgets are slow, so each of a few draws all its cards on one canvas."""

    DEFAULT_CSS = "Surface { position: absolute; }"
    ALLOW_SELECT = False
    # It never scrolls. As inherited, each new size would lay out and paint the screen again.
    virtual_size = Reactive(Size(0, 0), repaint=False)

    @dataclass
    class Pointed(Message):
        """The mouse is over these things, the innermost first, or has clicked them."""

        targets: list[Hashable]
        clicked: bool = False

    def __init__(self, name: str) -> None:
        super().__init__(id=name)
        self.canvas = Canvas(0, 0)
        self.area = Region()  # on the screen; empty while it is hidden
        self._looks: Mapping[Hashable, Look] = {}
        self._covered = Region()  # the part of the canvas that a picker lies on
        self._faded = False
        self._block: Block | None = None
        self._strips: dict[int, Strip] = {}
        self._painted_for: Hashable = None
        self._under_mouse: list[Hashable] = []
        self.display = False

    def show(self, block: Block, area: Region) -> None:
        resized = area.size != self.area.size
        if area != self.area:  # each change of style costs a new layout
            self.area, self.display = area, True
            self.styles.offset = area.offset
            self.styles.width, self.styles.height = area.size
        if block.shared and block is self._block and not resized:
            return
        before, self.canvas, self._block = self.canvas, Canvas(*area.size), block
        block.draw(self.canvas, self.canvas.region)
        if resized:
            self._repaint_all()
            return
        moved = {hit for hit in {*before.hits} ^ {*self.canvas.hits} if hit.target in self._looks}
        lines = {y for hit in moved for y in hit.region.line_range}
        self._repaint(
            lines | {y for y in range(area.height) if before.line(y) != self.canvas.line(y)}
        )

    def hide(self) -> None:
        if self.area:
            self.area, self.canvas, self.display = Region(), Canvas(0, 0), False

    def lay_over(
        self, looks: Mapping[Hashable, Look], *, faded: bool = False, under: Region = NULL_REGION
    ) -> None:
        before, self._looks = self._looks, looks
        covered = under.translate(-self.area.offset) if under.overlaps(self.area) else NULL_REGION
        if (faded, covered) != (self._faded, self._covered):
            self._faded, self._covered = faded, covered
            self._repaint_all()
        changed = (
            hit for hit in self.canvas.hits if before.get(hit.target) != looks.get(hit.target)
        )
        self._repaint({y for hit in changed for y in hit.region.line_range})

    def region_of(self, target: Hashable) -> Region | None:
        """Where on the screen a thing is drawn."""
        found = (hit.region for hit in self.canvas.hits if hit.target == target)
        return next((region.translate(self.area.offset) for region in found), None)

    def cards(self) -> list[Region]:
        """Where on the screen its cards are."""
        hits = (hit for hit in self.canvas.hits if hit.form is Form.CARD)
        return [hit.region.translate(self.area.offset) for hit in hits]

    def render_line(self, y: int) -> Strip:
        return self._strip(y, display_of(self.app))

    def render_lines(self, crop: Region) -> list[Strip]:
        """It has no border, padding or opacity, and so does without Textual's work on those."""
        # Its colours are never the terminal's own, so there are none to convert.
        filters = [f for f in self.get_line_filters() if not isinstance(f, ANSIToTruecolor)]
        display = display_of(self.app)
        if self._painted_for != (painted_for := (display, *filters)):
            self._painted_for, self._strips = painted_for, {}
        for y in set(crop.line_range) - set(self._strips):
            line = self._strip(y, display)
            for each in filters:
                line = line.apply_filter(each, self.background_colors[1])
            self._strips[y] = line
        lines = [self._strips[y] for y in crop.line_range]
        whole = crop.column_span == (0, self.canvas.width) and crop.bottom <= self.canvas.height
        return lines if whole else [line.crop_extend(crop.x, crop.right, None) for line in lines]

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._point_at(self.canvas.target_at(event.x, event.y))

    def on_leave(self) -> None:
        self._point_at([])

    def on_click(self, event: events.Click) -> None:
        targets = self.canvas.target_at(event.x, event.y)
        # The second click of a double one would answer a question that nobody has read.
        if targets and event.button == _LEFT_BUTTON and event.chain == 1:
            self.post_message(self.Pointed(targets, clicked=True))

    def _strip(self, y: int, display: Display) -> Strip:
        if y >= self.canvas.height:
            return Strip.blank(self.size.width, self.rich_style)
        canvas = self.canvas
        if y in self._covered.line_range:
            canvas = canvas.without_fragments(self._covered._replace(y=y, height=1))
        return strip(canvas, y, self._looks, display, faded=self._faded)

    def _repaint_all(self) -> None:
        self._strips.clear()
        self.refresh()

    def _repaint(self, lines: set[int]) -> None:
        for y in lines:
            self._strips.pop(y, None)
        if lines:
            firsts, lasts = (sorted(y for y in lines if y + way not in lines) for way in (-1, 1))
            runs = zip(firsts, lasts, strict=True)
            self.refresh(*(Region(0, y, self.area.width, last + 1 - y) for y, last in runs))

    def _point_at(self, targets: list[Hashable]) -> None:
        if targets != self._under_mouse:
            self._under_mouse = targets
            self.post_message(self.Pointed(targets))
