"""A list that may be very long: it makes only the rows that are in view."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import cache

from textual.geometry import Region

from anachrony_tui.text import glyphs
from anachrony_tui.text.phrase import Span
from anachrony_tui.ui.kit.block import Block, Gap
from anachrony_tui.ui.kit.canvas import Canvas
from anachrony_tui.ui.kit.cards import Box


@dataclass
class Scroll:
    """How far a list is scrolled, which outlasts each drawing of it."""

    top: int = 0
    shown: int = 1  # rows, when it was last drawn


class LongList(Block):
    """Whole rows under a `head`, and a bar if some are out of view. The `cursor` never is."""

    def __init__(
        self,
        count: int,
        row: Callable[[int], Block],
        scroll: Scroll,
        cursor: int | None = None,
        *,
        head: Block | None = None,
        fill: str | None = "card",
    ) -> None:
        super().__init__()
        self.count, self.row, self.scroll, self.cursor = count, cache(row), scroll, cursor
        self.head, self.fill = head or Gap(0), fill

    def _measure(self, width: int, room: int) -> int:
        return room

    def _fitting(self, indices: range, width: int, room: int) -> int:
        for fitted, index in enumerate(indices):
            room -= self.row(index).most(width)
            if room < 0:
                return max(1, fitted)
        return len(indices)

    def _top(self, width: int, room: int) -> int:
        def top_for(last: int) -> int:
            return last + 1 - self._fitting(range(last, -1, -1), width, room)

        top = self.scroll.top
        if self.cursor is not None:
            # The rows next to the cursor stay in view if they can, since one may be its heading.
            top = min(max(top, top_for(min(self.cursor + 1, self.count - 1))), self.cursor - 1)
            top = max(top, top_for(self.cursor))
        return max(0, min(top, top_for(self.count - 1)))

    def draw(self, canvas: Canvas, region: Region) -> None:
        Box(Gap(0), fill=self.fill).draw(canvas, region)
        head, (x, y, width, room) = region.split_horizontal(self.head.least(region.width))
        self.head.draw(canvas, head)
        scrolls = self._fitting(range(self.count), width, room) < self.count
        width -= scrolls
        top = self._top(width, room) if scrolls else 0
        shown = self._fitting(range(top, self.count), width, room)
        self.scroll.top, self.scroll.shown = top, shown
        if scrolls:
            length = max(1, room * shown // self.count)
            start = (room - length) * top // max(1, self.count - shown)
            for line in range(room):
                mark = glyphs.BLOCK if start <= line < start + length else glyphs.BAR
                canvas.write(x + width, y + line, [Span(mark, "frame")])
        for row in map(self.row, range(top, top + shown)):
            height = min(row.most(width), room)
            row.draw(canvas, Region(x, y, width, height))
            y += height

    def targets(self) -> Iterable[Hashable]:
        return ()
