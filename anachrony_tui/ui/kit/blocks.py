"""Blocks that say the most that fits in the room they get, and never cut a word."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cache
from typing import Final

from textual.geometry import Region

from anachrony_tui.text.phrase import Part, Phrase, say
from anachrony_tui.ui.kit.canvas import EDGE, RULE, Canvas, Form, Hit
from anachrony_tui.ui.kit.sharing import Sharing
from anachrony_tui.ui.kit.wrapping import width_of, wrapped

TOO_TALL: Final = 1000
"""The height of a block that cannot be drawn so narrow."""


class Block(metaclass=Sharing):
    """Something to draw, at whichever level of detail its region allows."""

    shared = False  # set by those whose drawing depends on their arguments alone

    def __init__(self) -> None:
        self._heights: dict[tuple[int, int], int] = {}

    def height(self, width: int, room: int) -> int:
        """The lines it takes if it may have so many: more only if its shortest form needs more."""
        height = self._heights.get((width, room))
        if height is None:
            height = self._heights[width, room] = self._measure(width, room)
        return height

    def least(self, width: int) -> int:
        return self.height(width, 0)

    def most(self, width: int) -> int:
        return self.height(width, TOO_TALL - 1)

    @abstractmethod
    def _measure(self, width: int, room: int) -> int: ...

    @abstractmethod
    def draw(self, canvas: Canvas, region: Region) -> None: ...

    @abstractmethod
    def targets(self) -> Iterable[Hashable]:
        """What it shows at every level of detail."""


def _best(heights: Sequence[int], room: int) -> int:
    """The index of the first that fits, or else of the shortest."""
    for index, height in enumerate(heights):
        if height <= room:
            return index
    return heights.index(min(heights))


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
        return heights[_best(heights, room)]

    def draw(self, canvas: Canvas, region: Region) -> None:
        forms, heights = self._at(region.width)
        index = _best(heights, region.height)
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


def brief(*wordings: Part, right: Part = "", lines: int) -> "Either":
    """A Text that takes more than so many lines only if its shortest wording must."""
    shortest = Text(*wordings[-1:], right=right)
    return Either(Text(*wordings, right=right, lines=lines), shortest, by_width=True)


class Gap(Block):
    """Blank lines, if there is any room to spare."""

    shared = True

    def __init__(self, lines: int = 1) -> None:
        super().__init__()
        self.lines = lines

    def _measure(self, width: int, room: int) -> int:
        return min(room, self.lines)

    def draw(self, canvas: Canvas, region: Region) -> None:
        """The fill behind it shows."""

    def targets(self) -> Iterable[Hashable]:
        return ()


class Either(Block):
    """The first of several forms that fits, or with `by_width` the first that is narrow enough."""

    shared = True

    def __init__(self, *forms: Block, by_width: bool = False) -> None:
        super().__init__()
        self.forms, self.by_width = forms, by_width

    def _form(self, width: int, room: int) -> Block:
        room = TOO_TALL - 1 if self.by_width else room
        return self.forms[_best([form.least(width) for form in self.forms], room)]

    def _measure(self, width: int, room: int) -> int:
        return self._form(width, room).height(width, room)

    def draw(self, canvas: Canvas, region: Region) -> None:
        self._form(region.width, region.height).draw(canvas, region)

    def targets(self) -> Iterable[Hashable]:
        return self.forms[-1].targets()


class Later(Block):
    """A block that is made only if it comes to be needed."""

    def __init__(self, make: Callable[[], Block]) -> None:
        super().__init__()
        self._made = cache(make)

    def _measure(self, width: int, room: int) -> int:
        return self._made().height(width, room)

    def draw(self, canvas: Canvas, region: Region) -> None:
        self._made().draw(canvas, region)

    def targets(self) -> Iterable[Hashable]:
        return self._made().targets()


def shared_out(blocks: Sequence[Block], width: int, room: int) -> list[int]:
    """Each block's height. Spare lines go round in small steps, the gaps first."""
    if len(blocks) == 1:
        return [blocks[0].height(width, max(0, room))]
    most = [block.most(width) for block in blocks]
    if sum(most) <= room:
        return most
    heights = [block.least(width) for block in blocks]
    spare, step = room - sum(heights), 1
    order = sorted(range(len(blocks)), key=lambda index: not isinstance(blocks[index], Gap))
    while step <= spare:
        before = spare
        for index in order:
            if step <= spare and heights[index] < most[index]:
                taller = max(heights[index], blocks[index].height(width, heights[index] + step))
                spare, heights[index] = spare - taller + heights[index], taller
        step = step + 1 if spare == before else 1
    return heights


class Stack(Block):
    """Blocks one above the other.

    Lines left over go to the `growing` block or, with `even`, to all. The `last` block gets
    more than it needs only when the others have all that they can use.
    """

    shared = True

    def __init__(
        self,
        *blocks: Block | None,
        even: bool = False,
        growing: Block | None = None,
        last: Block | None = None,
    ) -> None:
        super().__init__()
        self.blocks, self.last = [block for block in blocks if block], last
        self.growing = [
            n
            for n, b in enumerate(self.blocks)
            if b is growing or (even and not isinstance(b, Gap))
        ]

    def _heights_in(self, width: int, room: int) -> list[int]:
        if self.last is None:
            return shared_out(self.blocks, width, room)
        others = [block for block in self.blocks if block is not self.last]
        heights = shared_out(others, width, room - self.last.least(width))
        left = self.last.height(width, max(0, room - sum(heights)))
        heights.insert(self.blocks.index(self.last), left)
        return heights

    def _measure(self, width: int, room: int) -> int:
        if not room:
            return sum([block.least(width) for block in self.blocks])
        return sum(self._heights_in(width, room))

    def draw(self, canvas: Canvas, region: Region) -> None:
        heights = self._heights_in(region.width, region.height)
        for _ in range(region.height - sum(heights) if self.growing else 0):
            heights[min(self.growing, key=heights.__getitem__)] += 1
        y = region.y
        for block, height in zip(self.blocks, heights, strict=True):
            height = max(0, min(height, region.bottom - y))
            block.draw(canvas, Region(region.x, y, region.width, height))
            y += height

    def targets(self) -> Iterable[Hashable]:
        return [target for block in self.blocks for target in block.targets()]


class Row(Block):
    """Blocks side by side. One with a width in `fixed` gets that, and the rest share by weight."""

    shared = True

    def __init__(
        self,
        *blocks: Block,
        gap: int = 1,
        fixed: Mapping[int, int] | None = None,
        weights: Mapping[int, float] | None = None,
        least_width: int = 0,
    ) -> None:
        super().__init__()
        self.blocks, self.gap, self.fixed, self.weights = blocks, gap, fixed or {}, weights or {}
        self.least_width = least_width

    def _widths(self, width: int) -> list[int]:
        numbers = range(len(self.blocks))
        weights = {n: self.weights.get(n, 1) for n in numbers if n not in self.fixed}
        left = max(0, width - self.gap * (len(numbers) - 1) - sum(self.fixed.values()))
        widths, weight = dict(self.fixed), sum(weights.values())
        for n, each in weights.items():
            widths[n] = round(left * each / weight)
            left, weight = left - widths[n], weight - each
        return [widths[n] for n in numbers]

    def _measure(self, width: int, room: int) -> int:
        widths = self._widths(width)
        narrow = (each < self.least_width for n, each in enumerate(widths) if n not in self.fixed)
        if sum(widths) + self.gap * (len(widths) - 1) > width or any(narrow):
            return TOO_TALL
        pairs = zip(self.blocks, widths, strict=True)
        return max([block.height(each, room) for block, each in pairs], default=0)

    def draw(self, canvas: Canvas, region: Region) -> None:
        x = region.x
        for block, width in zip(self.blocks, self._widths(region.width), strict=True):
            block.draw(canvas, Region(x, region.y, width, region.height))
            x += width + self.gap

    def targets(self) -> Iterable[Hashable]:
        return [target for block in self.blocks for target in block.targets()]


class Grid(Block):
    """As many columns of at least `least_width` as fit, up to `columns`."""

    shared = True

    def __init__(
        self, blocks: Sequence[Block], least_width: int, columns: int = 0, *, gaps: bool = True
    ) -> None:
        super().__init__()
        self.blocks, self.least_width, self.gaps = blocks, least_width, gaps
        self.columns = columns or len(blocks)
        self._stacks: dict[int, Stack] = {}

    def _stack(self, width: int) -> Stack:
        count = max(1, min(self.columns, (width + 1) // (self.least_width + 1)))
        if count not in self._stacks:
            rows: list[Block] = []
            for start in range(0, len(self.blocks), count):
                row = [*self.blocks[start : start + count], *[Gap(0)] * count][:count]
                rows += [Gap(), Row(*row)] if rows and self.gaps else [Row(*row)]
            self._stacks[count] = Stack(*rows, even=True)
        return self._stacks[count]

    def _measure(self, width: int, room: int) -> int:
        return self._stack(width).height(width, room)

    def draw(self, canvas: Canvas, region: Region) -> None:
        self._stack(region.width).draw(canvas, region)

    def targets(self) -> Iterable[Hashable]:
        return [target for block in self.blocks for target in block.targets()]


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


class Several(Block):
    """As many of some blocks as fit, from the first, and a last line if any are left out.

    With `from_the_end` it is the last ones that stay. It needs only `least` lines.
    """

    shared = True

    def __init__(
        self,
        blocks: Sequence[Block],
        more: Block | None = None,
        *,
        least: int = 1,
        from_the_end: bool = False,
    ) -> None:
        super().__init__()
        self.blocks, self.more, self.fewest, self.from_the_end = blocks, more, least, from_the_end

    def _shown(self, width: int, room: int) -> Stack:
        shown: list[Block] = []
        for block in reversed(self.blocks) if self.from_the_end else self.blocks:
            room -= block.least(width)
            if room < 0:
                room += block.least(width)
                while self.more and shown and room < self.more.least(width):
                    room += shown.pop().least(width)
                shown += [self.more] if self.more and room >= self.more.least(width) else []
                break
            shown.append(block)
        return Stack(*(reversed(shown) if self.from_the_end else shown))

    def _measure(self, width: int, room: int) -> int:
        room = max(room, self.fewest)
        return max(self.fewest, self._shown(width, room).height(width, room))

    def draw(self, canvas: Canvas, region: Region) -> None:
        self._shown(region.width, region.height).draw(canvas, region)

    def targets(self) -> Iterable[Hashable]:
        return ()
