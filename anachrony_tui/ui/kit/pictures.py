"""Drawing in half blocks, for when there is room and the terminal shows fills."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence

from textual.geometry import Region

from anachrony_tui.text.phrase import Part
from anachrony_tui.ui.kit.block import TOO_TALL, Block
from anachrony_tui.ui.kit.canvas import Canvas, Form, Hit
from anachrony_tui.ui.kit.texts import line
from anachrony_tui.ui.kit.wrapping import width_of


class Picture(Block):
    """Pixels, two rows to a line, made for the width that it gets."""

    shared = True

    def __init__(
        self, lines: int, rows: Callable[[int], Sequence[str]], fills: Mapping[str, str]
    ) -> None:
        super().__init__()
        self.lines, self.rows, self.fills = lines, rows, fills

    def _measure(self, width: int, room: int) -> int:
        return self.lines

    def draw(self, canvas: Canvas, region: Region) -> None:
        if region.height >= self.lines:
            canvas.pixels(region.x, region.y, self.rows(region.width), self.fills)

    def targets(self) -> Iterable[Hashable]:
        return ()


class Hexagon(Block):
    """A space, three lines high, with the longest of its labels that fits across its middle."""

    shared = True

    def __init__(self, *labels: Part, fill: str, target: Hashable = None) -> None:
        super().__init__()
        self.labels, self.fill, self.target = labels, fill, target

    def _measure(self, width: int, room: int) -> int:
        return 3 if width >= max(7, width_of(self.labels[-1]) + 2) else TOO_TALL

    def draw(self, canvas: Canvas, region: Region) -> None:
        label = next(each for each in self.labels if width_of(each) + 2 <= region.width)
        width = min(region.width, max(10, width_of(label) + 2))
        rows = [("#" * (width - 2 * inset)).center(width) for inset in (2, 1, 0, 0, 1, 2)]
        canvas.pixels(region.x, region.y, rows, {"#": self.fill})
        if self.target:
            canvas.hits.append(Hit(Region(region.x, region.y, width, 3), self.target, Form.SHAPE))
        margin = (width - width_of(label)) // 2
        line(label).draw(canvas, Region(region.x + margin, region.y + 1, width - margin, 1))

    def targets(self) -> Iterable[Hashable]:
        return [self.target] if self.target else []
