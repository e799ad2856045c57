"""A line chart of each seat's VP over a game."""

from collections.abc import Mapping, Sequence

from anachrony_tui.text import amounts, glyphs
from anachrony_tui.text.names import Cast
from anachrony_tui.text.phrase import Phrase, Span, dim, say
from anachrony_tui.ui.drawing import spread

_AXIS = 5


def chart(
    cast: Cast,
    series: Mapping[int, Sequence[float]],
    eras: Sequence[int],
    width: int,
    height: int,
    mark: int | None = None,
) -> list[Phrase]:
    """`eras` has the Era of each point. An initial stands where one begins, and a bar at `mark`."""
    values = [value for points in series.values() for value in points]
    low = int(min(values)) if min(values) > max(values) / 3 else min(0, int(min(values)))
    high = max(low + 1, round(max(values)))
    rows, last = height - 1, len(eras) - 1
    span = max(1, width - _AXIS - len(series))
    grid = [[Span(" ")] * (width - _AXIS) for _ in range(rows)]

    def level(value: float) -> int:
        return max(0, min(rows - 1, round((high - value) / (high - low) * (rows - 1))))

    def column(point: int) -> int:
        return point * span // max(1, last)

    for row in grid if mark is not None else ():
        row[column(mark or 0)] = Span(glyphs.BAR, "key")
    for seat, points in series.items():
        for x in range(span):
            point, part = divmod(x * last / span, 1)
            now, then = points[int(point)], points[min(last, int(point) + 1)]
            grid[level(now + (then - now) * part)][x] = Span(glyphs.DOT, cast.paths[seat])
    starts = [n for n, era in enumerate(eras) if n == 0 or era != eras[n - 1]]
    for point in dict.fromkeys([*starts, last]):
        levels = [level(points[point]) for points in series.values()]
        for index, (seat, y) in enumerate(zip(series, levels, strict=True)):
            initial = cast.badge(seat)._replace(text=cast.name(seat).text[0])
            initial = initial if point == last else initial._replace(role=cast.paths[seat])
            grid[y][column(point) + levels[:index].count(y)] = initial
    ticks = {level(value): amounts.number(value) for value in ((low + high) // 2, low, high)}
    labels = {column(point): str(eras[point]) for point in starts}
    labels = {x: era for x, era in labels.items() if x + 1 not in labels}
    lines = [
        say(spread("", dim(ticks.get(y, "")), _AXIS - 1), Span(glyphs.BAR, "frame"), row)
        for y, row in enumerate(grid)
    ]
    return [*lines, dim(" Era ", "".join(labels.get(x, " ") for x in range(span + 1)))]
