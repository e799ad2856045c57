"""Dice, as they lie after a roll."""

from collections.abc import Hashable, Iterable
from typing import Final

from textual.geometry import Region

from anachrony_tui.text.phrase import Part, dim, joined, plain, say
from anachrony_tui.ui.kit.block import TOO_TALL, Block
from anachrony_tui.ui.kit.canvas import EDGE, RULE, Canvas
from anachrony_tui.ui.kit.groups import Either, Row
from anachrony_tui.ui.kit.texts import Text
from anachrony_tui.ui.kit.wrapping import width_of

_LINES: Final = 3
_NARROWEST: Final = 7  # which looks square


class Die(Block):
    """A face in the colour of `role`, over a caption of one line."""

    def __init__(self, face: Part, caption: Part = "", role: str = "titanium") -> None:
        super().__init__()
        self.face, self.caption, self.role = say(face), say(caption), role
        self.width = max(_NARROWEST, width_of(face) + 2, width_of(caption))

    def _measure(self, width: int, room: int) -> int:
        return _LINES + bool(self.caption) if width >= self.width else TOO_TALL

    def draw(self, canvas: Canvas, region: Region) -> None:
        if self.least(region.width) > region.height:
            canvas.cut.append(plain(self.face))
            return
        width, fill = max(_NARROWEST, width_of(self.face) + 2), f"piece-{self.role}"
        body = Region(region.x + (region.width - width) // 2, region.y, width, _LINES)
        canvas.fill(body, fill, EDGE)
        canvas.fill(body.shrink((0, 1, 0, 1)), fill, RULE)
        canvas.fill(body.shrink((1, 1, 1, 1)), fill)
        canvas.write(body.x + (width - width_of(self.face)) // 2, body.y + 1, self.face)
        margin = (region.width - width_of(self.caption)) // 2
        canvas.write(region.x + margin, body.bottom, self.caption)

    def targets(self) -> Iterable[Hashable]:
        return ()


def in_a_row(*each: Die) -> Block:
    return Row(*each, fixed={n: die.width for n, die in enumerate(each)})


def dice(*each: Die) -> Block:
    """Side by side or, with too little room, in words."""
    told = (joined([dim(die.caption), die.face], ": ") for die in each)
    return Either(in_a_row(*each), Text(joined(told, ", ")))
