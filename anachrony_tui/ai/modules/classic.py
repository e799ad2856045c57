"""The features of Doomsday, Pioneers of New Earth and Guardians of the Council."""

from anachrony_tui.ai.features import OF_MODULES, Features, Means
from anachrony_tui.ai.outlook import Outlook
from anachrony_tui.modules.doomsday.rules.conduct import card_at, unmet
from anachrony_tui.modules.doomsday.rules.experiments import EXPERIMENTS
from anachrony_tui.modules.doomsday.rules.state import Doomsday
from anachrony_tui.modules.guardians.rules import Guardians, enlisted
from anachrony_tui.modules.pioneers.rules.suits import Pioneers, power_of, upgrade_state
from anachrony_tui.rules.core import RuleContext


def _doomsday(ctx: RuleContext, means: Means, outlook: Outlook) -> Features:
    card = card_at(ctx, ctx.player.focus)
    within_reach = means.trips > 0 and card in EXPERIMENTS and not unmet(ctx, card)
    return {"experiment:ready": within_reach}


def _pioneers(ctx: RuleContext, means: Means, outlook: Outlook) -> Features:
    return {
        "power:exosuit": means.use * min(power_of(ctx), 14),
        "power:sensors": means.use * len(upgrade_state(ctx).sensors),
    }


OF_MODULES[Doomsday] = _doomsday
OF_MODULES[Pioneers] = _pioneers
OF_MODULES[Guardians] = lambda ctx, *_: {
    "guardians:enlisted": enlisted(ctx),
}
