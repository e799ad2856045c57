"""Blocks that may be taller than their room, seen through a window with a bar beside it."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import accumulate

from textual.geometry import Region

from anachrony_tui.text import glyphs
from anachrony_tui.text.phrase import Span
from anachrony_tui.ui.kit.block import Block
from anachrony_tui.ui.kit.canvas import Canvas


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
        if self.overflows and height:
            length = max(1, height * height // tops[-1])
            start = (height - length) * self.top // (tops[-1] - height)
            for y in range(start, start + length):
                canvas.write(window.right, region.y + y, [Span(glyphs.BLOCK, "frame")])

    def targets(self) -> Iterable[Hashable]:
        return ()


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
