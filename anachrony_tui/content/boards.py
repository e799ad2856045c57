"""The Player boards: side A, each Path's side B, and the Anomaly tile."""

from typing import Final, NamedTuple

from typing_extensions import override

from anachrony_tui.model.goods import ADMINISTRATOR, SCIENTIST, goods
from anachrony_tui.model.spots import ROWS, Kind
from anachrony_tui.model.state import Fate, Stacks
from anachrony_tui.printed import Printed
from anachrony_tui.rules.actions.construct import set_stacks
from anachrony_tui.rules.actions.own_board import OwnAction
from anachrony_tui.rules.actions.supply import Force, Supply
from anachrony_tui.rules.components import Board, Slot
from anachrony_tui.rules.core import Ability, Actor, Component, Modifier, Power, RuleContext
from anachrony_tui.rules.events import LostBuilding
from anachrony_tui.rules.paradox import RemoveAnomaly
from anachrony_tui.rules.vocabulary import Prompt, Stat

SIDE_A: Final = "a"


class Sacrifice(Power):
    """Harmony may give up a building in place of taking an Anomaly."""

    @override
    async def avert_anomaly(self, ctx: RuleContext) -> bool:
        player, components = ctx.player, ctx.rules.components
        buildings = {
            tile.id: tile
            for tile in player.tiles
            if components[tile.id].kind in ROWS and tile.id not in player.frozen
        }
        lost = await ctx.offer(Prompt.LOSE_BUILDING, buildings)
        if lost is None:
            return False
        ctx.own(tiles=tuple(tile for tile in player.tiles if tile != lost))
        row = components[lost.id].kind
        primary, secondary = ctx.state.stacks[row]
        set_stacks(ctx, row, Stacks(primary.over(lost.id), secondary))
        if worker := player.spaces.get(lost.id):
            player.spaces[lost.id] = worker._replace(fate=Fate.TIRED)
        ctx.emit(LostBuilding(lost.id))
        await ctx.rules.anomalies.forgo(ctx)
        return True


class DrivenScientists(Power):
    """Progress's Scientists stay Motivated on these buildings."""

    rows: Final = (Kind.POWER_PLANT, Kind.FACTORY, Kind.LAB)

    @override
    def fate(self, kind: Kind, actor: Actor, fate: Fate) -> Fate:
        return Fate.MOTIVATED if kind in self.rows and actor.earns(SCIENTIST) else fate


def _slot(*prices: str, lost: bool = False) -> Slot:
    return Slot(tuple(map(goods, prices or [""])), lost)


_TOP: Final = (_slot(lost=True), _slot(), _slot(lost=True))
_CORE: Final = _slot("1 core")
_SUPPLY: Final = OwnAction("supply", Kind.BOARD, Supply(), motivated=ADMINISTRATOR)
_FORCE: Final = OwnAction("force", Kind.BOARD, Force(), free=True)


class Side(NamedTuple):
    """What a side of a Player board has in place of the usual."""

    slots: tuple[Slot, ...] = (*_TOP, _CORE, _CORE, _CORE)
    supply: Ability = _SUPPLY
    powers: tuple[Power, ...] = ()


SIDES: Final[dict[str, Side]] = {
    SIDE_A: Side(),
    "harmony": Side(
        slots=(*_TOP, _slot("1 core", "3W"), _slot("1 core", lost=True), _slot("1 core", "3W")),
        powers=(Modifier(Stat.SLOT_WATER, 1), Sacrifice()),
    ),
    "dominance": Side(
        supply=OwnAction("supply", Kind.BOARD, Supply(), free=True),
        powers=(Modifier(Stat.SLOT_WATER, -1), Modifier(Stat.SUPERPROJECTS_ANYWHERE)),
    ),
    "progress": Side(
        slots=(*_TOP, *[_slot("1 core", "1 T/U/G")] * 3),
        supply=OwnAction("supply", Kind.BOARD, Supply()),
        powers=(DrivenScientists(), Modifier(Stat.PARADOX_LIMIT, 1)),
    ),
    "salvation": Side(
        slots=(
            *(_slot("1 T/U/G", lost=True), _slot(), _slot("1 core", lost=True)),
            *(_slot("1 T/U/G"), _slot(), _CORE),
        ),
        powers=(Modifier(Stat.ANOMALIES_ANYWHERE),),
    ),
}

_REMOVAL: Final = RemoveAnomaly((goods("2W, 2 T/U/G"), goods("2W, 1N")), consumed=True)
ANOMALY: Final = Component(
    "anomaly", Kind.ANOMALY, (OwnAction("anomaly", Kind.ANOMALY, _REMOVAL, dies=True),), vp=-3
)


def board_id(side: str) -> str:
    return f"board-{side}"


def board(side: str, rules: Side, printed: Printed) -> tuple[Board, Component]:
    values = printed.board[SIDE_A].model_dump() | printed.board[side].model_dump(exclude_none=True)
    slots, supply, powers = rules
    numbers = Board(
        id=board_id(side),
        slots=tuple(slot._replace(number=number) for number, slot in enumerate(slots)),
        spot_costs=tuple(goods(cost) for row in ROWS for cost in values[row.replace("-", "_")]),
        morale_vp=tuple(values["morale_vp"]),
        morale_start=values["morale_start"],
        supply_water=tuple(values["supply_water"]),
        top_morale_vp=values["top_morale_vp"],
        time_travel_vp=tuple(values["time_travel_vp"]),
    )
    return numbers, Component(numbers.id, Kind.BOARD, (supply, _FORCE), powers)
