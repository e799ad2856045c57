"""What the panels draw from: one position, with each derived figure worked out once."""

from functools import cached_property

from anachrony_tui.modules.solo.rules.versions import Version
from anachrony_tui.rules import scoring
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.phases.action_rounds import ACTIONS_STAGE
from anachrony_tui.session.session import Session
from anachrony_tui.text.cards import Cards


class View:
    """It copies from the session what the screen may show, and keeps no way back to it."""

    def __init__(self, session: Session) -> None:
        seen = self.seen = session.view
        self.status, self.cast, self.frame = session.status, session.cast, session.frame
        self.rules, self.state, self.log = seen.rules, seen.state, seen.log
        self.bot: Version | None = self.rules.configs.get(Version)
        self.actor = seen.winners[0] if seen.over else seen.decision.seat
        self.seat = self.status.front_seat
        self.seats = range(len(self.state.players))
        self.contexts = [RuleContext.looking(self.rules, self.state, seat) for seat in self.seats]
        self.ctx = self.contexts[self.seat]
        self.cards = Cards(self.rules, self.state, self.cast, self.seat)
        self.scores = scoring.scores(self.rules, self.state, secrets=self.state.over)

    @cached_property
    def standings(self) -> list[scoring.Standing]:
        return scoring.standings(scoring.as_if_ended(self.rules, self.state))

    @property
    def hides_question(self) -> bool:
        return not self.seen.decision.options

    def others(self, seat: int) -> list[int]:
        """The other seats that have a Player board, clockwise from this one."""
        return [] if self.bot else [*self.seats[seat + 1 :], *self.seats[:seat]]

    def has_passed(self, seat: int) -> bool:
        return self.state.stage == ACTIONS_STAGE and seat not in self.state.waiting
