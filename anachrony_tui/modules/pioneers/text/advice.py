"""What a hint can say of an Exosuit upgrade or an Adventure."""

from collections.abc import Iterator
from typing import Final

from anachrony_tui.modules.pioneers.rules.adventure import DECK_POWERS, deck_at, deck_chance
from anachrony_tui.modules.pioneers.rules.suits import (
    ModulePrompt,
    Pioneers,
    power_of,
    upgrade_state,
)
from anachrony_tui.text.advice.step import Fact, Step, percent

_ALL_BUT_SURE: Final = 0.99


def upgrades(step: Step) -> Iterator[Fact]:
    if Pioneers not in step.before.state.parts:
        return
    was, now = power_of(step.before), power_of(step.after)
    if now > was:
        yield Fact(f"raises your Power from {was} to {now}, for every Adventure to come", 3)
    had, has = (len(upgrade_state(ctx).sensors) for ctx in (step.before, step.after))
    if has > had:
        yield Fact(f"fits a Sensor, so each Adventure gives you {has + 1} cards to choose from", 3)


def adventure(step: Step) -> Iterator[Fact]:
    ctx = step.before
    if Pioneers not in ctx.state.parts:
        return
    if step.after.state.part(Pioneers).markers == ctx.state.part(Pioneers).markers:
        return
    chosen = (n.value for n in step.answers if n.id.startswith(f"{ModulePrompt.DECK}:"))
    # With no question, only the cheapest deck that has cards could be paid for.
    index = next(chosen, 0 if deck_at(ctx, 0).size else 1)
    chance = deck_chance(ctx, index)
    if chance < _ALL_BUT_SURE:
        yield Fact("risks the card's penalty, such as a lost Worker", -3)
    reward = f"the reward of a {DECK_POWERS[index]}+ card, such as goods or VP"
    yield Fact(f"is {percent(chance)} likely to win {reward}", 4)
