"""The features of Pioneers of New Earth."""

from typing import Final

from anachrony_tui.ai.knobs import GOODS, knobs
from anachrony_tui.ai.module_ai import Features, Means, ModuleAi
from anachrony_tui.ai.outlook import Outlook
from anachrony_tui.modules.pioneers.rules.suits import Pioneers, power_of, upgrade_state
from anachrony_tui.rules.core import RuleContext


def _features(ctx: RuleContext, means: Means, outlook: Outlook) -> Features:
    return {
        "power:exosuit": means.use * min(power_of(ctx), 14),
        "power:sensors": means.use * len(upgrade_state(ctx).sensors),
    }


AI: Final = (
    ModuleAi(
        part=Pioneers,
        features=_features,
        knobs=knobs(GOODS, {"power:exosuit": (0.3, 0.15), "power:sensors": (0.7, 0.3)}),
    ),
)
