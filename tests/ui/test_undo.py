"""Stepping back, undoing an Action, and restarting a turn."""

from anachrony_tui import load
from tests.builder import position, seat
from tests.ui.driving import overlay_text, running, words_on
from tests.ui.test_table import builder

PURIFY = ["action:purify", "worker:scientist"]


async def test_escape_steps_back_only_within_the_action():
    game = position(seat("2 exosuit, 1 engineer, 2 scientist"))
    async with running(game) as pilot:
        await pilot.press("w", "1", "p", "m", "2", "escape")
        assert game.moves[-1] == "action:mine"
        await pilot.press("backspace", "escape")
    assert game.moves == [*PURIFY, "action:pass"]


async def test_undo_and_redo_take_whole_actions_across_turns_and_are_saved():
    game = builder()
    async with running(game) as pilot:
        await pilot.press("w", "1", "p", "u")
        assert load(pilot.app.session.autosave.path).moves == PURIFY
        await pilot.press("u")
        assert game.moves == []
        assert pilot.app.screen.menu.choice.move == "action:purify"
        await pilot.press("U", "U")
        assert game.moves == [*PURIFY, "action:pass"]
        await pilot.press("u", "u", "m", "U")
        assert "nothing to redo" in words_on(pilot)


async def test_a_restart_takes_back_the_free_actions_of_this_turn_and_no_more():
    rival = seat("1 exosuit, 1 scientist, 1 engineer", tiles="301")
    game = position(seat("2 exosuit, 1 engineer, 1 scientist"), rival)
    async with running(game) as pilot:
        await pilot.press("w", "1", "y", "m", "2")
        assert game.moves[2:] == ["action:301", "action:mine", "worker:engineer"]
        await pilot.press("T", "T")
        assert "Nothing has been done this turn." in words_on(pilot)
    assert game.moves == PURIFY


async def test_undo_past_a_roll_asks_first_and_is_logged():
    game = builder()
    async with running(game) as pilot:
        await pilot.press("e", "1", "1", "4")
        assert len(game.moves) == 4
        await pilot.press("u", "enter")
        assert len(game.moves) == 4
        await pilot.press("u", "y", "L")
        assert "undid a roll" in overlay_text(pilot)
    assert game.moves == []
