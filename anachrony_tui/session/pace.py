"""How long a computer player's move is held back, so that people can follow the game."""

from typing import Final

from anachrony_tui.engine.decision import Decision
from anachrony_tui.rules.vocabulary import Prompt

COMPUTER_TURN: Final = 0.9


def least_seconds(pace: str, decision: Decision) -> float | None:
    """From the question to the move. None if the move waits for a key."""
    if pace == "instant" or decision.prompt != Prompt.ACTION:
        return 0
    return None if pace == "step" else COMPUTER_TURN
