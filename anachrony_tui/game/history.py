"""What a game remembers. All of it is immutable, so forks share it."""

from typing import NamedTuple, TypeAlias

from anachrony_tui.engine.decision import Decision, Option
from anachrony_tui.engine.events import Event
from anachrony_tui.model.state import State

Outcomes: TypeAlias = tuple[tuple[str, str], ...]
"""Rolls and reveals, by name."""


class Checkpoint(NamedTuple):
    """The state as a step began, never changed again, and how many moves led to it."""

    state: State
    moves: int


class Move(NamedTuple):
    """An answer, and all that followed from it up to the next question."""

    checkpoint: Checkpoint
    decision: Decision
    option: Option
    outcomes: Outcomes
    events: tuple[Event, ...]


class Origin(NamedTuple):
    """Where undo stops: a position, what led up to it, and what it led to unasked."""

    state: State
    earlier_moves: tuple[str, ...] = ()
    earlier_events: tuple[Event, ...] = ()
    events: tuple[Event, ...] = ()
    outcomes: Outcomes = ()
