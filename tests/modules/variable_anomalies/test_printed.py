"""A player's corrections to the printed values of Variable Anomalies."""

import pytest

from anachrony_tui.modules.variable_anomalies.printed import Tables
from anachrony_tui.printed import PrintedError, overridden


def test_only_a_players_file_is_held_to_the_limits():
    changes = {"anomaly_vp": {"x01": -99}}
    assert overridden(changes).of(Tables).anomaly_vp.of("x01") == -99
    with pytest.raises(PrintedError, match=r"anomaly_vp\.x01: expected a number from -50 to 50"):
        overridden(changes, bounded=True)
