"""Why a turn is suggested: the facts that set it apart from another, and the plan behind it."""

from collections.abc import Sequence
from typing import Final

from anachrony_tui.rules.vocabulary import Prompt
from anachrony_tui.text.advice import goods, own_board, table, timeline
from anachrony_tui.text.advice.step import Fact, Step, aim
from anachrony_tui.text.words import of_modules

CLOSE: Final = 0.4  # VP
_PLANNED: Final = 4
_SLIGHT: Final = 0.75  # the weight of a second fact that is not worth its words
_SHARED: Final = 0.25  # how much a fact counts if the other turn has it too
_SPARED: Final = 0.8  # and a cost of the other turn's that this one has not
_FINDERS: Final = (
    *(own_board.tiles, own_board.score, own_board.workers, own_board.suits, own_board.science),
    *(table.board, table.evacuation, table.conditions, goods.for_debts),
)


def facts(step: Step, later: Sequence[Step], other: Step | None) -> list[Fact]:
    """`later` are the seat's next steps in the plan that the search found."""
    if step.prompt == Prompt.WARP:
        return [*timeline.warp(step, later), *timeline.paradoxes(step)]
    powering = own_board.powering(step, later, other) if step.prompt == Prompt.POWER_UP else ()
    found = (fact for find in (*_FINDERS, *of_modules().facts) for fact in find(step))
    return [*found, *powering, *goods.supplies(step, later), *timeline.paradoxes(step)]


def reason(own: Sequence[Fact], other: Sequence[Fact], gap: float) -> str:
    """What sets a turn apart comes first. It is `gap` VP better or worse than the other."""
    weighed = [f._replace(weight=f.weight * _SHARED) if f in other else f for f in own]
    kinds = {fact.avoided for fact in own}
    others_costs = (f for f in other if f.weight < 0 and f.avoided not in {"", *kinds})
    spared = [Fact(f.avoided, -f.weight * _SPARED) for f in others_costs]
    gains = [fact for fact in weighed if fact.weight > 0]
    gains = _weightiest(gains + spared if gains or not own else [])
    costs = _weightiest([fact for fact in weighed if fact.weight < 0])
    said = [f"It {_both(gains)}."] * bool(gains)
    said += [f"{'But it' if gains else 'It'} {_both(costs)}."] * bool(costs)
    if set(own) == set(other) or not said:
        said += ["The moves are close." if gap < CLOSE else "The difference shows only later."]
    return " ".join(said)


def plan(later: Sequence[Step]) -> str:
    told = [aim(step) or step.label for step in later[:_PLANNED]]
    told += ["more"] * bool(later[_PLANNED:])
    return f"Then, if nobody gets in the way: {'; '.join(told)}." * bool(later)


def shortfall(behind: float) -> str:
    return "About as good." if behind < CLOSE else f"About {behind:g} VP worse."


def _weightiest(found: list[Fact]) -> list[Fact]:
    """One, or two if the second matters."""
    ranked = sorted(dict.fromkeys(found), key=lambda fact: -abs(fact.weight))
    return ranked[:1] + [fact for fact in ranked[1:2] if abs(fact.weight) > _SLIGHT]


def _both(said: list[Fact]) -> str:
    long = any(mark in fact.words for fact in said for mark in (",", ":", " and "))
    return (", and " if long else " and ").join(fact.words for fact in said)
