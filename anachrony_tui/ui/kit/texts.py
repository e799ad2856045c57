"""Blocks of words."""

from collections.abc import Hashable, Iterable

from textual.geometry import Region

from anachrony_tui.text.phrase import Part, Phrase, say
from anachrony_tui.ui.kit.block import TOO_TALL, Block, best
from anachrony_tui.ui.kit.canvas import Canvas
from anachrony_tui.ui.kit.groups import Either
from anachrony_tui.ui.kit.wrapping import width_of, wrapped


class Text(Block):
    """One thing said in several wordings, longest first. An empty last one makes it optional.

    `right` ends its first line, and `lines` is the most that it may wrap to.
    """

    shared = True

    def __init__(self, *wordings: Part, right: Part = "", lines: int = TOO_TALL) -> None:
        super().__init__()
        self.wordings = [tuple(say(each)) for each in wordings]
        self.right, self.lines = say(right), lines
        self._forms: dict[int, tuple[list[tuple[Phrase, ...]], list[int]]] = {}

    def _at(self, width: int) -> tuple[list[tuple[Phrase, ...]], list[int]]:
        if width not in self._forms:
            first = width - (width_of(self.right) + 1 if self.right else 0)
            forms = [wrapped(each, width, first) for each in self.wordings]
            self._forms[width] = (
                [form or () for form in forms],
                [TOO_TALL if f is None or len(f) > self.lines else len(f) for f in forms],
            )
        return self._forms[width]

    def _measure(self, width: int, room: int) -> int:
        heights = self._at(width)[1]
        return heights[best(heights, room)]

    def draw(self, canvas: Canvas, region: Region) -> None:
        forms, heights = self._at(region.width)
        index = best(heights, region.height)
        if heights[index] > region.height:
            canvas.cut.append("".join(span.text for span in self.wordings[index]))
        for y, line in enumerate(forms[index][: region.height], region.y):
            canvas.write(region.x, y, line)
        if self.right and forms[index] and region.height:
            canvas.write(region.right - width_of(self.right), region.y, self.right)

    def targets(self) -> Iterable[Hashable]:
        return [span.target for span in (*self.wordings[-1], *self.right) if span.target]


def line(*wordings: Part, right: Part = "") -> Text:
    """A Text that never wraps."""
    return Text(*wordings, right=right, lines=1)


def brief(*wordings: Part, right: Part = "", lines: int) -> Either:
    """A Text that takes more than so many lines only if its shortest wording must."""
    shortest = Text(*wordings[-1:], right=right)
    return Either(Text(*wordings, right=right, lines=lines), shortest, by_width=True)
