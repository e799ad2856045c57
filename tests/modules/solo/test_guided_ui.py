"""The guided game, on the screen."""

import pytest

from anachrony_tui import Game
from anachrony_tui.game.positions import quiet_move
from anachrony_tui.learn.lessons import lessons
from anachrony_tui.learn.mentor.mentor import Mentor
from anachrony_tui.learn.mentor.script import guide, said
from anachrony_tui.storage.daily import Result
from anachrony_tui.storage.listing import summaries
from anachrony_tui.text.practice import as_on_the_table
from anachrony_tui.ui.table.screens.guided import GuidedScreen, MentorSheet
from anachrony_tui.ui.table.zones.tutor import Advice
from tests.builder import go
from tests.modules.solo.test_mentor import first_era, guided
from tests.ui.driving import flaws, overlay_text, running, words_on, zone_text
from tests.ui.test_practice import tutor_faults
from tests.ui.test_snapshots import picture, picture_of  # noqa: F401

SMALL = (80, 24)


@pytest.fixture(autouse=True)
def _quick(home, seasoned_player, monkeypatch):
    (home / "settings.toml").write_text('pace = "instant"\nanimation = false')
    monkeypatch.setattr("anachrony_tui.ui.kit.gate.Gate.REPEAT_SECONDS", (0, 0))


async def read_sheets(pilot):
    """The words of each sheet that is up, none of which may need scrolling."""
    texts = []
    await pilot.pause()
    while isinstance(pilot.app.screen, MentorSheet):
        assert not pilot.app.screen.window.overflows
        texts.append(overlay_text(pilot))
        await pilot.press("enter")
        await pilot.pause()
    return texts


async def test_the_menu_starts_it_and_goes_on_with_it():
    async with running(size=SMALL) as pilot:
        await pilot.press("g")
        welcome, goals = await read_sheets(pilot)
        assert "whole, real game" in welcome
        assert "Build a Life Support" in goals
        assert "Phase: Power up" in zone_text(pilot, "tutor")
        await pilot.press("6")
        assert "6 Exosuits for 5 Workers" in overlay_text(pilot)
        await pilot.press("n", "3")
        assert "Phase: Warp" in zone_text(pilot, "tutor")
        await pilot.press("enter", "Q", "g")
        (goals,) = await read_sheets(pilot)
        assert "Send an Engineer to Construct" in goals
        assert pilot.app.screen.session.game.moves == ["power-up:3", "warp:none"]
    assert len([*summaries()]) == 1


async def test_the_last_lesson_leads_to_it(home):
    done = [each.id for each in lessons()[:17]]
    (home / "progress.toml").write_text(f"lessons = {done}")
    async with running(size=SMALL) as pilot:
        await pilot.press("e", "enter", "N")
        assert len(await read_sheets(pilot)) == 2
        assert isinstance(pilot.app.screen, GuidedScreen)


@pytest.mark.parametrize("size", [SMALL, (120, 30)], ids="{0[0]}".format)
async def test_the_turn_of_an_era(size, picture):  # noqa: F811
    game = guided()
    async with running(go(game, first_era(game)), size) as pilot:
        await read_sheets(pilot)
        assert "✓ Build a Life Support ✓ Recruit ✓ Mine" in zone_text(pilot, "banner")
        assert picture_of(pilot) == picture(name="table")
        for note in Mentor.of(game).notes():
            pilot.app.screen.table.advise(Advice(note.title, as_on_the_table(note.say), "/ rule"))
            assert tutor_faults(pilot, note.say) == [], note.id
        free = {"keys": "`7`, `8`", "goods": "3 Water"}
        longest = " ".join(said(id_, **free) for id_ in ("gifts", "free-actions", "wake-or-pass"))
        pilot.app.screen.table.advise(Advice("Title", as_on_the_table(longest), "g all goals"))
        assert tutor_faults(pilot, longest) == []
        pilot.app.screen._make("action:pass", "power:none")
        for name in ("report", "goals"):
            await pilot.pause()
            assert picture_of(pilot) == picture(name=name)
            await pilot.press("enter")


async def test_a_game_of_passes_fades_and_ends_in_the_review_and_another_try():
    game, sheets, prompted = guided(), {}, set()
    async with running(game, SMALL) as pilot:
        table = pilot.app.screen_stack[-2]  # under the welcome
        while not game.over:
            sheets.setdefault(game.state.era, []).extend(await read_sheets(pilot))
            assert flaws(pilot) == []
            if "Mentor" in zone_text(pilot, "tutor") and table.table.advice:
                prompted.add(game.state.era)
            table._make(quiet_move(game))
        await pilot.pause()
        assert [len(each) for each in sheets.values()] == [2] * game.state.era
        assert prompted == {1, 2}
        assert "Construct (c)" in sheets[3][1]
        assert "Construct (c)" not in sheets[5][1]
        assert "R reviews your turns" in words_on(pilot)
        await pilot.press("N")
        assert len(await read_sheets(pilot)) == 2
        assert pilot.app.screen.session.game.moves == []


async def test_a_win_points_to_the_ladder():
    game = Game(guide().setup())
    game.checkpoint.state.players[1].stock["vp"] = game.state.players[1].stock["vp"] = 99
    while not game.over:
        game.play(quiet_move(game))
    assert Result.of(game).won
    async with running(game, SMALL) as pilot:
        assert "first rung of the ladder" in words_on(pilot).replace(" █", "")
        await pilot.press("L")
        await pilot.pause()
        assert not isinstance(pilot.app.screen, GuidedScreen)
        assert pilot.app.screen.session.game.setup.seats[0].difficulty != "beginner"
