"""What the panels draw from: one position, with each derived figure worked out once."""

from functools import cached_property

from anachrony_tui.rules import scoring
from anachrony_tui.rules.phases.action_rounds import ACTIONS_STAGE
from anachrony_tui.rules.turn import Turn
from anachrony_tui.text.cards import Cards
from anachrony_tui.ui.session import Session


class View:
    def __init__(self, session: Session) -> None:
        game = self.game = session.game
        self.session, self.cast = session, session.cast
        self.rules, self.state = game.rules, game.state
        self.seat = game.winners[0] if game.over else game.decision.seat
        self.seats = range(len(self.state.players))
        self.turns = [Turn.looking(self.rules, self.state, seat) for seat in self.seats]
        self.turn = self.turns[self.seat]
        self.cards = Cards(self.rules, self.state, self.cast, self.seat)
        self.scores = game.scores()

    @cached_property
    def standings(self) -> list[scoring.Standing]:
        return scoring.standings(scoring.as_if_ended(self.rules, self.state))

    def others(self, seat: int) -> list[int]:
        """The other seats, clockwise from this one."""
        return [*self.seats[seat + 1 :], *self.seats[:seat]]

    def has_passed(self, seat: int) -> bool:
        return self.state.stage == ACTIONS_STAGE and seat not in self.state.waiting
