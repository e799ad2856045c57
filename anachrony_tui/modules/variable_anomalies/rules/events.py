"""The events of Variable Anomalies."""

from anachrony_tui.engine.events import Payload


class TookAnomaly(Payload, kind="anomaly-taken"):
    """A player took one of the Anomalies on offer."""

    tile: str
