"""What happened, as data."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from functools import lru_cache
from typing import (
    Any,
    ClassVar,
    NamedTuple,
    Self,
    TypeAlias,
    TypeVar,
    dataclass_transform,
    get_origin,
)

from typing_extensions import override

P = TypeVar("P", bound="Payload")
About: TypeAlias = tuple[str | int, ...]


@dataclass_transform()
class Payload:
    """The particulars of one kind of event. Each subclass is made a dataclass.

    Saves and the API hold the fields in order as `Event.about`, so the kind and the order are
    fixed. A field is a str, an int, a bool or an enum; the last may be a tuple, which is spread.
    Payloads that share a kind differ in length, or in the words `before` or `after` the fields.
    """

    kind: ClassVar[str]
    _before: ClassVar[About]
    _after: ClassVar[About]
    _types: ClassVar[tuple[Any, ...]]
    _spread: ClassVar[Any]  # the type of the items of a last field that is a tuple
    _plain: ClassVar[bool]
    _by_kind: ClassVar[dict[str, list[type["Payload"]]]] = {}

    @override
    def __init_subclass__(cls, *, kind: str, before: About = (), after: About = ()) -> None:
        types: list[Any] = [field.type for field in fields(dataclass(cls))]  # type: ignore[arg-type]
        cls._spread = types.pop().__args__[0] if types and get_origin(types[-1]) is tuple else None
        cls.kind, cls._before, cls._after, cls._types = kind, before, after, tuple(types)
        cls._plain = not (before or after or cls._spread or bool in types)
        cls._by_kind.setdefault(kind, []).append(cls)

    def about(self) -> About:
        if self._plain:
            return tuple(self.__dict__.values())
        values: list[Any] = [
            int(each) if type(each) is bool else each for each in self.__dict__.values()
        ]
        if self._spread:
            values += values.pop()
        return (*self._before, *values, *self._after)

    @classmethod
    def _read(cls, about: About) -> Self | None:
        """None if `about` is not of this payload's shape."""
        start, end = len(cls._before), len(about) - len(cls._after)
        if about[:start] != cls._before or about[end:] != cls._after:
            return None
        cut = start + len(cls._types) if cls._spread else end
        try:
            values = [type_(each) for type_, each in zip(cls._types, about[start:cut], strict=True)]
            if cls._spread:
                values.append(tuple(map(cls._spread, about[cut:end])))
        except ValueError:
            return None
        return cls(*values)


class Unknown(Payload, kind=""):
    """Stands for an event in a save that this version would not have written."""


class OnlyChoice(Payload, kind="only-choice"):
    """A question had one answer, so it was not asked."""

    prompt: str
    answer: str


class Event(NamedTuple):
    """Who did what, what it changed in their stock, and which tile or rule caused it."""

    kind: str
    seat: int | None = None
    about: About = ()
    changes: tuple[tuple[str, int], ...] = ()
    cause: str = ""

    @classmethod
    def of(cls, payload: Payload, seat: int | None = None) -> "Event":
        return cls(payload.kind, seat, payload.about())

    @property
    def payload(self) -> Payload:
        """`kind` and `about` as named, typed fields, to `match` on."""
        return _payload(self.kind, self.about)


@lru_cache(maxsize=4096)  # a screen reads the same few events again at every move
def _payload(kind: str, about: About) -> Payload:
    for candidate in Payload._by_kind.get(kind, ()):
        if payload := candidate._read(about):
            return payload
    return Unknown()


def payloads(events: Iterable[Event], of: type[P]) -> list[tuple[int | None, P]]:
    """The payloads of one class, each with its event's seat."""
    found = ((event.seat, event.payload) for event in events if event.kind == of.kind)
    return [(seat, payload) for seat, payload in found if isinstance(payload, of)]
