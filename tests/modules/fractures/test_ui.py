"""Fractures of Time on the table, played with keys and clicks."""

import pytest

from anachrony_tui import Game, Seat, Setup
from anachrony_tui.modules.fractures.text.questions import GlitchMark
from anachrony_tui.text import targets
from tests.builder import held, play, position, seat
from tests.modules.fractures.support import device_state, fractured, glitches, table
from tests.modules.fractures.test_technologies import with_stack
from tests.ui.driving import (
    ALL_SIZES,
    click_target,
    flaws,
    lift,
    pages,
    running,
    screen_text,
    table_text,
    to_table,
    words_on,
    zone_text,
)
from tests.ui.test_overlays import moment_on

pytestmark = pytest.mark.usefixtures("seasoned_player")
at_small_and_large = pytest.mark.parametrize("size", [(80, 24), (120, 30), (180, 48)])


def at_even_odds(**keywords):
    """Three of six spaces will be empty, and the die's 4, 4 and 5 beat that."""
    keywords = {"out": "mine-gold:scientist", "glitches": "device:1", "flux": "2"} | keywords
    return fractured(seat("1 flux", tiles="202 203"), **keywords)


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
        assert "Era Zero" in words_on(pilot)
        assert "Flux Core" in zone_text(pilot, "picker")
        assert "Exosuit" not in zone_text(pilot, "picker")


@at_small_and_large
async def test_a_blink_is_chosen_on_the_exosuit_and_lands_on_an_action(size):
    game = at_even_odds()
    async with running(game, size) as pilot:
        await pilot.press("b")
        assert "50% risk of a Glitch. It may land on Research" in zone_text(pilot, "inspector")
        assert not zone_text(pilot, "picker")
        await click_target(pilot, targets.Space("mine-gold"))
        assert "no Glitch" in zone_text(pilot, "moment")
        await pilot.press("w")
    assert held(game) == {"water": 4, "tired-scientist": 1}


async def test_a_blink_leaves_an_empty_exosuit():
    game = at_even_odds()
    play(game, "action:blink", "blink:mine-gold+scientist", "landing:research")
    async with running(game, (210, 55)) as pilot:
        assert "empty" not in zone_text(pilot, "main")
        while game.decision.prompt != "action":
            await pilot.press("enter")
        assert "empty" in zone_text(pilot, "main")


async def test_the_device_tells_its_track_and_the_odds():
    async with running(at_even_odds(), (210, 55)) as pilot:
        device = zone_text(pilot, "device")
    assert "● 1 Flux Core × 1 Glitch ○ 4 empty ░ 4 covered" in device.replace("\u00a0", " ")
    assert "50% risk" in device
    assert "roll of 4 or 5 is a Glitch" in device


@at_small_and_large
async def test_a_glitch_is_put_on_the_tile_that_it_covers(size):
    game = at_even_odds(rolls={"flux": [5], "glitch": ["building"]})
    async with running(game, size) as pilot:
        await pilot.press("b", "1")
        assert "Ada rolled 5" in zone_text(pilot, "moment")
        assert "The Glitch die shows a building" in zone_text(pilot, "moment")
        assert not zone_text(pilot, "picker")
        await pilot.press("2")
    assert glitches(game) == "building:203 device:1"


async def test_glitches_are_marked_in_words_where_they_sit():
    game = fractured(seat(tiles="202"), glitches="building:202 exosuit-slot:1 exosuit-slot:2")
    async with running(game, (180, 48)) as pilot:
        assert "Glitch" in zone_text(pilot, "board")
        assert "2 Glitches" in zone_text(pilot, "stock")
        assert "3 Glitches, −6★" in zone_text(pilot, "device")


@at_small_and_large
async def test_the_device_stays_in_front_while_its_action_is_under_way(size):
    game = fractured(seat("1 operator"), flux="1 2 3 4")
    async with running(game, size) as pilot:
        await pilot.press("d")
        assert "d2 Remove Glitches" in words_on(pilot)
        await pilot.press("1")
        # With two Cores off, a Blink leaves three spaces empty.
        assert "Take off 2 Flux Cores next Blink: 50% risk" in zone_text(pilot, "picker")
        assert "Fracture Device" in zone_text(pilot, "device")
        await pilot.press("2")
    assert device_state(game).flux == (1, 2)


@at_small_and_large
async def test_a_glitch_is_removed_by_a_click_on_the_device(size):
    game = fractured(seat("1 operator, 2W"), glitches="paradox time-travel device:1")
    async with running(game, size) as pilot:
        await pilot.press("d", "2")
        await click_target(pilot, GlitchMark("time-travel", ""))
        await pilot.press("0")
    assert glitches(game) == "device:1 paradox"


@at_small_and_large
async def test_a_technology_is_chosen_on_its_card_at_the_workers_price(size):
    game = fractured(seat("1 exosuit, 1 scientist, 1G"))
    async with running(game, size) as pilot:
        await pilot.press("v", "1")
        assert "1 Gold or Uranium" in zone_text(pilot, "technologies")
        assert "3 Operators left" in zone_text(pilot, "valley")
        await click_target(pilot, targets.Tile("504"))
    assert "504" in game.state.players[0].cards


async def test_a_click_in_the_valley_starts_its_action():
    game = fractured(seat("1 exosuit, 1 engineer"))
    async with running(game, (160, 48)) as pilot:
        await click_target(pilot, targets.Action("extract"))
    assert game.moves[0] == "action:extract"


async def test_thalia_borrows_a_leader_from_her_own_board():
    seats = [Seat(leader="thalia"), Seat(leader="zaida")]
    game = Game(Setup(seats=seats, modules=["fractures"], seed=1))
    play(game, "warp:none", "warp:none")
    second = game.decision.options[1]
    async with running(game, (80, 24)) as pilot:
        await to_table(pilot)
        assert "Thalia's Leaders" in words_on(pilot)
        await click_target(pilot, targets.Tile(second.key))
    assert second.id in game.moves


async def test_the_timeline_tells_of_a_stack_and_of_the_last_superproject():
    async with running(with_stack("", "", era=5), (210, 55)) as pilot:
        timeline = zone_text(pilot, "timeline")
    assert "1G on 1T" in timeline or "1G lies on 1T" in timeline
    assert "+3★" in timeline


async def test_a_rivals_device_is_one_line():
    game = fractured(others=[{"flux": ["1", "2"], "glitches": ["device:3"], "upgrades": 1}])
    async with running(game, (210, 55)) as pilot:
        assert "Device ●●×○○○○░░░" in zone_text(pilot, "rivals")


async def test_the_new_buildings_alone_show_their_arrows_and_no_boards():
    game = position(seat(tiles="218"), fractures_buildings=True)
    async with running(game, (210, 55)) as pilot:
        board = zone_text(pilot, "board")
        assert "Valley" not in table_text(pilot)
    # On the first spot, its fourth arrow points off the board.
    assert board.count("Build here") == 3


@pytest.mark.parametrize("size", ALL_SIZES)
async def test_every_board_is_on_some_page_and_nothing_is_cut(size):
    game = table(
        seat("1 operator", tiles="202"),
        cards="501 508",
        flux=3,
        upgrades=4,
        glitches="paradox time-travel building:202 device:4 exosuit-slot:1",
        device_side="b",
    )
    async with running(game, size) as pilot:
        assert [flaw for _ in pages(pilot) for flaw in flaws(pilot)] == []
        seen = table_text(pilot)
    titles = ["v1 Assimilate", "Technologies", "Fracture Device", "d3 Recall"]
    assert [title for title in titles if title not in seen] == []


async def test_a_glitched_slot_is_not_told_as_lost_to_the_impact():
    game = fractured(glitches="exosuit-slot:4", era=3, alone=False)
    game.play("action:pass")
    async with running(game, (180, 48)) as pilot:
        await pilot.press("p")
        assert "You lose 2 Exosuit slots." in moment_on(pilot)
