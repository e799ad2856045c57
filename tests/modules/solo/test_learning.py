from anachrony_tui.learn.coach import tips
from anachrony_tui.learn.lessons import lessons


def test_it_has_a_course_of_its_own():
    ids = [lesson.id for lesson in lessons() if lesson.course == "Solo"]
    assert ids == ["chronobot", "chronossus"]


def test_its_tips_come_straight_after_the_one_on_turns():
    ids = [tip.id for tip in tips().tip]
    assert ids[ids.index("turn") :][:3] == ["turn", "chronobot", "chronobot-board"]
