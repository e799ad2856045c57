"""Positions with Doomsday."""

from anachrony_tui.modules.doomsday.rules.state import Doomsday
from tests.builder import play, position


def doomsday(*seats, card="?", under=None, save=0, seal=0, impact=5, modules=(), left=None, **more):
    """A position with `card` under the current Era, or `under` another one.

    left: the Level 2 cards that remain. With Planned Experiments the first is face up.
    """

    def edit(state):
        cards, pool = ["?"] * 7, None if left is None else left.split()
        cards[(under or state.era) - 1] = card
        top = pool.pop(0) if pool and "planned-experiments" in modules else ""
        state.put(Doomsday(tuple(cards), save, seal, top))
        state.impact_era = impact
        if pool is not None:
            deck = state.decks["level-2"]._replace(pool=tuple(pool))
            state.decks = {**state.decks, "level-2": deck}

    return position(*seats, modules=["doomsday", *modules], edit=edit, **more)


def track(game):
    return game.state.part(Doomsday)


def conduct(game, *answers, worker="engineer"):
    return play(game, "action:experiment", f"worker:{worker}", *answers)
