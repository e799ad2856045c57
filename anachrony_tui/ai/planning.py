"""Plays out a seat's own turns to the end of the Era."""

from collections import Counter
from typing import Final

from anachrony_tui.ai.search import Line, Search, by_value
from anachrony_tui.ai.sparring import next_own_step
from anachrony_tui.engine.chance import Chance
from anachrony_tui.game.trial import Trial
from anachrony_tui.rules.ruleset import Ruleset

_ALIKE: Final = 3  # the most lines that may start with the same answer
_MARGIN: Final = 3.0  # VP; a turn that looks this much worse than the best is not followed up
_TRUST: Final = 0.8  # in what the later turns bring, since the rivals may spoil it
_MOST_TURNS: Final = 16


def planned(search: Search, trial: Trial, breadth: int, starts: int = 1) -> list[Line]:
    """The best turns, with at least so many `starts`, valued by what they lead to. Best first."""
    rules, seed, given = trial.rules, trial.seed, len(trial.answers)
    lines = search.lines(trial)
    chosen = varied(lines, breadth, given)
    chosen += [line for line in best_by_start(lines, given)[:starts] if line not in chosen]
    if len(chosen) == 1:
        return lines
    valued = [followed(search, rules, seed, line) for line in chosen]
    return sorted(valued, key=by_value, reverse=True)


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
    gain, state = 0.0, line.state
    for turn in range(_MOST_TURNS):
        start, lost = next_own_step(rules, state, line.state, search.seat, turn, seed)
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
