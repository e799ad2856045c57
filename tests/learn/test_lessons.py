import copy
from itertools import pairwise

import pytest

from anachrony_tui.learn.files import DataError, read
from anachrony_tui.learn.lessons import Lesson, LessonRun, lessons
from anachrony_tui.learn.reference import reference
from anachrony_tui.modules.registry import MODULES
from anachrony_tui.printed import shipped
from anachrony_tui.session.automatic import automatic_answer

each_lesson = pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.id)


def twin_of(run):
    twin = copy.copy(run)
    twin.game, twin._trail = run.game.fork(), list(run._trail)
    return twin


def every_place(lesson):
    """Each point that a learner can reach by the moves that the script allows."""
    runs, seen = [LessonRun(lesson, automatic_answer)], set()
    while runs:
        run = runs.pop()
        yield run
        for move in () if run.finished else run.wanted if run.step.do else [None]:
            twin = twin_of(run)
            twin.play(move) if move else twin.go_on()
            key = (twin.number, repr(twin.game.state), [m.option.id for m in twin.game.step_moves])
            if repr(key) not in seen:
                seen.add(repr(key))
                runs.append(twin)


@each_lesson
def test_every_way_through_a_lesson_reaches_its_end(lesson):
    ends = 0
    for run in every_place(lesson):
        ends += run.finished
        if run.step.do and not run.finished:
            offered = [option.id for option in run.game.decision.options]
            assert run.wanted, f"step {run.number + 1} wants {run.step.do}, of {offered}"
            assert not automatic_answer(run.game), f"step {run.number + 1} asks what no game would"
    assert ends


@each_lesson
def test_no_step_goes_by_unseen(lesson):
    assert {run.number for run in every_place(lesson)} == set(range(len(lesson.steps) + 1))


@each_lesson
def test_every_other_legal_move_is_taken_back(lesson):
    for run in every_place(lesson):
        before = (run.number, run.game.state.clone(), run.game.moves, run.wanted)
        for option in () if run.game.over else run.game.decision.options:
            if option.id not in run.wanted:
                assert run.play(option.id) is None
                assert (run.number, run.game.state, run.game.moves, run.wanted) == before


@each_lesson
def test_a_lesson_has_the_learner_act_and_links_to_real_rules(lesson):
    assert any(step.do for step in lesson.steps)
    book = reference(shipped())
    assert [step.rule for step in lesson.steps if step.rule and not book.find(step.rule)] == []


@each_lesson
def test_going_back_retraces_a_lesson_to_its_start(lesson):
    run, trail = LessonRun(lesson, automatic_answer), []
    while not run.finished:
        trail.append((run.number, run.game.state.clone(), run.wanted))
        run.play(run.wanted[0]) if run.step.do else run.go_on()
    while run.back():
        assert (run.number, run.game.state, run.wanted) == trail.pop()
    assert not trail


def test_the_courses_are_whole():
    courses = [lesson.course for lesson in lessons()]
    assert courses[:12] == ["The base game"] * courses.count("The base game")
    assert courses == sorted(courses, key=courses.index)
    taught = {module for lesson in lessons() for module in lesson.position.modules}
    assert taught == set(MODULES)
    assert len({lesson.id for lesson in lessons()}) == len(courses)


def test_the_first_releases_lessons_keep_their_ids():
    base = "workers outback construct morale era warp repaying paradoxes research council impact"
    assert [lesson.id for lesson in lessons()[:12]] == [*base.split(), "scoring"]


@each_lesson
def test_a_lesson_that_changes_the_learners_path_says_so_at_once(lesson):
    usual, own = (each.position.setup().seats[0].path for each in (lessons()[0], lesson))
    assert own == usual or f"Path of {own.title()}" in lesson.steps[0].say


def test_so_does_one_that_changes_it_back():
    for pair in pairwise(lessons()):
        was, own = (each.position.setup().seats[0].path for each in pair)
        assert own == was or own.title() in pair[1].steps[0].say, pair[1].id


def test_the_planning_lessons_ask_for_decisions_and_the_last_leads_to_the_guided_game():
    course = [lesson for lesson in lessons() if lesson.course == "Playing well"]
    assert course == lessons()[12:18]
    assert all(sum(step.quiz for step in lesson.steps) >= 3 for lesson in course)
    assert [lesson for lesson in lessons() if lesson.before_the_game] == course[-1:]


def test_a_new_position_cannot_follow_a_move_or_change_the_seats():
    lesson = next(each for each in lessons() if each.id == "exosuits")
    moved, read, fresh = lesson.steps[:3]
    with pytest.raises(ValueError, match="step 2: a position must follow a step with no"):
        Lesson(**dict(lesson) | {"steps": [moved, fresh]})
    other = lesson.position.model_copy(update={"seats": lesson.position.seats[::-1]})
    with pytest.raises(ValueError, match="step 2: a position must keep the seats"):
        Lesson(**dict(lesson) | {"steps": [read, fresh], "position": other})


def test_a_bad_file_is_reported_with_its_key(tmp_path):
    file = tmp_path / "01-bad.toml"
    file.write_text(
        'title = "T"\ncourse = "Solo"\nsummary = "S"\nsteps = [{say = "Hello."}]\n'
        '[position]\nseats = [{name = "A", goods = "2 cheese"}, {name = "B"}]\n'
    )
    with pytest.raises(DataError, match=r"01-bad.toml: position.seats.0.goods: .*'cheese'"):
        read(Lesson, file, id="bad")
