"""The one way to pay: discounts, alternatives and wildcards all live here."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations_with_replacement
from typing import Final

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.model.goods import (
    BREAKTHROUGH,
    BREAKTHROUGHS,
    CORE,
    CUBE,
    CUBES,
    EXOSUIT,
    OF_SHAPE,
    RESOURCES,
    WATER,
    WORKER,
    Good,
    Goods,
    code,
    less,
    negated,
    plus,
    tally,
    total,
)
from anachrony_tui.rules.hooks import Stat
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.vocabulary import Did, Prompt, Purpose, Why

_CANNOT_PAY: Final = Refusal(Why.CANNOT_PAY)
_PLAIN: Final = frozenset({WATER, CORE, *RESOURCES})
_WILDCARDS: Final[dict[Good, tuple[Good, ...]]] = {
    CUBE: CUBES,
    BREAKTHROUGH: BREAKTHROUGHS,
    **OF_SHAPE,
}


def price(turn: Turn, cost: Goods, purpose: Purpose = Purpose.ACTION) -> Goods:
    for power in turn.kit.price:
        cost = power.price(turn, cost, purpose)
    return cost


def refuse_cost(
    turn: Turn, cost: Goods, committed: Goods = (), purpose: Purpose = Purpose.ACTION
) -> Refusal | None:
    """Whether a cost can be paid on top of what is already committed."""
    if committed:
        cost = plus(cost, committed)
    if turn.kit.price:
        cost = price(turn, cost, purpose)
    stock = turn.stock
    for good, count in cost:
        if good not in stock or stock[good] < count:
            break
    else:
        return None
    explaining = turn.driver.explaining
    if not explaining and good in _PLAIN and (good not in CUBES or CUBE not in dict(cost)):
        return _CANNOT_PAY  # nothing can stand in for what is lacking
    lacking = _shortfall(turn, cost, purpose)
    if not lacking:
        return None
    return Refusal(Why.CANNOT_PAY, tuple(lacking)) if explaining else _CANNOT_PAY


def refuse_all(turn: Turn, costs: Iterable[Goods], committed: Goods = ()) -> Refusal | None:
    """Whether any one of several costs can be paid."""
    return turn.nearest((refuse_cost(turn, cost, committed) for cost in costs), _CANNOT_PAY)


async def pay(turn: Turn, cost: Goods, cause: str = "", purpose: Purpose = Purpose.ACTION) -> None:
    if len(cost) == 1 and cost[0][0] in _PLAIN and not turn.kit.price:
        turn.change(negated(cost), cause)  # by far the commonest payment
    elif cost:
        await pay_any(turn, (cost,), cause, purpose)


async def pay_any(
    turn: Turn,
    costs: Sequence[Goods],
    cause: str = "",
    purpose: Purpose = Purpose.ACTION,
    prompt: Prompt = Prompt.PAY,
) -> None:
    """Pay one of the costs, asking only if there is more than one way."""
    ways = {
        code(way): (way, cost)
        for cost in costs
        for way in ways_to_pay(turn, price(turn, cost, purpose), purpose)
    }
    if len(ways) == 1:
        ((way, cost),) = ways.values()
    else:
        way = await turn.ask(prompt, {key: way for key, (way, _) in ways.items()}, about=cause)
        cost = ways[code(way)][1]
    _settle(turn, cost, way, cause, purpose)


def pay_plain(turn: Turn, cost: Goods, cause: str) -> None:
    """Pay a cost that leaves no choice, without waiting for one."""
    _settle(turn, cost, price(turn, cost), cause, Purpose.ACTION)


def _settle(turn: Turn, cost: Goods, way: Goods, cause: str, purpose: Purpose) -> None:
    for power in turn.kit.price:
        lowered = power.price(turn, cost, purpose)
        if lowered != cost:
            turn.tell(Did.DISCOUNT, cause=power.source)
            power.on_discount(turn)
            cost = lowered
    turn.change(negated(way), cause)


def ways_to_pay(turn: Turn, cost: Goods, purpose: Purpose) -> list[Goods]:
    """Every affordable set of real goods that settles a cost."""
    ways: Iterable[Goods] = [tuple([item for item in cost if item[0] in turn.stock])]
    for good, count in cost:
        if good not in turn.stock:
            ways = [new for way in ways for new in _spelled_out(turn, way, good, count)]
    affordable = [way for way in dict.fromkeys(ways) if not _shortfall(turn, way, purpose)]
    if purpose is Purpose.REPAYMENT:
        return [_ordinary_suit_first(turn, way) for way in affordable]
    usual = [_tired_first(turn, way) for way in affordable]
    if usual == affordable or not turn.stat(Stat.TIRED_COUNT):
        return usual
    return usual + [way for way in affordable if not _shortfall(turn, way, Purpose.REPAYMENT)]


def _members(turn: Turn, wildcard: Good) -> tuple[Good, ...]:
    return tuple(turn.rules.workers) if wildcard == WORKER else _WILDCARDS[wildcard]


def _spelled_out(turn: Turn, way: Goods, wildcard: Good, count: int) -> Iterator[Goods]:
    members = _members(turn, wildcard)
    if count > 0:
        for pieces in combinations_with_replacement(members, count):
            yield plus(way, tally(pieces))
        return
    priced = sum(number for good, number in way if good in members)
    saved = min(-count, priced)
    for pieces in combinations_with_replacement(members, saved):
        lowered = less(way, tally(pieces))
        if sum(number for good, number in lowered if good in members) == priced - saved:
            yield lowered


def _tired_first(turn: Turn, way: Goods) -> Goods:
    """A Tired Worker pays as well as an Active one, so it is seldom worth a question."""
    tired_of = turn.rules.tired
    paid = []
    for good, count in way:
        spent = min(count, turn.stock[tired_of[good]]) if good in tired_of else 0
        paid += [(tired_of[good], spent), (good, count - spent)] if spent else [(good, count)]
    return way if len(paid) == len(way) else total(paid)


def _ordinary_suit_first(turn: Turn, way: Goods) -> Goods:
    suit = next((suit for suit in turn.rules.suits if turn.stock[suit]), EXOSUIT)
    return tuple([(suit if good == EXOSUIT else good, count) for good, count in way])


def _held(turn: Turn, good: Good, purpose: Purpose) -> int:
    # A Worker came through the Warp Active, so only an Active one repays it.
    if good in turn.rules.tired and purpose is not Purpose.REPAYMENT:
        return turn.stock[good] + turn.stock[turn.rules.tired[good]]
    if good == EXOSUIT:
        return max([turn.stock[suit] for suit in turn.rules.suits])
    return turn.stock[good]


def _shortfall(turn: Turn, cost: Goods, purpose: Purpose) -> list[tuple[Good, int]]:
    stock = turn.stock
    lacking = []
    wild = []
    for good, count in cost:
        held = stock.get(good)
        if held is None:
            wild.append((good, count))
        elif held < count and (short := count - _held(turn, good, purpose)) > 0:
            lacking.append((good, short))
    for wildcard, count in wild:
        members = _members(turn, wildcard)
        if count < 0:
            lacking = _forgiven(lacking, members, -count)
            continue
        named = dict(cost)
        spare = sum([max(0, _held(turn, good, purpose) - named.get(good, 0)) for good in members])
        if spare < count:
            lacking.append((wildcard, count - spare))
    return lacking


def _forgiven(
    lacking: list[tuple[Good, int]], members: tuple[Good, ...], discount: int
) -> list[tuple[Good, int]]:
    left = []
    for good, count in lacking:
        off = min(count, discount) if good in members else 0
        discount -= off
        if count > off:
            left.append((good, count - off))
    return left
