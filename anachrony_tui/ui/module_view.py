"""What a module adds to the table. Its folder's `ui` exposes one `ModuleView`, as `VIEW`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from anachrony_tui.engine.decision import Option, Refusal
from anachrony_tui.engine.events import Event
from anachrony_tui.modules import registry
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.text.phrase import Part, Phrase, say
from anachrony_tui.text.targets import Target

if TYPE_CHECKING:
    from anachrony_tui.ui.screens.moments import Moment
    from anachrony_tui.ui.view import View
    from anachrony_tui.ui.widgets.module_panel import ModulePanel
    from anachrony_tui.ui.widgets.panel import Panel


class InspectGroup(NamedTuple):
    """A heading of the Inspect list, and what is under it."""

    section: Literal["offers", "cards", "boards"]
    title: str
    places: Sequence[Target]


def _nothing(*_: object) -> Phrase:
    return []


@dataclass(frozen=True, kw_only=True)
class AutomaView:
    """An automa's board, and how its turns are shown."""

    board: type[Panel]
    next_roll: Callable[[View, int], Phrase] = _nothing  # one line of this width
    places: Callable[[View], Iterable[Target]] = lambda view: ()  # for Inspect
    places_of_turn: Callable[[View], Sequence[Target]] = lambda view: ()  # to light up


@dataclass(frozen=True, kw_only=True)
class ModuleView:
    """Keys, the legend and `tile_brief` hold in any game; the rest only when `in_play`."""

    in_play: Callable[[RuleContext], bool]
    panels: Sequence[type[ModulePanel]] = ()
    automa: AutomaView | None = None

    # On the base panels.
    marks: Callable[[RuleContext, Target], Phrase] = _nothing
    tile_brief: Callable[[RuleContext, str], Phrase] = _nothing  # in place of the usual one
    board_note: Callable[[RuleContext, bool], Phrase] = _nothing  # with room for labels, or not
    news: Callable[[View], Part] = _nothing  # of the last move, for the key bar
    timeline_note: Callable[[View], Phrase] = _nothing
    timeline_rows: Mapping[str, Callable[[View, int], Phrase]] = field(default_factory=dict)

    # Keys and the menu of answers.
    action_keys: Mapping[str, str] = field(default_factory=dict)  # by Action
    key_groups: Mapping[str, str] = field(default_factory=dict)  # each list's label, by its key
    group_of: Callable[[RuleContext, Option], str] = lambda ctx, option: ""
    key_help: Mapping[str, str] = field(default_factory=dict)  # a word for each of its keys
    legend: Sequence[Part] = ()
    action_prompts: Sequence[str] = ()  # answered with the Actions' letters
    numbered_prompts: Sequence[str] = ()  # whose answers are digits already
    # Given an answer, why it is refused, and the key of the open list.
    menu_note: Callable[[RuleContext, Option, Refusal | None, str], Part | None] = lambda *_: None
    warp_notes: Callable[[View], Iterable[tuple[Part, Target]]] = lambda view: ()

    moments: Callable[[View, Sequence[Event]], Iterable[Moment]] = lambda view, events: ()
    inspect_groups: Callable[[View], Iterable[InspectGroup]] = lambda view: ()
    # Rewrites the cards that Inspect lists for a seat.
    seat_cards: Callable[[View, int, list[Target]], list[Target]] = lambda view, seat, cards: cards
    secret_card: Callable[[int], Target] | None = None  # a seat reads it behind the curtain


@cache
def all_views() -> Sequence[ModuleView]:
    return registry.provided_by_all("ui", "VIEW")


def views_in_play(ctx: RuleContext) -> list[ModuleView]:
    return [each for each in all_views() if each.in_play(ctx)]


def marks(ctx: RuleContext, target: Target) -> Phrase:
    """What the modules draw beside something of this player's."""
    return say(*(each.marks(ctx, target) for each in views_in_play(ctx)))
