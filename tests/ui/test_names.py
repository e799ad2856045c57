"""A player's name is text, whatever it holds and however long it is."""

import pytest

from anachrony_tui import Game, Seat, Setup
from tests.builder import play_until
from tests.ui.driving import flaws, pages, running, screen_text, strips, until, zone_text
from tests.ui.samples import lay_out

NAMES = ["[/]", "[b", "A\\", "[@click=app.quit]x", "李雷", "../x", "{name}", "W" * 30]
ESCAPE = "\x1b[31m"


def played_by(*names):
    return Game(Setup(seats=[Seat(name=name) for name in names], seed=1))


def is_aligned(pilot):
    return {sum(each.cell_length for each in line) for line in strips(pilot)} == {
        pilot.app.size.width
    }


@pytest.mark.parametrize("size", [(80, 24), (120, 30)], ids=str)
async def test_a_name_neither_styles_nor_misaligns_the_table(size):
    async with running(size=size) as pilot:
        for name in NAMES:
            game = play_until(played_by(name, ESCAPE, "李" * 15, "Mary " * 6), "action")
            while game.decision.seat:
                game.play("action:pass")
            await lay_out(pilot, game)
            await pilot.pause()
            assert name in zone_text(pilot, "stock")
            assert is_aligned(pilot)
            assert "\x1b" not in screen_text(pilot)
            assert [each for _ in pages(pilot) for each in flaws(pilot)] == []


@pytest.mark.parametrize("name", ["[/]", "A\\", "../李雷"])
async def test_a_name_stays_text_on_the_curtain_and_in_what_opens_over_the_table(name, home):
    async with running(play_until(played_by(name, ESCAPE), "warp"), (80, 24)) as pilot:
        for keys in ([], ["z", "L"], ["escape", "S"], ["escape", "i"]):
            await pilot.press(*keys)
            assert name in screen_text(pilot) or "i" in keys
            assert "\x1b" not in screen_text(pilot)
            assert is_aligned(pilot)
    assert {path.parent for path in home.rglob("*.json")} == {home / "saves"}


async def test_a_name_stays_text_in_the_lists_the_hints_and_the_replay():
    name = "[@click=x]y[/"
    seats = [Seat(name=name, leader="zaida"), Seat(name=f"李雷{ESCAPE}", leader="amena")]
    async with running(Game(Setup(seats=seats, seed=1))) as pilot:
        await pilot.press("h")
        await until(pilot, lambda: "Best" in screen_text(pilot))
        await pilot.press("escape", "Q")
        assert name[:6] in screen_text(pilot)
        await pilot.press("p", "enter")
        assert name in screen_text(pilot)
        assert "\x1b" not in screen_text(pilot)
