"""The spaces of a Fracture Device, as a line of marks or as a drawing."""

from collections.abc import Hashable, Iterable
from typing import Final, NamedTuple

from textual.geometry import Region

from anachrony_tui.modules.fractures.rules.state import device_state
from anachrony_tui.modules.fractures.rules.track import device, glitched_spaces, visible_spaces
from anachrony_tui.modules.fractures.text import table as words
from anachrony_tui.modules.fractures.text.questions import Device
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.text import glyphs
from anachrony_tui.text.phrase import Phrase, Span, joined, pointing_at
from anachrony_tui.ui.kit.block import TOO_TALL, Block
from anachrony_tui.ui.kit.canvas import Canvas
from anachrony_tui.ui.kit.wrapping import unbroken
from anachrony_tui.ui.table.zones.figures import APART, counted


class Content(NamedTuple):
    """What a space holds."""

    mark: Span
    fill: str
    counted: tuple[str, str]


LOADED: Final = Content(Span(glyphs.FULL, "flux"), "piece-flux", words.LOADED)
GLITCHED: Final = Content(Span(glyphs.CROSS, "bad"), "piece-bad", words.GLITCHES)
EMPTY: Final = Content(Span(glyphs.EMPTY, "dim"), "hex", words.EMPTY)
COVERED: Final = Content(Span(glyphs.SHADE, "dim"), "", words.COVERED)


def contents(ctx: RuleContext) -> list[Content]:
    now = device_state(ctx)
    held = dict.fromkeys(now.flux, LOADED) | dict.fromkeys(glitched_spaces(ctx), GLITCHED)
    covered = len(device(ctx).upgrade_vp) - now.upgrades
    return [held.get(space, EMPTY) for space in visible_spaces(ctx)] + [COVERED] * covered


def in_marks(ctx: RuleContext, between: str = "") -> Phrase:
    return pointing_at(Device(ctx.seat), joined((each.mark for each in contents(ctx)), between))


def in_words(ctx: RuleContext) -> Phrase:
    """Each mark beside its meaning, and how many there are."""
    spaces = contents(ctx)
    kinds = (each for each in (LOADED, GLITCHED, EMPTY, COVERED) if each in spaces)
    return joined(
        (unbroken(each.mark, " ", counted(each.counted, spaces.count(each))) for each in kinds),
        APART,
    )


class Drawing(Block):
    """Each uncovered space as a gem, as wide as the room allows."""

    def __init__(self, ctx: RuleContext) -> None:
        super().__init__()
        self.spaces = contents(ctx)

    def _gem_width(self, width: int) -> int:
        covered = self.spaces.count(COVERED)
        each = (width + 1 - covered) // (len(self.spaces) - covered) - 1
        return min(5, each - 1 + each % 2)

    def _measure(self, width: int, room: int) -> int:
        return 3 if self._gem_width(width) >= 3 else TOO_TALL

    def draw(self, canvas: Canvas, region: Region) -> None:
        x, width = region.x, self._gem_width(region.width)
        rows = [("#" * (width - 2 * inset)).center(width) for inset in (2, 1, 0, 0, 1, 2)]
        for space in self.spaces:
            if space.fill:
                canvas.pixels(x, region.y, rows, {"#": space.fill})
            canvas.write(x + (width // 2 if space.fill else 0), region.y + 1, [space.mark])
            x += width + 1 if space.fill else 1

    def targets(self) -> Iterable[Hashable]:
        return ()
