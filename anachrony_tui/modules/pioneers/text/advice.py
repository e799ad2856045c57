"""What a hint can say of an Exosuit upgrade."""

from collections.abc import Iterator

from anachrony_tui.modules.pioneers.rules.suits import Pioneers, power_of, upgrade_state
from anachrony_tui.text.advice.step import Fact, Step


def upgrades(step: Step) -> Iterator[Fact]:
    if Pioneers not in step.before.state.parts:
        return
    was, now = power_of(step.before), power_of(step.after)
    if now > was:
        yield Fact(f"raises your Power from {was} to {now}, for every Adventure to come", 3)
    had, has = (len(upgrade_state(ctx).sensors) for ctx in (step.before, step.after))
    if has > had:
        yield Fact(f"fits a Sensor, so each Adventure gives you {has + 1} cards to choose from", 3)
