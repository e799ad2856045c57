"""Reads the positions of version 1 saves, which wrote each record as a bare list."""

from collections.abc import Mapping
from typing import Any, Final

from anachrony_tui.model.parts import DECK_1, STACKS_1, Layout
from anachrony_tui.rules.core import Ruleset

_PLACEMENT: Final[Layout] = dict.fromkeys(("seat", "worker", "fate", "moved", "pilot"))
_TILE: Final[Layout] = dict.fromkeys(("id", "spots"))
_WARP: Final[Layout] = dict.fromkeys(("era", "tile", "on"))
_ERA: Final[Layout] = dict.fromkeys(("era", "superproject", "builder"))


def upgraded(rules: Ruleset, old: Mapping[str, Any]) -> dict[str, Any]:
    parts = [(part.key, part.version_1) for part in rules.parts if part.version_1]
    state = {
        **old,
        "players": [_player(player) for player in old["players"]],
        "timeline": _named([_ERA], old["timeline"]),
        "decks": _each(DECK_1, old["decks"]),
        "stacks": _each(STACKS_1, old["stacks"]),
        "hexes": _each([_PLACEMENT], old["hexes"]),
        "parts": {key: _named(was.layout, old["parts"][was.key]) for key, was in parts},
    }
    for _, was in parts:
        if was.mend:
            was.mend(state)
    return state


def _player(old: Mapping[str, Any]) -> dict[str, Any]:
    return {
        **old,
        "spaces": _each(_PLACEMENT, old["spaces"]),
        "tiles": _named([_TILE], old["tiles"]),
        "anomalies": _named([_TILE], old["anomalies"]),
        "warps": _named([_WARP], old["warps"]),
    }


def _each(layout: Layout, values: Mapping[str, Any]) -> dict[str, Any]:
    return {key: _named(layout, value) for key, value in dict(values).items()}


def _named(layout: Layout, value: Any) -> Any:
    if layout is None:
        return value
    if isinstance(layout, list):
        return [_named(layout[0], each) for each in value]
    # The fields that a record gained last may be missing.
    return {key: _named(layout[key], each) for key, each in zip(layout, value, strict=False)}
