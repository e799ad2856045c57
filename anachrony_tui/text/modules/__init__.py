"""The words of each module. Importing one adds them to the tables of `text`."""

from anachrony_tui.text.modules import (  # noqa: F401
    doomsday,
    fractures,
    fractures_log,
    fractures_tiles,
    guardians,
    pioneers,
    solo,
    variable_anomalies,
    variants,
)
