"""Lets a coroutine stop at a question. No event loop is involved: the caller uses `send`."""

import types
from collections.abc import Callable, Coroutine, Generator, Mapping, Sequence
from typing import Any, Final, TypeAlias, TypeVar

from anachrony_tui.engine.chance import Chance
from anachrony_tui.engine.decision import (
    DECLINE,
    Choices,
    Decision,
    Option,
    Refusal,
    Refused,
    Secret,
    options_of,
)
from anachrony_tui.engine.events import Event, OnlyChoice

T = TypeVar("T")
Check: TypeAlias = Callable[[T], Refusal | None]
Step: TypeAlias = Coroutine[Any, Any, None]
_NOTHING: Final[tuple[str, Mapping[str, Any], None]] = ("", {}, None)


class DeadEndError(RuntimeError):
    """A rule asked a question that has no legal answer. This is always a fault in the rules."""


class Driver:
    """What a running step needs from outside: answers, chance and a place for events."""

    __slots__ = ("_asking", "asked", "chance", "events", "explaining", "recalled", "touched")

    def __init__(self, chance: Chance) -> None:
        self.chance = chance
        self.events: list[Event] = []
        self.asked: list[Decision] = []
        # A fork replays its step, but need not work out its parent's questions again.
        self.recalled: Sequence[Decision] = ()
        # Checks give a bare "no" unless somebody wants the shortfall.
        self.explaining = False
        # The seats that rules have had a hand on since the last checkpoint.
        self.touched: set[int] = set()
        self._asking: tuple[str, Mapping[str, Any], Check[Any] | None] = _NOTHING

    def begin_step(self, recalled: Sequence[Decision] = ()) -> None:
        self.asked = []
        self.recalled = recalled
        self._asking = _NOTHING

    @types.coroutine
    def ask(
        self,
        seat: int,
        prompt: str,
        choices: Mapping[str, Any],
        check: Check[Any] | None,
        about: object,
        optional: bool,
        always: bool,
        secret: Secret,
    ) -> Generator[Decision, Option, Any]:
        """The value of the chosen answer, or None if an optional question is declined."""
        if self.recalled and len(self.asked) < len(self.recalled):
            decision = self.recalled[len(self.asked)]
        else:
            if isinstance(choices, Choices):
                options = choices.options(prompt)
            else:
                options = options_of(prompt, choices)
            if check is not None:
                options = [option for option in options if check(option.value) is None]
            if optional:
                options = [*options, Option(f"{prompt}:{DECLINE}", DECLINE, None)]
            if not options:
                raise DeadEndError(prompt)
            decision = Decision(seat, prompt, tuple(options), about, secret)
        self.asked.append(decision)
        if len(decision.options) == 1 and not always:
            only = decision.options[0]
            if len(choices) > 1 and not optional and secret is not Secret.ANSWER:
                self.events.append(Event.of(OnlyChoice(prompt, only.key), seat))
            return only.value
        self._asking = (prompt, choices, check)
        answer = yield decision
        return answer.value

    def refused(self) -> list[Refused]:
        """The choices that the open question left out, each with its reason."""
        prompt, choices, check = self._asking
        if check is None:
            return []
        self.explaining = True
        try:
            return [
                Refused(option, refusal, position)
                for position, option in enumerate(options_of(prompt, choices))
                if (refusal := check(option.value)) is not None
            ]
        finally:
            self.explaining = False
