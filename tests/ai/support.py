import pytest

from anachrony_tui.ai.players import BOTS
from anachrony_tui.game.view import SeatView

each_level = pytest.mark.parametrize("level", ("greedy", "easy", "normal", "hard", "master"))


def seen(game):
    """What a computer player is given: the view of the seat to act, and a seed."""
    return SeatView.of(game, game.decision.seat), game.guess_seed


def choice(level, game):
    return BOTS[level](*seen(game))
