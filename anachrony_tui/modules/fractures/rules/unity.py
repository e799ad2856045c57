"""The Path of Unity: its side B and its two Evacuations."""

from dataclasses import dataclass
from typing import Final

from typing_extensions import override

from anachrony_tui.content.boards import Side
from anachrony_tui.content.triggers import OnTrigger
from anachrony_tui.model.goods import GENIUS, Goods, goods
from anachrony_tui.model.spots import COLUMNS, ROWS, SPOTS, Kind, column_of
from anachrony_tui.model.state import Tile
from anachrony_tui.modules.fractures.rules.glitches import Shelter
from anachrony_tui.modules.fractures.rules.technologies import OWNED, UPGRADES
from anachrony_tui.modules.fractures.rules.valley import NO_PRICE, GainTechnology
from anachrony_tui.modules.fractures.spec import OPERATOR
from anachrony_tui.rules.actions.own_board import OwnAction
from anachrony_tui.rules.actions.supply import Supply
from anachrony_tui.rules.core import Evacuation, Measure, Power, RuleContext
from anachrony_tui.rules.gaining import gain
from anachrony_tui.rules.measures import workers_of
from anachrony_tui.rules.vocabulary import Trigger

DAWN: Final = "dawn-of-a-new-future"


@dataclass
class LastSpotReward(Power):
    """A reward for a building in the last column."""

    reward: Goods

    @override
    async def after_build(self, ctx: RuleContext, tile: Tile) -> None:
        building = ctx.rules.components[tile.id].kind in ROWS
        if building and any(column_of(spot) == COLUMNS - 1 for spot in tile.spots):
            await gain(ctx, self.reward, self.source)


SIDE_B: Final = Side(
    supply=OwnAction("supply", Kind.BOARD, Supply(), (GENIUS,)),
    powers=(
        OnTrigger(Trigger.TOP_SUPPLY, GainTechnology(NO_PRICE)),
        LastSpotReward(goods("2 flux")),
        Shelter(1),
    ),
)


def _second_column(ctx: RuleContext) -> int:
    return sum(column_of(spot) == 1 and spot not in ctx.abilities.free_spots for spot in SPOTS)


_TIRED: Final = Measure(
    "tired-worker", lambda ctx: sum(ctx.stock[tired] for tired in ctx.rules.tired.values())
)


def evacuations(upgrades: int) -> tuple[Evacuation, ...]:
    """`upgrades` is how many the Path's Device takes."""
    return (
        Evacuation(
            "the-brightest-beacon",
            Measure("middle-spot", _second_column),
            at_least=len(ROWS),
            vp=6,
            reward=2,
            sets=((workers_of(OPERATOR), 1),),
        ),
        Evacuation(DAWN, UPGRADES, upgrades, vp=2, reward=4, sets=((OWNED, 1), (_TIRED, 2))),
    )
