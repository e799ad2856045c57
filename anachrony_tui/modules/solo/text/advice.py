"""What a hint can say of a Pass against the Chronobot, which stops soon after the player does."""

from collections.abc import Iterator

from anachrony_tui.modules.solo.rules.chronobot.board import Chronobot
from anachrony_tui.modules.solo.rules.chronobot.era import turns_owed
from anachrony_tui.modules.solo.rules.chronobot.versions import Version
from anachrony_tui.rules.gaining import powered_suits
from anachrony_tui.rules.phases.action_rounds import PASS
from anachrony_tui.text.advice.step import Fact, Step, counted


def facts(step: Step) -> Iterator[Fact]:
    ctx = step.before
    if Chronobot not in ctx.state.parts or step.answers[0].id != PASS:
        return
    version = ctx.rules.config(Version)
    suits, owed = (
        powered_suits(ctx.of(version.seat)),
        turns_owed(ctx.state.part(Chronobot), version),
    )
    if version.seat in ctx.state.waiting and suits and not owed:
        yield Fact(f"stops the Chronobot with {counted(suits, 'Exosuit')} unused", 4)
