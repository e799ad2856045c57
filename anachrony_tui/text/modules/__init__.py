"""The words of each module. Importing one adds them to the tables of `text`."""

from anachrony_tui.text.modules import (
    fractures,
    fractures_log,
    fractures_tiles,
    solo,
    variable_anomalies,
)

__all__ = ["fractures", "fractures_log", "fractures_tiles", "solo", "variable_anomalies"]
