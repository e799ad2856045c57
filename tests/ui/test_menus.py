import random

from anachrony_tui import load
from anachrony_tui.storage.autosave import Autosave
from anachrony_tui.ui.kit.dialogs import Confirm
from anachrony_tui.ui.table.screens.score_pad import ScorePad
from tests.builder import play, position, seat
from tests.needs import needs
from tests.ui.driving import running, screen_text, to_table, until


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
        await pilot.press(*["down"] * 6, *["right", "down"] * 4, *["down"] * 11, *"4x", "enter")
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
        pilot.app.screen.control(f"module-{module}").focus()
        await pilot.press("right")


@needs("fractures", "doomsday")
async def test_the_form_refuses_a_forbidden_mix_with_its_reason():
    async with running() as pilot:
        await pilot.press("n")
        await switch_on(pilot, "fractures", "doomsday")
        await pilot.press("enter")
        assert "Cannot start: the rules do not allow" in screen_text(pilot)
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
        assert "which space?" in screen_text(pilot)
        await pilot.press("Q", "l", "enter")
        assert "which space?" in screen_text(pilot)


async def test_a_damaged_save_is_explained_left_alone_and_its_copy_offered():
    path = saved_mid_action()
    damaged = path.read_bytes()[:500]
    path.write_bytes(damaged)
    async with running() as pilot:
        await pilot.press("enter")
        assert "cut short" in " ".join(screen_text(pilot).replace("│", "").split())
        await pilot.press("y")
        assert "which Worker?" in screen_text(pilot)
        await pilot.press("enter")
    assert path.read_bytes() == damaged


async def test_a_whole_game_by_keys_from_the_menu_to_the_score_pad():
    dice = random.Random(4)
    async with running() as pilot:
        await pilot.press("enter", "up", "4", "enter")
        session = pilot.app.session
        while not session.game.over:
            await to_table(pilot)
            menu = pilot.app.screen.menu
            row = dice.choice(
                [row for row in menu.rows if row.key and not row.refusal] or menu.rows
            )
            await pilot.press(*filter(None, [row.key, "enter" if row.tile or not row.key else ""]))
            if isinstance(pilot.app.screen, Confirm):
                await pilot.press("y")
            elif (
                row.tile and not session.game.over and pilot.app.screen.__dict__.get("menu") is menu
            ):
                await pilot.press(row.key, "enter")  # it could not pay for that Worker
        assert isinstance(pilot.app.screen, ScorePad)
        totals = next(line for line in screen_text(pilot).splitlines() if "Total" in line)
    assert session.game.state.era >= 5
    for score in session.game.scores():
        assert f"{score.total}★".replace("-", "−") in totals
    assert load(session.autosave.path).over


async def test_a_game_that_is_open_elsewhere_goes_on_in_a_copy():
    elsewhere = Autosave(saved_mid_action())
    async with running() as pilot:
        await pilot.press("enter")
        assert "open elsewhere" in screen_text(pilot)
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
        await until(pilot, lambda: pilot.app.session.game.moves == ["action:purify"])
