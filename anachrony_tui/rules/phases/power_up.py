"""Power up: one question over every complete way to fill the Exosuit slots."""

from functools import lru_cache
from itertools import combinations, product
from typing import Final, NamedTuple

from anachrony_tui.engine.decision import Choices
from anachrony_tui.model.goods import EXOSUIT, WATER, Goods, code, total
from anachrony_tui.rules.components import Slot
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.events import PoweredUp
from anachrony_tui.rules.gaining import EXOSUITS, gain
from anachrony_tui.rules.paying import pay, refuse_cost
from anachrony_tui.rules.vocabulary import Prompt, Purpose, Stat

WATER_PER_EMPTY_SLOT: Final = 1


class Powering(NamedTuple):
    """A way to power up: how many Exosuits, their cost, and the Water from the empty slots."""

    exosuits: int
    cost: Goods
    water: int


def intact_slots(ctx: RuleContext) -> tuple[Slot, ...]:
    """The slots that the Impact has not destroyed."""
    slots = ctx.abilities.board.slots
    if ctx.state.impacted and not ctx.stat(Stat.SLOTS_SURVIVE_IMPACT):
        slots = tuple([slot for slot in slots if not slot.lost_in_impact])
    for power in ctx.abilities.powers:
        slots += power.more_slots(ctx)
    return slots


def working_slots(ctx: RuleContext) -> tuple[Slot, ...]:
    slots = _allowed(ctx, intact_slots(ctx))
    if ctx.state.impacted and (spared := ctx.stat(Stat.SLOTS_SPARED)):
        lost = tuple(slot for slot in ctx.abilities.board.slots if slot.lost_in_impact)
        slots += _allowed(ctx, lost)[:spared]
    return slots


def _allowed(ctx: RuleContext, slots: tuple[Slot, ...]) -> tuple[Slot, ...]:
    for power in ctx.abilities.powers:
        slots = power.slots(ctx, slots)
    return slots


async def power_up(ctx: RuleContext) -> None:
    water = WATER_PER_EMPTY_SLOT + ctx.stat(Stat.SLOT_WATER)
    choice = await ctx.ask(
        Prompt.POWER_UP,
        _powerings(working_slots(ctx), water),
        lambda choice: refuse_cost(ctx, choice.cost, (), Purpose.UPKEEP) if choice.cost else None,
    )
    powered = ((EXOSUIT, choice.exosuits),) if choice.exosuits else ()
    ctx.emit(PoweredUp(choice.exosuits), changes=powered)
    await pay(ctx, choice.cost, purpose=Purpose.UPKEEP)
    if choice.water:
        await gain(ctx, ((WATER, choice.water),))
    for power in ctx.abilities.powers:
        await power.after_power_up(ctx)


@lru_cache(maxsize=256)
def _powerings(slots: tuple[Slot, ...], water: int) -> dict[str, Powering]:
    """Free slots fill first, since paying while one stays empty gains nothing."""
    priced = [slot for slot in slots if () not in slot.prices]
    free = len(slots) - len(priced)
    choices = {}
    for count in range(min(len(slots), EXOSUITS) + 1):
        for used in combinations(priced, max(0, count - free)):
            for prices in product(*(slot.prices for slot in used)):
                cost = total(sorted(item for price in prices for item in price))
                key = f"{count}-for-{code(cost)}" if cost else str(count)
                choices[key] = Powering(count, cost, water * (len(slots) - count))
    return Choices(choices)
