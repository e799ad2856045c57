"""What the panels draw from: one position, with each derived figure worked out once."""

from collections.abc import Sequence
from functools import cached_property

from anachrony_tui.rules import scoring
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.phases.action_rounds import ACTIONS_STAGE
from anachrony_tui.session.session import Session
from anachrony_tui.text.cards import Cards
from anachrony_tui.text.targets import Target
from anachrony_tui.ui.module_view import views_in_play


class View:
    """It copies from the session what the screen may show, and keeps no way back to it."""

    def __init__(self, session: Session) -> None:
        seen = self.seen = session.view
        self.status, self.cast, self.frame = session.status, session.cast, session.frame
        self.rules, self.state, self.log = seen.rules, seen.state, seen.log
        self.automa = next((seat.automa for seat in seen.setup.seats if seat.automa), None)
        self.actor = seen.winners[0] if seen.over else seen.decision.seat
        self.seat = self.status.front_seat
        self.seats = range(len(self.state.players))
        self.contexts = [RuleContext.looking(self.rules, self.state, seat) for seat in self.seats]
        self.ctx = self.contexts[self.seat]
        self.modules = views_in_play(self.ctx)
        self.automa_view = next((each.automa for each in self.modules if each.automa), None)
        self.cards = Cards(self.rules, self.state, self.cast, self.seat)
        self.scores = scoring.scores(self.rules, self.state, secrets=self.state.over)

    @cached_property
    def standings(self) -> list[scoring.Standing]:
        return scoring.standings(scoring.as_if_ended(self.rules, self.state))

    @property
    def hides_question(self) -> bool:
        return not self.seen.decision.options

    @property
    def places_of_turn(self) -> Sequence[Target]:
        """What the automa's turn that is being shown touched."""
        return self.automa_view.places_of_turn(self) if self.automa_view else ()

    def others(self, seat: int) -> list[int]:
        """The other seats that have a Player board, clockwise from this one."""
        return [] if self.automa else [*self.seats[seat + 1 :], *self.seats[:seat]]

    def has_passed(self, seat: int) -> bool:
        return self.state.stage == ACTIONS_STAGE and seat not in self.state.waiting
