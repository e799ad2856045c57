"""A turn at the table, by the mouse."""

from anachrony_tui.text import targets
from tests.builder import position, seat
from tests.ui.driving import cell_of, click_on, click_target, running, zone_text
from tests.ui.test_table import builder


async def test_a_click_on_the_board_picks_that_place():
    game = builder()
    async with running(game) as pilot:
        await click_on(pilot, "Mine")
        await click_target(pilot, targets.Worker(0, "engineer"))
        await click_target(pilot, targets.Space("mine-gold"))
    assert game.moves == ["action:mine", "worker:engineer", "space:mine-gold"]


async def test_a_click_on_a_space_starts_its_action_and_is_remembered():
    game = builder()
    async with running(game) as pilot:
        await click_target(pilot, targets.Space("mine-titanium"))
        await pilot.press("enter", "enter")
    assert game.moves == ["action:mine", "worker:scientist", "space:mine-titanium"]


async def test_pointing_at_anything_tells_of_it():
    game = builder()
    async with running(game, (160, 48)) as pilot:
        await pilot.hover(offset=cell_of(pilot, targets.Morale(0)))
        assert zone_text(pilot, "inspector").startswith("Morale")
        await click_target(pilot, targets.Paradox(0))
        assert zone_text(pilot, "inspector").startswith("Paradox")
    assert game.moves == []


async def test_only_a_single_left_click_answers():
    game = position(seat("1 exosuit, 1 scientist, 1 engineer"))
    async with running(game) as pilot:
        cell = cell_of(pilot, targets.Action("mine"))
        await pilot.click(offset=cell, button=3)
        assert game.moves == []
        await pilot.double_click(offset=cell)
        await pilot.pause()
    assert game.moves == ["action:mine"]


async def test_the_keys_at_the_foot_can_be_clicked():
    game = builder()
    async with running(game) as pilot:
        await pilot.press("m")
        await click_on(pilot, "esc back")
    assert game.moves == []


async def test_power_up_can_be_paid_another_way():
    game = position(seat("1 core, 3W", path="harmony"), side="b", stage="power-up")
    async with running(game, (80, 24)) as pilot:
        await click_on(pilot, "pay another way")
        await click_target(pilot, targets.Row(4))
    assert game.moves == ["power-up:4-for-3W"]
