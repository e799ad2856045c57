import pytest

from anachrony_tui.modules.guardians.rules import Guardians
from anachrony_tui.modules.guardians.text import GuardianSpace
from tests.builder import position, seat
from tests.modules.guardians.support import guardians
from tests.ui.driving import ALL_SIZES, click_target, flaws, pages, running, zone_text

pytestmark = pytest.mark.usefixtures("seasoned_player")

READY = "6W, 2T, 1U, 1G, 1N, 4 engineer, 2 exosuit"


@pytest.mark.parametrize("size", ALL_SIZES)
async def test_a_guardian_is_enlisted_on_its_board(size):
    game = guardians(seat(READY), owners=[1])
    async with running(game, size) as pilot:
        assert [flaw for _ in pages(pilot) for flaw in flaws(pilot)] == []
        await pilot.press("o")
        board = zone_text(pilot, "guardians")
        assert "enlisted by Ben" in board
        assert "[5] costs 1U 1G and a Worker" in board
        assert not flaws(pilot)
        await pilot.press("5")
    assert game.state.part(Guardians).owners[4] == 0


async def test_a_click_enlists_one():
    game = guardians(seat(READY))
    async with running(game, (80, 24)) as pilot:
        await pilot.press("o")
        await click_target(pilot, GuardianSpace(4))
    assert game.state.part(Guardians).owners[4] == 0


async def test_its_own_space_has_a_key():
    game = guardians(seat(READY), owners=[0], powered=1)
    async with running(game, (80, 24)) as pilot:
        await pilot.press("g")
        assert "Yours: 1 free of 1" in zone_text(pilot, "guardians")
        await pilot.press("3")
    assert game.moves[:2] == ["action:post", "worker:guardian"]


@pytest.mark.needs("pioneers")
async def test_it_shares_its_letter_with_the_upgrades():
    game = position(seat(READY), modules=["guardians", "pioneers"])
    async with running(game) as pilot:
        assert "g Upgrades, Guardians" in zone_text(pilot, "stock")
