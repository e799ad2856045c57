import asyncio

import pytest

from anachrony_tui import Game, Seat, Setup, load, save
from anachrony_tui.ai.players import take_turn
from anachrony_tui.session import thinker
from anachrony_tui.ui.table.screens.game import TableScreen
from tests.builder import play, position, seat
from tests.ui.driving import overlay_text, running, screen_text, until, zone_text

APEX = {"path": "progress", "evacuation": "the-apex-of-humanity"}


@pytest.fixture
def processes(monkeypatch):
    started, start = [], thinker._start

    async def spy():
        started.append(await start())
        return started[-1]

    monkeypatch.setattr(thinker, "_start", spy)
    return started


def against(level):
    return Game(Setup(seats=[Seat(leader="amena"), Seat(player=level, leader="zaida")], seed=1))


async def test_a_computer_seat_moves_as_it_would_in_a_simulation(processes):
    game, twin = against("normal"), against("normal")
    twin.play("power-up:2")
    take_turn(twin)
    async with running(game) as pilot:
        await pilot.press("2")
        await until(pilot, lambda: game.decision.seat == 0)
        assert load(pilot.app.session.autosave.path).moves == twin.moves
        await pilot.press("u")
        assert game.moves == []
    assert [process.returncode is not None for process in processes] == [True]


async def test_keys_and_undo_stay_live_while_it_thinks(monkeypatch):
    async def for_ever(self, game):
        await asyncio.Event().wait()

    monkeypatch.setattr(thinker.ThinkerProcess, "moves", for_ever)
    game = against("hard")
    async with running(game) as pilot:
        await pilot.press("2", "c")
        assert "Ben is thinking" in screen_text(pilot)
        assert "not your turn" in screen_text(pilot)
        await pilot.press("u")
        assert "Ada, how many Exosuits" in screen_text(pilot)


async def test_a_thinker_that_dies_is_reported_and_enter_tries_again(processes):
    game = against("easy")
    async with running(game) as pilot:
        await pilot.press("2")
        await until(pilot, lambda: game.decision.seat == 0)
        processes[0].kill()
        await pilot.press("enter")
        await until(pilot, lambda: "The computer player" in screen_text(pilot))
        await pilot.press("enter")
        await until(pilot, lambda: game.decision.prompt == "action")


def about_to_evacuate():
    return position(seat("8W, 1 exosuit, 1 engineer", tiles="the-ultimate-plan", **APEX), era=7)


async def test_a_hint_gives_its_reason_and_can_be_played():
    game = about_to_evacuate()
    async with running(game, (80, 24)) as pilot:
        await pilot.press("h")
        await until(pilot, lambda: "Best." in screen_text(pilot))
        assert "Evacuate ▸ Engineer" in screen_text(pilot)
        assert "It scores 8 VP for your Evacuation" in screen_text(pilot)
        await pilot.press("enter")
    assert game.moves == ["action:evacuate", "worker:engineer"]


async def test_the_review_leads_back_to_a_costly_turn_in_a_new_file(processes):
    async with running(about_to_evacuate(), (80, 24)) as pilot:
        await pilot.press("p", "y", "p", "y")
        finished = pilot.app.session.autosave.path
        await pilot.press("R")
        await until(pilot, lambda: "Better: Evacuate" in screen_text(pilot))
        assert "Ada: Pass Better: Evacuate" in overlay_text(pilot)
        await pilot.press("down")
        assert "1. You never Evacuated" in screen_text(pilot)
        assert "Better" not in screen_text(pilot)
        await pilot.press("enter", "up", "enter")
        await until(pilot, lambda: pilot.app.session.autosave.path != finished)
        assert isinstance(pilot.app.screen, TableScreen)
        assert pilot.app.session.game.moves == []
    assert load(finished).over
    assert all(process.returncode is not None for process in processes)


async def test_a_review_can_be_cancelled(processes):
    async with running(load("assets/saves/base-last-era.json"), (80, 24)) as pilot:
        await pilot.press("R")
        await until(pilot, lambda: "Looking at turn" in screen_text(pilot) and processes)
        await pilot.press("escape")
        await until(pilot, lambda: processes[0].returncode is not None)
        assert isinstance(pilot.app.screen, TableScreen)


async def test_a_replay_steps_by_move_turn_and_era_and_branches(home):
    game = position(seat("1 exosuit, 1 scientist, 3 core"))
    play(game, "action:purify", "worker:scientist", "action:pass", "action:pass", "power-up:3")
    save(game, path := home / "saves/kept.json")
    kept = path.read_bytes()
    async with running(size=(80, 24)) as pilot:
        await pilot.press("p", "enter")
        for key, move in (("right", 1), ("down", 2), ("]", 4), ("end", 5), ("[", 4), ("up", 3)):
            await pilot.press(key)
            assert f"move {move}/5" in screen_text(pilot)
        assert "Pass" in zone_text(pilot, "question"), "it names the move that comes next"
        await pilot.press("b", "f", "y")
        branch = load(pilot.app.session.autosave.path)
        assert branch.moves[:4] == [*game.moves[:3], "action:force"]
    assert path.read_bytes() == kept


async def test_the_smallest_table_tells_the_computers_move():
    game = against("easy")
    async with running(game, (80, 24)) as pilot:
        await pilot.press("2")
        await until(pilot, lambda: game.decision.prompt == "warp")
        count = game.moves[1].removeprefix("power-up:")[0]
        assert f"Ben powered up {count}" in zone_text(pilot, "digest")


async def test_the_score_pad_leads_to_the_menu():
    async with running(load("assets/saves/base-last-era.json")) as pilot:
        await pilot.press("Q")
        await until(pilot, lambda: "New game" in screen_text(pilot))
