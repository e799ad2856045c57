"""A game at the keyboard: all that a screen may ask of it or do to it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from typing import Final, NamedTuple

from anachrony_tui.engine.decision import Decision, Option
from anachrony_tui.engine.events import Event
from anachrony_tui.game.errors import IllegalMove
from anachrony_tui.game.game import Game
from anachrony_tui.game.setup import HUMAN
from anachrony_tui.game.view import SeatView
from anachrony_tui.model.state import State
from anachrony_tui.rules.phases.action_rounds import PASS
from anachrony_tui.rules.vocabulary import Prompt
from anachrony_tui.session import cautions
from anachrony_tui.session.automatic import automatic_answer, reported, worth_asking
from anachrony_tui.session.blunders import Blunder, blunders
from anachrony_tui.session.cautions import PassWarnings
from anachrony_tui.session.digest import Turn, digest
from anachrony_tui.session.playback import Frame, Playback
from anachrony_tui.session.undo import Undo, Verdict, takeback, turn_start
from anachrony_tui.text import session as words
from anachrony_tui.text.names import Cast

_NOTHING_TO: Final = {
    Undo.QUESTION: words.NOTHING_TO_STEP_BACK_FROM,
    Undo.ANSWER: words.NOTHING_TO_UNDO,
    Undo.ACTION: words.NOTHING_TO_UNDO,
    Undo.TURN: words.NOTHING_TO_RESTART,
}
_SENTENCES: Final = {
    Verdict.FORBIDDEN: words.UNDO_FORBIDDEN,
    Verdict.PASSES_ROLL: words.UNDO_PASSES_ROLL,
    Verdict.PASSES_REPLY_ROLL: words.UNDO_PASSES_REPLY_ROLL,
    Verdict.ALLOWED: "",
}


class Check(NamedTuple):
    """What an undo or a redo would come to, and what to tell the player of that, if anything."""

    verdict: Verdict
    sentence: str


class Status(NamedTuple):
    """What a screen shows of a session, apart from the game."""

    label: str  # such as "saved" or "lesson"
    problem: str  # why the game is not saved
    is_saved_game: bool
    people: tuple[int, ...]
    onlooker: bool
    front_seat: int
    computer_to_act: bool
    can_redo: bool


class Handover(NamedTuple):
    """The keyboard must go to one person or, with no `seat`, back to everybody."""

    seat: int | None


class Session:
    """A game at the keyboard. By itself it is not saved, as for a lesson.

    While `automatic` is on, it answers the questions that are not worth a person's while.
    """

    def __init__(
        self,
        game: Game,
        label: str = "",
        people: Sequence[int] | None = None,
        *,
        automatic: bool = False,
    ) -> None:
        self.game, self.label, self.automatic = game, label, automatic
        self.onlooker = False  # as in the replay of a game that its players will go on with
        seats = game.setup.seats
        self.cast = Cast([(seat.name or "", seat.path or "") for seat in seats])
        humans = [n for n, seat in enumerate(seats) if seat.player == HUMAN]
        self.people = tuple(humans if people is None else people)
        self.playback: Playback | None = None
        self._curtained: int | None = None
        self._chosen: dict[int, tuple[object, bool]] = {}  # by index, while that move stands
        self._offered: tuple[Decision | None, list[Option]] = None, []
        self._undone: list[list[str]] = []  # the moves of each undo, the latest last
        self._waypoints: list[tuple[State, int]] = []  # of the latest `play`

    @property
    def view(self) -> SeatView:
        """The game for `viewer`; during a playback, as it stood at the frame being shown."""
        view = self.view_for(self.viewer)
        if playback := self.playback:
            return view.earlier(playback.position, playback.frame.events_left)
        return view

    def view_for(self, seat: int | None) -> SeatView:
        """The screen must put up a curtain before it shows this, unless `seat` is `viewer`."""
        view = SeatView.of(self.game, seat)
        if not self.automatic:
            return view
        # By identity, since all of a seat's passes are equal.
        passes = (m for m in self.game.history if m.option.id == PASS)
        told = {id(m.events[0]): reported(m)[0] for m in passes}
        return replace(view, log=tuple(map(told.get, map(id, view.log), view.log)))

    @property
    def status(self) -> Status:
        return Status(
            label=self.label,
            problem="",
            is_saved_game=False,
            people=self.people,
            onlooker=self.onlooker,
            front_seat=self.front_seat,
            computer_to_act=self.computer_to_act,
            can_redo=self.check_redo().verdict.is_possible,
        )

    @property
    def over(self) -> bool:
        return self.game.over

    @property
    def computer_to_act(self) -> bool:
        return not self.over and self.game.decision.seat not in self.people

    @property
    def mid_action(self) -> bool:
        """Whether the step under way has had an answer already."""
        return bool(self.game.step_moves)

    @property
    def front_seat(self) -> int:
        """Whose board is in front: the person to act, or else the last one who did."""
        game = self.game
        if game.rules.automa_seat is not None:
            return next(n for n in range(len(game.setup.seats)) if n != game.rules.automa_seat)
        actor = game.winners[0] if game.over else game.decision.seat
        if actor in self.people or not self.people:
            return actor
        seats = (move.decision.seat for move in reversed(game.history))
        return next((seat for seat in seats if seat in self.people), self.people[0])

    @property
    def behind_curtain(self) -> int | None:
        """The person whose secret question the others at the keyboard must not see."""
        if self.over or self.computer_to_act or len(self.people) < 2:
            return None
        return self.game.decision.seat if self.game.decision.secret else None

    @property
    def viewer(self) -> int | None:
        """Whose secrets the screen may show."""
        if self.onlooker:
            return None
        return self.people[0] if len(self.people) == 1 else self.behind_curtain

    def next_curtain(self) -> Handover | None:
        """The curtain that is due before the next question. Each is given once."""
        # While the computer chooses in secret too, there is nothing yet for all to see.
        waiting = self.computer_to_act and self.game.decision.secret
        if waiting or self._curtained == self.behind_curtain:
            return None
        self._curtained = self.behind_curtain
        return Handover(self._curtained)

    @property
    def frame(self) -> Frame | None:
        return self.playback.frame if self.playback else None

    def start_playback(self, happened: Sequence[Event], pace: str) -> list[Event]:
        """Lay out the automa's turns among the latest events. The rest can be shown at once."""
        waypoints, self._waypoints = self._waypoints, []
        if happened and not waypoints:  # a lesson makes its own moves
            waypoints = self._last_waypoints(len(happened))
        seat = self.game.rules.automa_seat
        self.playback = None if pace == "instant" else Playback.of(waypoints, happened, seat)
        return self.playback.before if self.playback else list(happened)

    def end_playback(self) -> list[Event]:
        """Skip to the present, and give the events that followed the last frame."""
        playback, self.playback = self.playback, None
        return playback.after if playback else []

    def play(self, *moves: str) -> list[Event]:
        """Make the moves, and then any automatic answers. With no moves, only those."""
        game, start = self.game, len(self.game.history)
        events: list[Event] = []
        self._waypoints, self.playback = [], None
        try:
            for move in chain(moves, iter(self._due_answer, None)):
                was_chosen = self._person_to_act and self._due_answer() is None
                game.play(move)
                self._chosen[len(game.history) - 1] = game.history[-1], was_chosen
                events += reported(game.history[-1]) if self.automatic else game.history[-1].events
                self._waypoints += self._last_waypoints(len(events))
        finally:  # the moves before an illegal one stand
            if played := [move.option.id for move in game.history[start:]]:
                self._undone = self._undone[:-1] if self._undone[-1:] == [played] else []
                self._changed()
        return events

    def check_undo(self, undo: Undo) -> Check:
        verdict = takeback(self.game, undo, self._was_chosen).verdict
        return Check(verdict, _SENTENCES.get(verdict, _NOTHING_TO[undo]))

    def undo(self, undo: Undo = Undo.ACTION) -> str:
        """Go back, and give the answer that was taken back there, unless it is secret."""
        check = self.check_undo(undo)
        if not check.verdict.is_possible:
            raise IllegalMove(check.sentence)
        moves = takeback(self.game, undo, self._was_chosen).moves
        for _ in moves:
            self.game.undo()
        self._undone.append([move.option.id for move in moves])
        self._waypoints, self.playback = [], None
        self._changed()
        return "" if moves[0].decision.secret else moves[0].option.id

    def step_back(self) -> str:
        return self.undo(Undo.QUESTION)

    def restart_turn(self) -> str:
        return self.undo(Undo.TURN)

    def check_redo(self) -> Check:
        if self._undone and not self.computer_to_act:
            return Check(Verdict.ALLOWED, "")
        return Check(Verdict.NOTHING, words.NOTHING_TO_REDO)

    def redo(self) -> list[Event]:
        """Play again all that the last undo took back."""
        check = self.check_redo()
        if not check.verdict.is_possible:
            raise IllegalMove(check.sentence)
        return self.play(*self._undone[-1])

    @property
    def moves_worth_asking(self) -> list[str]:
        """The answers to the open question, without those that are the same but dearer."""
        return [option.id for option in self._worth_asking] if self._person_to_act else []

    @property
    def default_move(self) -> str | None:
        """Where the cursor starts: never on Pass, Force Workers or a move that can only cost."""
        if not self._person_to_act:
            return None
        return cautions.default_move(self.game, self._worth_asking)

    def only_costs(self, move: str) -> str:
        """Why a move on offer can only cost, or nothing."""
        return cautions.only_costs(self.game, self.game.decision.option(move))

    def blunders(self, move: str) -> list[Blunder]:
        """What is plainly wrong with a move on offer, for the coach to ask about."""
        return blunders(self.game, self.game.decision.option(move))

    @property
    def pass_warnings(self) -> PassWarnings:
        """There are none unless a person may pass now."""
        may_pass = self._person_to_act and self.game.decision.prompt == Prompt.ACTION
        return cautions.pass_warnings(self.game) if may_pass else PassWarnings()

    @property
    def digest(self) -> list[Turn]:
        """What the others did since the last choice that `front_seat` made before this turn.

        It is empty during a playback, which it would give away.
        """
        game, seat = self.game, self.front_seat
        if self.playback:
            return []
        acting = not game.over and game.decision.seat == seat
        earlier = reversed(range(turn_start(game) if acting else len(game.history)))
        own = (n for n in earlier if game.history[n].decision.seat == seat and self._was_chosen(n))
        return digest(game, seat, next(own, 0))

    def _changed(self) -> None:
        """The game has gone on, or back."""

    @property
    def _person_to_act(self) -> bool:
        return not (self.over or self.computer_to_act or self.onlooker)

    @property
    def _worth_asking(self) -> list[Option]:
        """It may take many previews, so it is worked out once for each question."""
        if self._offered[0] is not self.game.decision:
            self._offered = self.game.decision, worth_asking(self.game)
        return self._offered[1]

    def _due_answer(self) -> str | None:
        if not (self.automatic and self._person_to_act):
            return None
        option = automatic_answer(self.game, self._worth_asking)
        return option.id if option else None

    def _was_chosen(self, index: int) -> bool:
        """Whether a person had a choice at this move. Worked out anew, so a save need not say."""
        if self.game.history[index].decision.seat not in self.people:
            return False
        move, (known, chosen) = self.game.history[index], self._chosen.get(index, (None, False))
        if known is not move:
            chosen = not self.automatic or automatic_answer(self.game.after(index)) is None
            self._chosen[index] = move, chosen
        return chosen

    def _last_waypoints(self, events: int) -> list[tuple[State, int]]:
        """The last move's, counted within so many events that end with its own."""
        offset = events - len(self.game.history[-1].events)
        return [(state, offset + count) for state, count in self.game.waypoints]
