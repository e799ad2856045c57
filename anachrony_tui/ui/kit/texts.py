"""Blocks of words."""

from collections.abc import Hashable, Iterable

from textual.geometry import Region

from anachrony_tui.text.phrase import Part, Phrase, say
from anachrony_tui.ui.kit.block import TOO_TALL, Block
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

    def _best(self, width: int, room: int) -> tuple[tuple[Phrase, ...], int]:
        """The lines of the first wording that fits, or else of the shortest, and their height."""
        first = width - (width_of(self.right) + 1 if self.right else 0)
        shortest: tuple[tuple[Phrase, ...], int] = (), TOO_TALL + 1
        for wording in self.wordings:
            form = wrapped(wording, width, first)
            height = TOO_TALL if form is None or len(form) > self.lines else len(form)
            if height <= room:
                return form or (), height
            if height < shortest[1]:
                shortest = form or (), height
        return shortest

    def _measure(self, width: int, room: int) -> int:
        return self._best(width, room)[1]

    def draw(self, canvas: Canvas, region: Region) -> None:
        form, height = self._best(region.width, region.height)
        if height > region.height:
            canvas.cut.append("".join(span.text for span in self.wordings[-1]))
        for y, line in enumerate(form[: region.height], region.y):
            canvas.write(region.x, y, line)
        if self.right and form and region.height:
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
