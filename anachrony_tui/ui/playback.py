"""The Chronobot's turns happen at once; this lays them out to be shown one by one."""

from collections.abc import Sequence
from itertools import pairwise
from typing import ClassVar, NamedTuple

from anachrony_tui.engine.events import Event
from anachrony_tui.game.game import Game
from anachrony_tui.model.state import State
from anachrony_tui.modules.solo.rules.board import Bot
from anachrony_tui.rules.vocabulary import EventKind


class Frame(NamedTuple):
    state: State
    events_left: int  # how many at the end of the log are still to come
    turn: Sequence[Event]  # the turn just taken; none while it is about to roll


class Playback:
    BEFORE_ROLL: ClassVar[float] = 0.4
    AFTER_TURN: ClassVar[float] = 1.6

    def __init__(self, frames: list[Frame], events: Sequence[Event]) -> None:
        self._frames = frames
        self.before = list(events[: len(events) - frames[0].events_left])
        self.after = list(events[len(events) - frames[-1].events_left :])
        self.ends_the_rounds = any(event.kind == EventKind.PHASE for event in self.after)

    @classmethod
    def of(cls, game: Game, events: Sequence[Event]) -> "Playback | None":
        """The frames of the last move, if the Chronobot acted in it."""
        frames: list[Frame] = []
        for (before, start), (after, end) in pairwise(game.waypoints):
            if start < end <= len(events) and events[start].kind in (Bot.TURN, Bot.LAST_TRIP):
                frames = frames or [Frame(before, len(events) - start, ())]
                frames.append(Frame(after, len(events) - end, events[start:end]))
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
