"""A game as one seat may see it."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from anachrony_tui.engine.decision import Decision, Option
from anachrony_tui.engine.events import Event
from anachrony_tui.engine.mask import Mask
from anachrony_tui.game.errors import IllegalMove
from anachrony_tui.game.game import Game, Preview, Unavailable
from anachrony_tui.game.secrets import OpenStep, is_hidden_answer, known_decision, known_state
from anachrony_tui.game.setup import Setup
from anachrony_tui.model.state import State
from anachrony_tui.printed import Printed
from anachrony_tui.rules import scoring
from anachrony_tui.rules.core import Ruleset
from anachrony_tui.rules.scoring import Score


class Answered(NamedTuple):
    """A question of the step under way, and its answer."""

    decision: Decision
    option: Option


@dataclass(frozen=True)
class SeatView:
    """It holds no secret of another seat, no seed, and no way back to the game.

    With no `seat`, it is what the whole table may see.
    """

    seat: int | None
    setup: Setup
    printed: Printed = field(repr=False)
    rules: Ruleset = field(repr=False, compare=False)
    state: State
    log: tuple[Event, ...] = field(repr=False)
    refusals: tuple[Unavailable, ...]
    step_moves: tuple[Answered, ...]  # without another seat's secret answers
    question: Decision | None  # with no options if they are another seat's secret
    last_move: tuple[Event, ...] = field(repr=False, compare=False)  # what the last answer led to
    last_step: tuple[Event, ...] = field(repr=False, compare=False)  # the last finished one's
    scores_by_era: dict[int, list[int]] = field(repr=False)  # none until the game is over
    _step: OpenStep = field(repr=False, compare=False)

    @classmethod
    def of(cls, game: Game, seat: int | None) -> "SeatView":
        state, step = game.as_known_to(seat)
        answered = (
            Answered(known_decision(move.decision, seat), move.option)
            for move in game.step_moves
            if not is_hidden_answer(move, seat)
        )
        finished = game.history[: game.checkpoint.moves]
        last_step = finished[finished[-1].checkpoint.moves :] if finished else ()
        return cls(
            seat,
            game.setup if game.over else game.setup.model_copy(update={"seed": None}),
            game.printed,
            game.rules,
            state,
            tuple(game.log),
            tuple(game.refusals()) if step.decision and step.decision.options else (),
            tuple(answered),
            step.decision,
            game.history[-1].events if game.history else (),
            tuple(event for move in last_step for event in move.events),
            game.scores_by_era() if game.over else {},
            step,
        )

    def earlier(self, position: State, events_left: int) -> "SeatView":
        """With the position and the log as they were before the latest events."""
        state = known_state(self.rules, position, Mask(self.seat))
        return replace(self, state=state, log=self.log[: len(self.log) - events_left])

    @property
    def over(self) -> bool:
        return self.question is None

    @property
    def decision(self) -> Decision:
        if self.question is None:
            raise IllegalMove("the game is over")
        return self.question

    @property
    def winners(self) -> list[int]:
        return scoring.winners(self.rules, self.state) if self.over else []

    def scores(self) -> list[Score]:
        """Each seat's score if the game ended now, without what a secret card would add."""
        return scoring.scores(self.rules, self.state, secrets=self.over)

    def fork(self, seed: int) -> Game:
        """A game that this seat cannot tell from the real one. It has no history."""
        return Game.guessed(self.setup, self.printed, self._step, seed)

    def look_ahead(self, move: str) -> Preview:
        """It stops before anything is rolled or shown, so any guess gives the same answer."""
        return self._any_guess.look_ahead(move)

    @cached_property
    def _any_guess(self) -> Game:
        return self.fork(0)
