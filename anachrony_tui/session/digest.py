"""What the others have done since a person's last turn."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from anachrony_tui.engine.events import Event
from anachrony_tui.game.game import Game
from anachrony_tui.rules.core import Ruleset
from anachrony_tui.rules.events import Warped
from anachrony_tui.session.automatic import reported
from anachrony_tui.session.undo import is_free_action
from anachrony_tui.text import targets
from anachrony_tui.text.log import Entry, entries


class Turn(NamedTuple):
    """One turn with its Free Actions, or a seat's share of another phase."""

    seat: int | None  # none for what was nobody's doing, such as the Impact
    entries: list[Entry]
    places: tuple[targets.Target, ...]


def digest(game: Game, seat: int, start: int) -> list[Turn]:
    """From the move at an index of the history onwards, oldest first."""
    turns = []
    for events in _by_turn(game, start):
        for actor, group in groupby(events, key=lambda event: event.seat):
            run = list(group)
            lines = [entry for entry in entries(game.rules, run) if not entry.heading]
            if lines and actor != seat:
                places = (place for event in run for place in places_of(game.rules, event))
                turns.append(Turn(actor, lines, tuple(dict.fromkeys(places))))
    return turns


def _by_turn(game: Game, start: int) -> Sequence[list[Event]]:
    """One move may hold many of an automa's turns."""
    turns: list[list[Event]] = [[]]
    for move in game.history[start:]:
        events, done = reported(move), 0
        goes_on = is_free_action(game.history[move.checkpoint.moves])
        for end in () if goes_on else move.step_ends:
            turns[-1] += events[done:end]
            turns.append([])
            done = end
        turns[-1] += events[done:]
    return turns


def places_of(rules: Ruleset, event: Event) -> Iterator[targets.Target]:
    """By the names of the payload's fields, so that a module's events need no table."""
    payload = event.payload
    if isinstance(payload, Warped) and event.seat is not None:
        yield from (targets.Warp(event.seat, tile) for tile in payload.tiles)
    for field, value in vars(payload).items():
        if field == "space" and any(value in each.by_id for each in rules.main_actions.values()):
            yield targets.Space(value)
        elif field == "action" and value in rules.main_actions:
            yield targets.Action(value)
        elif field in ("action", "tile", "card", "superproject") and value in rules.components:
            yield targets.Tile(value)
        elif field == "era":
            yield targets.Era(value)
