"""What a game remembers. None of it ever changes, so forks share it."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from anachrony_tui.engine.decision import Decision, Option
from anachrony_tui.engine.events import Event
from anachrony_tui.model.state import State

Outcomes: TypeAlias = tuple[tuple[str, str], ...]
"""Rolls and reveals, by name."""


@dataclass(slots=True)
class Checkpoint:
    """The state as a step began, never changed again, and how many moves led to it."""

    state: State
    moves: int
    outcomes: int = 0  # how many of the last of those moves came before it


@dataclass(slots=True)
class Move:
    """An answer, and all that followed from it up to the next question."""

    checkpoint: Checkpoint
    decision: Decision
    option: Option
    outcomes: Outcomes
    events: tuple[Event, ...]
    step_ends: tuple[int, ...]  # how many of the events came before each of its checkpoints


class Origin(NamedTuple):
    """Where undo stops: a position, what led up to it, and what it led to unasked."""

    state: State
    earlier_moves: tuple[str, ...] = ()
    earlier_events: tuple[Event, ...] = ()
    events: tuple[Event, ...] = ()
    outcomes: Outcomes = ()
