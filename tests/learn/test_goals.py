import pytest

from anachrony_tui.learn.mentor.goals import Supply
from anachrony_tui.rules.core import RuleContext
from tests.builder import position, seat


# Supply costs 5 Water at the starting Morale, and Grand Reservoir takes off one.
@pytest.mark.parametrize(("water", "lacks"), [("3W", True), ("4W", False)])
def test_the_mentor_takes_a_discount_off_supply_only_once(water, lacks):
    game = position(seat(water, tiles="grand-reservoir"))
    ctx = RuleContext.looking(game.rules, game.state, 0)
    assert bool(Supply(ctx).lack(ctx)) == lacks
