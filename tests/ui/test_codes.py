import pytest
from textual import events

from anachrony_tui import Game, Seat, Setup
from anachrony_tui.game.codes import code_of
from anachrony_tui.printed import overridden, shipped
from anachrony_tui.ui.kit.selectable import Selectable
from tests.builder import play_until
from tests.ui.driving import running, words_on
from tests.ui.test_menus import finished

SETUP = Setup(seats=[Seat(leader="zaida"), Seat(path="progress")], seed=7, flat_paradox=True)
CODE = code_of(SETUP)
CUSTOM = overridden({"building_vp": {"base": {"101": 9}}})


async def paste(pilot, text):
    pilot.app.post_message(events.Paste(text))
    await pilot.pause()
    await pilot.pause()


async def test_a_typo_is_refused_and_a_pasted_line_starts_the_game():
    async with running(size=(80, 24)) as pilot:
        await pilot.press("#")
        await paste(pilot, CODE[:-1])
        await pilot.press("enter")
        assert "has a typo" in words_on(pilot)
        await pilot.press("ctrl+u")
        await paste(pilot, f'Try this:\r\n"{CODE[:9].lower()}\n{CODE[9:]}"')
        assert "Always 1 Paradox" in words_on(pilot)
        await pilot.press("enter")
        assert pilot.app.session.game.setup == SETUP.completed()


@pytest.mark.parametrize(
    ("theirs", "mine", "told", "used"),
    [
        (CUSTOM, None, "customised printed.toml that is not yours", shipped()),
        (shipped(), 9, "your printed.toml is not used", shipped()),
        (CUSTOM, 9, "", CUSTOM),
    ],
    ids=["theirs", "mine", "both"],
)
async def test_other_printed_values_are_told_of_first(home, theirs, mine, told, used):
    if mine:
        (home / "printed.toml").write_text(f"[building_vp.base]\n101 = {mine}")
    async with running(size=(80, 24)) as pilot:
        pilot.app.lobby.enter_code(code_of(SETUP, theirs))
        await pilot.pause()
        if told:
            assert told in words_on(pilot)
            await pilot.press("enter")
        assert pilot.app.session.game.printed == used


async def test_the_code_of_a_game_is_copied_by_a_key_or_by_selecting_it():
    game, code = play_until(Game(SETUP, printed=CUSTOM), "power-up"), code_of(SETUP, CUSTOM)
    async with running(game, (80, 24)) as pilot:
        await pilot.press("#")
        assert code in words_on(pilot)
        assert "customised printed values" in words_on(pilot)
        await pilot.mouse_down(Selectable, (0, 0))
        await pilot.hover(Selectable, (8, 0))
        await pilot.mouse_up(Selectable, (8, 0))
        await pilot.pause()
        assert pilot.app.clipboard == code[:9]
        await pilot.press("c")
        assert pilot.app.clipboard == code


async def test_a_record_gives_its_code_even_without_its_game(home):
    code = code_of(finished(home, "Ada", "Ben").setup)
    async with running(size=(80, 24)) as pilot:
        await pilot.press("r", "enter", "#", "c")
        assert pilot.app.clipboard == code
        for file in (*home.glob("saves/*.json"), *home.glob("records/games/*.json")):
            file.unlink()
        await pilot.press("escape", "escape", "#")
        assert code in words_on(pilot)
        assert "assumes the shipped" in words_on(pilot)
