"""Who is at the keyboard, and what the screen may show them."""

from collections.abc import Sequence
from typing import NamedTuple

from anachrony_tui.engine.events import Event
from anachrony_tui.game.game import Game
from anachrony_tui.game.setup import HUMAN
from anachrony_tui.game.view import SeatView
from anachrony_tui.session.playback import Frame, Playback
from anachrony_tui.text.names import Cast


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
    """A game at the keyboard. By itself it is not saved, as for a lesson."""

    def __init__(self, game: Game, label: str = "", people: Sequence[int] | None = None) -> None:
        self.game, self.label = game, label
        self.onlooker = False  # as in the replay of a game that its players will go on with
        seats = game.setup.seats
        self.cast = Cast([(seat.name or "", seat.path or "") for seat in seats])
        humans = [n for n, seat in enumerate(seats) if seat.player == HUMAN]
        self.people = tuple(humans if people is None else people)
        self.playback: Playback | None = None
        self._curtained: int | None = None

    @property
    def view(self) -> SeatView:
        """The game for `viewer`; during a playback, as it stood at the frame being shown."""
        view = self.view_for(self.viewer)
        if frame := self.frame:
            return view.earlier(self.game, frame.waypoint, frame.events_left)
        return view

    def view_for(self, seat: int | None) -> SeatView:
        """The screen must put up a curtain before it shows this, unless `seat` is `viewer`."""
        return SeatView.of(self.game, seat)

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
            can_redo=False,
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
    def can_step_back(self) -> bool:
        """Whether the seat to act gave the last answer of the step under way."""
        last = self.game.step_moves[-1:]
        return any(move.decision.seat == self.game.decision.seat for move in last)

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
        self.playback = None if pace == "instant" else Playback.of(self.game, happened)
        return self.playback.before if self.playback else list(happened)

    def end_playback(self) -> list[Event]:
        """Skip to the present, and give the events that followed the last frame."""
        playback, self.playback = self.playback, None
        return playback.after if playback else []
