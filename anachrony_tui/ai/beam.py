"""Many ways through the rest of a seat's Era at once, keeping the best few after each turn."""

from collections.abc import Callable, Iterator, Sequence
from typing import Final, NamedTuple

from anachrony_tui.ai.module_ai import opponents_in
from anachrony_tui.ai.search import Guide, Line, Search
from anachrony_tui.engine.chance import Chance
from anachrony_tui.game.trial import Trial
from anachrony_tui.model.state import State
from anachrony_tui.rules.core import Ruleset

_MOST_TURNS: Final = 24
_HOPELESS: Final = 3.0  # VP behind the best
_EFFORT: Final = 0.1  # VP a turn, so that of two equal plans the shorter wins
_EACH: Final = 3  # the most ways on from one position


class Turn(NamedTuple):
    """One of the seat's steps in a plan."""

    start: State
    line: Line


class Plan(NamedTuple):
    """A first turn, and the seat's later ones. Its value is what they add to the first's."""

    first: int  # among the lines that were followed
    value: float
    later: tuple[Turn, ...]
    state: State


class Choice(NamedTuple):
    """A turn, valued by what it leads to, and the seat's later turns in the plan behind that."""

    value: float
    line: Line
    later: tuple[Turn, ...] = ()


class Beam:
    """The rivals do what `opponents` has them do, and chance is as the seed has it."""

    def __init__(
        self, rules: Ruleset, search: Search, guide: Callable[[State], Guide], seed: int
    ) -> None:
        self.rules, self.search, self.guide, self.seed = rules, search, guide, seed
        # Two orders of the same turns often meet. States cannot be hashed, but stocks can.
        self._searched: dict[tuple[int, ...], list[tuple[State, list[Line]]]] = {}

    def followed(self, lines: Sequence[Line], width: int, sure: int = 1) -> dict[int, Plan]:
        """The best plan after each line, but for the hopeless. The first `sure` all get one."""
        opponents, seat = opponents_in(self.rules, lines[0].state), self.search.seat
        plans = [Plan(n, line.value, (), line.state) for n, line in enumerate(lines)]
        ended: list[Plan] = []
        for turn in range(_MOST_TURNS):
            longer: list[Plan] = []
            for plan in plans:
                first = lines[plan.first].state
                start, lost = opponents.next_own_step(plan.state, first, seat, turn, self.seed)
                if start is None:
                    ended.append(plan._replace(value=plan.value - lost))
                else:
                    longer += self._longer(plan, start, lost)
            plans = _kept(longer, width if self.search.positions < self.search.budget else 1, sure)
        return {plan.first: plan for plan in sorted([*ended, *plans], key=lambda each: each.value)}

    def _longer(self, plan: Plan, start: State, lost: float) -> Iterator[Plan]:
        # Only the change counts, so that a lucky sample of an earlier roll does not.
        before = plan.value - lost - self.search.judge(plan.state)
        for line in self._lines(start):
            later = (*plan.later, Turn(start, line)) if line.answers else plan.later
            value = before + line.value - _EFFORT * bool(line.answers)
            yield Plan(plan.first, value, later, line.state)

    def _lines(self, start: State) -> list[Line]:
        search = self.search
        alike = self._searched.setdefault(tuple(start.players[search.seat].stock.values()), [])
        found = next((lines for state, lines in alike if state == start), None)
        if found is None:
            trial = Trial(self.rules, start, Chance(self.seed, {}))
            if trial.decision is None:
                found = [Line(search.judge(trial.state), (), trial.state)]
            else:
                found = search.lines(trial, guide=self.guide(start))[:_EACH]
            alike.append((start, found))
        return found


def _kept(plans: list[Plan], width: int, sure: int) -> list[Plan]:
    """The best for each first turn, and then the best of the rest."""
    plans.sort(key=lambda plan: -plan.value)
    hopeful = [p for p in plans if p.first < sure or p.value > plans[0].value - _HOPELESS]
    kept = list({plan.first: plan for plan in reversed(hopeful)}.values())
    for plan in hopeful:
        alike = [other for other in kept if other.first == plan.first]
        # Turns that will be shown side by side must be searched as well as each other.
        is_due = sure > 1 and plan.first < sure and len(alike) < width // sure
        if (is_due or len(kept) < width) and all(plan.state != other.state for other in alike):
            kept.append(plan)
    return kept
