"""The Autopilot, which is on for one turn at a time."""

from typing import Final

from anachrony_tui.modules.first_edition import text as words
from anachrony_tui.modules.first_edition.rules import AUTOPILOT
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.text import targets
from anachrony_tui.text.phrase import Phrase
from anachrony_tui.text.targets import Target
from anachrony_tui.ui.table.module_view import ModuleView


def _marks(ctx: RuleContext, target: Target) -> Phrase:
    engaged = isinstance(target, targets.Exosuits) and ctx.stock[AUTOPILOT]
    return [words.AUTOPILOT_ON] if engaged else []


VIEW: Final = ModuleView(
    in_play=lambda ctx: AUTOPILOT in ctx.rules.pilots,
    marks=_marks,
    legend=((words.AUTOPILOT_ON, words.AUTOPILOT_MEANS),),
)
