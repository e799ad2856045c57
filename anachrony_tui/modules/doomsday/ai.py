"""The features of Doomsday."""

from typing import Final

from anachrony_tui.ai.knobs import NOW, knobs
from anachrony_tui.ai.module_ai import Features, Means, ModuleAi
from anachrony_tui.ai.outlook import Outlook
from anachrony_tui.modules.doomsday.rules.conduct import card_at, unmet
from anachrony_tui.modules.doomsday.rules.experiments import EXPERIMENTS
from anachrony_tui.modules.doomsday.rules.state import Doomsday
from anachrony_tui.rules.core import RuleContext


def _features(ctx: RuleContext, means: Means, outlook: Outlook) -> Features:
    card = card_at(ctx, ctx.player.focus)
    within_reach = means.trips > 0 and card in EXPERIMENTS and not unmet(ctx, card)
    return {"experiment:ready": within_reach}


AI: Final = (
    ModuleAi(part=Doomsday, features=_features, knobs=knobs(NOW, {"experiment:ready": (0.5, 0.4)})),
)
