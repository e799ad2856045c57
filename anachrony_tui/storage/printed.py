"""A player's own `printed.toml`."""

import tomllib

from anachrony_tui.printed import Printed, PrintedError, overridden, shipped
from anachrony_tui.storage.files import UnreadableError, read_text
from anachrony_tui.storage.places import printed_file


def printed_in_force() -> Printed:
    """The shipped values with the player's in their place. PrintedError names file and key."""
    path = printed_file()
    if not path.exists():
        return shipped()
    try:
        return overridden(tomllib.loads(read_text(path).replace("\r\n", "\n").replace("\r", "\n")))
    except (UnreadableError, tomllib.TOMLDecodeError, PrintedError) as error:
        raise PrintedError(f"{path}: {error}") from error
    except RecursionError as error:
        raise PrintedError(f"{path}: it is nested too deeply") from error
