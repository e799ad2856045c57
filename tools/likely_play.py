"""Seeded games to measure and to picture: quick ones, and those of a computer player."""

import random
from collections.abc import Callable, Sequence

from anachrony_tui import Game, Setup
from anachrony_tui.ai.players import NORMAL, Player
from anachrony_tui.engine.decision import Option
from anachrony_tui.game.view import SeatView
from anachrony_tui.session.session import Session

# Enough taste for the table to look played on.
_LIKES = {
    "blink": 3,
    "extract": 5,
    "assimilate": 5,
    "upgrade": 9,
    "evacuate": 99,
    "construct": 30,
    "mine": 6,
    "recruit": 4,
    "supply": 3,
    "4": 30,
    "3": 9,
}
_DISLIKES = ("pass", "force", "none", "trade", "council", "0", "1")


def likely_move(options: Sequence[Option], dice: random.Random) -> Option:
    keys = [option.key.partition("-for-")[0] for option in options]
    weights = [0.02 if key in _DISLIKES else _LIKES.get(key, 1) for key in keys]
    return dice.choices(options, weights)[0]


def played(setup: Setup, until: Callable[[Game], bool]) -> Game:
    game, dice = Game(setup), random.Random(setup.seed)
    while not game.over and not until(game):
        game.play(likely_move(game.decision.options, dice).id)
    return game


def well_played(
    setup: Setup, until: Callable[[Game], bool] = lambda game: False, player: Player = NORMAL
) -> Game:
    """The computer plays every seat, but leaves to the table the answers that it gives unasked."""
    session = Session(game := Game(setup), automatic=True)
    session.play()
    while not game.over and not until(game):
        done = len(game.history)
        plan = player(SeatView.of(game, game.decision.seat), game.guess_seed)
        # An automatic answer may differ from the plan's, and then it thinks again.
        while (made := [m.option.id for m in game.history[done:]]) == plan[: len(made)] != plan:
            session.play(plan[len(made)])
    return game
