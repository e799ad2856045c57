"""What a hint can say of a move against an automa."""

from collections.abc import Iterator

from anachrony_tui.modules.solo.rules.chronobot.board import Chronobot
from anachrony_tui.modules.solo.rules.chronobot.era import turns_owed
from anachrony_tui.modules.solo.rules.chronobot.versions import Version
from anachrony_tui.modules.solo.rules.chronossus.objectives import OBJECTIVES_LINE, progress
from anachrony_tui.modules.solo.rules.chronossus.state import Chronossus
from anachrony_tui.rules.gaining import powered_suits
from anachrony_tui.rules.phases.action_rounds import PASS
from anachrony_tui.rules.scoring import as_if_ended
from anachrony_tui.text.advice.step import Fact, Step, counted
from anachrony_tui.text.names import name


def passing(step: Step) -> Iterator[Fact]:
    """The Chronobot stops soon after the player does."""
    ctx = step.before
    if Chronobot not in ctx.state.parts or step.answers[0].id != PASS:
        return
    version = ctx.rules.config(Version)
    suits, owed = (
        powered_suits(ctx.of(version.seat)),
        turns_owed(ctx.state.part(Chronobot), version),
    )
    if version.seat in ctx.state.waiting and suits and not owed:
        yield Fact(f"stops the Chronobot while it has {counted(suits, 'Exosuit')} to score with", 4)


def objectives(step: Step) -> Iterator[Fact]:
    if Chronossus not in step.before.state.parts or not step.is_whole:
        return
    late = step.after.state.impacted
    # As on the score pad: what is owed to the Timeline does not count.
    ends = (as_if_ended(ctx.rules, ctx.state)[ctx.seat] for ctx in (step.before, step.after))
    for was, now in zip(*map(progress, ends), strict=False):
        which = f"the {name(now.id)} Objective"
        if now.vp > was.vp:
            told = f"reaches the {now.vp} VP level of {which}"
            yield Fact(told, 2 + now.vp - was.vp, line=OBJECTIVES_LINE)
        elif now.vp < was.vp and late:  # before then there is time to get it back
            told, loss = f"drops a level of {which}", was.vp - now.vp
            kept = "keeps your Objectives"
            yield Fact(f"{told} ({loss} VP)", -loss - 1, kept, line=OBJECTIVES_LINE)
        elif now.have > was.have and now.next_level and not now.barred:
            yield Fact(f"brings {which} to {now.have} of {now.next_level[0]}", 1 + late)
