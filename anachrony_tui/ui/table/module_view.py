"""What a module adds to the table. Its folder's `ui` exposes one `ModuleView`, as `VIEW`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from anachrony_tui.engine.events import Event
from anachrony_tui.modules import registry
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.text.phrase import Part, Phrase
from anachrony_tui.text.targets import Target
from anachrony_tui.ui.kit.block import Block

if TYPE_CHECKING:
    from anachrony_tui.ui.table.view import View


class InspectGroup(NamedTuple):
    """A heading of the Inspect list, and what is under it."""

    section: Literal["offers", "cards", "boards"]
    title: str
    places: Sequence[Target]


class ModuleBoard(NamedTuple):
    """A zone of its own. It gets a column of 30 cells or more, or else a page 80 cells wide."""

    id: str
    label: str  # on its tab
    draw: Callable[[View], Block]


class Moment(NamedTuple):
    """A roll or a reveal, shown over the table for a while. It never waits for a key."""

    title: str
    body: Block
    role: str = "key"


@dataclass(frozen=True, kw_only=True)
class ModuleView:
    """Any Action that none of its boards shows is drawn on the Main board or the player's."""

    in_play: Callable[[RuleContext], bool]
    boards: Sequence[ModuleBoard] = ()
    automa: Callable[[View], Block] | None = None  # in the place of the rivals
    automa_in_brief: Callable[[View], Block] | None = None  # for where that has no room
    # In the place of the Endgame Conditions.
    goals: Callable[[View], ModuleBoard | None] = lambda view: None
    score_notes: Callable[[View, str], Iterable[Block]] = lambda view, line: ()  # under that line

    # By Action. Keys that share a first letter, such as `v1` and `v2`, are a group.
    keys: Mapping[str, str] = field(default_factory=dict)
    groups: Mapping[str, str] = field(default_factory=dict)  # each one's name, by its letter
    action_prompts: Sequence[str] = ()  # answered with the Actions' keys
    numbered_prompts: Sequence[str] = ()  # whose answers are digits already

    # On the base zones. Marks go beside a player's tile, track, Exosuits or Endgame Condition.
    marks: Callable[[RuleContext, Target], Phrase] = lambda ctx, target: []
    era_lines: Callable[[View, int], Iterable[Block]] = lambda view, era: ()
    rival_lines: Callable[[View, int], Iterable[Block]] = lambda view, seat: ()
    picker_lines: Callable[[View], Iterable[Block]] = lambda view: ()  # what a question needs
    places_of: Callable[[View, Sequence[Event]], Iterable[Target]] = lambda view, events: ()

    moments: Callable[[View, Sequence[Event]], Iterable[Moment]] = lambda view, events: ()
    legend: Sequence[tuple[Part, str]] = ()  # each mark, and what it means
    inspect_groups: Callable[[View], Iterable[InspectGroup]] = lambda view: ()
    # Rewrites the cards that Inspect lists for a seat.
    seat_cards: Callable[[View, int, list[Target]], list[Target]] = lambda view, seat, cards: cards
    secret_card: Callable[[int], Target] | None = None  # a seat reads it behind the curtain
    parts: Sequence[ModuleView] = ()  # each is in play by a test of its own


@cache
def all_views() -> Sequence[ModuleView]:
    views: Sequence[ModuleView] = registry.provided_by_all("ui", "VIEW")
    return [each for view in views for each in (view, *view.parts)]


def views_in_play(ctx: RuleContext) -> list[ModuleView]:
    return [each for each in all_views() if each.in_play(ctx)]
