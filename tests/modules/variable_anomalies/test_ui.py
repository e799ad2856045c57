"""Variable Anomalies on the table, played with keys and clicks."""

import pytest

from anachrony_tui.text import targets
from tests.builder import seat
from tests.modules.support import anomalies
from tests.modules.variable_anomalies.support import table
from tests.modules.variable_anomalies.test_stacks import struck
from tests.ui.driving import SIZES, click_target, flaws, running, table_text, zone_text

pytestmark = pytest.mark.usefixtures("seasoned_player")


@pytest.mark.parametrize("size", SIZES)
async def test_an_anomaly_is_chosen_on_its_tile(size):
    game = struck("x09 x16")
    async with running(game, size) as pilot:
        offer = zone_text(pilot, "anomalies")
        assert ("−4★" in offer, "−6★" in offer) == (True, True)
        assert offer.lower().count("brings a warp tile back") == 1
        assert (zone_text(pilot, "picker"), flaws(pilot)) == ("", [])
        await click_target(pilot, targets.Tile("x16"))
        await pilot.press("enter")
    assert [tile.id for tile in game.state.players[0].anomalies] == ["x16"]


@pytest.mark.parametrize("size", SIZES)
async def test_the_remover_has_a_key_beside_the_offer(size):
    game = table(seat("1 engineer, 1W, 1N"), owns="x11")
    async with running(game, size) as pilot:
        assert "A Your Anomaly Remover" in table_text(pilot)
        await pilot.press("A")
    assert not anomalies(game)
