"""What every block can do: say the most that fits in its room, and never cut a word."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterable
from functools import cache
from typing import Final

from textual.geometry import Region

from anachrony_tui.ui.kit.canvas import Canvas
from anachrony_tui.ui.kit.sharing import Sharing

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
        return self._heights.get((width, 0)) or self.height(width, 0)

    def most(self, width: int) -> int:
        return self.height(width, TOO_TALL - 1)

    @abstractmethod
    def _measure(self, width: int, room: int) -> int: ...

    @abstractmethod
    def draw(self, canvas: Canvas, region: Region) -> None: ...

    @abstractmethod
    def targets(self) -> Iterable[Hashable]:
        """What it shows at every level of detail."""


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
