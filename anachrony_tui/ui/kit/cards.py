"""Blocks with a fill: what things on the table look like."""

from collections.abc import Hashable, Iterable

from textual.geometry import Region

from anachrony_tui.ui.kit.block import Block, Gap
from anachrony_tui.ui.kit.canvas import EDGE, RULE, Canvas, Form, Hit
from anachrony_tui.ui.kit.groups import Grid, Stack
from anachrony_tui.ui.kit.texts import Text


class Box(Block):
    """A block on a fill, with a margin at each side. With a target, it is a thing to point at."""

    shared = True

    def __init__(
        self,
        *inside: Block | None,
        fill: str | None = "card",
        target: Hashable = None,
        margins: tuple[int, int] = (1, 1),
        head: bool = False,
    ) -> None:
        super().__init__()
        self.inside = inside[0] if len(inside) == 1 and inside[0] else Stack(*inside)
        self.fill, self.target, self.margins, self.head = fill, target, margins, head

    def _measure(self, width: int, room: int) -> int:
        return self.inside.height(width - sum(self.margins), room)

    def draw(self, canvas: Canvas, region: Region) -> None:
        if self.fill is not None:
            canvas.fill(region, self.fill, RULE if self.head else " ")
            if self.margins[0]:
                canvas.fill(region._replace(width=1), self.fill, EDGE)
        if self.target and region.height:
            canvas.hits.append(Hit(region, self.target, Form.CARD))
        self.inside.draw(canvas, region.shrink((0, self.margins[1], 0, self.margins[0])))

    def targets(self) -> Iterable[Hashable]:
        return [*([self.target] if self.target else []), *self.inside.targets()]


def flush(block: Block) -> Box:
    """For a Card's body: something that reaches to both its edges."""
    return Box(block, fill=None, margins=(0, 0))


class Card(Block):
    """A filled card with a coloured head. A Box in its body spans the card; the rest is inset."""

    shared = True

    def __init__(
        self,
        title: Text,
        *body: Block | None,
        head: str = "head",
        fill: str = "card",
        target: Hashable = None,
        even: bool = False,
        growing: Box | None = None,
    ) -> None:
        super().__init__()
        self.fill, self.target = fill, target
        self.head = Box(title, fill=head, head=True)
        inset = (b if isinstance(b, Box | Gap | Grid) else b and Box(b, fill=None) for b in body)
        self.body = Stack(*inset, even=even, growing=growing)
        self._drawn = Canvas(0, 0)

    def _measure(self, width: int, room: int) -> int:
        head = self.head.least(width)
        return head + self.body.height(width, max(0, room - head))

    def draw(self, canvas: Canvas, region: Region) -> None:
        if not self.shared or not canvas.region.contains_region(region):
            self._draw(canvas, region)
            return
        if self._drawn.region.size != region.size:
            self._drawn = Canvas(*region.size)
            self._draw(self._drawn, self._drawn.region)
        canvas.paste(self._drawn, region.offset)

    def _draw(self, canvas: Canvas, region: Region) -> None:
        Box(Gap(0), fill=self.fill, target=self.target).draw(canvas, region)
        head, body = region.split_horizontal(min(self.head.least(region.width), region.height))
        self.head.draw(canvas, head)
        self.body.draw(canvas, body)

    def targets(self) -> Iterable[Hashable]:
        return [*([self.target] if self.target else []), *self.head.targets(), *self.body.targets()]
