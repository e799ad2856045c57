"""Little changes from one move to the next, so most blocks need not be measured or drawn again."""

from abc import ABCMeta
from collections.abc import Hashable, Iterable
from typing import Any, Final

from anachrony_tui.text.phrase import Span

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
            key = (cls, *named, _frozen((*args, *named.values()) if named else args))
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


def _frozen(values: Iterable[Any]) -> Hashable:
    frozen: list[Hashable] = []
    for value in values:
        kind = type(value)
        if kind is list or kind is tuple:
            is_phrase = not value or type(value[0]) is Span
            value = tuple(value) if is_phrase else _frozen(value)
        elif kind is dict:
            value = _frozen(value.items())
        elif type(kind) is Sharing and not value.shared:
            raise _OneOfAKindError
        frozen.append(value)
    return tuple(frozen)
