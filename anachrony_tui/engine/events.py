"""What happened, as data."""

from typing import NamedTuple

ONLY_CHOICE = "only-choice"
"""The kind of event that stands for a question with one answer."""


class Event(NamedTuple):
    """Who did what, what it changed in their stock, and which tile or rule caused it."""

    kind: str
    seat: int | None = None
    about: tuple[str | int, ...] = ()
    changes: tuple[tuple[str, int], ...] = ()
    cause: str = ""
