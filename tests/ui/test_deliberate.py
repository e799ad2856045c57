"""Only a key or a click that was meant for a dialog answers it or closes it."""

from math import inf

import pytest
from textual import events

from anachrony_tui.ui.kit.dialogs import Confirm, notice
from anachrony_tui.ui.kit.gate import Gate
from anachrony_tui.ui.table.screens.curtain import Curtain
from anachrony_tui.ui.table.screens.game import TableScreen
from tests.builder import new_game, play_until, position, seat
from tests.ui.driving import running, screen_text

LEFT, MIDDLE, RIGHT = 1, 2, 3


@pytest.fixture
def held(monkeypatch):
    """A key that comes twice in a row is being held."""
    monkeypatch.setattr(Gate, "REPEAT_SECONDS", (inf, inf))


def table():
    return position(seat("1 scientist, 1 exosuit", tiles="201"), seat("1 scientist, 1 exosuit"))


def place_of(pilot, text):
    lines = screen_text(pilot).splitlines()
    return next((line.index(text), y) for y, line in enumerate(lines) if text in line)


async def mouse(pilot, place, button, kinds=(events.MouseDown, events.MouseUp)):
    """As the terminal reports it; the pilot's own clicks go straight to a screen."""
    for kind in kinds:
        pilot.app.post_message(kind(None, *place, 0, 0, button, False, False, False))
    await pilot.pause()
    await pilot.pause()


@pytest.mark.parametrize("key", ["L", "S", "i", "question_mark", "p", "notice"])
async def test_stray_keys_and_the_mouse_leave_a_dialog_open(key):
    async with running(table(), (80, 24)) as pilot:
        await (pilot.app.push_screen(notice("A", "B")) if key == "notice" else pilot.press(key))
        await pilot.pause()
        dialog = pilot.app.screen
        assert not isinstance(dialog, TableScreen)
        closing = place_of(pilot, "esc back" if key == "p" else " close")
        await pilot.press("x", "m", "1", "f5")
        for button in (MIDDLE, RIGHT):
            await mouse(pilot, closing, button)
        await mouse(pilot, closing, 0, [events.MouseScrollDown, events.MouseScrollUp])
        await mouse(pilot, (0, 0), LEFT)
        assert pilot.app.screen is dialog
        await mouse(pilot, closing, LEFT)
        assert isinstance(pilot.app.screen, TableScreen)
        assert not pilot.app.session.game.history


@pytest.mark.parametrize("opening", ["S", "question_mark", "p"])
async def test_a_held_enter_closes_a_dialog_and_plays_nothing(held, opening):
    async with running(table()) as pilot:
        await pilot.press(opening, "enter", "enter", "enter")
        assert isinstance(pilot.app.screen, TableScreen)
        assert not pilot.app.session.game.history
        await pilot.press("f5", "enter")
        assert pilot.app.session.game.history or isinstance(pilot.app.screen, Confirm)


async def test_two_enters_that_arrive_together_play_nothing():
    async with running(table()) as pilot:
        await pilot.press("S")
        for _ in range(2):
            pilot.app.post_message(events.Key("enter", None))
        await pilot.pause()
        await pilot.pause()
        assert isinstance(pilot.app.screen, TableScreen)
        assert not pilot.app.session.game.history


async def test_a_held_y_passes_and_uses_no_tile_of_the_next_player(held):
    game = position(seat("1 scientist, 1 exosuit"), seat("1 engineer", tiles="201"))
    async with running(game) as pilot:
        await pilot.press("p", "y", "y", "y")
        assert [move.option.id for move in game.history] == ["action:pass"]


async def test_the_second_click_of_a_double_one_does_not_reach_what_the_first_opened():
    async with running(table()) as pilot:
        pilot.app.CLICK_CHAIN_TIME_THRESHOLD = inf
        reached = []
        await pilot.app.push_screen(Confirm("Beneath?", "Why", "Agree"), reached.append)
        await pilot.app.push_screen(Confirm("Above?", "Why", "Agree"), reached.append)
        await pilot.pause()
        place = place_of(pilot, "Agree")
        for _ in range(2):
            await mouse(pilot, place, LEFT)
        assert reached == [True]


async def test_only_its_own_key_lifts_the_curtain():
    async with running(play_until(new_game(), "warp")) as pilot:
        await pilot.press("enter", "space", "escape", "slash", "comma", "colon", "L", "1")
        await mouse(pilot, (3, 3), LEFT)
        assert isinstance(pilot.app.screen, Curtain)
        assert "Era" not in screen_text(pilot)
        await pilot.press("z")
        assert isinstance(pilot.app.screen, TableScreen)
