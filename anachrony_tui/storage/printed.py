"""A player's own `printed.toml`."""

import os
from typing import Any

from anachrony_tui.printed import Printed, PrintedError, overridden, shipped, without_absent
from anachrony_tui.storage.files import UnreadableError
from anachrony_tui.storage.places import printed_file, progress_file, settings_file
from anachrony_tui.storage.settings import Progress, Settings, tidy
from anachrony_tui.storage.toml import entries, parsed, read_lines


def printed_in_force() -> Printed:
    """The shipped values with the player's in their place. PrintedError names file and key."""
    return read_printed()[0]


def read_printed() -> tuple[Printed, list[str]]:
    """The values in force, and the file's tables that no installed module has."""
    path = printed_file()
    if not os.path.lexists(path):
        return shipped(), []
    try:
        changes, absent = without_absent(parsed(read_lines(path)))
        _refuse_settings(changes)
        return overridden(changes, bounded=True), absent
    except (UnreadableError, PrintedError) as error:
        raise PrintedError(f"{path}: {error}") from error


def _refuse_settings(changes: dict[str, Any]) -> None:
    for keys, _ in entries(changes):
        key = tidy(keys[-1])
        for model, home in ((Settings, settings_file()), (Progress, progress_file())):
            if key in model._fields:
                raise PrintedError(f"{key}: it belongs in {home}")
