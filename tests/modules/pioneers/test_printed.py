"""A player's corrections to the printed values of Pioneers."""

from anachrony_tui.modules.pioneers.printed import Tables
from anachrony_tui.printed import overridden


def test_a_slots_power_may_be_written_as_text():
    printed = overridden({"pioneers": {"upgrades": {"harmony": {"slots": [["T", "5"]]}}}})
    assert printed.of(Tables).pioneers.upgrades.of("harmony").slots == [("T", 5)]
