"""The keys that the Chronobot adds to a described position."""

from typing import Final

from anachrony_tui.game.positions.keys import (
    Keys,
    ModuleKeys,
    refuse_unknown,
)
from anachrony_tui.modules.solo.rules.board import Chronobot
from anachrony_tui.modules.solo.rules.versions import Version
from anachrony_tui.rules.core import RuleContext


class TableKeys(Keys):
    """The Chronobot's board."""

    tokens: dict[int, int] = {}  # each token's position, from 1; the later of two is on top

    def lay_out(self, ctx: RuleContext) -> None:
        part = ctx.state.part(Chronobot)
        refuse_unknown("token", self.tokens, dict(part.tokens))
        positions = range(1, len(ctx.rules.config(Version).positions) + 1)
        refuse_unknown("position of a token", self.tokens.values(), positions)
        moved = [(token, at - 1) for token, at in self.tokens.items()]
        rest = [each for each in part.tokens if each[0] not in self.tokens]
        ctx.state.put(part._replace(tokens=(*rest, *moved)))


KEYS: Final = ModuleKeys(table=TableKeys)
