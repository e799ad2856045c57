import pytest

from tests.builder import position, seat
from tests.ui.driving import SIZES, flaws, running, zone_text

pytestmark = pytest.mark.usefixtures("seasoned_player")


@pytest.mark.parametrize("size", SIZES)
async def test_the_autopilot_is_shown_while_it_is_on_and_flies_an_exosuit(size):
    game = position(
        seat("1 exosuit", path="progress", leader="valerian"), modules=["first-edition"]
    )
    async with running(game, size) as pilot:
        assert "Autopilot on" not in zone_text(pilot, "stock")
        await pilot.press("l")
        assert "Autopilot on" in zone_text(pilot, "stock")
        assert not flaws(pilot)
        await pilot.press("w")
    assert game.moves[1:3] == ["action:purify", "worker:autopilot"]
