"""How a module declares its share of a position, and how any record is named in a save."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple, TypeAlias

from anachrony_tui.engine.mask import Mask
from anachrony_tui.model.state import State

Layout: TypeAlias = "dict[str, Layout] | list[Layout] | None"
"""How version 1 of saves wrote a value: a record's keys in order, a list of them, or as it is."""
DECK_1: Final[Layout] = dict.fromkeys(("name", "pool", "top", "under"))
STACKS_1: Final[Layout] = {"primary": DECK_1, "secondary": None}


class SavedAs(NamedTuple):
    """Annotate a renamed field with this, so that it keeps the key it has in players' files."""

    key: str


class Version1(NamedTuple):
    """Where and how version 1 of saves held a part. `mend` then changes the position's data."""

    key: str
    layout: Layout
    mend: Callable[[dict[str, Any]], None] | None = None


@dataclass(frozen=True, kw_only=True)
class Part:
    """A module's share of a position: a NamedTuple, read by `State.part` and replaced by `put`."""

    key: str  # in saves, for good
    start: tuple[Any, ...]
    # Each field that not every seat may know, and its value under a mask. A Deck hides its own.
    secret: Mapping[str, Callable[[State, Mask], object]]
    version_1: Version1 | None = field(default=None, repr=False)
