"""Blocks that share their room among other blocks."""

from collections.abc import Hashable, Iterable, Mapping, Sequence

from textual.geometry import Region

from anachrony_tui.ui.kit.block import TOO_TALL, Block, Gap
from anachrony_tui.ui.kit.canvas import Canvas


class Either(Block):
    """The first of several forms that fits, or with `by_width` the first that is narrow enough."""

    shared = True

    def __init__(self, *forms: Block, by_width: bool = False) -> None:
        super().__init__()
        self.forms, self.by_width = forms, by_width

    def _form(self, width: int, room: int) -> Block:
        room = TOO_TALL - 1 if self.by_width else room
        fitting = (form for form in self.forms if form.least(width) <= room)
        return next(fitting, None) or min(self.forms, key=lambda form: form.least(width))

    def _measure(self, width: int, room: int) -> int:
        return self._form(width, room).height(width, room)

    def draw(self, canvas: Canvas, region: Region) -> None:
        self._form(region.width, region.height).draw(canvas, region)

    def targets(self) -> Iterable[Hashable]:
        return self.forms[-1].targets()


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
