import pytest
from anachrony_tui.ui.arrangement import TABS, arrange, with_tutor
from anachrony_tui.ui.menus import menu_for
from anachrony_tui.ui.widgets.tabletop import Tabletop
from textual.geometry import Size

from anachrony_tui.learn.coach import tips
from anachrony_tui.learn.lessons import LessonRun, lessons
from anachrony_tui.learn.puzzles import puzzles
from anachrony_tui.session.session import Session
from anachrony_tui.storage.preferences import ProgressFile
from anachrony_tui.text.phrase import plain
from anachrony_tui.ui.drawing import wrap
from anachrony_tui.ui.learn.lessons import LearnScreen
from anachrony_tui.ui.table.screens.practice import LessonScreen, PuzzleScreen
from anachrony_tui.ui.table.view import View
from tests.builder import position, seat
from tests.ui.driving import SIZES, click_on, running, screen_text, words_on

each_lesson = pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.id)


async def open_screen(pilot, kind, item):
    screen = kind(item, pilot.app.lobby.settings, pilot.app.lobby.progress)
    await pilot.app.push_screen(screen)
    await pilot.pause()
    return screen


def said(screen):
    return " ".join(" ".join(plain(line)[1:-1] for line in screen.table.tutor.lines[1:-1]).split())


async def test_a_newcomer_makes_a_move_with_three_keys_and_progress_is_kept(home):
    (home / "progress.toml").unlink()
    async with running(size=(80, 24)) as pilot:
        assert "start here" in screen_text(pilot)
        await pilot.press("enter", "w", "1")
        assert "You have 4 Water" in screen_text(pilot)
        await pilot.press("enter", "enter", "1", "2", "w", "2", "enter")
        assert lessons()[1].title in screen_text(pilot)
        await pilot.press("space", "N", "space", "q")
        assert isinstance(pilot.app.screen, LearnScreen)
        assert "1 of 12" in screen_text(pilot)
    assert ProgressFile().values.lessons == ["workers"]
    assert not (home / "saves").exists()


async def test_a_move_off_the_script_gets_a_kind_word_and_is_taken_back():
    async with running(size=(80, 24)) as pilot:
        screen = await open_screen(pilot, LessonScreen, lessons()[0])
        await pilot.press("m")
        assert "I took it back. Press  w" in screen_text(pilot)
        assert screen.run.game.moves == []
        await pilot.press("w", "escape")
        assert screen.run.game.moves == []


@each_lesson
async def test_the_keys_that_a_lesson_names_finish_it_and_all_its_words_are_shown(lesson):
    async with running(size=(80, 24)) as pilot:
        screen = await open_screen(pilot, LessonScreen, lesson)
        step = None
        for _ in range(120):
            if screen.run.finished:
                return
            if pilot.app.screen is not screen or screen.view.frame:
                await pilot.press("enter")
                continue
            before, step = step, screen.run.step
            assert step is before or step.say in said(screen)
            screen.action_hint()
            assert (step.why or step.say) in said(screen)
            keys = [
                span.text.strip() for span in screen.table.advice.prompt if "badge" in span.role
            ]
            await pilot.press(*(key.replace("Enter", "enter") for key in keys or ["Enter"]))
    raise AssertionError(f"stuck at step {screen.run.number + 1}")


@each_lesson
def test_a_step_names_real_panels_and_lights_something_on_them(lesson):
    run = LessonRun(lesson)
    while not run.finished:
        view = View(Session(run.game, ""))
        panels = {panel.id: panel for panel in Tabletop(view, menu_for(view)).panels}
        assert set(run.step.panels) <= set(panels)
        boards = (panel for id_, panel in panels.items() if id_ != "tutor")
        sizes = ((80, 10), (120, 16))
        lines = [
            line for board in boards for size in sizes for line in board.lines_for(view, *size)
        ]
        assert set(run.step.light) <= {span.target for line in lines for span in line}, run.step.say
        number = run.number
        while run.number == number:
            run.play(run.wanted[0]) if run.step.do else run.go_on()


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("leads", [True, False])
def test_the_tutor_has_room_for_the_longest_words(size, players, leads):
    for front in TABS:
        regions = with_tutor(arrange(Size(*size), players, front), leads=leads, log=False)
        assert sum(region.area for region in regions.values()) == size[0] * size[1]
        width, height = regions["tutor"].size
        assert (
            max(len(wrap(tip.say, width - 2)) for tip in tips().tip + tips().warning) <= height - 2
        )


async def test_a_puzzle_can_be_failed_retried_and_solved():
    puzzle = puzzles()[0]
    async with running(size=(80, 24)) as pilot:
        screen = await open_screen(pilot, PuzzleScreen, puzzle)
        await pilot.press("h")
        assert puzzle.hints[0] in words_on(pilot)
        await pilot.press("space", "p")
        assert "Time is up" in screen_text(pilot)
        await pilot.press("enter")
        for move in puzzle.solution:
            option = next(each for each in screen.menu.decision.options if each.id == move)
            await pilot.press(*screen.menu.keys_for(option))
        assert "Solved!" in screen_text(pilot)
    assert ProgressFile().values.puzzles == [puzzle.id]


async def test_slash_opens_the_rule_behind_a_refusal_an_option_and_a_question():
    async with running(position(seat("1 exosuit, 1 engineer"))) as pilot:
        await pilot.press("x", "slash")
        assert "Why not Evacuate" in screen_text(pilot)
        assert pilot.app.screen.trail[-1].id == "evacuate"
        await pilot.press("escape", "m", "slash")
        listed = [entry.id for entry in pilot.app.screen.listed[1:4]]
    assert listed == ["engineer", "mine", "workers"]


async def test_a_click_on_a_log_line_opens_its_rule():
    async with running(position(seat("1 exosuit, 1 engineer"))) as pilot:
        await pilot.press("w", "2")
        await click_on(pilot, "Purifies with")
        assert pilot.app.screen.trail[-1].id == "purify"


async def test_the_reference_searches_follows_links_and_goes_back():
    async with running(size=(80, 24)) as pilot:
        await pilot.press("slash", *"anomalie")
        screen = pilot.app.screen
        await pilot.pause()
        assert screen.trail[-1].id == "anomalies"
        await pilot.press("tab", "enter")
        assert screen.trail[-1].id == screen.trail[0].links[0]
        await pilot.press("escape", *["backspace"] * 8, *"zzqx")
        assert "No match" in screen_text(pilot)


async def test_the_coach_says_a_thing_once_and_only_in_a_first_game(home):
    (home / "settings.toml").unlink()
    for told in (True, False):
        async with running(position(seat("1 exosuit, 1 engineer"))) as pilot:
            assert ("Place one Worker" in screen_text(pilot)) == told
    (home / "records").mkdir()
    (home / "records/any.json").write_text("")
    async with running(position(seat("1 exosuit, 1 engineer"))) as pilot:
        await pilot.press("m")
        assert "Coach" not in screen_text(pilot)
