"""Anachrony in a terminal. The names here are the public API; see docs/api.md.

They are imported on first use, so that `anachrony --help` does not wait for pydantic.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from anachrony_tui.game.errors import IllegalMove, SaveError, SetupError
    from anachrony_tui.game.game import Game
    from anachrony_tui.game.setup import Seat, Setup
    from anachrony_tui.storage.saves import load, save

__all__ = ["Game", "IllegalMove", "SaveError", "Seat", "Setup", "SetupError", "load", "save"]

_HOMES = {
    "game.errors": ("IllegalMove", "SaveError", "SetupError"),
    "game.game": ("Game",),
    "game.setup": ("Seat", "Setup"),
    "storage.saves": ("load", "save"),
}


def __getattr__(name: str) -> object:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{home}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
