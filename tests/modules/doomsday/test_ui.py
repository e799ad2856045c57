import pytest

from anachrony_tui.game.positions import Position
from anachrony_tui.modules.doomsday.rules.experiments import EXPERIMENTS
from tests.builder import PATHS, position, seat
from tests.modules.doomsday.support import doomsday, track
from tests.ui.driving import ALL_SIZES, flaws, pages, running, table_text, to_table, zone_text

pytestmark = pytest.mark.usefixtures("seasoned_player")

READY = "4W, 1T, 1 engineer, 1 exosuit, 1 circle-warfare"
MISSILES = "interstellar-missile-system"


@pytest.mark.parametrize("size", ALL_SIZES)
async def test_an_experiment_is_claimed_by_its_key_and_the_marker_moved_on_the_track(size):
    game = doomsday(seat(READY), card=MISSILES, save=3)
    async with running(game, size) as pilot:
        assert [flaw for _ in pages(pilot) for flaw in flaws(pilot)] == []
        await pilot.press("n")
        assert "[1] Move Save Earth a step: +2★" in zone_text(pilot, "doomsday")
        assert not flaws(pilot)
        await pilot.press("1")
    assert track(game).save == 4


async def test_the_last_step_says_that_it_ends_the_game():
    async with running(doomsday(seat(READY), card=MISSILES, save=4)) as pilot:
        await pilot.press("n")
        assert "+3★, and the game ends" in zone_text(pilot, "doomsday")


@pytest.mark.parametrize(("goods", "ticked"), [(READY, True), ("1T", False)])
async def test_the_timeline_has_each_experiment_with_its_need_and_price(goods, ticked):
    async with running(doomsday(seat(goods), card=MISSILES), (120, 30)) as pilot:
        timeline = zone_text(pilot, "timeline")
    assert "Warfare Breakthrough; pay 1T/U/G" in timeline
    assert ("Experiment 2★: ✓" in timeline) == ticked


async def test_the_board_gives_the_odds_of_the_impact_moving():
    # Two dice of -1, 0 or 1 and the marker's +1: one roll in nine is below zero, and two are zero.
    async with running(doomsday(seat(READY), save=1), (80, 24)) as pilot:
        assert "sooner 11%, stays 22%, later 67%" in table_text(pilot)


async def test_the_trajectory_roll_is_shown_over_the_table():
    game = doomsday(seat("1 engineer"), rolls={"trajectory": ["1", "1"]})
    async with running(game) as pilot:
        await pilot.press("p")
        await pilot.press("p")
        assert "The Impact comes later: after Era 6." in zone_text(pilot, "moment")


@pytest.mark.usefixtures("seasoned_player")
@pytest.mark.parametrize("size", [(80, 24), (120, 30)])
async def test_the_timeline_fits_with_twelve_debts_and_an_experiment_in_every_era(size):
    debts = {1: "water", 3: "scientist", 6: "gold"}
    seats = [
        seat("1 scientist, 1G", path=path, tiles=f"10{6 - n}", warps=debts)
        for n, path in enumerate(PATHS, 1)
    ]
    experiments = dict(enumerate(list(EXPERIMENTS)[-6:], 1))
    game = Position(seats=seats, modules=["doomsday"], era=7, experiments=experiments).game()
    async with running(game, size) as pilot:
        await to_table(pilot)
        assert [flaw for _ in pages(pilot) for flaw in flaws(pilot)] == []
        await pilot.press("1")
        assert (pilot.app.screen.menu.decision.prompt, flaws(pilot)) == ("focus", [])


@pytest.mark.usefixtures("seasoned_player")
async def test_research_names_the_breakthroughs_that_experiments_want():
    game = position(
        seat("1 scientist, 1 exosuit"), modules=["doomsday"], experiments={1: "ai-research"}
    )
    async with running(game) as pilot:
        await to_table(pilot)
        await pilot.press("e")
        assert "Experiments want Technology" in zone_text(pilot, "picker")
