"""A game in progress."""

import warnings
from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple, Self

from anachrony_tui.engine.chance import Chance, PeekError, rank
from anachrony_tui.engine.decision import Decision, Option, Refusal
from anachrony_tui.engine.driver import Driver, Step
from anachrony_tui.engine.events import Event
from anachrony_tui.engine.mask import Mask, deal
from anachrony_tui.game.assembly import assemble, starting_position
from anachrony_tui.game.errors import IllegalMove
from anachrony_tui.game.history import Checkpoint, Move, Origin
from anachrony_tui.game.secrets import OpenStep, known_decision, known_state, masked_step
from anachrony_tui.game.setup import HUMAN, Setup
from anachrony_tui.model.state import State
from anachrony_tui.printed import Printed, shipped
from anachrony_tui.rules import scoring
from anachrony_tui.rules.core import Ruleset
from anachrony_tui.rules.events import TakenBack
from anachrony_tui.rules.phases.schedule import step
from anachrony_tui.rules.scoring import Score
from anachrony_tui.text.refusals import explain

_DEALS_TRIED: Final = 1000


class Unavailable(NamedTuple):
    """A move that is not on offer. `reason` says why in words, and `refusal` as data."""

    id: str
    reason: str
    refusal: Refusal
    option: Option
    position: int  # among all the question's choices


class Preview(NamedTuple):
    """A move played as far as can be known in advance."""

    events: tuple[Event, ...]
    state: State
    stopped_at_chance: bool
    decision: Decision | None = None  # the next question, unless it is a secret one


class Game:
    """Shows a `decision`, takes an answer with `play`, and reports events.

    docs/api.md lists the members that are public; the others serve the app.
    """

    setup: Setup
    printed: Printed
    rules: Ruleset
    state: State
    origin: Origin
    history: list[Move]
    checkpoint: Checkpoint
    # Each checkpoint of the last move, with the number of its events that came before it.
    waypoints: list[tuple[State, int]]
    takebacks: tuple[tuple[int, int], ...]  # (moves left, seat) of each undo past a roll or reveal
    branched: bool  # it goes on from a replay or a review of another game
    _driver: Driver
    _step: Step | None
    _decision: Decision | None

    def __init__(self, setup: Setup, *, printed: Printed | None = None) -> None:
        for warning in setup.warnings:
            warnings.warn(warning, stacklevel=2)
        self._configure(setup, printed)
        self._begin(Origin(starting_position(self.setup, self.rules)), {})

    @classmethod
    def resume(
        cls, setup: Setup, printed: Printed | None, origin: Origin, known: Mapping[str, str]
    ) -> Self:
        """A game that starts from a position, with some rolls and reveals fixed by name."""
        game = cls.__new__(cls)
        game._configure(setup, printed)
        game._begin(origin, known)
        return game

    @classmethod
    def guessed(cls, setup: Setup, printed: Printed, step: OpenStep, seed: int) -> Self:
        """A game in the middle of a step, with its blanks and its future dealt from a seed."""
        setup = setup.model_copy(update={"seed": seed})
        rules = assemble(setup, printed)
        # Some deals would have led to other questions, as when no card drawn can be paid for.
        for attempt in range(_DEALS_TRIED):
            dealt = step.dealt(rules, deal(step.piles, seed, attempt), seed)
            game = cls.resume(setup, printed, Origin(dealt.start), dealt.outcomes)
            if game._repeats(dealt):
                return game
        raise RuntimeError("no deal of the hidden cards leads to this question")

    @property
    def over(self) -> bool:
        return self._decision is None

    @property
    def decision(self) -> Decision:
        if self._decision is None:
            raise IllegalMove("the game is over")
        return self._decision

    @property
    def moves(self) -> list[str]:
        return [*self.origin.earlier_moves, *(move.option.id for move in self.history)]

    @property
    def winners(self) -> list[int]:
        """The seats that won; none until the game is over."""
        return scoring.winners(self.rules, self.state) if self.over else []

    @property
    def log(self) -> list[Event]:
        events = [*self.origin.earlier_events, *self.origin.events]
        undone: dict[int, list[Event]] = {}
        for at, seat in self.takebacks:
            undone.setdefault(at, []).append(Event.of(TakenBack(), seat))
        for count, move in enumerate(self.history):
            if count in undone:
                events += undone[count]
            events += move.events
        return events + undone.get(len(self.history), [])

    @property
    def step_moves(self) -> list[Move]:
        """The answers given so far in the step that is under way."""
        return self.history[self.checkpoint.moves :]

    @property
    def guess_seed(self) -> int:
        """What a computer player or a hint deals the unknown from, so that games repeat."""
        number = len(self.origin.earlier_moves) + len(self.history)
        return rank(self.setup.seed or 0, f"guess#{number}") >> 8

    def scores(self) -> list[Score]:
        """Each seat's score if the game ended now."""
        return scoring.scores(self.rules, self.state)

    def scores_by_era(self) -> dict[int, list[int]]:
        """The totals as each Era's last question was asked, and as they are now."""
        states = {move.checkpoint.state.era: move.checkpoint.state for move in self.history}
        states[self.state.era] = self.state
        return {
            era: [score.total for score in scoring.scores(self.rules, state)]
            for era, state in states.items()
        }

    def play(self, move: str) -> tuple[Event, ...]:
        """Answer the decision with the id of one of its options."""
        decision, checkpoint = self.decision, self.checkpoint
        for option in decision.options:
            if option.id == move:
                break
        else:
            raise IllegalMove(self._why_not(move))
        driver = self._driver
        self.waypoints = []
        try:
            self._run(option, len(self.history) + 1)
        except PeekError:
            raise
        except BaseException:  # a fault in a rule, or Ctrl+C: the move is not half made
            self._restore(checkpoint)
            raise
        events, outcomes = tuple(driver.events), tuple(driver.chance.seen)
        driver.events.clear()
        driver.chance.seen.clear()
        ends = tuple([end for _, end in self.waypoints])
        self.history.append(Move(checkpoint, decision, option, outcomes, events, ends))
        return events

    def refusals(self) -> list[Unavailable]:
        """What the decision leaves out, and why."""
        if self.over:
            return []
        return [
            Unavailable(option.id, explain(refusal), refusal, option, position)
            for option, refusal, position in self._driver.refused()
        ]

    def preview(self, move: str) -> tuple[Event, ...]:
        """A move's events up to the next roll, reveal or question. The game does not change."""
        return self.look_ahead(move).events

    def look_ahead(self, move: str) -> Preview:
        trial = self.fork()
        trial._driver.chance.blind = True
        try:
            events, asked = trial.play(move), trial._decision
            return Preview(events, trial.state, False, None if asked and asked.secret else asked)
        except PeekError:
            return Preview(tuple(trial._driver.events), trial.state, stopped_at_chance=True)

    def fork(self, *, seat: int | None = None, seed: int | None = None) -> "Game":
        """An independent game at the same decision, with the same future.

        With a `seed` the future is dealt anew and the history is dropped. With a `seat` too,
        so is whatever that seat cannot know.
        """
        if seed is not None:
            step = self.open_step() if seat is None else self.as_known_to(seat)[1]
            return Game.guessed(self.setup, self.printed, step, seed)
        if seat is not None:
            raise ValueError("a fork for one seat needs a seed to deal the unknown from")
        twin = Game.__new__(Game)
        twin.setup, twin.printed, twin.rules = self.setup, self.printed, self.rules
        twin.origin, twin.takebacks, twin.branched = self.origin, self.takebacks, self.branched
        twin.history = self.history.copy()
        chance = self._driver.chance
        twin._driver = Driver(Chance(chance.seed, chance.known))
        twin._restore(self.checkpoint, self._driver.asked.copy())
        return twin

    def after(self, count: int) -> "Game":
        """An independent game as this one stood after so many of the moves in its history."""
        twin = self.fork()
        if count < len(self.history):
            del twin.history[count:]
            twin.takebacks = tuple(each for each in self.takebacks if each[0] <= count)
            twin._restore(self.history[count].checkpoint)
        return twin

    def branch(self, count: int) -> "Game":
        """Like `after`, to play on from. Its log and record note any later roll as undone."""
        twin = self.after(count)
        twin.branched = True
        if any(move.outcomes for move in self.history[count:]):
            twin.takebacks = tuple(
                dict.fromkeys([*twin.takebacks, (count, self._person_at(count))])
            )
        return twin

    def undo(self) -> None:
        """Take back the last move. Rolls and reveals will come out the same again."""
        if not self.history:
            raise IllegalMove("there is no move to take back")
        last = self.history[-1]
        if last.outcomes and self.setup.undo == "until-roll":
            raise IllegalMove("this game does not allow undo past a roll or a reveal")
        left = len(self.history) - 1
        takebacks = [(min(at, left), seat) for at, seat in self.takebacks]
        takebacks += [(left, self._person_at(left))] if last.outcomes else []
        self.history.pop()
        self.takebacks = tuple(dict.fromkeys(takebacks))
        self._restore(last.checkpoint)

    def outcomes(self) -> dict[str, str]:
        """Every roll and reveal so far, and any that were fixed in advance."""
        played = (outcome for move in self.history for outcome in move.outcomes)
        return dict([*self._driver.chance.known.items(), *self.origin.outcomes, *played])

    def open_step(self) -> OpenStep:
        count, moves = self.checkpoint.moves, self.step_moves
        first = self.history[count - 1].outcomes if count else self.origin.outcomes
        later = (outcome for move in moves for outcome in move.outcomes)
        outcomes = dict([*first[self.checkpoint.outcomes :], *later])
        answers = tuple((move.decision.prompt, move.option.key) for move in moves)
        return OpenStep(self.checkpoint.state, outcomes, answers, self._decision, {})

    def as_known_to(self, seat: int | None) -> tuple[State, OpenStep]:
        """The position and the open step, without what a seat, or an onlooker, cannot know."""
        if seat is not None and seat not in range(len(self.setup.seats)):
            raise ValueError(f"this game has no seat {seat}")
        mask = Mask(seat)
        state = known_state(self.rules, self.state, mask)
        return state, masked_step(self.rules, self.open_step(), self.step_moves, mask)

    def _person_at(self, count: int) -> int:
        """Who takes back a move: whoever made it or, for a computer's, the person before it."""
        seats = [move.decision.seat for move in self.history[count::-1]]
        people = [n for n, seat in enumerate(self.setup.seats) if seat.player == HUMAN]
        return next((seat for seat in [*seats, *people] if seat in people), seats[0])

    def _configure(self, setup: Setup, printed: Printed | None) -> None:
        self.setup = setup.completed()
        self.printed = printed or shipped()
        self.rules = assemble(self.setup, self.printed)

    def _begin(self, origin: Origin, known: Mapping[str, str]) -> None:
        driver = self._driver = Driver(Chance(self.setup.seed or 0, known))
        self.history, self.waypoints, self.takebacks, self.branched = [], [], (), False
        self.checkpoint = Checkpoint(origin.state, 0)
        self.state, self._step = origin.state.clone(), None
        self._run(None, 0)
        self.origin = origin._replace(
            events=tuple(driver.events), outcomes=tuple(driver.chance.seen)
        )
        driver.events.clear()
        driver.chance.seen.clear()

    def _run(self, answer: Option | None, moves: int) -> None:
        """Run steps until one asks something or the game is over."""
        state, driver = self.state, self._driver
        while True:
            if self._step is None:
                if state.over or self.rules.stage[state.stage].asks:
                    self._mark(moves)
                driver.begin_step()
                if state.over:
                    self._decision = None
                    return
                self._step, answer = step(self.rules, state, driver), None
            try:
                self._decision = self._step.send(answer)
            except StopIteration:
                self._step = None
            else:
                return

    def _mark(self, moves: int) -> None:
        """Take a checkpoint. It shares the untouched players with the one before."""
        players, touched = self.checkpoint.state.players.copy(), self._driver.touched
        for seat in touched:
            players[seat] = self.state.players[seat].clone()
        touched.clear()
        self.checkpoint = Checkpoint(
            self.state.clone(players), moves, len(self._driver.chance.seen)
        )
        self.waypoints.append((self.checkpoint.state, len(self._driver.events)))

    def _restore(self, checkpoint: Checkpoint, asked: Sequence[Decision] = ()) -> None:
        """Go to a checkpoint and replay the moves since. They all belong to its one step."""
        driver = self._driver
        self.checkpoint, self.state = checkpoint, checkpoint.state.clone()
        self._step, self._decision, self.waypoints = None, None, []
        if self.state.over:
            return
        driver.begin_step(asked)
        self._step = step(self.rules, self.state, driver)
        self._decision = self._step.send(None)
        for move in self.history[checkpoint.moves :]:
            self._decision = self._step.send(move.option)
        driver.events.clear()
        driver.chance.seen.clear()

    def _repeats(self, step: OpenStep) -> bool:
        """Give a step's answers again, and say whether that led to the same question."""
        for prompt, key in step.answers:
            ids = [option.id for option in self._decision.options] if self._decision else []
            if f"{prompt}:{key}" not in ids:
                return False
            self.play(f"{prompt}:{key}")
        if step.decision and self._decision and not step.decision.options:
            return known_decision(self._decision, None) == step.decision
        return self._decision == step.decision

    def _why_not(self, move: str) -> str:
        for refused in self.refusals():
            if refused.id == move:
                return f"{move} is not available: {refused.reason}"
        ids = ", ".join(option.id for option in self.decision.options)
        return f"{move!r} is not an answer to this decision; choose from {ids}"
