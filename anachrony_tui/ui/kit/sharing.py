"""Little changes from one move to the next, so most blocks need not be measured or drawn again."""

from abc import ABCMeta
from collections.abc import Hashable, Iterable
from typing import Any, Final

_KEPT: Final = 4000


class _OneOfAKindError(Exception):
    """An argument is a block that may change, so what holds it cannot be shared either."""


class Sharing(ABCMeta):
    """A class with `shared` set gives back the same instance for the same arguments."""

    shared = False
    _recent: dict[Hashable, Any] = {}  # noqa: RUF012
    _older: dict[Hashable, Any] = {}  # noqa: RUF012

    def __call__(cls, *args: Any, **named: Any) -> Any:
        if not cls.shared:
            return super().__call__(*args, **named)
        try:
            key = (cls, _frozen(args), _frozen(named) if named else None)
        except _OneOfAKindError:
            made = super().__call__(*args, **named)
            made.shared = False
            return made
        if (made := Sharing._recent.get(key)) is None:
            made = Sharing._older.get(key) or super().__call__(*args, **named)
            if len(Sharing._recent) >= _KEPT:
                Sharing._older, Sharing._recent = Sharing._recent, {}
            Sharing._recent[key] = made
        return made


def _frozen(values: Any) -> Hashable:
    frozen: list[Hashable] = []
    each: Iterable[Any] = values.items() if type(values) is dict else values
    for value in each:
        kind = type(value)
        if kind is list and value and isinstance(value[0], tuple):  # a phrase
            frozen.append(tuple(value))
        elif kind in (list, tuple, dict):
            frozen.append(_frozen(value))
        elif isinstance(kind, Sharing) and not value.shared:
            raise _OneOfAKindError
        else:
            frozen.append(value)
    return tuple(frozen)
