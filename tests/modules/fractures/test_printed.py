"""A player's corrections to the printed values of Fractures of Time."""

import pytest

from anachrony_tui.model.goods import goods
from anachrony_tui.modules.fractures.printed import Tables
from anachrony_tui.printed import PrintedError, overridden


def test_values_are_read_however_they_are_written():
    changes = {"glitch_die": {"faces": ["Time Travel"]}, "device": {"a": {"visible": "5.0"}}}
    tables = overridden(changes).of(Tables)
    assert (tables.glitch_die.faces, tables.device["a"].visible) == (["time-travel"], 5)
    assert goods("1 Flux Core") == (("flux", 1),)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"valley": {"2": {"operators": 500}}}, "valley.2.operators: expected a number from 0"),
        ({"building_vp": {"base": {"216": 5}}}, "did you mean building_vp.fractures.216"),
        ({"start": {"unity": {"goods": "1 operator"}}}, "operator cannot stand here"),
        ({"start": {"unity": {"active": "1 flux"}}}, "flux cannot stand here"),
    ],
)
def test_a_mistake_is_named(changes, message):
    with pytest.raises(PrintedError, match=message):
        overridden(changes, bounded=True)
