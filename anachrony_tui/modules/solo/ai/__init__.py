"""The automas, as the computer players see them."""

from typing import Final

from anachrony_tui.modules.solo.ai import chronobot, chronossus

AI: Final = (chronobot.AI, chronossus.AI)
