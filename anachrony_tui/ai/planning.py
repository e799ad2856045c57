"""Plays out a seat's own turns to the end of the Era, with the rivals merely getting in the way."""

from collections import Counter
from typing import Final

from anachrony_tui.ai.search import Line, Search, by_value
from anachrony_tui.engine.chance import Chance
from anachrony_tui.game.trial import Trial
from anachrony_tui.model.goods import EXOSUIT
from anachrony_tui.model.state import Placement, State
from anachrony_tui.rules.phases.action_rounds import ACTIONS_STAGE
from anachrony_tui.rules.phases.warp import PICK_STAGE
from anachrony_tui.rules.ruleset import Ruleset
from anachrony_tui.rules.vocabulary import Phase

_ALIKE: Final = 3  # the most lines that may start with the same answer
_MARGIN: Final = 3.0  # VP; a turn that looks this much worse than the best is not followed up
_TRUST: Final = 0.8  # in what the later turns bring, since the rivals may spoil it
_MOST_TURNS: Final = 16
_RIVALS_WANT: Final = ("construct", "recruit", "mine", "construct", "research", "recruit")


def planned(search: Search, trial: Trial, breadth: int) -> list[Line]:
    """So many of the best turns, valued by what they lead to. Best first."""
    rules, seed, given = trial.rules, trial.seed, len(trial.answers)
    lines = search.lines(trial)
    chosen = varied(lines, breadth, given)
    if len(chosen) == 1:
        return lines
    valued = [followed(search, rules, seed, line) for line in chosen]
    return sorted(valued, key=by_value, reverse=True)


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
        start = _next_own_step(rules, state, search.seat)
        if start is None:
            break
        _get_in_the_way(rules, start, line.state, search.seat, turn)
        trial = Trial(rules, start, Chance(seed, {}))
        if trial.decision is None:
            state = trial.state
            continue
        best = search.lines(trial, hasty=True)[0]
        # Only the change counts, so that a lucky sample of an earlier roll does not.
        gain += best.value - search.judge(state)
        state = best.state
    return line._replace(value=line.value + _TRUST * gain)


def _get_in_the_way(rules: Ruleset, state: State, first: State, seat: int, turn: int) -> None:
    """A rival who still has an Exosuit takes a space. After the Impact that could end the game."""
    rivals = [n for n in first.waiting if n != seat and first.stage == ACTIONS_STAGE]
    suits = sum(state.players[n].stock[EXOSUIT] for n in rivals)
    if turn < min(suits, len(_RIVALS_WANT)) and not state.impacted:
        for space in rules.main_actions[_RIVALS_WANT[turn]].open_spaces(state)[:1]:
            state.hexes[space.id] = (Placement(rivals[0], None),)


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
