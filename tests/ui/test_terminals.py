"""Terminals as they are: few colours or none, no Unicode, and any size."""

import pytest

from tests.builder import play, position, seat
from tests.ui.driving import flaws, pages, running, screen_text, strips, to_table, zone_text
from tests.ui.samples import SETUPS, lay_out, turns
from tests.ui.test_table import builder


@pytest.mark.parametrize(
    "variables", [{"NO_COLOR": "1"}, {"TERM": "xterm", "COLORTERM": ""}], ids=["none", "sixteen"]
)
async def test_without_fills_the_cursor_the_owners_and_the_cards_show(variables, monkeypatch):
    for each in variables.items():
        monkeypatch.setenv(*each)
    game = position(seat("2 exosuit, 2 engineer, 2T"))
    play(game, "action:mine", "worker:engineer", "space:mine-gold", "mine:gold", "action:pass")
    async with running(game) as pilot:
        marked = "".join(each.text for line in strips(pilot) for each in line if each.style.reverse)
        assert "▸" in marked and "Construct" in marked
        assert "Ada" in zone_text(pilot, "main")
        assert "│" in zone_text(pilot, "main")
        assert "2T Titanium" in zone_text(pilot, "stock")
        assert flaws(pilot) == []


async def test_in_ascii_every_page_is_ascii_and_loses_no_symbol(home):
    (home / "settings.toml").write_text("ascii = true")
    async with running() as pilot:
        screen = await lay_out(pilot, turns(list(SETUPS)[-1])[-1])
        for _ in pages(pilot):
            await pilot.pause()
            assert screen_text(pilot).isascii()
            assert flaws(pilot) == []
        assert not screen.view.pictures


@pytest.mark.parametrize(
    ("stage", "keys", "move"),
    [
        ("power-up", ["up"], "power-up:2"),
        ("warp", ["4", "6"], "warp:titanium+gold"),
        ("actions", ["right"], "action:research"),
        ("actions", ["m", "right"], "worker:engineer"),
    ],
)
async def test_resizing_keeps_the_selection(stage, keys, move):
    game = position(seat("1 exosuit, 1 scientist, 1 engineer"), stage=stage)
    async with running(game) as pilot:
        await to_table(pilot)
        await pilot.press(*keys)
        for size in ((160, 48), (20, 5), (80, 24)):
            await pilot.resize_terminal(*size)
        await pilot.pause()
        assert flaws(pilot) == []
        await pilot.press("enter")
    assert move in game.moves


async def test_a_window_that_is_too_small_says_so_and_plays_nothing():
    game = builder()
    async with running(game, (60, 20)) as pilot:
        assert "needs 80x24; this window is 60x20" in screen_text(pilot)
        await pilot.press("enter", "m", "p", "tab", "down", "pagedown")
        assert game.moves == []
        await pilot.resize_terminal(80, 24)
        await pilot.press("m")
    assert game.moves == ["action:mine"]


async def test_every_screen_of_the_menu_survives_a_tiny_terminal_and_has_no_emoji():
    async with running(size=(80, 24)) as pilot:
        for key in ("n", "s", "e", "slash", "l", "r", "comma", "colon"):
            await pilot.press(key)
            assert len(pilot.app.screen_stack) == 3, key
            assert all(ord(char) < 0x2800 for char in screen_text(pilot))
            before = screen_text(pilot).split()[:5]
            for size in ((10, 3), (80, 24)):
                await pilot.resize_terminal(*size)
            await pilot.pause()
            assert screen_text(pilot).split()[:5] == before
            await pilot.press("escape")
