"""Quick seeded games that look played, for the benchmark."""

import random
from collections.abc import Callable, Sequence

from anachrony_tui import Game, Setup
from anachrony_tui.engine.decision import Option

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
