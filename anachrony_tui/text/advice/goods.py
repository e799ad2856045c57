"""Facts about a turn: the goods that it brings and spends, and what they are for."""

from collections.abc import Iterator
from itertools import chain
from typing import Final

from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import ROWS
from anachrony_tui.rules import scoring
from anachrony_tui.rules.actions.construct import price_on_board
from anachrony_tui.rules.actions.supply import supply_cost, supply_price
from anachrony_tui.rules.core import RuleContext, nobody
from anachrony_tui.rules.effects import Paid
from anachrony_tui.rules.measures import ALL_BREAKTHROUGHS
from anachrony_tui.rules.phases.clean_up import is_last_era
from anachrony_tui.rules.time_travel import debt
from anachrony_tui.rules.vocabulary import Prompt
from anachrony_tui.rules.workers import owned
from anachrony_tui.text import amounts
from anachrony_tui.text.advice.step import (
    Fact,
    Step,
    holding,
    kind_or_name,
    purpose,
    spoken,
    stocked,
    warp_tile,
)
from anachrony_tui.text.phrase import plain
from anachrony_tui.text.words import Table

_CHOSEN_PRICES: Final = (f"{Prompt.PAY}:", f"{Prompt.TRADE}:")
_BY_ENGINEER: Final = "an Engineer to build "
_NEEDLESS: Final = "which the plan does not need"
_NAMED: Final = 2  # rows
_NEARLY: Final = 1  # Resource
_PLENTY: Final = 12  # Water: enough for Supply and a building
_USES: Final = {
    g.CORE: "for more Exosuits in a later Era",
    g.SCIENTIST: "who can Research",
    g.ENGINEER: "who builds for 1 Titanium less",
    g.ADMINISTRATOR: "who can Recruit a Genius",
    g.GENIUS: "who can work as a Scientist, Engineer or Administrator",
}
USES: Final = Table(_USES, lambda words: words.uses)


def supplies(step: Step) -> Iterator[Fact]:
    changes = {good: step.change(good) for good in stocked(step.before)}
    gained = {good: count for good, count in changes.items() if count > 0}
    if gained:
        words, worth = f"brings {spoken(tuple(gained.items()))}", rough_vp(gained) / 2
        if need := first_need(step, gained):
            yield Fact(words + _needed(step, gained, *need), 4.8)
        elif step.prompt != Prompt.POWER_UP and (use := later_use(step, gained)):
            weight = 1.5 + worth if step.has_next_era else 0.5
            yield Fact(f"{words}, {use}", weight, is_aside=use == _NEEDLESS)
        elif step.prompt == Prompt.POWER_UP and gained == {g.WATER: step.answers[0].value.water}:
            yield Fact(f"{words} from the slots left empty", 1 + worth)
        else:
            yield Fact(words, 1 + worth)
    had, has = map(ALL_BREAKTHROUGHS.count, (step.before, step.after))
    changes[g.BREAKTHROUGH] = has - had
    if spent := {good: -count for good, count in changes.items() if count < 0}:
        lasting = [good for good in (g.WATER, g.CORE) if not is_last_era(step.after)]
        gone = [good for good in lasting if good in spent and not step.after.stock[good]]
        left = f", which leaves you no {' or '.join(amounts.noun(good, 2) for good in gone)}"
        kept = f"keeps your {amounts.noun(g.CORE, 2)} for later Eras"
        yield Fact(
            f"spends {spoken(tuple(spent.items()))}{left * bool(gone)}",
            -0.3 - rough_vp(spent) / 2,
            kept * (step.prompt == Prompt.POWER_UP and g.CORE in spent and bool(lasting)),
            is_price=True,
        )


def first_need(step: Step, gained: dict[g.Good, int]) -> tuple[Step, list[g.Good]] | None:
    """The first later step of the plan that draws on these goods, and which of them."""
    for then in step.foreseen:
        # A Recruit may bring a Worker of the type that it takes, and so hide the need.
        was, now = then.before.stock, then.after.stock
        left = {good: min(now[good], was[good] - then.sent.count(good)) for good in gained}
        if needed := [good for good in gained if left[good] < min(gained[good], was[good])]:
            return then, needed
    return None


def _needed(step: Step, gained: dict[g.Good, int], then: Step, needed: list[g.Good]) -> str:
    first = next(each for each in step.later if each is then or not each.is_free)
    when = "next" if step.prompt == Prompt.ACTION and first is then else "this Era"
    drawn = {n: min(gained[n] - then.after.stock[n], -then.change(n)) for n in needed}
    shares = (
        "some of " * (count < gained[good]) + f"the {amounts.noun(good, gained[good])}"
        for good, count in drawn.items()
    )
    # Where other goods would do, or other turns spend some first, it is only the plan's choice.
    is_chosen = any(answer.id.startswith(_CHOSEN_PRICES) for answer in then.answers)
    # So is the fee of a space that the plan expects the rivals to leave it.
    is_fee = g.WATER in needed and any(space.fee for space in then.spaces)
    need = "you need" if then is step.later[0] and not (is_chosen or is_fee) else "the plan spends"
    which = f", which {need}" if drawn == gained else f", and {need} {' and '.join(shares)}"
    return f"{which} {purpose(then)} {when}"


def later_use(step: Step, gained: dict[g.Good, int]) -> str:
    """What goods are for that this Era's plan can do without."""
    if not step.has_next_era:
        if _count_for_nothing(step, gained):
            return _NEEDLESS
        price = dict(supply_price(step.after)).get(g.WATER, 0)
        reaches = step.before.stock[g.WATER] < price <= step.after.stock[g.WATER]
        return "enough for Supply" * (reaches and "supply" not in step.after.player.spaces)
    if (end := step.end) and (use := _for_a_price(step.before, end, gained)):
        return use
    if sets := _for_evacuation(step.after, gained):
        return sets
    if gained.keys() == {g.WATER}:
        return "toward Supply and buildings" * (step.before.stock[g.WATER] < _PLENTY)
    if gained.keys() <= {g.WATER, *g.RESOURCES}:
        return _for_a_tile(step.before, gained) or _for_a_row(step.end or step.after, gained)
    uses = [USES.get(good, "") for good in gained]
    return " and ".join(uses) * all(uses)


def _for_a_tile(ctx: RuleContext, gained: dict[g.Good, int]) -> str:
    for tile in (ctx.rules.components[each.id] for each in ctx.player.tiles):
        prices = (each.effect.cost for each in tile.abilities if isinstance(each.effect, Paid))
        for good, count in chain.from_iterable(prices):
            if good in gained and good != g.WATER and ctx.stock[good] < count:
                return f"since your {kind_or_name(tile)} runs on {amounts.noun(good)}"
    return ""


def _for_a_row(ctx: RuleContext, gained: dict[g.Good, int]) -> str:
    """The rows whose next building would take most of these Resources."""
    taken = {}
    for row in ROWS:
        price = price_on_board(ctx, nobody(row), row, ()) or ()
        lacked = (good for good, count in price if ctx.stock[good] - gained.get(good, 0) < count)
        taken[row] = len(gained.keys() & set(lacked) - {g.WATER})
    rows = [row for row in ROWS if taken[row] == max(taken.values()) > 0]
    if 0 < len(rows) <= _NAMED:
        return f"toward your next {' or '.join(map(amounts.noun, rows))}"
    return "toward any kind of building" if rows == list(ROWS) else "to keep for later buildings"


def _for_a_price(before: RuleContext, end: RuleContext, gained: dict[g.Good, int]) -> str:
    nearer = []
    for what, price in _prices(end):
        spare = {good: end.stock[good] - count for good, count in price or ()}
        if not (useful := [n for n in spare if max(0, spare[n]) < gained.get(n, 0)]):
            continue
        if lacking := tuple((good, -count) for good, count in spare.items() if count < 0):
            if useful != [g.WATER] or spare[g.WATER] < 0 or len(price or ()) == 1:
                nearer.append((rough_vp(dict(lacking)), what, _share(gained, useful)))
        elif any(before.stock[good] < count for good, count in price or ()):
            return f"so that the Era ends with enough for {what}"
        else:
            nearer.append((0, what, ""))
    if not nearer:
        return ""
    short, what, which = min(nearer)
    if short:
        return f"{which}toward {what.removeprefix(_BY_ENGINEER)}" * (short <= _NEARLY)
    return f"so that the plan leaves enough for {what}"


def _share(gained: dict[g.Good, int], useful: list[g.Good]) -> str:
    which = " and ".join(amounts.noun(good, gained[good]) for good in useful)
    return f"with the {which} going " * (len(useful) < len(gained))


def _prices(ctx: RuleContext) -> Iterator[tuple[str, g.Goods | None]]:
    has_engineer = owned(ctx, g.ENGINEER) or owned(ctx, g.GENIUS)
    for row in (row for row in ROWS if ctx.state.stacks[row].on_offer):
        what, price = plain(amounts.a(row)), price_on_board(ctx, nobody(row), row, ())
        if has_engineer:
            is_short = any(ctx.stock[good] < count for good, count in price or ())
            what = _BY_ENGINEER * is_short + what
            price = price_on_board(ctx, ctx.abilities.actors[g.ENGINEER], row, ())
        yield what, price
    yield "next Era's Supply", supply_cost(ctx)


def _for_evacuation(ctx: RuleContext, gained: dict[g.Good, int]) -> str:
    if ctx.player.evacuation_vp is not None or not ctx.player.evacuation:
        return ""
    counted = (measure.id for measure, _ in ctx.rules.evacuations[ctx.player.evacuation].sets)
    good = next((good for good in counted if good in gained), None)
    return f"toward your Evacuation, which rewards {amounts.noun(good, 2)}" if good else ""


def _count_for_nothing(step: Step, gained: dict[g.Good, int]) -> bool:
    end = step.end
    if not end or any(then.evacuates for then in step.later):
        return False
    without = holding(end, g.negated(tuple(gained.items())))
    is_spare = all(without.stock[good] >= 0 for good in gained)
    return is_spare and final_score(without) == final_score(end)


def final_score(ctx: RuleContext) -> int:
    return scoring.scores(ctx.rules, ctx.state)[ctx.seat].total


def for_debts(step: Step) -> Iterator[Fact]:
    """Whatever can be is repaid at the end, so holding the goods is worth the penalty."""
    after = step.after
    if not step.is_whole or not after.player.warps:
        return
    was, now = (_unpaid(ctx) for ctx in (step.before, after))
    lasting = _unpaid(end) if (end := step.end) else now
    weight = 4.5 if is_last_era(after) else 2.5 if after.state.impacted else 0.7
    planned = {tile for then in step.foreseen for tile in then.repaid}
    lost = []
    for warp in after.player.warps:
        # Workers and Exosuits come back each Era, so only the last Era's use of one counts.
        is_pieces = any(good not in stocked(after) for good, _ in debt(after, warp.tile))
        if warp.tile in planned or (is_pieces and not is_last_era(after)):
            continue
        tile, vp = warp_tile(after, warp.tile), -scoring.unpaid_vp(after.rules, warp.tile)
        if warp.tile in was - now - lasting and not first_need(step, dict(debt(after, warp.tile))):
            yield Fact(f"gives you what repays your {tile}, to avoid its {vp} VP penalty", weight)
        elif warp.tile in (now - was) & lasting and warp in step.before.player.warps:
            lost.append((tile, vp))
    if lost:
        tiles, vp = " or ".join(tile for tile, _ in lost), sum(vp for _, vp in lost)
        told = f"leaves you unable to repay your {tiles} ({vp} VP if it stays so)"
        yield Fact(told, -weight, f"keeps what repays your {tiles.replace(' or ', ' and ')}")


def _unpaid(ctx: RuleContext) -> set[str]:
    return {warp.tile for warp in scoring.as_if_ended(ctx.rules, ctx.state)[ctx.seat].player.warps}


def rough_vp(goods: dict[g.Good, int]) -> float:
    return sum(count / 3 if good == g.WATER else count for good, count in goods.items())
