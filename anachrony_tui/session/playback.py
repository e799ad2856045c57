"""The automa's turns happen at once; this lays them out to be shown one by one."""

from collections.abc import Sequence
from itertools import pairwise
from typing import ClassVar, NamedTuple, Self

from anachrony_tui.engine.events import Event
from anachrony_tui.game.game import Game
from anachrony_tui.model.state import State
from anachrony_tui.rules.events import PhaseBegan
from anachrony_tui.rules.phases.action_rounds import ACTIONS_STAGE


class Frame(NamedTuple):
    """A pause before the automa's first turn, or after any of them."""

    waypoint: int  # an index into the game's
    events_left: int  # how many at the end of the log are still to come
    turn: Sequence[Event]  # the turn just taken; none before the first


class Playback:
    """The frames that are still to be shown, and the events on either side of them."""

    BEFORE_ROLL: ClassVar[float] = 0.4
    AFTER_TURN: ClassVar[float] = 1.6

    def __init__(self, frames: list[Frame], events: Sequence[Event]) -> None:
        self._frames = frames
        self.before = list(events[: len(events) - frames[0].events_left])
        self.after = list(events[len(events) - frames[-1].events_left :])
        self.ends_the_rounds = any(isinstance(event.payload, PhaseBegan) for event in self.after)

    @classmethod
    def of(cls, game: Game, events: Sequence[Event]) -> Self | None:
        """The frames of the last move, with which `events` end, if the automa acted in it."""
        last = game.history[-1].events if events and game.history else ()
        frames: list[Frame] = []
        for index, ((before, start), (after, end)) in enumerate(pairwise(game.waypoints)):
            if start < end <= len(last) and _is_turn(before, after, game.rules.automa_seat):
                frames = frames or [Frame(index, len(last) - start, ())]
                frames.append(Frame(index + 1, len(last) - end, last[start:end]))
        return cls(frames, events) if frames else None

    @property
    def frame(self) -> Frame:
        return self._frames[0]

    @property
    def seconds(self) -> float:
        return self.AFTER_TURN if self.frame.turn else self.BEFORE_ROLL

    def step(self) -> bool:
        """Go to the next frame, if there is one."""
        if len(self._frames) == 1:
            return False
        del self._frames[0]
        return True


def _is_turn(before: State, after: State, seat: int | None) -> bool:
    """Whether a step was that seat's in the Action rounds, and not its pass."""
    acting = before.stage == after.stage == ACTIONS_STAGE
    return acting and before.waiting[0] == seat and seat in after.waiting
