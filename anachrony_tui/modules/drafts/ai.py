"""A pick of a draft does nothing until all are shown, so it is judged by what it will do."""

from typing import Final

from anachrony_tui.ai.knobs import FIXED, knobs
from anachrony_tui.ai.module_ai import Features, Means, ModuleAi
from anachrony_tui.ai.outlook import Outlook
from anachrony_tui.ai.yields import of_goods
from anachrony_tui.modules.drafts.rules import ASSETS, Assets, Draft
from anachrony_tui.rules.core import RuleContext

PROMISED: Final = "draft:promised"  # in VP already, so its weight is 1


def _features(ctx: RuleContext, means: Means, outlook: Outlook) -> Features:
    deck, _, picks = ctx.state.part(Draft)
    if not deck:
        return {}
    if deck == ASSETS:
        cards = ctx.rules.config(Assets).cards
        return {PROMISED: sum(of_goods(cards[card]) for card in picks[ctx.seat])}
    measures = (ctx.rules.endgame[card].count for card in picks[ctx.seat])
    leads = (count(ctx) - max(map(count, outlook.rivals)) for count in measures)
    return {PROMISED: sum(max(-1, min(1, lead)) for lead in leads) / 2}


AI: Final = (ModuleAi(part=Draft, features=_features, knobs=knobs(FIXED, {PROMISED: (1, 0)})),)
