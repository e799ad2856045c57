import pytest

from anachrony_tui import Seat
from anachrony_tui.game.challenges import rungs
from anachrony_tui.game.codes import code_of
from anachrony_tui.game.daily import daily_setup
from anachrony_tui.printed import shipped
from anachrony_tui.session.saved import SavedSession
from anachrony_tui.storage.daily import A_DAY, keep_par, read_days
from anachrony_tui.storage.ladder import rungs_met
from tests.modules.solo.challenges import MONDAY, PAR, finish, last_turn, set_clock
from tests.ui.driving import running, until, words_on
from tests.ui.test_snapshots import picture, picture_of  # noqa: F401


@pytest.fixture(autouse=True)
def _a_monday(monkeypatch, seasoned_player, home):
    set_clock(monkeypatch, MONDAY)
    (home / "settings.toml").write_text('coach = "off"\npace = "instant"\nconfirmations = false')
    monkeypatch.setattr("anachrony_tui.session.thinker.PAR_LEVEL", "random")
    monkeypatch.setattr("anachrony_tui.ui.kit.gate.Gate.REPEAT_SECONDS", (0, 0))


def played(day, vp=90):
    keep_par(day, PAR)
    finish(SavedSession(last_turn(daily_setup(day), vp)))


async def test_the_daily_game_has_the_shipped_values_and_goes_on_however_it_is_reached(home):
    keep_par(MONDAY, PAR)
    (home / "printed.toml").write_text("[building_vp.base]\n101 = 9")
    async with running(size=(80, 24)) as pilot:
        await pilot.press("d", "enter")
        first = pilot.app.session
        assert (first.game.setup, first.game.printed) == (
            daily_setup(MONDAY).completed(),
            shipped(),
        )
        await pilot.press("Q", "d")
        assert "Under way" in words_on(pilot)
        await pilot.press("enter", "Q")
        pilot.app.lobby.enter_code(code_of(daily_setup(MONDAY)))
        await pilot.pause()
        await pilot.press("enter")
        assert pilot.app.session is not first
    assert list(home.glob("saves/*.json")) == [first.autosave.path]


async def test_its_end_shows_par_the_streak_and_a_line_to_copy(monkeypatch):
    set_clock(monkeypatch, MONDAY - A_DAY)
    played(MONDAY - A_DAY)
    set_clock(monkeypatch, MONDAY)
    game = last_turn(daily_setup(MONDAY))
    async with running(game, (80, 24)) as pilot:
        await pilot.press("p")
        await until(pilot, lambda: "above par" in words_on(pilot))
        assert "Streak: 2 days" in words_on(pilot)
        await pilot.press("c")
    automa, own = (score.total for score in game.scores())
    par, code = read_days().days[MONDAY].par.score, code_of(game.setup)
    told = f"won {own} to {automa}, par {par}, streak 2"
    assert pilot.app.clipboard == f"Anachrony daily 2026-12-28: {told}. {code}"


async def test_its_record_says_how_it_went_for_the_person_and_the_par():
    played(MONDAY, vp=0)
    async with running(size=(80, 24)) as pilot:
        await pilot.press("r")
        await until(pilot, lambda: "Results" in words_on(pilot))
        assert f"Daily · lost · par {PAR.score}" in words_on(pilot)


async def test_after_midnight_enter_shows_the_new_day_first(monkeypatch):
    async with running(size=(80, 24)) as pilot:
        await pilot.press("d")
        set_clock(monkeypatch, MONDAY + A_DAY)
        await pilot.press("enter")
        assert "Tuesday 29 December 2026" in words_on(pilot)
        assert pilot.app.session is None


async def test_a_won_rung_offers_the_next_and_the_menu_suggests_it():
    game = last_turn(rungs()[0].setup(Seat(name="Bo", path="progress"), seed=1))
    async with running(game, (80, 24)) as pilot:
        await pilot.press("p")
        assert "Next on the ladder: 2. The Colossus Wakes" in words_on(pilot)
        await pilot.press("L")
        await pilot.pause()
        setup = pilot.app.session.game.setup
        assert (max(rungs_met(setup)), setup.seats[1].name, setup.seats[1].path) == (
            1,
            "Bo",
            "progress",
        )
        await pilot.press("Q", "r", "shift+tab")
        assert f"1 of {len(rungs())} First Contact" in words_on(pilot)
        await pilot.press("escape", "s")
        assert "Next on the ladder: 2. The Colossus Wakes" in words_on(pilot)
        await pilot.press("a", "right", "enter")
        setup = pilot.app.session.game.setup
        assert (max(rungs_met(setup)), setup.seats[1].path) == (1, "salvation")


@pytest.mark.parametrize("size", [(80, 24), (120, 30), (180, 48)], ids="{0[0]}x{0[1]}".format)
async def test_pictures(size, picture, monkeypatch):  # noqa: F811
    for day in (MONDAY - A_DAY, MONDAY):
        set_clock(monkeypatch, day)
        played(day, vp=90 if day == MONDAY else 0)

    async def look(name, *keys):
        await pilot.press(*keys)
        await pilot.pause()
        assert not pilot.app.screen.surface.canvas.cut
        assert picture_of(pilot) == picture(name=f"{name}-{size[0]}")

    async with running(last_turn(daily_setup(MONDAY), vp=95), size) as pilot:
        await look("code", "#")
        await look("final-count", "escape", "p")
        await look("daily", "Q", "d")
        await look("ladder", "escape", "a")
        await look("enter-code", "escape", "#", *code_of(daily_setup(MONDAY)).replace("-", ""))
