import pytest

from anachrony_tui import Game, Seat, Setup, load
from anachrony_tui.ui.kit.dialogs import Confirm
from anachrony_tui.ui.table.screens.game import TableScreen
from tests.builder import have, held, position, seat
from tests.ui.driving import SIZES, click_on, lift, running, screen_text, to_table


def builder():
    return position(seat("2 exosuit, 1 engineer, 1 scientist, 2T, 1W"), offer="315 301")


@pytest.mark.parametrize("size", SIZES)
async def test_a_build_takes_four_keys_and_is_previewed(size):
    game = builder()
    async with running(game, size) as pilot:
        await pilot.press("c", "2", "1")
        screen = screen_text(pilot)
        assert "build what?" in screen
        assert "Water 1→9" in screen
        assert "lacks 1N" in screen
        await pilot.press("enter")
    assert held(game) == have("1 exosuit, 1 scientist, 1T, 9W")


async def test_a_click_on_the_board_picks_that_place():
    game = builder()
    async with running(game) as pilot:
        await click_on(pilot, "Mine      [")
        await click_on(pilot, "Eng   Tired")
        await click_on(pilot, "+1G  ]")
    assert game.moves == ["action:mine", "worker:engineer", "space:mine-gold"]


async def test_a_click_on_a_space_starts_its_action_and_is_remembered():
    game = builder()
    async with running(game) as pilot:
        await click_on(pilot, "+1T  ]")
        await pilot.press("enter", "enter")
    assert game.moves == ["action:mine", "worker:scientist", "space:mine-titanium"]


async def test_a_click_elsewhere_inspects():
    async with running(builder()) as pilot:
        await click_on(pilot, "Morale −6")
        assert "Supply costs 4 4 5 5 6 7 7 Water." in screen_text(pilot)


async def test_a_preview_says_which_lines_of_the_score_change():
    game = position(seat("1 exosuit, 1 engineer, 3W"), seat("1W"), endgame="most-water")
    async with running(game) as pilot:
        await pilot.press("t", "2")
        assert "Score 3→0" in screen_text(pilot)
        assert "−3★ Endgame Conditions" in screen_text(pilot)


async def test_a_refused_key_says_why():
    game = builder()
    async with running(game) as pilot:
        await pilot.press("s")
        assert "Supply: you are short of 4 Water." in screen_text(pilot)
        await pilot.press("c", "m")
        assert "Answer this question first, or esc to step back." in screen_text(pilot)
    assert game.moves == ["action:construct"]


async def test_escape_steps_back_only_within_the_action():
    game = builder()
    async with running(game) as pilot:
        await pilot.press("w", "1", "p", "c", "2", "escape", "backspace", "escape")
    assert game.moves == ["action:purify", "worker:scientist", "action:pass"]


async def test_undo_and_redo_cross_turns_and_are_saved():
    game = builder()
    async with running(game) as pilot:
        await pilot.press("w", "1", "p", "u", "u")
        assert load(pilot.app.session.autosave.path).moves == ["action:purify"]
        await pilot.press("U", "U")
        assert game.moves == ["action:purify", "worker:scientist", "action:pass"]
        await pilot.press("u", "u", "2", "U")
        assert "nothing to redo" in screen_text(pilot)


async def test_undo_past_a_roll_asks_first_and_is_logged():
    game = builder()
    async with running(game) as pilot:
        await pilot.press("e", "1", "1", "4")
        assert "R E S E A R C H" in screen_text(pilot)
        await pilot.press("space", "u", "enter")
        assert len(game.moves) == 4
        await pilot.press("u", "y")
        assert "undid a roll or reveal" in screen_text(pilot)
    assert len(game.moves) == 3


async def test_pass_is_never_highlighted_and_asks_while_exosuits_are_unused():
    game = position(seat("1 exosuit"))
    async with running(game) as pilot:
        await pilot.press("enter", "enter", "p")
        assert isinstance(pilot.app.screen, Confirm)
        await pilot.press("enter")
        assert game.moves == []
        await pilot.press("p", "y")
    assert game.moves == ["action:pass"]


async def test_power_up_can_be_paid_another_way():
    game = position(seat("1 core, 3W", path="harmony"), side="b", stage="power-up")
    async with running(game) as pilot:
        await pilot.press("down", "right", "enter")
    assert game.moves == ["power-up:4-for-3W"]


async def test_the_warp_is_picked_behind_a_curtain_that_leaks_nothing():
    screens = []
    for keys in (["4", "7"], ["8"]):
        game = position(seat(), seat(), stage="warp")
        async with running(game) as pilot:
            assert "Pass the keyboard to Har Ada" in screen_text(pilot)
            await lift(pilot)
            await pilot.press(*keys, "enter")
            assert "Timeline" not in screen_text(pilot)
            await lift(pilot)
            screens.append(screen_text(pilot))
            await pilot.press("enter")
            assert "Let all see the screen" in screen_text(pilot)
            await to_table(pilot)
    assert screens[0] == screens[1]
    assert held(game) == have("2W")


async def test_undo_of_a_secret_goes_through_the_curtain():
    async with running(position(seat(), seat(), stage="warp")) as pilot:
        await lift(pilot)
        await pilot.press("4", "enter")
        await lift(pilot)
        await pilot.press("u")
        assert "Pass the keyboard to Har Ada" in screen_text(pilot)


async def test_resizing_keeps_the_question_and_too_small_loses_nothing():
    game = builder()
    async with running(game) as pilot:
        await pilot.press("down", "down")
        await pilot.resize_terminal(60, 20)
        assert "needs 80x24" in screen_text(pilot)
        await pilot.press("enter")
        await pilot.resize_terminal(80, 24)
        await pilot.press("enter")
    assert game.moves == ["action:research"]


async def test_tab_reaches_every_board_at_the_smallest_size():
    async with running(builder(), (80, 24)) as pilot:
        seen = ""
        for _ in range(6):
            seen += screen_text(pilot)
            await pilot.press("tab")
    titles = ["Buildings", "─ Har Ada", "Timeline", "Rivals", "Log", "─ Dom Ben"]
    assert [title for title in titles if title not in seen] == []


async def test_help_and_inspect_open_and_close():
    async with running(builder()) as pilot:
        await pilot.press("question_mark")
        assert "Force Workers" in screen_text(pilot)
        await pilot.press("escape", "i", "tab")
        assert "Buildings on offer" in screen_text(pilot)
        await pilot.press("escape")
        assert isinstance(pilot.app.screen, TableScreen)


@pytest.mark.parametrize("name", ["[/]", "[/", "[b", "A\\", "[@click=app.quit]x", "李雷", "../x"])
async def test_a_name_stays_text(name, home):
    seats = [Seat(name=name, leader="zaida"), Seat(name="\x1b[31m", leader="amena")]
    async with running(Game(Setup(seats=seats, seed=1))) as pilot:
        strips = pilot.app.screen._compositor.render_strips()
        assert {sum(segment.cell_length for segment in strip) for strip in strips} == {120}
        assert name in screen_text(pilot)
        assert "\x1b" not in screen_text(pilot)
        await pilot.press("enter", "enter")
        assert f"Har {name}" in screen_text(pilot)
    assert {path.parent for path in home.rglob("*.json")} == {home / "saves"}


async def test_a_held_enter_never_passes():
    game = position(seat("1 exosuit, 1 scientist"), seat())
    async with running(game) as pilot:
        await pilot.press("w", *["enter"] * 8)
    assert game.moves == ["action:purify", "worker:scientist"]


async def test_a_failed_save_is_shown_and_play_goes_on(home):
    (home / "saves").write_text("in the way")
    async with running(builder()) as pilot:
        await pilot.press("w")
        assert "NOT SAVED" in screen_text(pilot)
        (home / "saves").unlink()
        await pilot.press("1")
        assert "NOT SAVED" not in screen_text(pilot)
        assert len(load(pilot.app.session.autosave.path).moves) == 2


async def test_the_table_says_that_a_replaced_save_goes_on_in_a_copy():
    async with running(position(seat("1 exosuit, 1 scientist")), size=(80, 24)) as pilot:
        autosave = pilot.app.session.autosave
        autosave.path.write_text("from elsewhere")
        await pilot.press("w")
        assert "saved as a copy" in screen_text(pilot)
        (toast,) = pilot.app._notifications
        assert f"goes on in {autosave.path.name}" in toast.message
