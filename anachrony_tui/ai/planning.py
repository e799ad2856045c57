"""Looks several of a seat's own turns ahead, as if the rivals stood still."""

from collections import Counter
from typing import Final, NamedTuple

from anachrony_tui.ai.search import Line, Search, by_value
from anachrony_tui.engine.chance import Chance
from anachrony_tui.game.trial import Trial
from anachrony_tui.model.state import State
from anachrony_tui.rules.phases.action_rounds import ACTIONS_STAGE
from anachrony_tui.rules.phases.warp import PICK_STAGE
from anachrony_tui.rules.ruleset import Ruleset
from anachrony_tui.rules.vocabulary import Phase

_ALIKE: Final = 3  # the most lines that may start with the same answer


class Foresight(NamedTuple):
    lines: int  # how many of the best turns are followed up
    turns: int  # for how many more
    margin: float = 3.0  # VP; a turn that looks this much worse than the best is not
    trust: float = 0.75  # in each further turn, since a rival may take its space first


def planned(search: Search, trial: Trial, foresight: Foresight) -> list[Line]:
    """The best turns, valued by what they lead to. Best first."""
    rules, seed = trial.rules, trial.seed
    lines = search.lines(trial)
    chosen = varied(lines, foresight)
    if len(chosen) == 1:
        return lines
    valued = [followed(search, rules, seed, line, foresight) for line in chosen]
    return sorted(valued, key=by_value, reverse=True)


def varied(lines: list[Line], foresight: Foresight) -> list[Line]:
    chosen: list[Line] = []
    starts: Counter[str] = Counter()
    for line in lines:
        if len(chosen) == foresight.lines or line.value < lines[0].value - foresight.margin:
            break
        start = line.answers[0].id
        if starts[start] < _ALIKE and all(line.state != other.state for other in chosen):
            starts[start] += 1
            chosen.append(line)
    return chosen


def followed(search: Search, rules: Ruleset, seed: int, line: Line, foresight: Foresight) -> Line:
    value, state, weight = line.value, line.state, 1.0
    for _ in range(foresight.turns):
        start = _next_own_step(rules, state, search.seat)
        if start is None or search.positions > search.budget:
            break
        trial = Trial(rules, start, Chance(seed, {}))
        if trial.decision is None:
            state = trial.state
            continue
        best = search.lines(trial, hasty=True)[0]
        weight *= foresight.trust
        # Only the gain counts, so that a lucky sample of an earlier roll does not.
        value += weight * (best.value - search.judge(state))
        state = best.state
    return line._replace(value=value)


def _next_own_step(rules: Ruleset, state: State, seat: int) -> State | None:
    phase = rules.stage[state.stage].phase
    if phase is Phase.POWER_UP or state.stage == PICK_STAGE:
        stage = PICK_STAGE
    elif (phase is Phase.WARP and state.era) or (phase is Phase.ACTIONS and seat in state.waiting):
        stage = ACTIONS_STAGE
    else:
        return None
    start = state.clone()
    start.stage, start.waiting = stage, (seat,)
    return start
