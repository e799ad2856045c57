"""A line chart of each seat's VP over a game."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Final

from textual.geometry import Region

from anachrony_tui.text import amounts, glyphs
from anachrony_tui.text import dialogs as words
from anachrony_tui.text.names import Cast
from anachrony_tui.text.phrase import Span, dim, say
from anachrony_tui.ui.kit.block import Block
from anachrony_tui.ui.kit.canvas import PAINT, Canvas
from anachrony_tui.ui.kit.wrapping import width_of

_AXIS: Final = 4
_LOWEST: Final = 8
_NARROWEST: Final = 24
_MARKS: Final = "ox+#="  # by seat, where lines have no colour to go by


class Chart(Block):
    """Each line ends in its player's name. With too little room, nothing is drawn."""

    def __init__(
        self,
        cast: Cast,
        series: Mapping[int, Sequence[float]],
        eras: Sequence[int],
        lines: int,
        mark: int | None = None,
        *,
        pictures: bool,
    ) -> None:
        """`eras` has the Era of each point. A bar stands at the point `mark`."""
        super().__init__()
        self.cast, self.series, self.eras = cast, series, eras
        self.lines, self.mark, self.pictures = lines, mark, pictures
        values = [value for points in series.values() for value in points]
        self.low = int(min(values)) if min(values) > max(values) / 3 else min(0, int(min(values)))
        self.high = max(self.low + 1, round(max(values)))

    def _measure(self, width: int, room: int) -> int:
        return self.lines if self.lines >= _LOWEST and width >= _NARROWEST else 0

    def draw(self, canvas: Canvas, region: Region) -> None:
        if region.height < _LOWEST or region.width < _NARROWEST:
            return
        names = max(width_of(self.cast.name(seat)) for seat in self.series) + 3
        plot = region.shrink((0, names, 1, _AXIS))
        canvas.fill(plot, "faded")
        self._draw_axes(canvas, plot)
        for seat, points in self.series.items():
            self._draw_line(canvas, plot, seat, points)
        ranked, y = sorted(self.series, key=lambda seat: -self.series[seat][-1]), -1
        for rank, seat in enumerate(ranked):
            wanted = self._level(self.series[seat][-1], plot.height)
            y = min(max(y + 1, wanted), plot.height - len(ranked) + rank)
            mark = Span("" if self.pictures else f"{_MARKS[seat]} ", self.cast.paths[seat])
            canvas.write(plot.right + 1, plot.y + y, say(mark, self.cast.name(seat)))

    def targets(self) -> Iterable[Hashable]:
        return ()

    def _level(self, value: float, levels: int) -> int:
        share = (self.high - value) / (self.high - self.low)
        return max(0, min(levels - 1, round(share * (levels - 1))))

    def _draw_axes(self, canvas: Canvas, plot: Region) -> None:
        def column(point: int) -> int:
            return plot.x + point * (plot.width - 1) // max(1, len(self.eras) - 1)

        for value in ((self.low + self.high) // 2, self.low, self.high):
            tick = dim(amounts.number(value).rjust(_AXIS - 1))
            canvas.write(plot.x - _AXIS, plot.y + self._level(value, plot.height), tick)
        canvas.write(plot.x - _AXIS, plot.bottom, dim(words.ERA_AXIS))
        labels = {column(self.eras.index(era)): era for era in self.eras}
        for x, era in labels.items():
            if x + 1 not in labels:
                canvas.write(x, plot.bottom, dim(str(era)))
        if self.mark is not None:
            for y in plot.line_range:
                canvas.write(column(self.mark), y, [Span(glyphs.BAR, "key")])

    def _draw_line(self, canvas: Canvas, plot: Region, seat: int, points: Sequence[float]) -> None:
        last, path, levels = len(points) - 1, self.cast.paths[seat], []
        for x in range(plot.width):
            point, part = divmod(x * last / (plot.width - 1), 1)
            now, then = points[int(point)], points[min(last, int(point) + 1)]
            levels.append(self._level(now + (then - now) * part, plot.height * (1 + self.pictures)))
        for x, (before, level) in enumerate(pairwise([levels[0], *levels]), plot.x):
            if not self.pictures:
                canvas.write(x, plot.y + level, [Span(_MARKS[seat], path)])
                continue
            # A steep rise is filled in, so that the line has no gaps.
            for y in range(min(before + 1, level), max(before - 1, level) + 1):
                _dot(canvas, x, plot.y + y // 2, f"piece-{path}", lower=bool(y % 2))


def _dot(canvas: Canvas, x: int, y: int, fill: str, *, lower: bool) -> None:
    """Half a cell, which leaves another line's half as it is."""
    top = canvas.fills[y][x]
    halved = canvas.chars[y][x] == glyphs.LOWER_HALF
    bottom = canvas.inks[y][x].removeprefix(PAINT) if halved else top
    canvas.fill(Region(x, y, 1, 1), top)
    canvas.pixels(x, y, "tb", {"t": top if lower else fill, "b": fill if lower else bottom})
