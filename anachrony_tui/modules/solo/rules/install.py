"""Plugs the Chronobot into the base rules."""

from collections.abc import Callable
from dataclasses import replace

from anachrony_tui.content.boards import board_id
from anachrony_tui.content.options import GameOptions
from anachrony_tui.model.parts import Layout, Part, Version1
from anachrony_tui.model.spots import SPOTS, Kind
from anachrony_tui.modules.solo.rules.board import (
    Chronobot,
)
from anachrony_tui.modules.solo.rules.era import OWN_STAGES, BotRules
from anachrony_tui.modules.solo.rules.versions import Version, version_of
from anachrony_tui.modules.solo.spec import CHRONOBOT
from anachrony_tui.rules.builder import RulesBuilder, Usual, Wrapper
from anachrony_tui.rules.components import Board
from anachrony_tui.rules.core import Component, Modifier, RuleContext
from anachrony_tui.rules.vocabulary import Stat


def install(rules: RulesBuilder, options: GameOptions) -> None:
    version = version_of(options)
    board = Board(
        id=board_id(CHRONOBOT),
        slots=(),
        spot_costs=((),) * len(SPOTS),
        morale_vp=version.morale_vp,
        morale_start=1,
        supply_water=version.supply_water,
        top_morale_vp=0,
        time_travel_vp=version.time_travel_vp,
        inert=True,
    )
    powers = (BotRules(), Modifier(Stat.ROLLS_LAST), Modifier(Stat.WINS_TIES))
    rules.boards[board.id] = board
    rules.add(Component(board.id, Kind.BOARD, powers=powers))
    layout: Layout = dict.fromkeys(("tokens", "actions", "overtime", "done"))
    rules.parts.append(
        Part(
            key="chronobot",
            start=Chronobot(version.tokens),
            secret={},
            version_1=Version1("Chronobot", layout),
        )
    )
    rules.configure(version)
    rules.endgame = {}
    rules.first_seat = rules.automa_seat = version.seat
    if version.closes_council:
        council = rules.main_actions["council"]
        rules.main_actions[council.id] = replace(council, spaces=council.spaces[:1])
    for stage, own in OWN_STAGES.items():
        rules.wrap_stage(stage, _in_its_seat(version, own))
    if not version.leader_allowed:
        rules.wrap_stage("leaders", _without_leader)


def _in_its_seat(version: Version, own: Callable[[RuleContext, Version], None]) -> Wrapper:
    async def run(ctx: RuleContext, usual: Usual) -> None:
        if ctx.seat == version.seat:
            own(ctx, version)
        else:
            await usual(ctx)

    return run


async def _without_leader(ctx: RuleContext, usual: Usual) -> None:
    ctx.own(leader=None)
