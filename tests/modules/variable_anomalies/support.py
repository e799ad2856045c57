"""Positions with Variable Anomalies."""

from tests.builder import position, with_first
from tests.modules.support import owning

VARIABLE = ["variable-anomalies"]


def table(*seats, owns="", anomalies="x09 x10", suits="", modules=VARIABLE, **keywords):
    """anomalies: the top of the primary stack, then the secondary one."""
    seats, offer = owning(with_first(seats, out=suits), owns, anomalies)
    return position(*seats, modules=modules, anomaly_offer=offer, **keywords)
