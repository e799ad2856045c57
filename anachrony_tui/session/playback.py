"""The automa's turns happen at once; this lays them out to be shown one by one."""

from collections.abc import Sequence
from itertools import pairwise
from typing import ClassVar, NamedTuple, Self

from anachrony_tui.engine.events import Event
from anachrony_tui.model.state import State
from anachrony_tui.rules.events import PhaseBegan
from anachrony_tui.rules.phases.action_rounds import ACTIONS_STAGE


class Frame(NamedTuple):
    """A pause before the automa's first turn, or after any of them."""

    events_left: int  # how many at the end of the log are still to come
    turn: Sequence[Event]  # the turn just taken; none before the first


class Playback:
    """The frames that are still to be shown, and the events on either side of them."""

    BEFORE_ROLL: ClassVar[float] = 0.4
    AFTER_TURN: ClassVar[float] = 1.6

    def __init__(self, frames: list[tuple[Frame, State]], events: Sequence[Event]) -> None:
        self._frames = frames
        self.before = list(events[: len(events) - frames[0][0].events_left])
        self.after = list(events[len(events) - frames[-1][0].events_left :])
        self.ends_the_rounds = any(isinstance(event.payload, PhaseBegan) for event in self.after)

    @classmethod
    def of(
        cls, waypoints: Sequence[tuple[State, int]], events: Sequence[Event], seat: int | None
    ) -> Self | None:
        """None if the automa in that seat took no turn. Waypoints count within `events`."""
        frames: list[tuple[Frame, State]] = []
        for (before, start), (after, end) in pairwise(waypoints):
            if 0 <= start < end and _is_turn(before, after, seat):
                frames = frames or [(Frame(len(events) - start, ()), before)]
                frames.append((Frame(len(events) - end, events[start:end]), after))
        return cls(frames, events) if frames else None

    @property
    def frame(self) -> Frame:
        return self._frames[0][0]

    @property
    def position(self) -> State:
        """With its secrets, so not for the screen."""
        return self._frames[0][1]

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
