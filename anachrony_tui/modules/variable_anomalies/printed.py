"""What each printed value of Variable Anomalies may be."""

from anachrony_tui.printed.schema import BuildingVp, ModuleTables


class Tables(ModuleTables):
    anomaly_vp: BuildingVp
