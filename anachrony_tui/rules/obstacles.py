"""Of several refused ways to do one thing, the refusal that tells the player most."""

from collections.abc import Iterable, Sequence
from itertools import chain, repeat
from typing import Final

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.model.goods import Goods
from anachrony_tui.rules.vocabulary import RefusalKind

_FLAT: Final = 1000
# These turn one Worker away at the door, so any other Worker's obstacle is the real one.
_AT_THE_DOOR: Final = (RefusalKind.WRONG_WORKER, RefusalKind.NO_EXOSUIT, RefusalKind.NOT_ACTIVE)


def distance(refusal: Refusal) -> int:
    """How far from legal it is. A mere shortfall is nearer than a flat no."""
    if refusal.rule in _AT_THE_DOOR:
        return _FLAT + 1 + _AT_THE_DOOR.index(refusal.rule)
    return _size(refusal.shortfall) or _FLAT


def nearest_of(refusals: Sequence[Refusal], subjects: Iterable[str] = ()) -> Refusal:
    """Where several prices would each do for the same thing, it has what each one lacks."""
    named = zip(refusals, chain(subjects, repeat("")), strict=False)
    refusals = [each._replace(subject=each.subject or subject) for each, subject in named]
    best = min(refusals, key=distance)
    if best.rule != RefusalKind.CANNOT_PAY:
        return best
    alike = (each for each in refusals if (each.rule, each.subject) == (best.rule, best.subject))
    return lacking((way for each in alike for way in each.shortfalls), best)


def lacking(ways: Iterable[Goods], like: Refusal) -> Refusal:
    """The smallest shortfall first, and none that is only more of another."""
    kept: list[Goods] = []
    for way in sorted(ways, key=_size):
        needs = dict(way)
        if not any(all(needs.get(good, 0) >= n for good, n in other) for other in kept):
            kept.append(way)
    return like._replace(shortfall=kept[0], instead=tuple(kept[1:]))


def noting(refusal: Refusal, rule: str) -> Refusal:
    """With a rule that accounts for it."""
    return refusal._replace(also=(Refusal(rule), *refusal.also))


def _size(goods: Goods) -> int:
    return sum(count for _, count in goods)
