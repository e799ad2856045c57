"""The `needs` mark, which skips a test when a module that it plays with has been removed."""

import json
from functools import cache
from pathlib import Path

import pytest

from anachrony_tui.modules.registry import FOLDER_OF

needs = pytest.mark.needs
_KEPT = Path(__file__).parent.parent / "assets/saves"
_NO_AUTOMA = ("human", "random", "greedy", "easy", "normal", "hard", "master")


def named_by(save):
    """The modules and automas of a saved game."""
    setup = json.loads(save.read_text(encoding="utf-8"))["game"]["setup"]
    players = [seat.get("player", "human") for seat in setup["seats"]]
    # A switch that works without its module is named after it.
    switches = [key.partition("_")[0] for key, on in setup.items() if on is True and "_" in key]
    return [
        *setup.get("modules", ()),
        *(player for player in players if player not in _NO_AUTOMA),
        *(id_ for id_ in switches if id_ not in ("flat", "close")),
    ]


def saved(save, *values):
    """A row of a test's table that needs whatever a saved game does."""
    return pytest.param(*(values or [save]), id=save.stem, marks=needs(*named_by(save)))


@cache
def _ever_known():
    return {id_ for save in _KEPT.glob("*.json") for id_ in named_by(save)}


def missing(ids):
    """Those that have been removed. A kept game names every module, so any other id is a typo."""
    absent = [id_ for id_ in ids if id_ not in FOLDER_OF]
    if unknown := [id_ for id_ in absent if id_ not in _ever_known()]:
        raise LookupError(f"needs({unknown[0]!r}): no such module is registered or in a kept game")
    return absent
