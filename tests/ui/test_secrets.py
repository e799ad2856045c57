"""What only one seat may know stays behind a curtain."""

import pytest

from anachrony_tui import Game, Seat, Setup
from anachrony_tui.ui.table import keys
from anachrony_tui.ui.table.screens.curtain import Curtain
from anachrony_tui.ui.table.screens.game import TableScreen
from tests.builder import go, have, held, position, seat
from tests.modules.support import build
from tests.needs import needs
from tests.ui.driving import click_on, lift, running, screen_text, strips, to_table, words_on

CENTER = "amethynia-technology-center"


def looking_under_the_technologies():
    player = seat("1 exosuit, 1 scientist, 2T, 1U, 2G, 1 circle-technology")
    game = position(player, modules=["fractures"], superprojects={1: CENTER})
    build(game, CENTER, "site:lab-1")
    return game


def looking_under_a_stack():
    player = seat("1 exosuit, 1 scientist, 3T, 3U, 3G, 3N, 3W")
    game = position(
        player, modules=["fractures"], era=4, collapsing={"construct-1": "construct-dig"}
    )
    return go(game, "action:construct worker:scientist space:construct-1 dig:factory")


def drawing_adventures():
    game = position(
        seat("1 exosuit, 1 scientist, 1W", sensors=["circle-warfare"]), modules=["pioneers"]
    )
    return go(game, "action:adventure worker:scientist adventure-deck:5")


UNDER_A_STACK = pytest.mark.covers("ruling:a-look-under-a-stack-is-secret")
LOOKS = [
    pytest.param(looking_under_the_technologies, marks=[UNDER_A_STACK, needs("fractures")]),
    pytest.param(looking_under_a_stack, marks=[UNDER_A_STACK, needs("fractures")]),
    pytest.param(
        drawing_adventures,
        marks=[pytest.mark.covers("ruling:drawn-adventure-cards-are-secret"), needs("pioneers")],
    ),
]


@pytest.mark.parametrize("other", ["enter", "space", "escape", "1"])
async def test_no_key_that_answers_a_question_lifts_the_curtain(other):
    game = position(seat(), seat(), stage="warp")
    async with running(game) as pilot:
        await lift(pilot)
        await pilot.press("enter", other, other)
        await click_on(pilot, "Pass the keyboard")
        assert isinstance(pilot.app.screen, Curtain)
    assert game.moves == ["warp:none"]


async def test_the_warp_is_picked_behind_a_curtain_that_leaks_nothing():
    screens = []
    for ticks in (["4", "7"], ["8"]):
        game = position(seat(), seat(), stage="warp")
        async with running(game) as pilot:
            assert "Pass the keyboard to Ada" in words_on(pilot)
            await lift(pilot)
            await pilot.press(*ticks, "enter")
            assert "Era" not in screen_text(pilot)
            await lift(pilot)
            screens.append(list(strips(pilot)))
            await pilot.press("enter")
            assert pilot.app.screen.seat is None
            await to_table(pilot)
    assert screens[0] == screens[1]
    assert held(game) == have("2W")


async def test_undo_of_a_secret_goes_through_the_curtain():
    async with running(position(seat(), seat(), stage="warp")) as pilot:
        await lift(pilot)
        await pilot.press("4", "enter")
        await lift(pilot)
        await pilot.press("u")
        assert "Pass the keyboard to Ada" in words_on(pilot)


async def test_the_curtains_key_does_nothing_at_the_table():
    game = position(seat(), seat(), stage="warp")
    async with running(game) as pilot:
        await lift(pilot)
        before = screen_text(pilot)
        await pilot.press(*[keys.CURTAIN] * 3)
        assert screen_text(pilot) == before
    assert game.moves == []


@pytest.mark.parametrize("look", LOOKS)
async def test_a_look_at_face_down_cards_is_behind_a_curtain(look):
    async with running(look()) as pilot:
        assert "Pass the keyboard to Ada" in words_on(pilot)
        assert "Era" not in screen_text(pilot)


@needs("fractures")
async def test_two_secret_questions_of_one_player_share_a_curtain():
    game = looking_under_the_technologies()
    async with running(game) as pilot:
        await lift(pilot)
        await pilot.press("1")
        assert game.decision.prompt == "technology"
        assert isinstance(pilot.app.screen, TableScreen)
        await pilot.press("0")
        assert pilot.app.screen.seat is None


@pytest.mark.parametrize("look", LOOKS)
async def test_the_replay_of_an_unfinished_game_hides_the_cards(look):
    game = look()
    async with running() as pilot:
        pilot.app.lobby.replay(game)
        await pilot.press("end")
        assert "is choosing in secret" in words_on(pilot)
        assert pilot.app.screen.menu is None


@needs("asset-draft")
async def test_a_pick_stands_once_the_next_hand_has_been_seen():
    seats = [Seat(player="random"), Seat()]
    game = Game(Setup(seats=seats, modules=["asset-draft"], undo="until-roll", seed=1))
    for _ in seats:
        game.play(game.decision.options[0].id)
    async with running(game) as pilot:
        await pilot.press("u")
        assert "does not allow undo" in screen_text(pilot)
