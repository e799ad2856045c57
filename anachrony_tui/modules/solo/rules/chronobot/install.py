"""Plugs the Chronobot into the base rules."""

from anachrony_tui.content.options import GameOptions
from anachrony_tui.model.parts import Layout, Part, Version1
from anachrony_tui.modules.solo.rules.automa.seat import seat_automa
from anachrony_tui.modules.solo.rules.chronobot.board import Chronobot
from anachrony_tui.modules.solo.rules.chronobot.era import OWN_STAGES
from anachrony_tui.modules.solo.rules.chronobot.versions import version_of
from anachrony_tui.modules.solo.spec import CHRONOBOT
from anachrony_tui.rules.builder import RulesBuilder, Usual
from anachrony_tui.rules.core import RuleContext


def install(rules: RulesBuilder, options: GameOptions) -> None:
    version = version_of(options)
    seat_automa(
        rules,
        version,
        CHRONOBOT,
        OWN_STAGES,
        morale_vp=version.morale_vp,
        supply_water=version.supply_water,
    )
    layout: Layout = dict.fromkeys(("tokens", "actions", "overtime", "done"))
    rules.parts.append(
        Part(
            key="chronobot",
            start=Chronobot(version.tokens),
            secret={},
            version_1=Version1("Chronobot", layout),
        )
    )
    if not version.leader_allowed:
        rules.wrap_stage("leaders", _without_leader)


async def _without_leader(ctx: RuleContext, usual: Usual) -> None:
    ctx.own(leader=None)
