"""Puts an automa in a seat: its board, its Warp tiles and Anomalies, and its turn in each stage."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Final, TypeAlias

from typing_extensions import override

from anachrony_tui.content.boards import board_id
from anachrony_tui.model.spots import SPOTS, Kind
from anachrony_tui.model.state import Warp
from anachrony_tui.modules.solo.rules.automa.actions import COUNCIL, unwarp
from anachrony_tui.modules.solo.rules.automa.config import AutomaConfig
from anachrony_tui.modules.solo.rules.automa.events import BotRetrievedWarp, BotSpared, BotWarped
from anachrony_tui.rules.builder import RulesBuilder, Usual, Wrapper
from anachrony_tui.rules.components import Board
from anachrony_tui.rules.core import Component, Modifier, Power, RuleContext
from anachrony_tui.rules.vocabulary import Stat

OwnStage: TypeAlias = Callable[[RuleContext], object]

WARP_DIE: Final = "bot-warp"
WARP_TILES: Final = tuple(f"blank-{number}" for number in range(1, 9))
EXOSUITS: Final = 6
EXOSUITS_AFTER_IMPACT: Final = 4
MOST_ANOMALIES: Final = 3


@dataclass
class BotRules(Power):
    """It takes Anomalies beside its board, and no more than three."""

    kind: type[AutomaConfig]

    @override
    def warp_tiles(self, ctx: RuleContext, tiles: tuple[str, ...]) -> tuple[str, ...]:
        return ()  # it rolls for blank ones

    @override
    async def avert_anomaly(self, ctx: RuleContext) -> bool:
        if len(ctx.player.anomalies) >= MOST_ANOMALIES:
            ctx.emit(BotSpared())
        elif ctx.rules.config(self.kind).take_anomaly(ctx):
            retrieve_warp(ctx)
        return True


def retrieve_warp(ctx: RuleContext) -> None:
    """Take a Warp tile back with no step of Time Travel."""
    if (era := unwarp(ctx)) is not None:
        ctx.emit(BotRetrievedWarp(era))


def most_exosuits(*, impacted: bool) -> int:
    return EXOSUITS_AFTER_IMPACT if impacted else EXOSUITS


def warp(ctx: RuleContext) -> int:
    """Roll for Warp tiles, and say how many it placed."""
    rolled = ctx.roll(WARP_DIE, ctx.rules.dice.paradox)
    out = {warp.tile for warp in ctx.player.warps}
    tiles = [tile for tile in WARP_TILES if tile not in out][:rolled]
    ctx.player.warps += tuple(Warp(ctx.state.era, tile) for tile in tiles)
    ctx.emit(BotWarped(rolled, len(tiles)))
    return len(tiles)


def seat_automa(
    rules: RulesBuilder,
    automa: AutomaConfig,
    path: str,
    stages: Mapping[str, OwnStage],
    *,
    morale_vp: tuple[int, ...] = (0,),
    supply_water: tuple[int, ...] = (0,),
    powers: tuple[Power, ...] = (),
) -> None:
    """It sits out every stage for each player that is not among its own `stages`."""
    board = Board(
        id=board_id(path),
        slots=(),
        spot_costs=((),) * len(SPOTS),
        morale_vp=morale_vp,
        morale_start=1,
        supply_water=supply_water,
        top_morale_vp=0,
        time_travel_vp=automa.time_travel_vp,
        inert=True,
    )
    powers += (BotRules(type(automa)), Modifier(Stat.ROLLS_LAST), Modifier(Stat.WINS_TIES))
    rules.boards[board.id] = board
    rules.add(Component(board.id, Kind.BOARD, powers=powers))
    rules.configure(automa)
    rules.endgame = {}
    rules.first_seat = rules.automa_seat = automa.seat
    if automa.closes_council:
        council = rules.main_actions[COUNCIL]
        rules.main_actions[COUNCIL] = replace(council, spaces=council.spaces[:1])
    for id_ in [stage.id for stage in rules.stages if stage.each_player and not stage.hook]:
        rules.wrap_stage(id_, _in_its_seat(automa.seat, stages.get(id_)))


def _in_its_seat(seat: int, own: OwnStage | None) -> Wrapper:
    async def run(ctx: RuleContext, usual: Usual) -> None:
        if ctx.seat != seat:
            await usual(ctx)
        elif own:
            own(ctx)

    return run
