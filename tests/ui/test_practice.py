"""Every lesson and puzzle, played on the real table with the keys that it shows."""

import pytest

from anachrony_tui.learn.coach import tips
from anachrony_tui.learn.lessons import lessons
from anachrony_tui.learn.puzzles import puzzles
from anachrony_tui.storage.preferences import ProgressFile
from anachrony_tui.text import targets
from anachrony_tui.text.phrase import plain
from anachrony_tui.text.practice import as_on_the_table
from anachrony_tui.ui.learn.lessons import LearnScreen
from anachrony_tui.ui.table.screens.practice import LessonScreen, PuzzleScreen
from anachrony_tui.ui.table.zones.tutor import Advice
from tests.builder import position, seat
from tests.learn.test_puzzles import asked_for
from tests.ui.driving import cell_of, flaws, running, screen_text, words_on, zone_text

each_size = pytest.mark.parametrize("size", [(80, 24), (120, 30)], ids="{0[0]}".format)


async def open_screen(pilot, kind, item):
    screen = kind(item, pilot.app.lobby.settings, pilot.app.lobby.progress)
    await pilot.app.push_screen(screen)
    await pilot.pause()
    return screen


def tutor_faults(pilot, text):
    """The table is whole, and the tutor says all of this with nothing over it."""
    surfaces, found = pilot.app.screen.table.surfaces, flaws(pilot)
    if " ".join(plain(as_on_the_table(text)).split()) not in zone_text(pilot, "tutor"):
        found.append("the tutor leaves words out")
    tutor = surfaces["tutor"].area
    over = (id_ for id_ in ("picker", "moment") if surfaces[id_].area.overlaps(tutor))
    return found + [f"the {id_} hides the tutor" for id_ in over]


def spotlight_faults(pilot, step):
    table = pilot.app.screen.table
    found = [f"there is no zone {id_}" for id_ in step.zones if id_ not in table.zones]
    needed = [*step.zones[:1], *({"inspector", "digest"} & {*step.zones})]
    found += [f"{id_} is not in view" for id_ in needed if id_ not in table.arranged.regions]
    return found + [f"{each} is not in view" for each in step.light if not cell_of(pilot, each)]


def keys_shown(screen):
    keys = [span.text.strip() for span in screen.table.advice.prompt if span.role == "badge-key"]
    return [key.replace("Enter", "enter") for key in keys]


@each_size
@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.id)
async def test_a_lesson_shows_what_it_speaks_of_and_its_keys_finish_it(lesson, size):
    faults, step = [], None
    async with running(size=size) as pilot:
        screen = await open_screen(pilot, LessonScreen, lesson)
        run = screen.run
        for _ in range(120):
            if run.finished:
                break
            if pilot.app.screen is not screen or screen.view.frame:
                await pilot.press("escape")
                continue
            found = []
            if run.step is not step:
                step = run.step
                found += tutor_faults(pilot, step.say) + spotlight_faults(pilot, step)
                if step.quiz:
                    await pilot.press("h")
            found += tutor_faults(pilot, step.why or step.say)
            screen.table.flash(())  # as it does by itself in a moment
            choice = screen.menu.choice if screen.menu else None
            if choice and not cell_of(pilot, choice.place):
                found.append(f"the cursor, on {choice.place}, is not in view")
            faults += [f"step {run.number + 1}: {each}" for each in dict.fromkeys(found)]
            await pilot.press(*keys_shown(screen) or ["enter"])
    assert not faults, "\n".join(dict.fromkeys(faults))
    assert run.finished, f"stuck at step {run.number + 1}"
    assert ProgressFile().values.lessons == [lesson.id]


@each_size
@pytest.mark.parametrize("puzzle", puzzles(), ids=lambda puzzle: puzzle.id)
async def test_a_puzzle_keeps_its_goal_in_view_and_keys_solve_it(puzzle, size):
    async with running(size=size) as pilot:
        screen = await open_screen(pilot, PuzzleScreen, puzzle)
        for move in asked_for(screen.run):
            assert tutor_faults(pilot, puzzle.goal) == [], move
            option = screen.menu.decision.option(move)
            screen.menu.point_to(option)  # for another way to pay, as the arrows would
            keys = screen.menu.keys_for(option) or ["Enter"]
            await pilot.press(*(key.replace("Enter", "enter") for key in keys))
        if pilot.app.screen is not screen:  # the final score
            await pilot.press("escape")
        assert "Solved!" in zone_text(pilot, "tutor")
        assert tutor_faults(pilot, puzzle.explanation) == []
        assert flaws(pilot) == []
    assert ProgressFile().values.puzzles == [puzzle.id]


async def test_a_newcomer_makes_a_move_with_three_keys_and_progress_is_kept(home):
    (home / "progress.toml").unlink()
    async with running(size=(80, 24)) as pilot:
        await pilot.press("enter", "w", "1")
        assert "4W Water" in zone_text(pilot, "stock")
        await pilot.press(*["enter"] * 3, "4", "enter", "enter", *"m14p", "enter", "enter")
        assert lessons()[1].title in screen_text(pilot)
        await pilot.press("enter", "N", "enter", "q")
        assert isinstance(pilot.app.screen, LearnScreen)
        assert "1 of 12" in screen_text(pilot)
    assert ProgressFile().values.lessons == ["workers"]
    assert not (home / "saves").exists()


async def test_a_move_off_the_script_gets_a_kind_word_and_is_taken_back():
    async with running(size=(80, 24)) as pilot:
        screen = await open_screen(pilot, LessonScreen, lessons()[0])
        await pilot.press("m")
        assert "I took it back. Press w" in words_on(pilot)
        assert screen.run.game.moves == []
        await pilot.press("w", "escape")
        assert screen.run.game.moves == []


async def test_a_step_to_be_read_asks_no_question_and_takes_no_move():
    async with running(size=(80, 24)) as pilot:
        screen = await open_screen(pilot, LessonScreen, lessons()[0])
        await pilot.press("w", "1")
        moves = screen.run.game.moves
        assert zone_text(pilot, "question") == "Press Enter to go on"
        await pilot.press("m")
        assert "Nothing to play just yet" in words_on(pilot)
        assert screen.run.game.moves == moves


async def test_a_step_that_names_what_is_not_there_is_found_out():
    step = lessons()[0].steps[0]
    wrong = step.model_copy(update={"zones": ["main", "own"], "light": [targets.Tile("999")]})
    async with running(size=(80, 24)) as pilot:
        await open_screen(pilot, LessonScreen, lessons()[0])
        assert spotlight_faults(pilot, wrong) == [
            "there is no zone own",
            "Tile(id='999') is not in view",
        ]


async def test_a_puzzle_gives_hints_and_can_be_failed_and_retried():
    puzzle = puzzles()[0]
    async with running(size=(80, 24)) as pilot:
        screen = await open_screen(pilot, PuzzleScreen, puzzle)
        assert "inspector" in screen.table.arranged.regions
        await pilot.press("h")
        assert "Your first Factory costs" in words_on(pilot)
        assert "An Engineer builds for" not in words_on(pilot)
        await pilot.press("h")
        assert "An Engineer builds for" in words_on(pilot)
        await pilot.press("h")
        assert "1. Mine ▸ Scientist" in words_on(pilot)
        assert "2. Construct ▸ Engineer" in words_on(pilot)
        await pilot.press("enter", "p")
        assert "Time is up" in screen_text(pilot)
        await pilot.press("enter")
        assert screen.run.game.moves == []


@each_size
async def test_every_tip_of_the_coach_fits(size):
    async with running(position(seat("1 exosuit, 1 engineer"), players=4), size) as pilot:
        for tip in (*tips().tip, *tips().warning):
            pilot.app.screen.table.advise(Advice(tip.title, as_on_the_table(tip.say), "/ the rule"))
            assert tutor_faults(pilot, tip.say) == [], tip.id


async def test_the_coach_says_a_thing_once_and_only_in_a_first_game(home):
    (home / "settings.toml").unlink()
    for told in (True, False):
        async with running(position(seat("1 exosuit, 1 engineer"))) as pilot:
            assert ("Place one Worker" in screen_text(pilot)) == told
    (home / "records").mkdir()
    (home / "records/any.json").write_text("")
    for coach, told in (("off", False), ("first-game", True), ("first-game", False)):
        (home / "settings.toml").write_text(f'coach = "{coach}"')
        async with running(position(seat("1 exosuit, 1 engineer"))) as pilot:
            assert ("The coach steps back" in screen_text(pilot)) == told
            await pilot.press("m")
            assert "Coach" not in screen_text(pilot)


@each_size
async def test_the_next_lesson_is_named_before_it_opens_and_its_warp_nothing_has_a_key(size):
    async with running(size=size) as pilot:
        learn = LearnScreen(pilot.app.lobby.settings, pilot.app.lobby.progress)
        await pilot.app.push_screen(learn)
        await pilot.press(*["down"] * 14, "enter", "N")
        assert "Next: Warping safely" in words_on(pilot)
        assert pilot.app.screen_stack[-2] is learn
        await pilot.press("enter")
        run = pilot.app.screen.run
        assert tutor_faults(pilot, run.step.say) == []
        await pilot.press("6", "enter", "enter", "h")
        while run.number < 3:
            await pilot.press(*keys_shown(pilot.app.screen))
        await pilot.press("enter")
        assert "[0] Warp nothing" in zone_text(pilot, "picker")
        await pilot.press("0")
        assert run.number == 5
        await pilot.press("enter")
        assert "✓ Warping safely" in words_on(pilot)
        await pilot.press("escape")
        assert pilot.app.screen is learn


@pytest.mark.parametrize("coach", ["on", "off"])
async def test_the_coach_asks_before_a_blunder_until_it_is_overruled(home, coach):
    (home / "settings.toml").write_text(f'coach = "{coach}"')
    game = position(seat("2 engineer, 5W"), seat(passed=True))
    async with running(game) as pilot:
        await pilot.press("s")
        assert ("Nobody is Tired" in words_on(pilot)) == (coach == "on")
        await pilot.press(*["y"] * (coach == "on"), "u")
        assert game.moves == []
        await pilot.press("s")
        assert game.moves[0] == "action:supply"
