"""What the table says when saving goes wrong."""

from anachrony_tui import load
from tests.builder import position, seat
from tests.ui.driving import flaws, running, screen_text
from tests.ui.test_table import builder


async def test_a_failed_save_is_shown_and_play_goes_on(home):
    (home / "saves").write_text("in the way")
    async with running(builder(), (80, 24)) as pilot:
        await pilot.press("w")
        assert "NOT SAVED" in screen_text(pilot)
        assert flaws(pilot) == []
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
