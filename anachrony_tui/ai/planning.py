"""Plays out a seat's own turns to the end of the Era."""

from collections import Counter
from statistics import fmean
from typing import Final

from anachrony_tui.ai.module_ai import opponents_in
from anachrony_tui.ai.search import Line, Search, by_value
from anachrony_tui.engine.chance import Chance
from anachrony_tui.game.trial import Trial
from anachrony_tui.rules.core import Ruleset

_ALIKE: Final = 3  # the most lines that may start with the same answer
_MARGIN: Final = 3.0  # VP; a turn that looks this much worse than the best is not followed up
_TRUST: Final = 0.8  # in what the later turns bring, since the rivals may spoil it
_MOST_TURNS: Final = 16
_FINALISTS: Final = 3
_FUTURES: Final = 3
_CLOSE: Final = 2.0  # VP


def planned(search: Search, trial: Trial, breadth: int) -> list[Line]:
    """The best turns, valued by what they lead to. Best first."""
    rules, seed, given = trial.rules, trial.seed, len(trial.answers)
    lines = search.lines(trial)
    chosen = varied(lines, breadth, given)
    if len(chosen) == 1:
        return lines
    plans: list[tuple[Line, Line]] = []  # each as valued, and as found
    for line in chosen:
        if len(plans) >= 2 and search.positions > search.budget:
            break
        plans.append((followed(search, rules, seed, line), line))
    plans.sort(key=lambda plan: -plan[0].value)
    if opponents_in(rules, trial.start).die:
        return _run_off(search, rules, seed, plans)
    return [plan for plan, _ in plans]


def _run_off(
    search: Search, rules: Ruleset, seed: int, plans: list[tuple[Line, Line]]
) -> list[Line]:
    """An opponent's die makes one future a poor guide, so close rivals meet a few more."""
    valued = [plan for plan, _ in plans]
    close = [each for each in plans[:_FINALISTS] if each[0].value > valued[0].value - _CLOSE]
    if len(close) == 1:
        return valued
    finalists = []
    for plan, line in close:
        search.positions = 0
        more = [followed(search, rules, seed + n, line) for n in range(1, _FUTURES)]
        finalists.append(plan._replace(value=fmean(map(by_value, [plan, *more]))))
    least = min(map(by_value, finalists))
    others = [plan._replace(value=min(plan.value, least)) for plan in valued[len(close) :]]
    return [*sorted(finalists, key=by_value, reverse=True), *others]


def best_by_start(lines: list[Line], given: int) -> list[Line]:
    best: dict[str, Line] = {}
    for line in lines:
        best.setdefault(line.answers[given].id, line)
    return [*best.values()]


def varied(lines: list[Line], breadth: int, given: int = 0) -> list[Line]:
    """`given` answers of each line were made before the search."""
    chosen: list[Line] = []
    starts: Counter[str] = Counter()
    for line in lines:
        if len(chosen) == breadth or line.value < lines[0].value - _MARGIN:
            break
        start = line.answers[given].id
        if starts[start] < _ALIKE and all(line.state != other.state for other in chosen):
            starts[start] += 1
            chosen.append(line)
    return chosen


def followed(search: Search, rules: Ruleset, seed: int, line: Line) -> Line:
    """To the end of the Era, so that no line gains by putting off what is bound to come."""
    gain, state, opponents = 0.0, line.state, opponents_in(rules, line.state)
    for turn in range(_MOST_TURNS):
        start, lost = opponents.next_own_step(state, line.state, search.seat, turn, seed)
        gain -= lost
        if start is None:
            break
        trial = Trial(rules, start, Chance(seed, {}))
        if trial.decision is None:
            state = trial.state
            continue
        best = search.lines(trial, hasty=True)[0]
        # Only the change counts, so that a lucky sample of an earlier roll does not.
        gain += best.value - search.judge(state)
        state = best.state
    return line._replace(value=line.value + _TRUST * gain)
