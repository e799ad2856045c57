"""Many ways through the rest of a seat's Era at once, keeping the best few after each turn."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Final, NamedTuple

from anachrony_tui.ai.opponents import Opponents
from anachrony_tui.ai.search import Guide, Line, Search, by_value
from anachrony_tui.engine.chance import Chance
from anachrony_tui.engine.decision import Option
from anachrony_tui.game.trial import Trial
from anachrony_tui.model.goods import PARADOX
from anachrony_tui.model.state import State
from anachrony_tui.rules.phases.action_rounds import PASS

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
    began: State  # after the first turn


class Choice(NamedTuple):
    """A turn, valued by what it leads to, and the seat's later turns in the plan behind that."""

    value: float
    line: Line
    later: tuple[Turn, ...] = ()


class _Ways(NamedTuple):
    """The ways on from a position."""

    best: list[Line]
    passing: list[Line]  # one, or none outside the Action rounds


class Beam:
    """The rivals do what `opponents` has them do, and chance is as the seed has it."""

    def __init__(
        self, opponents: Opponents, search: Search, guide: Callable[[State], Guide], seed: int
    ) -> None:
        self.rules, self.search, self.guide, self.seed = opponents.rules, search, guide, seed
        self._opponents = opponents
        # Two orders of the same turns often meet. States cannot be hashed, but stocks can.
        self._searched: dict[tuple[int, ...], list[tuple[State, _Ways]]] = {}

    def followed(self, lines: Sequence[Line], width: int, sure: int = 1) -> dict[int, Plan]:
        """The best plan after each line, but for the hopeless. The first `sure` all get one."""
        starts = [Plan(n, line.value, (), line.state, line.state) for n, line in enumerate(lines)]
        plans, ended = starts, list[Plan]()
        for _ in range(_MOST_TURNS):
            longer: list[Plan] = []
            for plan in plans:
                start, lost = self._next_step(plan)
                if start is None:
                    ended.append(plan._replace(value=plan.value - lost))
                    continue
                best, passing = self._lines(start)
                longer += [self._longer(plan, start, lost, line) for line in best]
                # A Worker in hand can look better than anything that it might do.
                ended += [self._along(self._longer(plan, start, lost, n), []) for n in passing]
            plans = _kept(longer, width if self.search.positions < self.search.budget else 1, sure)
        ranked = sorted([*ended, *plans], key=by_value)
        ranked += self._reordered(ranked[-1], lines, starts)
        return {plan.first: plan for plan in sorted(ranked, key=by_value)}

    def _reordered(
        self, best: Plan, lines: Sequence[Line], starts: Sequence[Plan]
    ) -> Iterator[Plan]:
        """The best plan after each of the other first turns, so that none need find it anew."""
        first, later = lines[best.first].answers, [turn.line.answers for turn in best.later]
        actions = [answers[0].id for answers in later]
        for start, line in zip(starts, lines, strict=True):
            if start.first == best.first:
                continue
            if line.answers[0].id in actions:
                at = actions.index(line.answers[0].id)
                yield self._along(start, [first, *later[:at], *later[at + 1 :]])
            else:
                yield self._along(start, later)

    def _along(self, plan: Plan, turns: Sequence[Sequence[Option]]) -> Plan:
        """Takes those of the turns that it can, and passes."""
        wanted = [{answer.id for answer in answers} for answers in turns]
        for _ in range(_MOST_TURNS):
            start, lost = self._next_step(plan)
            if start is None:
                return plan._replace(value=plan.value - lost)
            trial = Trial(self.rules, start, Chance(self.seed, {}))
            offered = {option.id for option in trial.question.options} if trial.decision else set()
            ids = next((each for each in wanted if each & offered), {PASS})
            wanted = [each for each in wanted if each is not ids]
            plan = self._longer(plan, start, lost, self._tried(trial, partial(_among, ids))[0])
        return plan

    def _next_step(self, plan: Plan) -> tuple[State | None, float]:
        seat, count = self.search.seat, len(plan.later)
        return self._opponents.next_own_step(plan.state, plan.began, seat, count, self.seed)

    def _longer(self, plan: Plan, start: State, lost: float, line: Line) -> Plan:
        # Only the change counts, so that a lucky sample of an earlier roll does not.
        value = plan.value - lost - self.search.judge(plan.state) + line.value
        if not line.answers:
            return plan._replace(value=value, state=line.state)
        later = (*plan.later, Turn(start, line))
        return plan._replace(value=value - _EFFORT, later=later, state=line.state)

    def _lines(self, start: State) -> _Ways:
        alike = self._searched.setdefault(tuple(start.players[self.search.seat].stock.values()), [])
        found = next((lines for state, lines in alike if state == start), None)
        if found is None:
            trial = Trial(self.rules, start, Chance(self.seed, {}))
            tried = self._tried(trial, partial(_or_pass, self.guide(start)))
            passing = [line for line in tried if line.answers and line.answers[0].id == PASS]
            best = [line for line in tried if line not in passing]
            if passing:
                least, seat = passing[0].value - _HOPELESS, self.search.seat
                best = [n for n in best if n.value > least and not _is_idle(start, n.state, seat)]
            alike.append((start, found := _Ways(best[:_EACH], passing[:1])))
        return found

    def _tried(self, trial: Trial, guide: Guide) -> list[Line]:
        if trial.decision is None:
            return [Line(self.search.judge(trial.state), (), trial.state)]
        return self.search.lines(trial, guide=guide)


def _among(ids: set[str], trial: Trial, options: Sequence[Option]) -> Sequence[Option]:
    return [option for option in options if option.id in ids] or options


def _or_pass(guide: Guide, trial: Trial, options: Sequence[Option]) -> Sequence[Option]:
    likely = guide(trial, options)
    return [*likely, *(each for each in options if each.id == PASS and each not in likely)]


def _is_idle(before: State, after: State, seat: int) -> bool:
    """Whether a turn on the seat's own board did nothing but cost."""
    was, now = before.players[seat], after.players[seat]
    if any(now.stock[good] > count for good, count in was.stock.items() if good != PARADOX):
        return False
    return (
        now.stock[PARADOX] >= was.stock[PARADOX]
        and replace(now, stock=was.stock, spaces=was.spaces) == was
        and (after.hexes, after.parts, after.rolls) == (before.hexes, before.parts, before.rolls)
    )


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
