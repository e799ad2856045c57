"""The Recruit and Research Actions."""

import pytest

from tests.builder import (
    count,
    have,
    held,
    options,
    play,
    position,
    seat,
)
from tests.rules.support import settle, use


def researching(goods="", rival="", **rolls):
    game = position(seat(f"1 scientist, 1 exosuit, {goods}"), seat(rival), rolls=rolls)
    use(game, "research", "scientist")
    return game


@pytest.mark.parametrize(
    ("hired", "bonus"), [("scientist", "2W"), ("engineer", "1 core"), ("administrator", "1 vp")]
)
def test_a_recruit_arrives_active_with_its_bonus(hired, bonus):
    game = position(seat("1 engineer, 1 exosuit"))
    use(game, "recruit", "engineer", f"recruit:{hired}")
    assert held(game) == have(f"1 {hired}, {bonus}")


@pytest.mark.parametrize("bonus", ["2W", "1 core", "1 vp"])
@pytest.mark.parametrize("worker", ["administrator", "genius"])
def test_a_genius_comes_with_any_one_bonus(worker, bonus):
    game = position(seat(f"1 {worker}, 1 exosuit"))
    use(game, "recruit", worker, "recruit:genius")
    settle(game, bonus)
    assert held(game) == have(f"1 genius, {bonus}")


def test_an_engineer_cannot_recruit_a_genius():
    game = position(seat("1 engineer, 1 exosuit"))
    use(game, "recruit", "engineer")
    assert options(game) == ["scientist", "engineer", "administrator"]
    game = position(seat("1 engineer, 1 exosuit"), recruit_pool="genius genius")
    assert "recruit" not in options(game)


def test_a_recruit_leaves_the_pool():
    game = position(seat("1 engineer, 1 exosuit"), recruit_pool="scientist scientist engineer")
    use(game, "recruit", "engineer", "recruit:scientist")
    assert sorted(game.state.recruit_pool) == ["engineer", "scientist"]


@pytest.mark.parametrize(("action", "answer"), [("recruit", "engineer"), ("research", "warfare")])
@pytest.mark.parametrize(("space", "left"), [(1, 2), (2, 1), (3, 0)])
def test_the_fees(action, answer, space, left):
    game = position(seat("2W, 1 genius, 1 exosuit"), players=4)
    use(game, action, "genius", f"space:{action}-{space}", f"{action}:{answer}")
    assert count(game, "water") == left


def test_any_face_but_the_question_mark_can_be_set():
    faces = "circle triangle square time-travel warfare genetics technology society"
    assert options(researching()) == faces.split()


@pytest.mark.parametrize(
    ("face", "tile"), [("circle", "circle-genetics"), ("warfare", "square-warfare")]
)
def test_one_die_is_set_and_the_other_rolled(face, tile):
    game = researching(icon=["genetics"], shape=["square"])
    play(game, f"research:{face}")
    assert held(game) == {tile: 1}


def test_a_rolled_question_mark_is_any_icon():
    game = researching(icon=["any"])
    play(game, "research:circle")
    assert len(options(game)) == 5
    play(game, "wild-icon:society")
    assert held(game) == have("1 circle-society")


@pytest.mark.covers("ruling:breakthroughs-can-run-out")
def test_the_third_copy_can_be_taken():
    game = researching(rival="2 circle-warfare", icon=["warfare"])
    play(game, "research:circle")
    assert held(game) == have("1 circle-warfare")


@pytest.mark.covers("ruling:breakthroughs-can-run-out")
def test_either_die_is_rerolled_until_a_tile_is_left():
    game = researching(
        "1 circle-warfare", "2 circle-warfare", icon=["warfare"], shape=["circle", "square"]
    )
    play(game, "research:circle")
    assert options(game) == ["shape", "icon"]
    play(game, "reroll:shape", "reroll:shape")
    assert held(game) == have("1 circle-warfare, 1 square-warfare")


@pytest.mark.covers("ruling:breakthroughs-can-run-out")
def test_a_rerolled_question_mark_is_wild_among_the_tiles_left():
    game = researching(rival="3 circle-warfare", shape=["circle"], icon=["any"])
    play(game, "research:warfare", "reroll:icon")
    assert options(game) == ["time-travel", "genetics", "technology", "society"]


@pytest.mark.covers("ruling:breakthroughs-can-run-out")
def test_a_spent_breakthrough_returns_to_the_supply():
    builder = seat("3T, 2U, 3 circle-warfare, 1 scientist, 1 exosuit")
    game = position(
        builder,
        seat("1 scientist, 1 exosuit"),
        superprojects={1: "exocrawler"},
        rolls={"icon": ["warfare"]},
    )
    use(game, "construct", "scientist", "build:exocrawler", "site:lab-1")
    use(game, "research", "scientist", "research:circle")
    assert held(game, 1) == have("1 circle-warfare")
