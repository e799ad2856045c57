"""The lists for answers that have no place on the table."""

from tests.builder import position, seat
from tests.ui.driving import running, to_table, zone_text


async def test_down_goes_through_every_answer_of_a_picker_in_two_columns():
    async with running(position(seat("3 core"), seat(), stage="power-up"), size=(80, 24)) as pilot:
        await to_table(pilot)
        await pilot.press(*["up"] * 6)
        menu, visited = pilot.app.screen.menu, []
        for _ in menu.choices:
            visited.append(menu.choice.key)
            await pilot.press("down")
        assert visited == list("0123456")


async def test_enter_still_confirms_a_warp_after_a_tile_too_many():
    async with running(position(seat(), seat(), stage="warp", era=2)) as pilot:
        await to_table(pilot)
        screen = pilot.app.screen
        await pilot.press("4", "5", "6")
        assert "at most 2 tiles" in zone_text(pilot, "notice")
        await pilot.press("enter")
        assert screen.session.game.moves[-1] == "warp:titanium+uranium"


async def test_the_spots_for_an_anomaly_are_named():
    game = position(
        seat("2 paradox", warps={1: "gold"}), era=2, stage="paradox", rolls={"paradox": [1]}
    )
    async with running(game, size=(80, 24)) as pilot:
        await to_table(pilot)
        assert "[1] Power Plant" in zone_text(pilot, "board")
        assert "[0] Lab" in zone_text(pilot, "board")
