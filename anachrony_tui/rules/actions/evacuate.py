"""Evacuation: once a game, after the Impact, for whoever meets their Path's condition."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from typing_extensions import override

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.model.goods import VP
from anachrony_tui.rules.core import Actor, Effect, Gate, RuleContext
from anachrony_tui.rules.events import Evacuated
from anachrony_tui.rules.vocabulary import RefusalKind, Stat

MOST_VP: Final = 30
LAST_OUT_PENALTY: Final = 3
_BEFORE_IMPACT: Final = Refusal(RefusalKind.BEFORE_IMPACT)


class Prospect(NamedTuple):
    """How evacuating would go for a player now."""

    have: int
    met: bool
    sets: int
    penalty: int
    vp: int
    parts: list[float]  # how many sets each part would do for


def prospect(ctx: RuleContext) -> Prospect:
    condition = ctx.rules.evacuations[ctx.player.evacuation]
    have = condition.needs.count(ctx)
    met = have >= condition.at_least or ctx.stat(Stat.EVACUATION_WAIVED) > 0
    parts = [measure.count(ctx) / count for measure, count in condition.sets]
    sets = int(min(parts))
    last = len(ctx.state.evacuated) == len(ctx.state.players) - 1
    penalty = LAST_OUT_PENALTY if last else 0
    vp = max(0, min(MOST_VP, condition.vp + condition.reward * sets - penalty))
    return Prospect(have, met, sets, penalty, vp, parts)


class MayEvacuate(Gate):
    """Evacuation needs the Impact past and the Path's condition met, and is done once."""

    @override
    def refuse(self, ctx: RuleContext) -> Refusal | None:
        if not ctx.state.impacted:
            return _BEFORE_IMPACT
        if ctx.seat in ctx.state.evacuated:
            return Refusal(RefusalKind.EVACUATED)
        condition = ctx.rules.evacuations[ctx.player.evacuation]
        short = condition.at_least - condition.needs.count(ctx)
        if short <= 0 or ctx.stat(Stat.EVACUATION_WAIVED):
            return None
        return Refusal(RefusalKind.CONDITION_UNMET, ((condition.needs.id, short),))


@dataclass(frozen=True)
class Evacuate(Effect):
    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        result = prospect(ctx)
        ctx.state.evacuated += (ctx.seat,)
        ctx.player.evacuation_vp = result.vp
        ctx.emit(Evacuated(result.sets, result.penalty), changes=((VP, result.vp),))
