"""Checks the fields that modules add to a `Setup`, and automas to a `Seat`."""

from collections.abc import Iterable, Mapping
from typing import Any

from anachrony_tui.game.errors import SetupError
from anachrony_tui.modules.spec import SetupOption, Spec, Value


def refuse_unknown(what: str, value: str, known: Iterable[str]) -> None:
    if value not in known:
        raise SetupError(f"there is no {what} {value!r}; choose from {', '.join(known)}")


def checked(
    given: Mapping[str, Any], specs: Iterable[Spec], in_play: Iterable[str]
) -> dict[str, Value]:
    """Every option of these specs, tidied, with its default if it was not given.

    Of two options with one key, that of the spec in play counts.
    """
    owners: dict[str, tuple[Spec, SetupOption]] = {}
    for spec in specs:
        for option in spec.options:
            if spec.id in in_play or option.key not in owners:
                owners[option.key] = spec, option
    values = {}
    for key, (spec, option) in owners.items():
        value = _tidied(option, given.get(key, option.default))
        if value != option.default and option.misplaced and spec.id not in in_play:
            raise SetupError(option.misplaced)
        if spec.id in in_play or not spec.own_options:
            values[key] = value
    for key in given.keys() - owners.keys():
        raise SetupError(f"{key}: there is no such option")
    return values


def without_absent_options(
    stored: Mapping[str, Any], fields: Iterable[str], specs: Iterable[Spec]
) -> dict[str, Any]:
    """Drops the options of modules that are not installed.

    Only a switch that is on can matter without its module, so that stays to be refused.
    """
    known = {*fields, *(option.key for spec in specs for option in spec.options)}
    return {key: value for key, value in stored.items() if key in known or value is True}


def _tidied(option: SetupOption, value: object) -> Value:
    if isinstance(option.default, bool):
        if not isinstance(value, bool):
            raise SetupError(f"{option.key}: expected True or False")
        return value
    if isinstance(option.default, str):
        return _choice(option, value)
    if isinstance(value, str) or not isinstance(value, Iterable):
        raise SetupError(f"{option.key}: expected a list")
    return tuple(_choice(option, each) for each in value)


def _choice(option: SetupOption, value: object) -> str:
    choice = str(value).strip().lower()
    refuse_unknown(option.noun, choice, option.choices)
    return choice
