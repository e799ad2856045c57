"""The solo set-ups that the modules' `challenges.toml` name: the ladder's, and the daily game's."""

import tomllib
from functools import cache
from typing import Any

from pydantic import BaseModel, ConfigDict

from anachrony_tui.game.setup import HUMAN, Seat, Setup
from anachrony_tui.modules.registry import data_files
from anachrony_tui.modules.spec import SetupOption, Value


class Challenge(BaseModel):
    """An opponent and some modules, under a name."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    name: str
    opponent: dict[str, Any]  # the fields of its `Seat`
    modules: tuple[str, ...] = ()

    @property
    def has_leader(self) -> bool:
        seat = Seat(**self.opponent)
        assert seat.automa
        return not any(choice.no_leader for choice in seat.automa.chosen(seat.options))

    def setup(self, own: Seat, **options: Any) -> Setup:
        """SetupError if it needs a module that is not installed."""
        return Setup(seats=[Seat(**self.opponent), own], modules=self.modules, **options)


class Rung(Challenge):
    """A step of the ladder."""

    about: str
    twist: str = ""  # what its options come to, where there is no room to list them

    def is_met_by(self, setup: Setup) -> bool:
        """Whether a person plays this opponent there, with every option at least as hard."""
        found = next((each for each in setup.seats if each.player == self.opponent["player"]), None)
        if not found or not found.automa or set(setup.modules) != set(self.modules):
            return False
        return any(seat.player == HUMAN for seat in setup.seats) and all(
            _as_hard(each, getattr(found, each.key), self.opponent.get(each.key, each.default))
            for each in found.automa.options
        )


class Daily(Challenge):
    """One of those that take turns on a day of the week."""

    weekday: int  # from 1 for Monday


def _as_hard(option: SetupOption, played: Value, wanted: Any) -> bool:
    """An automa's switches make it harder, and its choices are listed easiest first."""
    if isinstance(played, tuple):
        return set(played) >= set(wanted)
    order: list[Value] = [False, True, *option.choices]
    return order.index(played) >= order.index(wanted)


def _tables(name: str) -> list[dict[str, Any]]:
    texts = (file.read_text(encoding="utf-8") for file in data_files("challenges.toml").values())
    return [table for text in texts for table in tomllib.loads(text).get(name, [])]


@cache
def rungs() -> list[Rung]:
    """Easiest first."""
    return [Rung(**table) for table in _tables("ladder")]


@cache
def dailies() -> list[Daily]:
    return [Daily(**table) for table in _tables("daily")]
