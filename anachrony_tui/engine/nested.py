"""Changes the values of one type, however deep they lie in immutable data."""

from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")
V = TypeVar("V")


def mapped(data: T, kind: type[V], change: Callable[[V], V]) -> T:
    """A copy of tuples and dicts in which every value of exactly this type is changed."""

    def visit(value: Any) -> Any:
        if type(value) is kind:
            return change(value)
        if isinstance(value, tuple):
            return tuple.__new__(type(value), map(visit, value))
        if isinstance(value, dict):
            return {key: visit(each) for key, each in value.items()}
        return value

    result: T = visit(data)
    return result
