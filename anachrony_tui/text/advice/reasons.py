"""Why a turn is suggested: the facts that set it apart from another, and the plan behind it."""

from collections.abc import Sequence
from typing import Final

from anachrony_tui.model.spots import Kind
from anachrony_tui.rules.core import Ability, MainAction
from anachrony_tui.rules.phases.action_rounds import PASS
from anachrony_tui.rules.phases.clean_up import is_last_era
from anachrony_tui.rules.vocabulary import Prompt
from anachrony_tui.text.advice import crew, endings, goods, own_board, table, timeline
from anachrony_tui.text.advice.step import Fact, Step, aim
from anachrony_tui.text.names import NUMBERED, name
from anachrony_tui.text.phrase import joined, plain
from anachrony_tui.text.words import of_modules

CLOSE: Final = 0.4  # VP
_NEAR: Final = 1.5  # VP
NEXT_BEST: Final = "the next best"
PLAYED: Final = "the turn played"
_PLANNED: Final = 3
_SLIGHT, _SLIGHT_COST = 0.75, -0.3  # the weight of a second fact that is not worth its words
_WEIGHTY: Final = 2.1  # and of a third that is
_DEAR: Final = -1.2  # and of a price that is told whatever else is
_SHARED, _SHARED_COST = 0.3, 0.7  # how much a fact counts if the other turn has it too
_SPARED: Final = 0.8  # and a cost of the other turn's that this one has not
_FINDERS: Final = (
    *(own_board.tiles, crew.workers, crew.suits, own_board.science),
    *(crew.forcing, crew.passing, own_board.beyond_the_roll),
    *(goods.supplies, timeline.paradoxes, table.board, table.council, table.evacuation),
    *(table.race, table.conditions, goods.for_debts, timeline.new_debts),
)


def facts(step: Step, other: Step | None) -> list[Fact]:
    if step.prompt == Prompt.WARP:
        return [*timeline.warp(step), *timeline.paradoxes(step)]
    found = [fact for find in (*_FINDERS, *of_modules().facts) for fact in find(step)]
    found += own_board.score(step, besides={fact.line for fact in found})
    if step.prompt == Prompt.POWER_UP:
        found += crew.powering(step, other)
    if is_idle(found):
        found += own_board.in_general(step)
    return found


def is_idle(found: Sequence[Fact]) -> bool:
    """Whether a turn has nothing to be said for it."""
    return not any(fact.weight > 0 and not fact.is_aside for fact in found)


def reason(own: Sequence[Fact], other: Sequence[Fact], *, spares: bool, follows: bool) -> str:
    """What sets a turn apart comes first. If it surely `spares` the other's costs, that is a gain.

    One that `follows` the other on the screen does not repeat that one's costs.
    """
    weighed = [_shared(fact) if fact in other else fact for fact in own]
    kinds = {fact.avoided for fact in own}
    others_costs = (f for f in other if f.weight < 0 and f.avoided not in {"", *kinds})
    spared = [Fact(f.avoided, -f.weight * _SPARED, is_aside=bool(own)) for f in others_costs]
    gains = [fact for fact in weighed if fact.weight > 0]
    gains, ranked = _weightiest([*gains, *spared * spares]), gains
    also = [fact for fact in ranked if fact not in gains and fact.weight >= _WEIGHTY]
    costs = _weightiest([fact for fact in weighed if fact.weight < 0])
    said = [f"It {_both(gains)}."] * bool(gains)
    said += [f"It also {fact.words}." for fact in _weightiest(also)[:1]]
    if follows and costs[1:] and _costs(own) == _costs(other):
        return " ".join([*said, "It costs the same as the best."])
    said += [f"{'But it' if gains else 'It'} {_both(costs)}."] * bool(costs)
    price = (f for f in weighed if f.is_price and f not in costs and f.weight < _DEAR)
    return " ".join(said + [f"It also {fact.words}." for fact in price])


def in_review(own: Sequence[Fact], played: Sequence[Fact], why: str, *, spares: bool) -> str:
    """A cost that both turns have is no news, but what the one played did wrong is."""
    apart = [fact for fact in own if fact.weight > 0 or fact not in played]
    faults = [f for f in played if spares and f.weight < _SLIGHT_COST and f not in own]
    wrong = [f"{PLAYED.capitalize()} {fact.words}." for fact in _weightiest(faults)[:1]]
    said = reason(apart, played, spares=False, follows=False)
    return " ".join(filter(None, [said, why, *wrong]))


def _shared(fact: Fact) -> Fact:
    return fact._replace(weight=fact.weight * (_SHARED if fact.weight > 0 else _SHARED_COST))


def _costs(found: Sequence[Fact]) -> set[Fact]:
    return {fact for fact in found if fact.weight < 0}


def put_off(step: Step, other: Step) -> Step | None:
    """Where a turn's plan takes the other's Action later, and to the same end."""
    if not other.actions or other.actions[0] == PASS:
        return None
    same = (then for then in step.foreseen if then.actions[: len(other.actions)] == other.actions)
    return next((n for n in same if (n.built, n.repaid) == (other.built, other.repaid)), None)


def verdict(step: Step, other: Step, called: str, gap: float) -> str:
    """Why a turn is `gap` VP better than the other, which is `called` so."""
    if put_off(step, other) and not (other.evacuates and any(table.race(step))):
        return _order(step, other, called, gap)
    if gap < CLOSE:
        return f"This and {called} are close."
    near = f"This and {called} are fairly close." * (gap < _NEAR)
    return endings.compared(step, other, called, gap) or near


def _order(step: Step, other: Step, called: str, gap: float) -> str:
    if table.last_spaces(other):
        return f"The plan has {called} later, unless a rival takes its last space."
    if _is_own(other) and isinstance(step.answers[0].value, MainAction):
        return f"No rival can take {called}, so the plan saves it for later."
    is_race = step.evacuates and any(table.race(step))
    if gap < CLOSE and not (is_race or _compete(step, other) or table.last_spaces(step)):
        return f"Either order will do: the plan has {called} later."
    if table.rival_could_build(step) and not other.built:
        return f"A rival could take this building first, and the plan has {called} later."
    return f"{called.capitalize()} can wait: the plan has it later."


def _compete(step: Step, other: Step) -> bool:
    """Whether both spend some good, of which there is not enough for the two."""
    return any(step.after.stock[good] + other.change(good) < 0 for good in step.after.stock)


def _is_own(step: Step) -> bool:
    action = step.answers[0].value
    return isinstance(action, Ability) and action.kind in (*NUMBERED, Kind.BOARD)


def no_reason(gap: float) -> str:
    return "The moves are close." if gap < CLOSE else "No single fact sets it apart."


def plan(step: Step, other: Step | None) -> str:
    """Its first steps, and on to any that the reason speaks of."""
    if step.prompt == Prompt.POWER_UP:  # whose reason lists its trips
        helps = plain(joined(dict.fromkeys(crew.helps(step)), ", ", " and "))
        return f"The plan also has you {helps}." * bool(helps)
    gained = {good: step.change(good) for good in step.after.stock if step.change(good) > 0}
    need = goods.first_need(step, gained)
    anomaly = next((then for then in step.foreseen if then.suffers_anomaly), None)
    named = (need and need[0], other and put_off(step, other), anomaly)
    places = (n for n, then in enumerate(step.foreseen, 1) if any(then is each for each in named))
    shown = step.foreseen[: max([_PLANNED, *places])]
    if all(then.answers[0].id == PASS for then in shown):
        return ""
    told = [_in_a_plan(then) for then in shown] + ["and so on"] * (len(shown) < len(step.later))
    return f"The plan, which depends on the rivals: {'; '.join(told)}."


def _in_a_plan(step: Step) -> str:
    ends = step.after.state.era == step.before.state.era and is_last_era(step.after)
    last = ", which makes this the last Era" * (ends and not is_last_era(step.before))
    copied = table.copied(step)
    what = aim(step) or (name(copied) if copied else step.label)
    # The plan only guesses which spaces the rivals will have filled by then.
    where = f" (at the {step.label} if need be)" * (step.is_at_council and what != step.label)
    return what + where + last


def shortfall(behind: float) -> str:
    return "About as good." if behind < CLOSE else f"About {behind:g} VP worse."


def _weightiest(found: list[Fact]) -> list[Fact]:
    """One, or two if the second matters. An aside fills only a place that nothing else wants."""
    ranked = sorted(dict.fromkeys(found), key=lambda fact: (fact.is_aside, -abs(fact.weight)))
    rest = (fact for fact in ranked[1:] if not ranked[0].words.startswith(fact.words))
    return ranked[:1] + [fact for fact in rest if not _SLIGHT_COST <= fact.weight <= _SLIGHT][:1]


def _both(said: list[Fact]) -> str:
    long = any(mark in fact.words for fact in said for mark in (",", ":", " and "))
    return (", and " if long else " and ").join(fact.words for fact in said)
