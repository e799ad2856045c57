import pytest

from anachrony_tui import Game, Seat, Setup
from tests.builder import held, seat
from tests.invariants import positions
from tests.modules.fractures.support import fractured
from tests.ui.driving import SIZES, click_on, lift, running, screen_text

pytestmark = pytest.mark.usefixtures("seasoned_player")


async def test_the_expert_preset_offers_unity_and_warns_of_stand_ins():
    async with running() as pilot:
        await pilot.press("n", "down", "left")
        assert "Some numbers are stand-ins" in screen_text(pilot)
        await pilot.press("down", "down", "left", "left", "enter")
        setup = pilot.app.session.game.setup
    assert (setup.modules[:2], setup.device_side) == (("fractures", "variable-anomalies"), "b")
    assert setup.seats[0].path == "unity"


async def test_a_game_opens_with_the_warp_of_era_zero():
    seats = [Seat(leader="castien"), Seat(leader="soter")]
    async with running(Game(Setup(seats=seats, modules=["fractures"], seed=1))) as pilot:
        await lift(pilot)
        assert "Era Zero" in screen_text(pilot)
        assert "1 Flux Core" in screen_text(pilot)
        assert "powered Exosuit" not in screen_text(pilot)


@pytest.mark.parametrize("size", SIZES)
async def test_a_blink_shows_its_odds_and_landings_and_leaves_an_empty_exosuit(size):
    # Three of six spaces will be empty, and the die's 4, 4 and 5 beat that.
    game = fractured(seat("1 flux"), out="mine-gold:scientist", glitches="device:1", flux="2")
    async with running(game, size) as pilot:
        await pilot.press("b")
        assert "50% Glitch" in screen_text(pilot)
        assert "It may land on Research" in screen_text(pilot)
        await pilot.press("1", "w")
    assert held(game) == {"water": 4, "tired-scientist": 1}


async def test_the_valley_and_the_device_have_lists_of_their_own():
    game = fractured(seat("1 exosuit, 1 engineer, 1 operator"), flux="1")
    async with running(game) as pilot:
        await pilot.press("v")
        assert "Amethynia Valley" in screen_text(pilot)
        await pilot.press("escape", "d")
        assert "Remove Glitches" in screen_text(pilot)
        await pilot.press("1", "5")
    assert game.moves == ["action:remove-flux", "worker:operator"]


async def test_a_click_in_the_valley_starts_its_action():
    game = fractured(seat("1 exosuit, 1 engineer"))
    async with running(game, (160, 48)) as pilot:
        await click_on(pilot, "Extract")
    assert game.moves == ["action:extract"]


@pytest.mark.parametrize("size", SIZES[:2])
async def test_tab_reaches_every_panel(size):
    game = next(game for game in positions(1, "modules") if game.decision.prompt == "action")
    async with running(game, size) as pilot:
        seen = ""
        for _ in range(10):
            seen += screen_text(pilot)
            await pilot.press("tab")
    titles = ["Amethynia Valley", "─ Technologies", "─ Fracture Device", "Anomalies on offer"]
    assert [title for title in titles if title not in seen] == []
