"""The players that the app and `simulate` move for."""

from collections.abc import Callable
from typing import Final, TypeAlias

from anachrony_tui.engine.chance import rank
from anachrony_tui.game.game import Game

Player: TypeAlias = Callable[[Game], str]


def random_player(game: Game) -> str:
    """Any option, each as likely. The seed and the move number fix which, so games repeat."""
    options = game.decision.options
    number = len(game.origin.earlier_moves) + len(game.history)
    return options[rank(game.setup.seed or 0, f"random#{number}") % len(options)].id


BOTS: Final[dict[str, Player]] = {"random": random_player}
