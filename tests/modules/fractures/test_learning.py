import pytest

from anachrony_tui.learn.lessons import lessons
from anachrony_tui.learn.puzzles import puzzles
from anachrony_tui.learn.reference import reference
from anachrony_tui.printed import shipped
from anachrony_tui.text import targets


@pytest.mark.parametrize(("query", "id_"), [("falha", "glitches"), ("S.O.T.E.R.", "soter")])
def test_the_best_entry_comes_first(query, id_):
    assert reference(shipped()).search(query).entries[0].id == id_


def test_the_operators_for_hire_open_their_rule():
    assert reference(shipped()).about_target(targets.Pool("operator")).id == "operators"


def test_it_adds_to_the_entry_on_the_player_board():
    last = reference(shipped()).entries["player-board"].paragraphs[-1]
    assert "a tile with a Glitch on it cannot be used" in last[0].text


def test_it_has_a_course_of_its_own():
    course = [lesson.id for lesson in lessons() if lesson.course == "Fractures of Time"]
    assert course == ["blink", "glitches", "valley"]


def test_its_puzzles_stand_among_the_others_by_number():
    ids = [puzzle.id for puzzle in puzzles()]
    assert ids.index("now-and-then") < ids.index("gold-rush") < ids.index("useful-anomaly")
