"""Terminals as they are: few colours or none, any size, and names of any kind."""

import pytest
from rich.color import Color, ColorSystem

from anachrony_tui import Game, Seat, Setup
from anachrony_tui.ui import theme
from tests.builder import play, position, seat
from tests.ui.driving import SIZES, running, screen_text, to_table, until


def segments(pilot):
    return [each for strip in pilot.app.screen._compositor.render_strips() for each in strip]


@pytest.mark.parametrize("shade", [0, 1])
def test_the_paths_stay_distinct_in_256_colours(shade):
    inks = (Color.parse(theme.INKS[path][shade]) for path in theme.PATHS)
    assert len({ink.downgrade(ColorSystem.EIGHT_BIT).number for ink in inks}) == len(theme.PATHS)


async def test_without_colour_the_cursor_the_owners_and_the_goods_can_be_read(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    game = position(seat("2 exosuit, 2 engineer, 2T"))
    play(game, "action:mine", "worker:engineer", "space:mine-gold", "mine:gold", "action:pass")
    async with running(game) as pilot:
        underlined = "".join(each.text for each in segments(pilot) if each.style.underline)
        assert "▸c Construct" in underlined
        assert "Har Eng" in screen_text(pilot)
        assert "Titanium 2" in screen_text(pilot)


@pytest.mark.parametrize(
    ("stage", "keys", "move"),
    [
        ("power-up", ["up"], "power-up:2"),
        ("warp", ["4", "6"], "warp:titanium+gold"),
        ("actions", ["m", "down"], "worker:engineer"),
        ("actions", ["m", "2", "down", "down"], "space:mine-titanium"),
    ],
)
async def test_resizing_keeps_the_selection(stage, keys, move):
    game = position(seat("1 exosuit, 1 scientist, 1 engineer"), stage=stage)
    async with running(game) as pilot:
        await to_table(pilot)
        await pilot.press(*keys)
        for size in (*SIZES, (20, 5), SIZES[0]):
            await pilot.resize_terminal(*size)
        await pilot.press("enter")
    assert game.moves[-1] == move


@pytest.mark.parametrize("key", ["n", "s", "e", "slash", "l", "r", "comma", "colon"])
async def test_every_screen_of_the_menu_survives_a_tiny_terminal_and_has_no_emoji(key):
    async with running(size=(80, 24)) as pilot:
        await pilot.press(key)
        assert all(ord(char) < 0x2800 for char in screen_text(pilot))
        before = screen_text(pilot).split()[:5]
        for size in ((10, 3), (80, 24)):
            await pilot.resize_terminal(*size)
        await pilot.pause()
        assert screen_text(pilot).split()[:5] == before


async def test_a_name_stays_text_in_the_lists_the_hints_and_the_replay():
    name = "[@click=app.quit]x[/"
    seats = [Seat(name=name, leader="zaida"), Seat(name="李雷\x1b[31m", leader="amena")]
    async with running(Game(Setup(seats=seats, seed=1))) as pilot:
        await pilot.press("h")
        await until(pilot, lambda: "Best." in screen_text(pilot))
        await pilot.press("escape", "Q")
        assert name[:10] in screen_text(pilot)
        await pilot.press("p", "enter")
        assert name in screen_text(pilot)
        assert "\x1b" not in screen_text(pilot)
