"""What the game asks, what may be answered, and why the rest may not."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")
DECLINE = "none"
"""The key of the answer that turns down an optional effect."""


@dataclass(slots=True, unsafe_hash=True)
class Option:
    """One legal answer. Its id is stable and names its prompt: `recruit:engineer`."""

    id: str
    key: str
    value: Any = field(repr=False, compare=False)


def options_of(prompt: str, choices: Mapping[str, Any]) -> list[Option]:
    return [Option(f"{prompt}:{key}", key, value) for key, value in choices.items()]


class Choices(dict[str, T]):
    """Choices that are asked again and again and never change, so their Options are kept."""

    def __init__(self, choices: Mapping[str, T]) -> None:
        super().__init__(choices)
        self._options: dict[str, list[Option]] = {}

    def options(self, prompt: str) -> list[Option]:
        options = self._options.get(prompt)
        if options is None:
            options = self._options[prompt] = options_of(prompt, self)
        return options


@lru_cache(maxsize=1024)
def named(names: tuple[str, ...]) -> Choices[str]:
    """Choices that are their own keys, with repeats merged."""
    return Choices({name: name for name in names})


class Refusal(NamedTuple):
    """The rule that forbids something, what is lacking, and what the rule is about."""

    rule: str
    shortfall: tuple[tuple[str, int], ...] = ()
    about: tuple[str | int, ...] = ()
    # The rest are filled in only when explaining.
    instead: tuple[tuple[tuple[str, int], ...], ...] = ()  # what each other way to pay lacks
    subject: str = ""  # which of several things to do this is about
    also: tuple["Refusal", ...] = ()

    @property
    def shortfalls(self) -> tuple[tuple[tuple[str, int], ...], ...]:
        return (self.shortfall, *self.instead)


class Refused(NamedTuple):
    """An answer that is not on offer."""

    option: Option
    refusal: Refusal
    position: int = 0  # among all the question's choices


class Secret(IntEnum):
    """How much of a question the other seats may not see."""

    NOTHING = 0
    OPTIONS = 1  # the answer is then made public
    ANSWER = 2  # and the options


@dataclass(slots=True)
class Decision:
    """A question for one seat. It holds no mutable state, so forks share it."""

    seat: int
    prompt: str
    options: tuple[Option, ...]
    about: Any = field(default=None, repr=False, compare=False)
    secret: Secret = Secret.NOTHING

    def option(self, id_: str) -> Option:
        for option in self.options:
            if option.id == id_:
                return option
        raise LookupError(f"{id_} is not an answer to {self.prompt}")
