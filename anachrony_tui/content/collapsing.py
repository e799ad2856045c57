"""The 15 Collapsing Capital tiles."""

from dataclasses import dataclass
from typing import Final

from typing_extensions import override

from anachrony_tui.content.buildings import SecondDie
from anachrony_tui.content.rows import Row, get, passive
from anachrony_tui.content.superprojects import ANY_CUBE_OFF, BuildDiscount
from anachrony_tui.model.goods import VP, goods
from anachrony_tui.model.spots import Kind, column_of
from anachrony_tui.model.state import Tile
from anachrony_tui.rules.actions.construct import Construct
from anachrony_tui.rules.actions.recruit import Recruit
from anachrony_tui.rules.actions.research import Research
from anachrony_tui.rules.core import Modifier, Power, RuleContext
from anachrony_tui.rules.effects import May, Wake
from anachrony_tui.rules.gaining import gain
from anachrony_tui.rules.paradox import RemoveParadoxes
from anachrony_tui.rules.vocabulary import Stat


class VpByColumn(Power):
    """A building gives 1, 2 or 3 VP by the column that it is built in."""

    @override
    async def after_build(self, ctx: RuleContext, tile: Tile) -> None:
        if ctx.rules.components[tile.id].kind is not Kind.SUPERPROJECT:
            for spot in tile.spots:
                await gain(ctx, ((VP, column_of(spot) + 1),), self.source)


@dataclass
class VpForSuperproject(Power):
    vp: int

    @override
    async def after_build(self, ctx: RuleContext, tile: Tile) -> None:
        if ctx.rules.components[tile.id].kind is Kind.SUPERPROJECT:
            await gain(ctx, ((VP, self.vp),), self.source)


# A tile's powers hold during the Action on its space, and `once` follows that Action.
COLLAPSING: Final[dict[str, dict[str, Row]]] = {
    "construct": {
        "construct-cube-off": passive(BuildDiscount(ANY_CUBE_OFF)),
        "construct-neutronium-off": passive(BuildDiscount(goods("1N"))),
        "construct-column-vp": passive(VpByColumn()),
        "construct-superproject-vp": passive(VpForSuperproject(2)),
        "construct-again": Row(once=May(Construct())),
    },
    "recruit": {
        "recruit-double-bonus": passive(Modifier(Stat.RECRUIT_BONUSES, 1)),
        "recruit-exosuit": Row(once=get("1 exosuit")),
        "recruit-morale": Row(once=get("1 morale")),
        "recruit-wake": Row(once=Wake()),
        "recruit-again": Row(once=May(Recruit())),
    },
    "research": {
        "research-second-die": passive(SecondDie(())),
        "research-vp": Row(once=get("2 vp")),
        "research-superproject": Row(once=May(Construct(superproject_only=True))),
        "research-paradoxes": Row(once=RemoveParadoxes(up_to=2)),
        "research-again": Row(once=May(Research())),
    },
}
