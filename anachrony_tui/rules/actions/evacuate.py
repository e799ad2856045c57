"""Evacuation: once a game, after the Impact, for whoever meets their Path's condition."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.model.goods import VP
from anachrony_tui.rules.actions.main_board import Gate
from anachrony_tui.rules.actor import Actor
from anachrony_tui.rules.hooks import Effect, Stat
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.vocabulary import Did, Why

MOST_VP: Final = 30
LAST_OUT_PENALTY: Final = 3
_BEFORE_IMPACT: Final = Refusal(Why.BEFORE_IMPACT)


class Prospect(NamedTuple):
    """How evacuating would go for a player now."""

    have: int
    met: bool
    sets: int
    penalty: int
    vp: int
    parts: list[float]  # how many sets each part would do for


def prospect(turn: Turn) -> Prospect:
    condition = turn.rules.evacuations[turn.player.evacuation]
    have = condition.needs.count(turn)
    met = have >= condition.at_least or turn.stat(Stat.EVACUATION_WAIVED) > 0
    parts = [measure.count(turn) / count for measure, count in condition.sets]
    sets = int(min(parts))
    last = len(turn.state.evacuated) == len(turn.state.players) - 1
    penalty = LAST_OUT_PENALTY if last else 0
    vp = max(0, min(MOST_VP, condition.vp + condition.reward * sets - penalty))
    return Prospect(have, met, sets, penalty, vp, parts)


class MayEvacuate(Gate):
    def refuse(self, turn: Turn) -> Refusal | None:
        if not turn.state.impacted:
            return _BEFORE_IMPACT
        if turn.seat in turn.state.evacuated:
            return Refusal(Why.EVACUATED)
        condition = turn.rules.evacuations[turn.player.evacuation]
        short = condition.at_least - condition.needs.count(turn)
        if short <= 0 or turn.stat(Stat.EVACUATION_WAIVED):
            return None
        return Refusal(Why.CONDITION_UNMET, ((condition.needs.id, short),))


@dataclass(frozen=True)
class Evacuate(Effect):
    async def perform(self, turn: Turn, actor: Actor) -> None:
        result = prospect(turn)
        turn.state.evacuated += (turn.seat,)
        turn.player.evacuation_vp = result.vp
        turn.tell(Did.EVACUATE, result.sets, result.penalty, changes=((VP, result.vp),))
