from anachrony_tui.learn.reference import reference
from anachrony_tui.printed import shipped


def test_an_anomaly_is_found_by_its_number():
    assert reference(shipped()).search("x03").entries[0].id == "x03"
