import pytest

from anachrony_tui.text import targets
from anachrony_tui.text.cards import read_target


def test_two_kinds_with_equal_fields_differ():
    assert len({targets.Tile("a"), targets.Action("a"), targets.Tile("a")}) == 2


def test_the_notation_of_data_files():
    assert read_target("spot:0:6") == targets.Spot(0, 6)
    assert read_target("tile:305") == targets.Tile("305")


@pytest.mark.parametrize(
    ("notation", "cause"),
    [("spit:0:6", "one of: action"), ("spot:0", "spot:SEAT:NUMBER"), ("era:x", "whole number")],
)
def test_a_wrong_one_names_the_cause(notation, cause):
    with pytest.raises(ValueError, match=cause):
        read_target(notation)
