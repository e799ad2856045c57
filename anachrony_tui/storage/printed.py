"""A player's own `printed.toml`."""

import os

from anachrony_tui.printed import Printed, PrintedError, overridden, shipped
from anachrony_tui.storage.files import UnreadableError, read_toml
from anachrony_tui.storage.places import printed_file


def printed_in_force() -> Printed:
    """The shipped values with the player's in their place. PrintedError names file and key."""
    path = printed_file()
    try:
        return overridden(read_toml(path)) if os.path.lexists(path) else shipped()
    except (UnreadableError, PrintedError) as error:
        raise PrintedError(f"{path}: {error}") from error
