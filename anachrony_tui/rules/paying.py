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
    OF_ICON,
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
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.events import Discounted
from anachrony_tui.rules.vocabulary import Prompt, Purpose, RefusalKind, Stat

_CANNOT_PAY: Final = Refusal(RefusalKind.CANNOT_PAY)
_PLAIN: Final = frozenset({WATER, CORE, *RESOURCES})
_WILDCARDS: Final[dict[Good, tuple[Good, ...]]] = {
    CUBE: CUBES,
    BREAKTHROUGH: BREAKTHROUGHS,
    **OF_SHAPE,
    **OF_ICON,
}


def price(ctx: RuleContext, cost: Goods, purpose: Purpose = Purpose.ACTION) -> Goods:
    for power in ctx.abilities.price:
        cost = power.price(ctx, cost, purpose)
    return cost


def refuse_cost(
    ctx: RuleContext, cost: Goods, committed: Goods = (), purpose: Purpose = Purpose.ACTION
) -> Refusal | None:
    """Whether a cost can be paid on top of what is already committed."""
    if committed:
        cost = plus(cost, committed)
    if ctx.abilities.price:
        cost = price(ctx, cost, purpose)
    stock = ctx.stock
    for good, count in cost:
        if good not in stock or stock[good] < count:
            break
    else:
        return None
    explaining = ctx.driver.explaining
    if not explaining and good in _PLAIN and (good not in CUBES or CUBE not in dict(cost)):
        return _CANNOT_PAY  # nothing can stand in for what is lacking
    lacking = _shortfall(ctx, cost, purpose)
    if not lacking:
        return None
    return Refusal(RefusalKind.CANNOT_PAY, tuple(lacking)) if explaining else _CANNOT_PAY


def refuse_all(ctx: RuleContext, costs: Iterable[Goods], committed: Goods = ()) -> Refusal | None:
    """Whether any one of several costs can be paid."""
    return ctx.nearest((refuse_cost(ctx, cost, committed) for cost in costs), _CANNOT_PAY)


async def pay(
    ctx: RuleContext, cost: Goods, cause: str = "", purpose: Purpose = Purpose.ACTION
) -> None:
    if len(cost) == 1 and cost[0][0] in _PLAIN and not ctx.abilities.price:
        ctx.change(negated(cost), cause)  # by far the commonest payment
    elif cost:
        await pay_any(ctx, (cost,), cause, purpose)


async def pay_any(
    ctx: RuleContext,
    costs: Sequence[Goods],
    cause: str = "",
    purpose: Purpose = Purpose.ACTION,
    prompt: Prompt = Prompt.PAY,
) -> Goods:
    """Pay one of the costs, and give which. It asks only if there is more than one way."""
    ways = {
        code(way): (way, cost)
        for cost in costs
        for way in ways_to_pay(ctx, price(ctx, cost, purpose), purpose)
    }
    if len(ways) == 1:
        ((way, cost),) = ways.values()
    else:
        way = await ctx.ask(prompt, {key: way for key, (way, _) in ways.items()}, about=cause)
        cost = ways[code(way)][1]
    _settle(ctx, cost, way, cause, purpose)
    return cost


def pay_plain(ctx: RuleContext, cost: Goods, cause: str) -> None:
    """Pay a cost that leaves no choice, without waiting for one."""
    _settle(ctx, cost, price(ctx, cost), cause, Purpose.ACTION)


def _settle(ctx: RuleContext, cost: Goods, way: Goods, cause: str, purpose: Purpose) -> None:
    for power in ctx.abilities.price:
        lowered = power.price(ctx, cost, purpose)
        if lowered != cost:
            ctx.emit(Discounted(), cause=power.source)
            power.on_discount(ctx)
            cost = lowered
    ctx.change(negated(way), cause)


def ways_to_pay(ctx: RuleContext, cost: Goods, purpose: Purpose) -> list[Goods]:
    """Every affordable set of real goods that settles a cost."""
    ways: Iterable[Goods] = [tuple([item for item in cost if item[0] in ctx.stock])]
    for good, count in cost:
        if good not in ctx.stock:
            ways = [new for way in ways for new in _spelled_out(ctx, way, good, count)]
    affordable = [way for way in dict.fromkeys(ways) if not _shortfall(ctx, way, purpose)]
    if purpose is Purpose.REPAYMENT:
        return [_ordinary_suit_first(ctx, way) for way in affordable]
    usual = [_tired_first(ctx, way) for way in affordable]
    if usual == affordable or not ctx.stat(Stat.TIRED_COUNT):
        return usual
    return usual + [way for way in affordable if not _shortfall(ctx, way, Purpose.REPAYMENT)]


def _members(ctx: RuleContext, wildcard: Good) -> tuple[Good, ...]:
    return tuple(ctx.rules.workers) if wildcard == WORKER else _WILDCARDS[wildcard]


def _spelled_out(ctx: RuleContext, way: Goods, wildcard: Good, count: int) -> Iterator[Goods]:
    members = _members(ctx, wildcard)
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


def _tired_first(ctx: RuleContext, way: Goods) -> Goods:
    """A Tired Worker pays as well as an Active one, so it is seldom worth a question."""
    tired_of = ctx.rules.tired
    paid = []
    for good, count in way:
        spent = min(count, ctx.stock[tired_of[good]]) if good in tired_of else 0
        paid += [(tired_of[good], spent), (good, count - spent)] if spent else [(good, count)]
    return way if len(paid) == len(way) else total(paid)


def _ordinary_suit_first(ctx: RuleContext, way: Goods) -> Goods:
    suit = next((suit for suit in ctx.rules.suits if ctx.stock[suit]), EXOSUIT)
    return tuple([(suit if good == EXOSUIT else good, count) for good, count in way])


def _held(ctx: RuleContext, good: Good, purpose: Purpose) -> int:
    # A Worker came through the Warp Active, so only an Active one repays it.
    if good in ctx.rules.tired and purpose is not Purpose.REPAYMENT:
        return ctx.stock[good] + ctx.stock[ctx.rules.tired[good]]
    if good == EXOSUIT:
        return max([ctx.stock[suit] for suit in ctx.rules.suits])
    return ctx.stock[good]


def _shortfall(ctx: RuleContext, cost: Goods, purpose: Purpose) -> list[tuple[Good, int]]:
    stock = ctx.stock
    lacking = []
    wild = []
    for good, count in cost:
        held = stock.get(good)
        if held is None:
            wild.append((good, count))
        elif held < count and (short := count - _held(ctx, good, purpose)) > 0:
            lacking.append((good, short))
    for wildcard, count in wild:
        members = _members(ctx, wildcard)
        if count < 0:
            lacking = _forgiven(lacking, members, -count)
            continue
        named = dict(cost)
        spare = sum([max(0, _held(ctx, good, purpose) - named.get(good, 0)) for good in members])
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
