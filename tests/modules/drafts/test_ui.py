import pytest

from anachrony_tui import Game, Seat, Setup
from anachrony_tui.text.names import name
from tests.ui.driving import ALL_SIZES, flaws, lift, running, zone_text

pytestmark = pytest.mark.usefixtures("seasoned_player")


def drafting(module):
    return Game(Setup(seats=[Seat(), Seat()], modules=[module], seed=3))


@pytest.mark.parametrize("size", ALL_SIZES)
async def test_each_player_sees_only_the_assets_that_they_have_kept(size):
    game = drafting("asset-draft")
    async with running(game, size) as pilot:
        await lift(pilot)
        number = game.decision.options[0].key
        await pilot.press("1")
        await lift(pilot)
        assert "You keep 4 cards" in zone_text(pilot, "picker")
        await pilot.press("1")
        await lift(pilot)
        assert f"add up to {number}, with 3 to pick" in zone_text(pilot, "picker")
        assert not flaws(pilot)


async def test_endgame_conditions_are_picked_by_their_whole_names():
    game = drafting("endgame-draft")
    async with running(game, (80, 24)) as pilot:
        await lift(pilot)
        pair = game.decision.options[1]
        assert f"[2] {' and '.join(map(name, pair.value))}" in zone_text(pilot, "picker")
        assert not flaws(pilot)
        await pilot.press("2")
    assert game.moves == [pair.id]
