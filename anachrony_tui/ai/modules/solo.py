"""A game against the Chronobot is shorter and tighter than one between players."""

from anachrony_tui.ai.features import OF_MODULES
from anachrony_tui.solo.board import Chronobot

OF_MODULES[Chronobot.__name__] = lambda turn, means: {"game:solo": 1}
