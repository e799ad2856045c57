import random

import pytest

from anachrony_tui import Game, Seat, Setup, load, save
from anachrony_tui.storage.autosave import Autosave
from anachrony_tui.storage.records import keep
from anachrony_tui.ui.table.screens.replay import ReplayScreen
from anachrony_tui.ui.table.screens.review import ReviewScreen
from anachrony_tui.ui.table.screens.score_pad import ScorePad
from tests.builder import play, position, seat
from tests.needs import needs
from tests.ui.driving import overlay_text, running, screen_text, until, words_on


def saved_mid_action():
    game, autosave = position(seat("1 exosuit, 1 engineer")), Autosave()
    for move in ("action:mine", "worker:engineer"):
        play(game, move)
        autosave.write(game)
    autosave.release()
    return autosave.path


async def test_the_form_sets_every_option():
    async with running(size=(80, 24)) as pilot:
        await pilot.press("n", "down", "down", *"Zed", "down", "right", "down", "right")
        assert "Treasure Hunter Samira" in screen_text(pilot)
        pilot.app.screen.go_to("side")
        await pilot.press(*["right", "down"] * 4, *"4x", "enter")
        assert "Cannot start: the seed must" in screen_text(pilot)
        await pilot.press("backspace", "enter")
        setup = pilot.app.session.game.setup
    assert [(each.name, each.path, each.leader) for each in setup.seats] == [
        ("Zed", "dominance", "wolfe"),
        ("Ben", "harmony", None),
    ]
    assert (setup.side, setup.undo, setup.seed) == ("b", "until-roll", 4)
    assert setup.flat_paradox and setup.close_council


async def switch_on(pilot, *modules):
    for module in modules:
        pilot.app.screen.go_to(f"module-{module}")
        await pilot.press("right")


@needs("fractures", "doomsday")
async def test_the_form_refuses_a_forbidden_mix_with_its_reason():
    async with running() as pilot:
        await pilot.press("n")
        await switch_on(pilot, "fractures", "doomsday")
        await pilot.press("enter")
        assert "Cannot start: the rules do not" in screen_text(pilot)
        assert pilot.app.session is None


@needs("doomsday", "pioneers")
async def test_the_form_warns_of_a_mix_that_the_book_advises_against():
    async with running() as pilot:
        await pilot.press("n")
        await switch_on(pilot, "doomsday", "pioneers")
        assert "advises against" in screen_text(pilot)
        await pilot.press("enter")
        assert pilot.app.session.game.setup.modules == ("doomsday", "pioneers")


@needs("fractures")
async def test_a_preset_sets_the_side_and_the_modules():
    async with running() as pilot:
        await pilot.press("n", "down", "left", "enter")
        setup = pilot.app.session.game.setup
    assert (setup.side, setup.device_side, setup.modules[0]) == ("b", "b", "fractures")


async def test_continue_resumes_in_the_middle_of_an_action():
    saved_mid_action()
    async with running() as pilot:
        await pilot.press("enter")
        assert "space will you take?" in screen_text(pilot)
        await pilot.press("Q", "l", "enter")
        assert "space will you take?" in screen_text(pilot)


async def test_a_damaged_save_is_explained_left_alone_and_its_copy_offered():
    path = saved_mid_action()
    damaged = path.read_bytes()[:500]
    path.write_bytes(damaged)
    async with running() as pilot:
        await pilot.press("enter")
        assert "cut short" in overlay_text(pilot)
        await pilot.press("y")
        assert pilot.app.session.game.moves[0] == "action:mine"
        await pilot.press("enter")
    assert path.read_bytes() == damaged


async def test_a_game_that_is_open_elsewhere_goes_on_in_a_copy():
    elsewhere = Autosave(saved_mid_action())
    async with running() as pilot:
        await pilot.press("enter")
        assert "open elsewhere" in overlay_text(pilot)
        await pilot.press("y", "enter")
        assert len(load(pilot.app.session.autosave.path).moves) == 3
    assert len(load(elsewhere.path).moves) == 2


async def test_settings_take_effect_at_once_and_are_kept():
    async with running(position(seat("1 exosuit")), (80, 24)) as pilot:
        await pilot.press("comma", "right", "down", "right", "down", "down", "down", "right")
        assert screen_text(pilot).isascii()
        await pilot.press("escape")
        assert screen_text(pilot).isascii()
        await pilot.press("p")
        assert pilot.app.session.game.moves == ["action:pass"], "it did not ask first"
    async with running() as pilot:
        assert not pilot.app.current_theme.dark


async def test_the_palette_opens_on_a_plain_key_and_runs_a_command():
    async with running(position(seat("1 exosuit, 1 engineer"))) as pilot:
        await pilot.press("colon", *"purify")
        await until(pilot, lambda: "Main board, key w" in screen_text(pilot))
        await pilot.press("enter")
        await until(pilot, lambda: pilot.app.session.game.moves[:1] == ["action:purify"])


def finished(home, *names, modules=(), branched=False):
    game = Game(Setup(seats=[Seat(name=name) for name in names], modules=modules, seed=3))
    game, dice = game.branch(0) if branched else game, random.Random(1)
    while not game.over:
        game.play(dice.choice(game.decision.options).id)
    path = home / "saves" / f"{len(names)}.json"
    save(game, path)
    assert keep(game, path) == ""
    return game


@needs("guardians")
@pytest.mark.parametrize("key", ["l", "p", "r"])
async def test_a_list_shows_paths_modules_scores_and_a_branch(home, key):
    game = finished(home, "Ada", "Ben", modules=["guardians"], branched=True)
    async with running(size=(80, 24)) as pilot:
        await pilot.press(key)
        shown = words_on(pilot).replace("−", "-")
    for each, score in zip(game.setup.seats, game.scores(), strict=True):
        assert f"{each.name} {each.path.capitalize()} {score.total}★" in shown
    assert "Guardians of the Council" in shown and "Branch" in shown


async def test_a_record_opens_its_score_pad_review_and_replay_without_its_save(home):
    game = finished(home, "Ada", "Ben")
    (home / "saves/2.json").unlink()
    async with running() as pilot:
        await pilot.press("r")
        records = pilot.app.screen
        assert "Branch" not in screen_text(pilot)
        for key, kind in (("enter", ScorePad), ("r", ReviewScreen), ("p", ReplayScreen)):
            await pilot.press(key)
            assert isinstance(pilot.app.screen, kind)
            if key != "p":
                await pilot.app.pop_screen()
        await pilot.press("b")
        await pilot.pause()
        branch = pilot.app.session.game
        assert records not in pilot.app.screen_stack
    assert branch.branched and branch.setup == game.setup


@pytest.mark.parametrize(("key", "same_seed"), [("m", True), ("n", False)])
async def test_a_rematch_has_the_same_seats(home, key, same_seed):
    old = finished(home, "Ada", "Ben").setup
    async with running() as pilot:
        await pilot.press("r", key, "y")
        await pilot.pause()
        new = pilot.app.session.game.setup
    assert (new.seats, new.seed == old.seed) == (old.seats, same_seed)


async def test_a_record_whose_game_is_gone_says_so(home):
    finished(home, "Ada", "Ben")
    for path in (home / "saves/2.json", *(home / "records/games").iterdir()):
        path.unlink()
    async with running() as pilot:
        await pilot.press("r", "enter")
        assert "This game cannot be opened" in screen_text(pilot)


@pytest.mark.parametrize("size", [(80, 24), (120, 30), (100, 50), (210, 55)])
async def test_no_screen_of_the_menu_cuts_anything(home, size):
    finished(home, "W" * 40, "李雷" * 20, "Mary Ann Evans of Nuneaton", "[b]x")
    for folder in ("saves", "records"):
        (home / folder / f"{'long' * 40}.json").write_text("{")
    async with running(size=size) as pilot:
        for key in ("down", "n", "e", "slash", "l", "r", "comma", "#", "d", "a"):
            await pilot.press(key)
            for _ in range(2):
                assert not pilot.app.screen.surface.canvas.cut, key
                assert "…" not in screen_text(pilot)
                await pilot.press("down")
            await pilot.press("escape")


async def test_every_entry_of_the_reference_fits_the_smallest_screen():
    async with running(size=(80, 24)) as pilot:
        await pilot.press("slash")
        screen = pilot.app.screen
        for id_ in screen.book.entries:
            screen.action_follow(id_)
            assert not screen.surface.canvas.cut, id_
