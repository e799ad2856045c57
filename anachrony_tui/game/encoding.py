"""A position as plain data with named keys, and back."""

import dataclasses
from collections.abc import Mapping
from functools import cache
from types import UnionType
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from pydantic import TypeAdapter

from anachrony_tui.model.parts import SavedAs
from anachrony_tui.model.state import State
from anachrony_tui.rules.core import Ruleset


def encoded(rules: Ruleset, state: State) -> dict[str, Any]:
    parts = {part.key: state.parts[type(part.start)] for part in rules.parts}
    data: dict[str, Any] = _plain(dataclasses.replace(state, parts=parts))  # type: ignore[arg-type]
    return data


def decoded(rules: Ruleset, data: Mapping[str, Any]) -> State:
    """Raises ValidationError or LookupError for data that is not a position under these rules."""
    state: State = _validated(State, {**data, "parts": {}})
    for part in rules.parts:
        state.put(_validated(type(part.start), data["parts"][part.key]))
    return state


@cache
def fields_of(kind: Any) -> dict[str, tuple[str, Any]]:
    """The name and the type behind each key of a record. Any other type has none."""
    if not (hasattr(kind, "_fields") or dataclasses.is_dataclass(kind)):
        return {}
    fields = {}
    for name, hint in get_type_hints(kind, include_extras=True).items():
        marks = get_args(hint)[1:] if get_origin(hint) is Annotated else ()
        key = next((mark.key for mark in marks if isinstance(mark, SavedAs)), name)
        fields[key] = name, get_args(hint)[0] if marks else hint
    return fields


def _plain(value: Any) -> Any:
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items()}
    kind: type = type(value)
    if fields := fields_of(kind):
        return {key: _plain(getattr(value, name)) for key, (name, _) in fields.items()}
    return [_plain(each) for each in value]


def _validated(kind: type, data: Any) -> Any:
    return _adapter(kind).validate_python(_by_name(kind, data))


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _by_name(kind: Any, data: Any) -> Any:
    """With each key of a record turned into its field's name. pydantic refuses what is amiss."""
    inner = [each for each in get_args(kind) if each not in (..., type(None))]
    if isinstance(kind, UnionType):
        return _by_name(inner[0], data)
    if isinstance(data, dict) and (fields := fields_of(kind)):
        return {fields[key][0]: _by_name(fields[key][1], each) for key, each in data.items()}
    if isinstance(data, dict) and inner:
        return {key: _by_name(inner[-1], each) for key, each in data.items()}
    if isinstance(data, list) and len(inner) == 1:
        return [_by_name(inner[0], each) for each in data]
    return data
