"""The Chronossus with Alternate Timeline: it rolls after the person picks, and scores slots."""

from typing import Final

from anachrony_tui.content.options import GameOptions
from anachrony_tui.engine.events import Payload
from anachrony_tui.model.goods import VP
from anachrony_tui.modules.alternate_timeline.rules import BONUS_SLOTS, fill
from anachrony_tui.modules.solo.rules.chronossus.config import config
from anachrony_tui.modules.solo.rules.chronossus.join import extend
from anachrony_tui.rules.builder import RulesBuilder
from anachrony_tui.rules.core import RuleContext

SLOT_VP: Final = 2


class BotCoveredSlot(Payload, kind="bot-slot"):
    """One of its Warp tiles landed on a bonus slot."""

    slot: str


def _cover_slots(ctx: RuleContext, count: int) -> None:
    vp = SLOT_VP + ("slot-vp" in config(ctx).harder)
    for slot in fill(ctx, count):
        if slot in BONUS_SLOTS:
            ctx.emit(BotCoveredSlot(slot), changes=((VP, vp),))


def install(rules: RulesBuilder, options: GameOptions) -> None:
    extend(rules, warps_late=True, after_warp=(_cover_slots,))
