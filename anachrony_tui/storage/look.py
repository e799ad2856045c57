"""The settings that the first screen needs, read without waiting for pydantic."""

from typing import NamedTuple

from anachrony_tui.storage.files import UnreadableError, read_toml, tidied
from anachrony_tui.storage.places import settings_file


class Look(NamedTuple):
    theme: str = "dark"
    ascii: bool = False
    animation: bool = True


def first_look() -> Look:
    try:
        table = tidied(read_toml(settings_file()))
    except UnreadableError:  # SettingsFile reads it again, and reports the cause
        return Look()
    return Look(**{name: table[name] for name in Look._fields if name in table})
