"""A costly turn, kept from the review as a puzzle."""

from anachrony_tui import save
from anachrony_tui.storage.kept_turns import kept_turns
from anachrony_tui.storage.preferences import ProgressFile
from tests.ui.driving import flaws, running, screen_text, until, words_on, zone_text
from tests.ui.test_computer import about_to_evacuate


async def to_the_last_puzzle(pilot):
    pilot.app.action_enter("Learn")
    await pilot.pause()
    await pilot.press("end")


async def test_a_turn_is_kept_once_failed_solved_and_deleted():
    async with running(about_to_evacuate(), (80, 24)) as pilot:
        await pilot.press("p", "y", "p", "y", "R")
        await until(pilot, lambda: "Better: Evacuate" in screen_text(pilot))
        await pilot.press("p", "p")
    (kept,) = kept_turns()
    async with running(size=(80, 24)) as pilot:
        await to_the_last_puzzle(pilot)
        assert "Your turn in Era 7" in screen_text(pilot)
        await pilot.press("enter")
        assert "You played Pass" in zone_text(pilot, "tutor")
        await pilot.press("p")
        await until(pilot, lambda: "VP behind the best turn" in zone_text(pilot, "tutor"))
        assert kept.id not in ProgressFile().values.puzzles
        await pilot.press("R", "x")
        await until(pilot, lambda: "Solved!" in zone_text(pilot, "tutor"))
        assert flaws(pilot) == []
        assert kept.id in ProgressFile().values.puzzles
        await pilot.press("q", "d", "y")
        assert "Your own turns" not in screen_text(pilot)
    assert kept_turns() == []


async def test_a_file_that_is_no_kept_turn_says_why_and_stays(home):
    (home / "puzzles").mkdir()
    save(about_to_evacuate(), home / "puzzles" / "a.json")
    (home / "puzzles" / "b.json").write_text((home / "puzzles" / "a.json").read_text()[:300])
    assert kept_turns()[0].problem.endswith("a.json: it is a save, but no kept turn")
    async with running(size=(80, 24)) as pilot:
        await to_the_last_puzzle(pilot)
        await pilot.press("enter")
        assert "it is cut short or damaged" in words_on(pilot)
    assert len(kept_turns()) == 2
