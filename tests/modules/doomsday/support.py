"""Positions with Doomsday."""

from anachrony_tui.modules.doomsday.rules.state import Doomsday
from tests.builder import play, position


def doomsday(*seats, card="?", under=None, save=0, seal=0, impact=5, modules=(), left=None, **more):
    """A position with `card` under the current Era, or `under` another one.

    left: the Level 2 cards that remain. With Planned Experiments the first is face up.
    """
    return position(
        *seats,
        modules=["doomsday", *modules],
        experiments={under or more.get("era", 1): card},
        level_2=None if left is None else left.split(),
        save_earth=save,
        seal_fate=seal,
        impact_era=impact,
        **more,
    )


def track(game):
    return game.state.part(Doomsday)


def conduct(game, *answers, worker="engineer"):
    return play(game, "action:experiment", f"worker:{worker}", *answers)
