"""What the registry knows of this folder."""

from enum import StrEnum
from typing import Final

from anachrony_tui.modules.solo.spec import chronossus
from anachrony_tui.modules.spec import AutomaSpec, OptionChoice, SetupOption

CHRONOBOT: Final = "chronobot"  # stands where a player has a Path
ORIGINAL: Final = "chronobot"
REVISED: Final = "chronobot-revised"

BEGINNER: Final = "beginner"
NORMAL: Final = "normal"
EXPERT: Final = "expert"


class Harder(StrEnum):
    """The options of the revised Chronobot."""

    CLOSE_COUNCIL = "close-council"
    SKIP_REBOOT = "skip-reboot"
    NO_LEADER = "no-leader"
    EXTRA_TURN = "extra-turn"
    SIX_ACTIONS = "six-actions"


_SUMMARY: Final = (
    "The Chronobot rolls for an Action each turn, pays for nothing, and gets in your way. "
    "You need more VP than it has."
)
_COLOURS: Final = {CHRONOBOT: ("#d7dce8", "#39404f")}
_LEVELS: Final = {
    BEGINNER: OptionChoice("Beginner", "an Action that fails gives it no VP."),
    NORMAL: OptionChoice("Normal", "the rules as written."),
    EXPERT: OptionChoice("Expert", "you have no Leader's power.", no_leader=True),
}
_HARDER: Final = {
    Harder.CLOSE_COUNCIL.value: OptionChoice("Council", "The right World Council space is closed."),
    Harder.SKIP_REBOOT.value: OptionChoice(
        "Reboot", "A token that lands on Reboot moves on, so no turn is wasted."
    ),
    Harder.NO_LEADER.value: OptionChoice(
        "No Leader", "You play without a Leader's power.", no_leader=True
    ),
    Harder.EXTRA_TURN.value: OptionChoice(
        "Last word", "After you pass, it takes one more turn than it would."
    ),
    Harder.SIX_ACTIONS.value: OptionChoice(
        "Six turns", "It takes at least six Actions an Era, not three."
    ),
}

SPECS: Final = (
    AutomaSpec(
        id=ORIGINAL,
        title="Original",
        summary=_SUMMARY,
        version_note="is the one in the rulebook, with six tokens.",
        name="Chronobot",
        path=CHRONOBOT,
        colours=_COLOURS,
        installs="rules.chronobot.install:install",
        options=(
            SetupOption(
                key="difficulty",
                default=NORMAL,
                label="Level",
                choices=_LEVELS,
                noun="difficulty",
                misplaced="only the original Chronobot has a difficulty",
            ),
        ),
    ),
    AutomaSpec(
        id=REVISED,
        title="Revised",
        summary=_SUMMARY,
        version_note="is the one in current boxes, with four tokens and harder options.",
        name="Chronobot",
        path=CHRONOBOT,
        colours=_COLOURS,
        installs="rules.chronobot.install:install",
        options=(
            SetupOption(
                key="harder",
                default=(),
                help="The five harder options mix freely.",
                choices=_HARDER,
                noun="harder option",
                misplaced="only the revised Chronobot and the Chronossus have harder options",
            ),
        ),
    ),
    chronossus.SPEC,
)
