"""A save's keys are fixed. If a field is renamed, annotate it with `SavedAs` and its old key."""

import json
from functools import cache
from pathlib import Path
from typing import get_args

import pytest

from anachrony_tui.game.encoding import fields_of
from anachrony_tui.model.state import State
from tests.invariants import KINDS, varied_game

KEPT = Path(__file__).parent.parent.parent / "assets/version-2-keys.json"


def keys_of(kind):
    """Each key of a record and of the records within it, as `players.tiles.id`."""
    if fields := fields_of(kind):
        return [
            each
            for key, (_, inner) in fields.items()
            for each in [f"{key}.{rest}" for rest in keys_of(inner)] or [key]
        ]
    return [key for inner in get_args(kind) for key in keys_of(inner)]


@cache
def records():
    games = (varied_game(seed, kind) for kind in KINDS for seed in range(60))
    return {"": State} | {part.key: type(part.start) for game in games for part in game.rules.parts}


@pytest.mark.parametrize(("key", "kept"), json.loads(KEPT.read_text(encoding="utf-8")).items())
def test_no_key_is_lost(key, kept):
    kind = records().get(key) or pytest.skip("its module is not installed")
    assert set(kept.split()) <= set(keys_of(kind))
