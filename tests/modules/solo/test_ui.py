import re

import pytest

from anachrony_tui import Game, Seat, Setup
from anachrony_tui.game.assembly import assemble, starting_position
from anachrony_tui.game.history import Origin
from anachrony_tui.modules.solo.text.chronobot import Position
from anachrony_tui.modules.solo.ui.chronobot import VIEW
from anachrony_tui.printed import shipped
from anachrony_tui.session.playback import Playback
from anachrony_tui.storage.preferences import SettingsFile
from anachrony_tui.storage.records import keep
from anachrony_tui.text import targets
from anachrony_tui.ui.kit.paint import Look
from anachrony_tui.ui.table import module_view
from anachrony_tui.ui.table.looks import looks_of
from anachrony_tui.ui.table.screens.game import TableScreen
from tests.builder import play
from tests.modules.solo.support import BOTH, ORIGINAL, REVISED, solo
from tests.ui.driving import (
    ALL_SIZES,
    SIZES,
    click_target,
    flaws,
    pages,
    running,
    screen_text,
    table_text,
    words_on,
    zone_text,
)

pytestmark = pytest.mark.usefixtures("seasoned_player")


def my_first_turn(pace, player="chronobot"):
    """It has rolled 5, for Water. Its next rolls are 2 for a Lab, 3 to Mine and 1 for a Plant."""
    SettingsFile().change(pace=pace)
    setup = Setup(seats=[Seat(player=player), Seat(leader="amena")], seed=1).completed()
    state = starting_position(setup, assemble(setup, shipped()))
    rolls = {f"chronobot#{n}": face for n, face in enumerate("5231", 1)}
    game = Game.resume(setup, None, Origin(state), rolls)
    play(game, "power-up:1", "warp:none")
    return game


def told(pilot):
    """Which of the two zones tells of its turn depends on the size."""
    return f"{zone_text(pilot, 'inspector')} {zone_text(pilot, 'digest')}"


async def test_enter_on_the_defaults_starts_a_game_with_no_curtain():
    async with running() as pilot:
        await pilot.press("s", "enter", "1", "enter")
        assert isinstance(pilot.app.screen, TableScreen)
        assert "borrow from the future?" in screen_text(pilot)
        bot = pilot.app.session.game.setup.seats[0]
    assert (bot.player, bot.difficulty) == ("chronobot", "normal")


async def test_the_form_sets_up_the_revised_chronobot():
    async with running(size=(80, 24)) as pilot:
        await pilot.press("s", "right", "down", "right", "down", "down", "right", "enter")
        bot = pilot.app.session.game.setup.seats[0]
    assert (bot.player, bot.harder) == ("chronobot-revised", ("close-council", "no-leader"))


@pytest.mark.parametrize("size", [*SIZES, (120, 30)])
async def test_its_turns_are_shown_one_by_one_with_their_reasons(size):
    async with running(my_first_turn("step"), size) as pilot:
        await pilot.press("p", "y")
        assert "It is the Chronobot's turn." in screen_text(pilot)
        await pilot.press("enter")
        assert "rolled 2 for Lab, built a Lab worth" in told(pilot)
        assert "rolled 3" not in told(pilot)
        await pilot.press("enter")
        assert "rolled 3 for Mine" in told(pilot)
        assert "(what it lacks comes first)" in told(pilot)
        table = pilot.app.screen.table
        looks = looks_of(table.view, None, ())
        assert looks[Position("mine")] is looks[targets.Action("mine")] is Look.LINKED
        assert "main" in table.arranged.regions
        assert not flaws(pilot)


async def test_its_card_gives_the_odds_in_words():
    # Its die is 2, 3, 3, 4, 4, 5. It has no Anomaly to remove.
    game = solo(REVISED, "1T, 1 engineer", person_first=True, tokens={2: 5, 3: 11, 4: 11, 5: 4})
    async with running(game, (120, 30)) as pilot:
        card = zone_text(pilot, "rivals")
    assert "Lab 4 in 6" in card
    assert re.search(r"Mine(,| 1 in 6) Remove Anomaly \(?fails", card)
    assert "6 Exosuits" in card
    assert "Holds 1T, Engineer" in card


@pytest.mark.parametrize(
    ("position", "said"),
    [
        ({}, "it takes 3 more Actions"),
        ({"harder": ("six-actions",)}, "it takes 6 more Actions"),
        ({"harder": ("extra-turn",)}, "it takes 4 more Actions"),
        ({"exosuits": 0}, "It is out of Exosuits"),
    ],
)
async def test_its_card_says_when_it_will_stop(position, said):
    async with running(solo(REVISED, person_first=True, **position), (210, 55)) as pilot:
        assert said in zone_text(pilot, "rivals")


async def test_its_board_is_a_page_whose_positions_can_be_read():
    async with running(solo(ORIGINAL, person_first=True), (120, 30)) as pilot:
        await pilot.press("shift+tab")
        assert "Lab 2 → Research → Mine 3 ↓" in zone_text(pilot, "chronobot")
        await click_target(pilot, Position("mine"))
        assert "It takes two Resources" in zone_text(pilot, "inspector")


@pytest.mark.parametrize("version", BOTH)
@pytest.mark.parametrize("size", ALL_SIZES)
async def test_nothing_of_a_crowded_board_is_cut(version, size):
    goods = "12W, 2T, 3U, 1G, 2 engineer, 1 genius, 1 scientist, 2 circle-warfare"
    tiles = "101 102 103 201 202 301 302 401 402"
    crowded = {"tiles": tiles, "anomalies": 2, "tokens": {2: 7, 3: 7, 4: 10, 5: 10}}
    async with running(solo(version, goods, person_first=True, **crowded), size) as pilot:
        assert [flaw for _ in pages(pilot) for flaw in flaws(pilot)] == []


async def test_an_automa_with_no_ui_gets_a_plain_card(monkeypatch):
    others = [each for each in module_view.all_views() if each is not VIEW]
    monkeypatch.setattr(module_view, "all_views", lambda: others)
    async with running(solo(ORIGINAL, "2T", exosuits=4, person_first=True)) as pilot:
        assert re.search(r"Chronobot .*★ 4 Exosuits .* 2T", zone_text(pilot, "rivals"))
        assert "Next roll" not in table_text(pilot)


async def test_a_key_during_its_turn_skips_ahead_and_acts():
    game = my_first_turn("step")
    async with running(game) as pilot:
        await pilot.press("w", "1", "s")
        assert "rolled 2" in told(pilot), "stepping, no turn goes by unseen"
        await pilot.press("s")
    assert game.moves[-2:] == ["worker:scientist", "action:supply"]


async def test_at_normal_pace_its_turn_passes_by_itself(monkeypatch):
    monkeypatch.setattr(Playback, "BEFORE_ROLL", 0.01)
    monkeypatch.setattr(Playback, "AFTER_TURN", 0.01)
    async with running(my_first_turn("normal")) as pilot:
        await pilot.press("w", "1")
        for _ in range(500):
            if "what will you do?" in screen_text(pilot):
                break
            await pilot.pause(0.01)
        assert "what will you do?" in screen_text(pilot)


async def test_the_pace_key_is_remembered_and_instant_shows_no_frames():
    async with running(my_first_turn("step")) as pilot:
        await pilot.press("P", "w", "1")
        assert "what will you do?" in screen_text(pilot)
    assert SettingsFile().values.pace == "instant"


async def test_undo_during_its_turn_takes_back_my_action():
    game = my_first_turn("step")
    async with running(game) as pilot:
        await pilot.press("w", "1", "u", "y")
        assert "what will you do?" in screen_text(pilot)


async def test_records_show_the_results_and_start_a_rematch(home):
    game = my_first_turn("instant")
    while not game.over:
        game.play(game.decision.options[-1].id)
    keep(game, home / "one.json")
    (home / "records/damaged.json").write_text("{")
    async with running() as pilot:
        await pilot.press("r")
        assert "Original Chronobot 0 of 1" in words_on(pilot)
        assert "damaged.json" in screen_text(pilot)
        await pilot.press("tab")
        assert "Original, Normal 0 of 1" in words_on(pilot)
        await pilot.press("tab")
        assert "Salvation 0 of 1" in words_on(pilot)
        await pilot.press("m", "y")
        rematch = pilot.app.session.game
    assert (rematch.setup, rematch.moves) == (game.setup, [])
