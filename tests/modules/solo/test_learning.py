import pytest

from anachrony_tui import Game, Seat, Setup
from anachrony_tui.learn.coach import tips
from anachrony_tui.learn.lessons import lessons
from tests.builder import go, position, seat
from tests.learn.test_coach import introduced
from tests.ui.driving import overlay_text, running


def test_it_has_a_course_of_its_own():
    ids = [lesson.id for lesson in lessons() if lesson.course == "Solo"]
    assert ids == ["chronobot", "chronossus"]


def test_its_tips_come_straight_after_the_one_on_turns():
    ids = [tip.id for tip in tips().tip]
    assert ids[ids.index("turn") :][:3] == ["turn", "chronobot", "chronobot-board"]


@pytest.mark.parametrize("player", ["chronossus", "chronobot"])
def test_an_opponent_is_introduced_after_the_coach_has_stepped_back(player):
    game = Game(Setup(seats=[Seat(player=player), Seat(path="harmony", leader="zaida")], seed=1))
    told = introduced(go(game, "power-up:3 warp:none"))
    if player == "chronobot":
        assert told == ["chronobot", "chronobot-board"]
    else:
        own = [f"chronossus-{each}" for each in ("bag", "loops", "score")]
        assert told[:5] == ["chronossus", "solo-objectives", *own]


@pytest.mark.usefixtures("seasoned_player")
@pytest.mark.parametrize("rival", [{"player": "chronobot"}, {"player": "chronossus"}, {}])
async def test_the_final_count_has_a_row_for_endgame_conditions_only_if_there_are_any(rival):
    endgame = "" if rival else "most-water"
    game = position(seat(passed=not rival, **rival), seat(), first=1, era=7, endgame=endgame)
    async with running(go(game, "action:pass"), (80, 24)) as pilot:
        assert "Warp tiles" in overlay_text(pilot)
        assert ("Endgame" in overlay_text(pilot)) == bool(endgame)
