"""What the panels draw from: one position, with each derived figure worked out once."""

from functools import cached_property

from anachrony_tui.engine.events import Event
from anachrony_tui.engine.mask import Mask
from anachrony_tui.game.secrets import known_state
from anachrony_tui.modules.solo.rules.versions import Version
from anachrony_tui.rules import scoring
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.phases.action_rounds import ACTIONS_STAGE
from anachrony_tui.text.cards import Cards
from anachrony_tui.ui.playback import Frame
from anachrony_tui.ui.session import Sitting


class View:
    def __init__(self, session: Sitting, frame: Frame | None = None) -> None:
        """The game as it stands, or a frame of the Chronobot's turns that is being shown."""
        game = self.game = session.game
        self.session, self.cast, self.frame = session, session.cast, frame
        self.rules = game.rules
        self.state = known_state(
            game.rules, frame.state if frame else game.state, Mask(session.viewer)
        )
        self.bot: Version | None = self.rules.configs.get(Version)
        self.actor = game.winners[0] if game.over else game.decision.seat
        self.seat = self._watcher()
        self.seats = range(len(self.state.players))
        self.contexts = [RuleContext.looking(self.rules, self.state, seat) for seat in self.seats]
        self.ctx = self.contexts[self.seat]
        self.cards = Cards(self.rules, self.state, self.cast, self.seat)
        self.scores = scoring.scores(self.rules, self.state, secrets=self.state.over)

    def _watcher(self) -> int:
        """Whose board is in front: the person to act, or else the last one who did."""
        people = self.session.people
        if self.bot:
            return 1 - self.bot.seat
        if self.actor in people or not people:
            return self.actor
        seats = (move.decision.seat for move in reversed(self.game.history))
        return next((seat for seat in seats if seat in people), people[0])

    @cached_property
    def log(self) -> list[Event]:
        log = self.game.log
        return log[: len(log) - self.frame.events_left] if self.frame else log

    @cached_property
    def standings(self) -> list[scoring.Standing]:
        return scoring.standings(scoring.as_if_ended(self.rules, self.state))

    @property
    def hides_question(self) -> bool:
        decision = self.game.decision
        return bool(decision.secret) and decision.seat != self.session.viewer

    def others(self, seat: int) -> list[int]:
        """The other seats that have a Player board, clockwise from this one."""
        return [] if self.bot else [*self.seats[seat + 1 :], *self.seats[:seat]]

    def has_passed(self, seat: int) -> bool:
        return self.state.stage == ACTIONS_STAGE and seat not in self.state.waiting
