"""What the Chronobot does at each position."""

from collections.abc import Callable
from typing import Final

from anachrony_tui.model import goods as g
from anachrony_tui.modules.solo.rules.automa import actions as shared
from anachrony_tui.modules.solo.rules.automa.events import BotExplained, BotSwitched
from anachrony_tui.modules.solo.rules.automa.reasons import Failure, Reason
from anachrony_tui.modules.solo.rules.chronobot.board import REBOOT
from anachrony_tui.modules.solo.rules.chronobot.versions import Version
from anachrony_tui.rules.core import RuleContext

WATER_POSITION: Final = 2
EARLY_SUPERPROJECT_VP: Final = 1


def superproject(ctx: RuleContext, version: Version) -> Failure:
    if version.revised or ctx.state.impacted:
        return shared.superproject(ctx, version)
    ctx.emit(BotExplained(Reason.BEFORE_IMPACT))
    ctx.change(((g.VP, EARLY_SUPERPROJECT_VP),))
    return None


def cannot_supply(ctx: RuleContext, version: Version) -> Failure:
    step = ctx.stock[g.MORALE]
    if step == len(version.morale_vp):
        return Reason.TOP_MORALE
    return Reason.NO_WATER if ctx.stock[g.WATER] < version.supply_water[step - 1] else None


def supply_or_recruit(ctx: RuleContext, version: Version) -> Failure:
    if why := cannot_supply(ctx, version):
        ctx.emit(BotSwitched(why, "recruit"))
        return shared.recruit(ctx, version)
    water = version.supply_water[ctx.stock[g.MORALE] - 1]
    ctx.emit(BotExplained(Reason.CAN_SUPPLY))
    ctx.change(((g.WATER, -water), (g.MORALE, 1)))
    return None


def water(ctx: RuleContext, version: Version) -> Failure:
    ctx.change(((g.WATER, WATER_POSITION),))
    return None


ACTIONS: Final[dict[str, Callable[[RuleContext, Version], Failure]]] = {
    **shared.ACTIONS,
    "superproject": superproject,
    "supply-or-recruit": supply_or_recruit,
    "water": water,
    REBOOT: lambda ctx, version: None,
}
