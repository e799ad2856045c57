"""The settings that the first screen needs, read without waiting for pydantic."""

from typing import NamedTuple

from anachrony_tui.storage.files import UnreadableError
from anachrony_tui.storage.places import settings_file
from anachrony_tui.storage.settings import Settings, checked
from anachrony_tui.storage.toml import read_lines, salvaged


class Look(NamedTuple):
    """The settings that decide how the screen is drawn."""

    theme: str = "dark"
    ascii: bool = False
    animation: bool = True


def first_look() -> Look:
    try:
        table, _ = salvaged(read_lines(settings_file()))
        values, _ = checked(Settings, table)
    except UnreadableError:  # SettingsFile reads it again, and reports the cause
        return Look()
    return Look(**{name: values[name] for name in Look._fields if name in values})
