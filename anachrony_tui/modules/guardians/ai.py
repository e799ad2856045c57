"""The features of Guardians of the Council."""

from typing import Final

from anachrony_tui.ai.knobs import FUTURE, knobs
from anachrony_tui.ai.module_ai import Features, Means, ModuleAi
from anachrony_tui.ai.outlook import Outlook
from anachrony_tui.modules.guardians.rules import Guardians, enlisted
from anachrony_tui.rules.core import RuleContext


def _features(ctx: RuleContext, means: Means, outlook: Outlook) -> Features:
    return {"guardians:enlisted": enlisted(ctx)}


AI: Final = (
    ModuleAi(
        part=Guardians, features=_features, knobs=knobs(FUTURE, {"guardians:enlisted": (2.5, 1)})
    ),
)
