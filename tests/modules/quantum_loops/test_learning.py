"""What the coach says of a Warp tile that a Breakthrough repays."""

import pytest

from anachrony_tui.learn.coach import Coach
from tests.builder import seat
from tests.learn.test_coach import READY, introduced, said
from tests.modules.quantum_loops.support import LABOR, holding, looped


@pytest.mark.parametrize(("icon", "warnings"), [("genetics", []), ("warfare", ["quantum-unpaid"])])
def test_at_the_end_it_has_its_own_warning(icon, warnings):
    game = looped(holding(LABOR, f"8W, 1 circle-{icon}", **READY), era=7, cards="")
    assert said(Coach(), game) == ["evacuate-now", *warnings]


@pytest.mark.parametrize(("icon", "warnings"), [("genetics", ["repay-now"]), ("warfare", [])])
def test_a_power_plant_can_repay_it_with_the_cards_breakthrough(icon, warnings):
    game = looped(holding(LABOR, f"1 engineer, 1 circle-{icon}", tiles="101"), era=2, cards="")
    assert said(Coach(), game) == warnings


def test_it_is_introduced_at_the_first_warp():
    assert introduced(looped(seat(), stage="warp")) == ["quantum-warp"]
