"""What `settings.toml` and `progress.toml` may hold. The first screen waits for this file."""

from collections.abc import Sequence
from typing import Any, Final, Literal, NamedTuple, TypeAlias, get_args, get_origin

from anachrony_tui.storage.files import UnreadableError
from anachrony_tui.storage.toml import shown

VERSION: Final = 1
Pace: TypeAlias = Literal["normal", "step", "instant"]
_SWITCH: Final = {
    **dict.fromkeys(("true", "t", "yes", "y", "on", "1", "1.0"), True),
    **dict.fromkeys(("false", "f", "no", "n", "off", "0", "0.0"), False),
}


class Settings(NamedTuple):
    theme: Literal["dark", "light"] = "dark"
    ascii: bool = False
    animation: bool = True
    pace: Pace = "normal"
    confirmations: bool = True
    coach: Literal["first-game", "on", "off"] = "first-game"


class Progress(NamedTuple):
    """The lessons done, the puzzles solved and the tips told."""

    lessons: Sequence[str] = ()
    puzzles: Sequence[str] = ()
    tips: Sequence[str] = ()


def tidy(key: str) -> str:
    return key.strip().lower()


def checked(
    model: type[Settings | Progress], table: dict[str, Any]
) -> tuple[dict[str, Any], dict[str, str]]:
    """The values that fit, and what is wrong with each that does not, by their proper names."""
    values, problems = {}, {}
    for written, value in table.items():
        key = tidy(written)
        if key == "version" and value not in (VERSION, str(VERSION)):
            raise UnreadableError(f"its version is not {VERSION}")
        if key in model._fields:
            try:
                values[key] = _value(model.__annotations__[key], value)
            except ValueError as error:
                problems[key] = f"{shown(written)}: {error}"
    return values, problems


def _value(kind: Any, value: object) -> object:
    if get_origin(kind) is Sequence:
        if isinstance(value, list) and all(isinstance(each, str) for each in value):
            return value
        raise ValueError('expected a list like ["one", "two"]')
    if isinstance(value, dict | list):
        raise ValueError("expected one value, not a list or a table")
    word = "-".join(str(value).lower().replace("_", " ").split())
    if word in get_args(kind):
        return word
    if word in _SWITCH and kind is bool:
        return _SWITCH[word]
    if word in _SWITCH and "off" in get_args(kind):
        return "on" if _SWITCH[word] else "off"
    expected = " or ".join(f'"{each}"' for each in get_args(kind)) or "true or false"
    raise ValueError(f'expected {expected}, not "{shown(str(value))}"')
