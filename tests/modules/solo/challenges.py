"""For the tests of the daily game and the ladder."""

from datetime import date

from anachrony_tui import Game
from anachrony_tui.game.history import Origin
from anachrony_tui.storage.daily import Result
from tests.builder import position, seat

MONDAY = date(2026, 12, 28)
PAR = Result(score=50, against=40, won=True, player="hard")


def set_clock(monkeypatch, day):
    monkeypatch.setattr("anachrony_tui.game.daily.today", lambda: day)


def last_turn(setup, vp=90):
    """A game of this set-up that the person ends by passing, with so many VP tokens."""
    automa, own = setup.completed().seats
    seats = {**seat(), "player": automa.player}, seat(f"{vp} vp", path=own.path)
    return Game.resume(setup, None, Origin(position(*seats, era=7).origin.state), {})


def finish(session):
    while not session.over:
        session.play(session.game.decision.options[-1].id)
    return session
