"""A turn at the table, by keys."""

import pytest

from anachrony_tui.ui.table.screens.game import TableScreen
from tests.builder import have, held, position, seat
from tests.ui.driving import (
    SIZES,
    overlay_text,
    running,
    screen_text,
    table_text,
    words_on,
    zone_text,
)


def builder():
    return position(seat("2 exosuit, 1 engineer, 1 scientist, 2T, 1W"), offer="315 301")


@pytest.mark.parametrize("size", SIZES, ids=str)
async def test_a_build_is_previewed_and_takes_three_keys(size):
    game = builder()
    async with running(game, size) as pilot:
        await pilot.press("c", "2")
        assert "what will your Engineer build?" in zone_text(pilot, "question")
        assert "Water 1 → 9" in zone_text(pilot, "inspector")
        assert "you lack 1N" in zone_text(pilot, "offer")
        await pilot.press("enter")
    assert held(game) == have("1 exosuit, 1 scientist, 1T, 9W")


async def test_a_refused_key_says_why():
    game = builder()
    async with running(game) as pilot:
        await pilot.press("s")
        assert "Supply: you are short of 4 Water." in words_on(pilot)
        await pilot.press("c", "m")
        assert "Answer this question first, or esc to step back." in words_on(pilot)
    assert game.moves == ["action:construct"]


async def test_a_workers_key_does_not_move_when_another_is_missing():
    game = position(seat("1 exosuit, 1 engineer, 1 genius"))
    async with running(game) as pilot:
        await pilot.press("m", "1")
        assert game.moves == ["action:mine"]
        await pilot.press("4")
    assert game.moves[1] == "worker:genius"


async def test_pass_is_never_highlighted_and_asks_while_exosuits_are_unused():
    game = position(seat("1 exosuit"))
    async with running(game) as pilot:
        await pilot.press("enter", "enter", "p")
        assert "You still have a powered Exosuit." in overlay_text(pilot)
        await pilot.press("enter")
        assert game.moves == []
        await pilot.press("p", "y")
    assert game.moves == ["action:pass"]


@pytest.mark.parametrize(
    ("keys", "warning"),
    [({"tiles": "301"}, "a Free Action that costs nothing"), ({"era": 7}, "your last turn")],
)
async def test_pass_says_what_it_would_give_up(keys, warning):
    game = position(seat(tiles=keys.get("tiles", "")), era=keys.get("era"))
    async with running(game, (80, 24)) as pilot:
        await pilot.press("p")
        assert warning in overlay_text(pilot)
        await pilot.press("escape")
    assert game.moves == []


async def test_pass_does_not_ask_when_nothing_is_given_up():
    game = position(seat("1 scientist"), seat("1 exosuit, 1 scientist"))
    async with running(game) as pilot:
        await pilot.press("p")
    assert game.moves == ["action:pass"]


async def test_a_held_enter_never_passes():
    game = position(seat("1 exosuit, 1 scientist"), seat())
    async with running(game) as pilot:
        await pilot.press("w", *["enter"] * 8)
    assert game.moves == ["action:purify", "worker:scientist"]


async def test_power_up_can_be_paid_another_way():
    game = position(seat("1 core, 3W", path="harmony"), side="b", stage="power-up")
    async with running(game) as pilot:
        await pilot.press("down", "right", "enter")
    assert game.moves == ["power-up:4-for-3W"]


async def test_tab_reaches_every_board_at_the_smallest_size():
    async with running(builder(), (80, 24)) as pilot:
        table, seen = pilot.app.screen.table, set()
        for _ in range(8):
            seen |= {id_ for id_, surface in table.surfaces.items() if surface.area}
            await pilot.press("tab")
    assert {"main", "offer", "timeline", "board", "rivals", "rival-1"} <= seen


@pytest.mark.parametrize("key", ["question_mark", "i", "L", "S", "slash", "comma"])
async def test_looking_something_up_leaves_the_table_as_it_was(key):
    async with running(builder(), (80, 24)) as pilot:
        await pilot.press("down", "right")
        before = screen_text(pilot)
        await pilot.press(key)
        assert not isinstance(pilot.app.screen, TableScreen)
        await pilot.press("escape")
        assert screen_text(pilot) == before


@pytest.mark.parametrize("size", [(80, 24), (120, 30)], ids=str)
async def test_the_longest_evacuation_is_shown_with_its_reward(size):
    game = position(seat(path="harmony", evacuation="natures-resurgence"))
    async with running(game, size) as pilot:
        shown = table_text(pilot)
        assert "6 filled building spots" in shown
        assert "+3★ per set of building" in shown


async def test_a_roll_leaves_the_open_picker_in_view():
    game = position(seat(warps={1: "gold"}), seat(passed=True))
    async with running(game, (80, 24)) as pilot:
        await pilot.press("p")
        surfaces = pilot.app.screen.table.surfaces
        assert game.decision.prompt == "power-up"
        assert surfaces["moment"].area and surfaces["picker"].area
        assert not surfaces["moment"].area.overlaps(surfaces["picker"].area)
