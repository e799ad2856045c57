"""The base of every panel: it draws whole lines, and repaints only when they change."""

from dataclasses import dataclass
from typing import ClassVar

from rich.cells import cell_len
from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from anachrony_tui.text import glyphs
from anachrony_tui.text.phrase import Part, Phrase, Span, say
from anachrony_tui.text.targets import Target
from anachrony_tui.ui import theme
from anachrony_tui.ui.drawing import clip, fit, width_of
from anachrony_tui.ui.view import View


@dataclass
class Border:
    title: Part = ""
    corner: Part = ""  # top right
    footer: Part = ""  # bottom right
    role: str = "frame"
    note: Part = ""  # bottom left


class Panel(Widget):
    ALLOW_SELECT = False
    ground: ClassVar[str] = "table"
    framed: ClassVar[bool] = True

    @dataclass
    class Pointed(Message):
        """The mouse is over something, or over nothing if `target` is None."""

        target: Target | None
        clicked: bool = False

    def __init__(self, name: str) -> None:
        super().__init__(id=name)
        self.lines: list[Phrase] = []
        self.frame = Border()
        self.behind: Part = ""  # the panels that share its place
        self._lit: frozenset[Target] = frozenset()
        self._faint = False
        self._under_mouse: Target | None = None
        self._region = Region()

    def draw(self, view: View, width: int, height: int) -> list[Phrase]:
        """The inside of the panel. A framed one also sets `frame`."""
        raise TypeError(f"{type(self).__name__} must say how it is drawn")

    def place(self, region: Region | None) -> None:
        """Each change of style costs a new layout, so make none needlessly."""
        if region is None:
            self.display = False
            return
        self.display = True
        if region != self._region:
            self._region = region
            self.styles.offset = region.offset
            self.styles.width, self.styles.height = region.size

    def lines_for(self, view: View, width: int, height: int) -> list[Phrase]:
        margin = 2 if self.framed else 0
        inside = self.draw(view, width - margin, height - margin)[: height - margin]
        inside += [[]] * (height - margin - len(inside))
        lines = [fit(line, width - margin) for line in inside]
        return self._enclosed(lines, width) if self.framed else lines

    def show(self, view: View) -> None:
        if not self.display:
            return
        before, self.lines = self.lines, self.lines_for(view, *self._region.size)
        if len(before) != len(self.lines):
            self.refresh()
        elif changed := [y for y, line in enumerate(self.lines) if line != before[y]]:
            self.refresh(*(Region(0, y, self._region.width, 1) for y in changed))

    def light(self, targets: frozenset[Target]) -> None:
        changed = targets ^ self._lit
        self._lit = targets
        for y, line in enumerate(self.lines if changed else ()):
            if any(span.target in changed for span in line):
                self.refresh(Region(0, y, self._region.width, 1))

    def fade(self, faint: bool) -> None:
        if faint != self._faint:
            self._faint = faint
            self.refresh()

    def render_line(self, y: int) -> Strip:
        if y >= len(self.lines):
            return Strip.blank(self.size.width, self.rich_style)
        return theme.strip(self.app, self.lines[y], self._ground_of, faint=self._faint)

    def _ground_of(self, span: Span) -> str:
        return "lit" if span.target and span.target in self._lit else self.ground

    def target_at(self, x: int, y: int) -> Target | None:
        for span in self.lines[y] if 0 <= y < len(self.lines) else ():
            x -= cell_len(span.text)
            if x < 0:
                return span.target
        return None

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._point_at(self.target_at(event.x, event.y))

    def on_leave(self) -> None:
        self._point_at(None)

    def on_click(self, event: events.Click) -> None:
        if target := self.target_at(event.x, event.y):
            self.post_message(self.Pointed(target, clicked=True))

    def _point_at(self, target: Target | None) -> None:
        if target != self._under_mouse:
            self._under_mouse = target
            self.post_message(self.Pointed(target))

    def _enclosed(self, lines: list[Phrase], width: int) -> list[Phrase]:
        frame = self.frame

        def edge(corners: str, left: Part, right: Part) -> Phrase:
            rule = Span(glyphs.RULE, frame.role)
            end = say(" ", clip(right, width - 8), " ", rule) if right else []
            room = width - 2 - width_of(end)
            start = say(rule, " ", clip(left, room - 3), " ") if left and room > 4 else []
            first, last = (Span(corner, frame.role) for corner in corners)
            return say(first, fit(start, room, rule), end, last)

        bar = Span(glyphs.BAR, frame.role)
        return [
            edge(glyphs.TOP_CORNERS, frame.title, frame.corner),
            *([bar, *line, bar] for line in lines),
            edge(glyphs.BOTTOM_CORNERS, frame.note or self.behind, frame.footer),
        ]
