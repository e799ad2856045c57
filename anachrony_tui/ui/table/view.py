"""What the zones draw from: one position, with each derived figure worked out once."""

from collections.abc import Iterable, Mapping

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.rules import scoring
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.phases.action_rounds import ACTIONS_STAGE
from anachrony_tui.session.session import Session
from anachrony_tui.text import targets
from anachrony_tui.text.cards import Cards
from anachrony_tui.text.glyphs import NO_BREAK
from anachrony_tui.text.phrase import Part, Phrase, Span, joined, say, span_of
from anachrony_tui.text.targets import Target
from anachrony_tui.ui.table import keys
from anachrony_tui.ui.table.module_view import views_in_play


class View:
    """It copies from the session what the screen may show, and keeps no way back to it."""

    def __init__(self, session: Session) -> None:
        seen = self.seen = session.view
        self.status, self.cast, self.frame = session.status, session.cast, session.frame
        self.digest = session.digest
        self.rules, self.state, self.log = seen.rules, seen.state, seen.log
        self.automa = next((seat.automa for seat in seen.setup.seats if seat.automa), None)
        self.actor = seen.winners[0] if seen.over else seen.decision.seat
        self.seat = self.status.front_seat
        self.seats = range(len(self.state.players))
        self.contexts = [RuleContext.looking(self.rules, self.state, seat) for seat in self.seats]
        self.ctx = self.contexts[self.seat]
        self.modules = views_in_play(self.ctx)
        self.cards = Cards(self.rules, self.state, self.cast, self.seat)
        self.at_the_end = scoring.as_if_ended(self.rules, self.state)
        self.standings = scoring.standings(self.at_the_end)
        self.scores = scoring.pads_of(self.at_the_end, self.standings, secrets=self.state.over)
        of_modules = {id_: key for each in self.modules for id_, key in each.keys.items()}
        self.action_keys = keys.of_actions(self.ctx, of_modules)
        # The table sets these before it draws.
        self.keys: Mapping[Target, str] = {}
        self.asked: Mapping[Target, Refusal | None] = {}  # the places of the question's answers
        self.notes: Mapping[Target, Part] = {}  # what sets each of those answers apart
        self.pictures = True  # whether half blocks can be drawn

    @property
    def prompt(self) -> str:
        """What is being asked; nothing once the game is over."""
        return "" if self.seen.over else self.seen.decision.prompt

    @property
    def hides_question(self) -> bool:
        return not self.seen.decision.options

    def others(self, seat: int) -> list[int]:
        """The other seats that have a Player board, clockwise from this one."""
        return [] if self.automa else [*self.seats[seat + 1 :], *self.seats[:seat]]

    def has_passed(self, seat: int) -> bool:
        return self.state.stage == ACTIONS_STAGE and seat not in self.state.waiting

    def earned(self, seat: int) -> int:
        return self.scores[seat].total if self.state.over else scoring.earned(self.scores[seat])

    def place_of(self, action: str) -> Target:
        """Where one of the player's Actions is chosen."""
        return targets.tile_or_action(self.rules.components, action)

    def keyed(self, target: Target, *parts: Part) -> Phrase:
        """Words for a thing, after its key if it has one just now."""
        if not (key := self.keys.get(target)):
            return say(*parts)
        shown = key if key[:1].isalpha() else f"[{key}]"  # a bare digit would read as a count
        return say(Span(shown, "key"), NO_BREAK, *parts)

    def piece(self, target: Target, *parts: Part) -> Phrase:
        """A thing within a line, which can be pointed at and stays in one piece."""
        spans = self.keyed(target, *parts)
        return [span_of((text.replace(" ", NO_BREAK), role, target)) for text, role, _ in spans]

    def marks(self, seat: int, target: Target) -> Phrase:
        """What the modules draw beside something of a player's, after a blank."""
        marks = [mark for each in self.modules if (mark := each.marks(self.contexts[seat], target))]
        return say(" ", joined(marks)) if marks else []

    def names(self, seats: Iterable[int]) -> Phrase:
        return joined(map(self.cast.name, seats), ", ")
