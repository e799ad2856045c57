"""What the registry knows of this folder."""

from enum import StrEnum
from typing import Final

from anachrony_tui.modules.spec import AutomaSpec, SetupOption

CHRONOBOT: Final = "chronobot"  # stands where a player has a Path
ORIGINAL: Final = "chronobot"
REVISED: Final = "chronobot-revised"
VERSIONS: Final = (ORIGINAL, REVISED)

BEGINNER: Final = "beginner"
NORMAL: Final = "normal"
EXPERT: Final = "expert"
DIFFICULTIES: Final = (BEGINNER, NORMAL, EXPERT)


class Harder(StrEnum):
    """The options of the revised Chronobot."""

    CLOSE_COUNCIL = "close-council"
    SKIP_REBOOT = "skip-reboot"
    NO_LEADER = "no-leader"
    EXTRA_TURN = "extra-turn"
    SIX_ACTIONS = "six-actions"


HARDER: Final = tuple(map(str, Harder))

SPECS: Final = (
    AutomaSpec(
        id=ORIGINAL,
        title="Original",
        name="Chronobot",
        path=CHRONOBOT,
        installs="rules.install:install",
        options=(
            SetupOption(
                key="difficulty",
                default=NORMAL,
                choices=DIFFICULTIES,
                noun="difficulty",
                misplaced="only the original Chronobot has a difficulty",
            ),
        ),
    ),
    AutomaSpec(
        id=REVISED,
        title="Revised",
        name="Chronobot",
        path=CHRONOBOT,
        installs="rules.install:install",
        options=(
            SetupOption(
                key="harder",
                default=(),
                choices=HARDER,
                noun="harder option",
                misplaced="only the revised Chronobot has harder options",
            ),
        ),
    ),
)
