import pytest
from textual.events import Key

from anachrony_tui.learn.reference import reference
from anachrony_tui.printed import shipped
from anachrony_tui.ui.learn.reference import ReferenceScreen
from tests.builder import position, seat
from tests.ui.driving import click_on, running, screen_text, until, words_on


async def test_slash_opens_the_rule_behind_a_refusal_an_option_and_a_question():
    async with running(position(seat("1 exosuit, 1 engineer, 1 genius"))) as pilot:
        await pilot.press("x", "slash")
        assert "Why not Evacuate" in screen_text(pilot)
        assert pilot.app.screen.trail[-1].id == "evacuate"
        await pilot.press("escape", "m", "slash")
        listed = [entry.id for entry in pilot.app.screen.listed[1:4]]
    assert listed == ["engineer", "mine", "workers"]


async def test_a_click_on_a_log_line_opens_its_rule():
    async with running(position(seat("1 exosuit, 1 engineer"))) as pilot:
        await pilot.press("w", "L")
        await click_on(pilot, "purified")
        assert pilot.app.screen.trail[-1].id == "purify"


async def test_the_reference_searches_follows_links_and_goes_back():
    async with running(size=(80, 24)) as pilot:
        await pilot.press("slash", *"anomalie")
        screen = pilot.app.screen
        await pilot.pause()
        assert screen.trail[-1].id == "anomalies"
        await pilot.press("tab", "enter")
        assert screen.trail[-1].id == screen.trail[0].links[0]
        await pilot.press("escape", *["backspace"] * 8, *"zzqx")
        assert "No match" in screen_text(pilot)


@pytest.mark.parametrize("at_the_table", [False, True])
async def test_what_is_typed_while_the_reference_opens_is_the_search(at_the_table):
    game = position(seat("1 engineer", tiles="201")) if at_the_table else None
    async with running(game, size=(80, 24)) as pilot:
        pilot.app.post_message(Key("slash", "/"))
        for digit in "405":  # at the table, 4 would use the Factory
            pilot.app.post_message(Key(digit, digit))
        await until(pilot, lambda: "This is Lab 405." in words_on(pilot))
        assert not (game and game.moves)


def ask_at_once(pilot, question):
    """As a terminal delivers fast typing: every key is there before the first has acted."""
    names = {"/": "slash", " ": "space"}
    for char in f"/{question}":
        pilot.app.post_message(Key(names.get(char, char), char))


@pytest.mark.parametrize("key", ["question_mark", "S", "p"])
async def test_slash_on_an_overlay_opens_the_reference_and_comes_back_to_it(key):
    game = position(seat("1 exosuit, 1 engineer"))
    async with running(game) as pilot:
        table = pilot.app.screen
        await pilot.press(key)
        overlay = pilot.app.screen
        assert overlay is not table
        ask_at_once(pilot, "why cant i supply")  # y would confirm the Pass
        await until(pilot, lambda: "Supply takes an Active Worker" in words_on(pilot))
        assert pilot.app.focused.value == "why cant i supply"
        await pilot.press("escape")
        assert pilot.app.screen is overlay
    assert not game.moves


@pytest.mark.parametrize("keys", [[], ["S"]])
async def test_my_evacuation_shows_the_players_own_card(keys):
    game = position(seat(tiles="201", path="dominance", evacuation="industrial-revolution"))
    async with running(game) as pilot:
        await pilot.press(*keys)
        ask_at_once(pilot, "my evacuation")
        await until(pilot, lambda: "Your Evacuation: Industrial Revolution" in words_on(pilot))
        assert "Not met (1 of 3)" in words_on(pilot)


async def test_the_reference_is_indexed_before_the_first_slash():
    book = reference(shipped())
    vars(book).pop("index", None)
    async with running() as pilot:
        await until(pilot, lambda: "index" in vars(book))
        assert not isinstance(pilot.app.screen, ReferenceScreen)
