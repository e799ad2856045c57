"""What a computer player expects of any automa."""

from typing import Final

from anachrony_tui.model.goods import BREAKTHROUGHS, WATER
from anachrony_tui.modules.solo.rules.automa.actions import RESOURCE_ORDER, WORKER_ORDER
from anachrony_tui.modules.solo.rules.automa.config import AutomaConfig
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.scoring import banked

TURNS_A_SUIT: Final = 1.4  # since some of its Actions place none
_BUILDS: Final = 0.4  # the share of its turns
# In VP, to the automa, beyond what it has scored.
_PART_OF_A_SET, _PAYS_FOR_A_PROJECT, _WATER = 1.0, 1.0, 0.25


def builds_to_come(ctx: RuleContext, turns: float) -> float:
    if not turns:
        return 0
    actions = ctx.rules.main_actions
    sites = sum([len(actions[id_].open_spaces(ctx.state)) for id_ in ("construct", "council")])
    return min(sites, _BUILDS * turns)


def worth_to(ctx: RuleContext, automa: AutomaConfig) -> float:
    """What its position is worth to it, in VP."""
    stock = ctx.stock
    worth = banked(ctx) + _PART_OF_A_SET * sum(
        [stock[good] > 0 for good in (*WORKER_ORDER, *RESOURCE_ORDER)]
    )
    if automa.revised:
        return worth + _PAYS_FOR_A_PROJECT * min(2, sum([stock[t] for t in BREAKTHROUGHS]))
    return worth + _WATER * stock[WATER]
