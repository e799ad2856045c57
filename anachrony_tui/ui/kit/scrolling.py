"""What may be taller than its room, with a bar beside it: by lines, or by whole rows."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate

from textual.geometry import Region

from anachrony_tui.text import glyphs
from anachrony_tui.text.phrase import Span
from anachrony_tui.ui.kit.block import Block, Gap
from anachrony_tui.ui.kit.canvas import Canvas
from anachrony_tui.ui.kit.cards import Box


class Scrolling(Block):
    """It keeps its place from one drawing to the next. Its last column is for the bar."""

    def __init__(self, blocks: Sequence[Block]) -> None:
        super().__init__()
        self.blocks, self.top = blocks, 0
        self.region, self.overflows = Region(), False  # as it was last drawn
        self._wanted: tuple[int, int] | None = None

    def bring_into_view(self, first: int, last: int) -> None:
        """These blocks, at the next drawing. If not all fit, the last one does."""
        self._wanted = first, last

    def _tops(self, width: int) -> list[int]:
        return [0, *accumulate(block.most(width - 1) for block in self.blocks)]

    def _measure(self, width: int, room: int) -> int:
        return min(self._tops(width)[-1], max(1, room))

    def draw(self, canvas: Canvas, region: Region) -> None:
        tops, height = self._tops(region.width), region.height
        if self._wanted:
            (first, last), self._wanted = self._wanted, None
            self.top = min(max(min(self.top, tops[first]), tops[last + 1] - height), tops[last])
        self.top = max(0, min(self.top, tops[-1] - height))
        self.region, self.overflows = region, tops[-1] > height
        window = region.shrink((0, 1, 0, 0))
        for block, top, bottom in zip(self.blocks, tops, tops[1:], strict=False):
            place = window._replace(y=window.y + top - self.top, height=bottom - top)
            if place.height and window.overlaps(place):
                _draw_clipped(block, canvas, place, window.intersection(place))
        if self.overflows:
            _draw_bar(canvas, Region(window.right, region.y, 1, height), self.top, height, tops[-1])

    def targets(self) -> Iterable[Hashable]:
        return ()


@dataclass
class Scroll:
    """How far a list is scrolled, which outlasts each drawing of it."""

    top: int = 0
    shown: int = 1  # rows, when it was last drawn


class LongList(Block):
    """Whole rows under a `head`. It makes only those in view, and the `cursor` always is."""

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
        return min(top, top_for(self.count - 1)) if top > 0 else 0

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
            _draw_bar(canvas, Region(x + width, y, 1, room), top, shown, self.count)
        for row in map(self.row, range(top, top + shown)):
            height = min(row.most(width), room)
            row.draw(canvas, Region(x, y, width, height))
            y += height

    def targets(self) -> Iterable[Hashable]:
        return ()


def _draw_bar(canvas: Canvas, column: Region, top: int, shown: int, whole: int) -> None:
    length = max(1, column.height * shown // whole)
    start = (column.height - length) * top // max(1, whole - shown)
    for line, y in enumerate(column.line_range):
        mark = glyphs.BLOCK if start <= line < start + length else glyphs.BAR
        canvas.write(column.x, y, [Span(mark, "frame")])


def _draw_clipped(block: Block, canvas: Canvas, place: Region, seen: Region) -> None:
    whole = Canvas(*place.size)
    whole.fill(whole.region, canvas.fills[seen.y][seen.x])
    block.draw(whole, whole.region)
    canvas.cut += whole.cut
    for y in seen.line_range:
        for cells, drawn in zip(canvas.line(y), whole.line(y - place.y), strict=True):
            cells[seen.x : seen.right] = drawn
    for hit in whole.hits:
        if (region := hit.region.translate(place.offset)).overlaps(seen):
            canvas.hits.append(hit._replace(region=region.intersection(seen)))
