"""Power up: one question over every complete way to fill the Exosuit slots."""

from functools import lru_cache
from itertools import combinations, product
from typing import Final, NamedTuple

from anachrony_tui.engine.decision import Choices
from anachrony_tui.model.goods import EXOSUIT, WATER, Goods, code, total
from anachrony_tui.rules.components import Slot
from anachrony_tui.rules.gaining import EXOSUITS, gain
from anachrony_tui.rules.hooks import Stat
from anachrony_tui.rules.paying import pay, refuse_cost
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.vocabulary import Did, Prompt, Purpose

WATER_PER_EMPTY_SLOT: Final = 1


class Powering(NamedTuple):
    exosuits: int
    cost: Goods
    water: int


def intact_slots(turn: Turn) -> tuple[Slot, ...]:
    """The slots that the Impact has not destroyed."""
    slots = turn.kit.board.slots
    if turn.state.impacted and not turn.stat(Stat.SLOTS_SURVIVE_IMPACT):
        slots = tuple([slot for slot in slots if not slot.lost_in_impact])
    for power in turn.kit.powers:
        slots += power.more_slots(turn)
    return slots


def working_slots(turn: Turn) -> tuple[Slot, ...]:
    slots = _allowed(turn, intact_slots(turn))
    if turn.state.impacted and (spared := turn.stat(Stat.SLOTS_SPARED)):
        lost = tuple(slot for slot in turn.kit.board.slots if slot.lost_in_impact)
        slots += _allowed(turn, lost)[:spared]
    return slots


def _allowed(turn: Turn, slots: tuple[Slot, ...]) -> tuple[Slot, ...]:
    for power in turn.kit.powers:
        slots = power.slots(turn, slots)
    return slots


async def power_up(turn: Turn) -> None:
    water = WATER_PER_EMPTY_SLOT + turn.stat(Stat.SLOT_WATER)
    choice = await turn.ask(
        Prompt.POWER_UP,
        _powerings(working_slots(turn), water),
        lambda choice: refuse_cost(turn, choice.cost, (), Purpose.UPKEEP) if choice.cost else None,
    )
    powered = ((EXOSUIT, choice.exosuits),) if choice.exosuits else ()
    turn.tell(Did.POWER_UP, choice.exosuits, changes=powered)
    await pay(turn, choice.cost, purpose=Purpose.UPKEEP)
    if choice.water:
        await gain(turn, ((WATER, choice.water),))
    for power in turn.kit.powers:
        await power.after_power_up(turn)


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
