import pytest

from anachrony_tui import Game, Seat, Setup
from anachrony_tui.game.assembly import assemble, starting_position
from anachrony_tui.game.history import Origin
from anachrony_tui.printed import shipped
from anachrony_tui.session.playback import Playback
from anachrony_tui.storage.preferences import SettingsFile
from anachrony_tui.storage.records import keep
from anachrony_tui.ui.table.screens.game import TableScreen
from tests.builder import play
from tests.ui.driving import SIZES, running, screen_text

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


@pytest.mark.parametrize("size", SIZES)
async def test_its_turns_are_shown_one_by_one_with_their_reasons(size):
    async with running(my_first_turn("step"), size) as pilot:
        await pilot.press("p", "y")
        assert "It is about to roll." in screen_text(pilot)
        assert "Lab 2 →" in screen_text(pilot)
        assert "33%" in screen_text(pilot)  # tokens 4 and 5 are both on Life Support
        await pilot.press("enter")
        assert "It rolls 2 for Lab: builds Lab 4" in screen_text(pilot)
        assert "Research 2 →" in screen_text(pilot)
        assert "rolls 3" not in screen_text(pilot)
        await pilot.press("enter")
        assert "It rolls 3 for Mine: takes" in screen_text(pilot)


async def test_a_key_during_its_turn_skips_ahead_and_acts():
    game = my_first_turn("step")
    async with running(game) as pilot:
        await pilot.press("w", "1", "s")
        assert "It rolls 2" in screen_text(pilot), "stepping, no turn goes by unseen"
        await pilot.press("s")
    assert game.moves[-2:] == ["worker:scientist", "action:supply"]


async def test_at_normal_pace_its_turn_passes_by_itself(monkeypatch):
    monkeypatch.setattr(Playback, "BEFORE_ROLL", 0.01)
    monkeypatch.setattr(Playback, "AFTER_TURN", 0.01)
    async with running(my_first_turn("normal")) as pilot:
        await pilot.press("w", "1")
        for _ in range(500):
            if "Ada: your turn" in screen_text(pilot):
                break
            await pilot.pause(0.01)
        assert "Ada: your turn" in screen_text(pilot)


async def test_the_pace_key_is_remembered_and_instant_shows_no_frames():
    async with running(my_first_turn("step")) as pilot:
        await pilot.press("P", "w", "1")
        assert "Ada: your turn" in screen_text(pilot)
    assert SettingsFile().values.pace == "instant"


async def test_undo_during_its_turn_returns_to_my_decision():
    game = my_first_turn("step")
    async with running(game) as pilot:
        await pilot.press("w", "1", "u", "y")
        assert "which Worker?" in screen_text(pilot)


async def test_records_show_the_results_and_start_a_rematch(home):
    game = my_first_turn("instant")
    while not game.over:
        game.play(game.decision.options[-1].id)
    keep(game, home / "one.json")
    (home / "records/damaged.json").write_text("{")
    async with running() as pilot:
        await pilot.press("r")
        assert "Original Chronobot              0/1" in screen_text(pilot)
        assert "damaged.json" in screen_text(pilot)
        await pilot.press("tab")
        assert "Original, Normal                0/1" in screen_text(pilot)
        await pilot.press("tab")
        assert "Salvation                       0/1" in screen_text(pilot)
        await pilot.press("enter", "y")
        rematch = pilot.app.session.game
    assert (rematch.setup, rematch.moves) == (game.setup, [])
