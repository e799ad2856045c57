"""The keys that the Alternate Timeline adds to a described position."""

from typing import Final

from anachrony_tui.game.positions.keys import (
    Keys,
    ModuleKeys,
    refuse_unknown,
)
from anachrony_tui.modules.alternate_timeline.rules import AlternateTimeline
from anachrony_tui.rules.core import RuleContext

_SLOTS: Final = ("-", "inspiring", "glorious", "parallel", "stable", "grim", "collapsing")


class TableKeys(Keys):
    """The Timeline tiles."""

    warp_slots: list[list[str]] | None = None  # of each Era, from Era 1; "-" is a plain one

    def lay_out(self, ctx: RuleContext) -> None:
        if self.warp_slots is not None:
            refuse_unknown("Warp slot", (id_ for era in self.warp_slots for id_ in era), _SLOTS)
            ctx.state.put(AlternateTimeline(tuple(map(tuple, self.warp_slots))))


KEYS: Final = ModuleKeys(table=TableKeys)
