"""The game of each date. Its seed is the date, so a set-up tells whether it is a daily game."""

from datetime import date
from typing import Final

from anachrony_tui.engine.chance import rank
from anachrony_tui.game.challenges import Daily, dailies
from anachrony_tui.game.codes import code_of
from anachrony_tui.game.errors import SetupError
from anachrony_tui.game.game import Game
from anachrony_tui.game.setup import Seat, Setup, leaders_with

_EARLIEST_SEED: Final = 1900_01_01  # above any that is drawn at random


def today() -> date:
    """By the local clock."""
    return date.today()


def seed_of(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def challenge_of(day: date) -> Daily:
    turns = [each for each in dailies() if each.weekday == day.isoweekday()]
    if not turns:
        raise SetupError("no installed module has a daily game")
    return turns[day.toordinal() // 7 % len(turns)]


def daily_setup(day: date) -> Setup:
    """Without names. SetupError if that day needs a module that is not installed."""
    challenge, seed = challenge_of(day), seed_of(day)

    def drawn(*ids: str) -> str:
        return min(ids, key=lambda id_: rank(seed, f"daily:{id_}"))

    leaders = leaders_with(challenge.setup(Seat()).modules)
    path = drawn(*leaders)
    own = Seat(path=path, leader=drawn(*leaders[path]) if challenge.has_leader else None)
    return challenge.setup(own, side=drawn("a", "b"), seed=seed)


def day_of(setup: Setup) -> date | None:
    """The date whose game this is, whatever its players are called."""
    seed = setup.seed or 0
    if seed < _EARLIEST_SEED:
        return None
    try:
        day = date(seed // 10_000, seed // 100 % 100, seed % 100)
        return day if code_of(daily_setup(day)) == code_of(setup) else None
    except (ValueError, OverflowError):  # the seed is no date, or that date has no game
        return None


def day_played(game: Game) -> date | None:
    """A branch is practice, and is no day's game."""
    return None if game.branched else day_of(game.setup)
