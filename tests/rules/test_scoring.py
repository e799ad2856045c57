"""The score pad, the Endgame Conditions and the tie-breaks."""

import pytest

from tests.builder import (
    have,
    held,
    line,
    pass_all,
    position,
    seat,
)
from tests.rules.support import ended, owed, use


def conditions(game):
    return [score.lines["Endgame Conditions"] for score in game.scores()]


def test_a_whole_score_pad():
    player = seat(
        "7 vp, 1 circle-society, 1 square-society, 9T, 9W, 2 paradox",
        tiles="101 204 exocrawler",
        anomalies="lab-1 lab-2",
        warps={1: "gold"},
        morale=6,
        travel=3,
    )
    score = ended(player, endgame="most-water").scores()[0]
    assert score.lines == {
        "Buildings": 4 + 3,
        "Superprojects": 6,
        "Anomalies": -6,
        "Time Travel": 6,
        "Morale": 4,
        "Breakthroughs": 2,
        "VP tokens": 7,
        "Evacuation": 0,
        "Warp tiles": -2,
        "Endgame Conditions": 3,
    }
    assert score.total == 27


def test_evacuation_is_counted_once():
    game = position(seat("1 vp, 1 engineer, 1 exosuit", tiles="301 302 303"), era=7)
    use(game, "evacuate", "engineer")
    pass_all(game)
    assert (line(game, "Evacuation"), line(game, "VP tokens"), game.scores()[0].total) == (2, 1, 6)


@pytest.mark.parametrize(
    ("science", "vp"),
    [
        ("3 circle-society, 1 square-society", 4),
        ("1 circle-society, 1 square-warfare, 1 triangle-genetics", 5),
        ("2 circle-society, 2 square-warfare, 1 triangle-genetics", 7),
        ("2 circle-society, 2 square-warfare, 1 triangle-genetics, 1 triangle-society", 10),
    ],
)
def test_breakthroughs_score_one_each_and_two_for_a_set_of_shapes(science, vp):
    assert line(ended(seat(science)), "Breakthroughs") == vp


@pytest.mark.parametrize(
    ("path", "side", "morale", "travel"),
    [
        ("harmony", "a", [-6, -4, -2, 0, 2, 4, 6], [0, 2, 4, 6, 8, 10, 12, 14, 16]),
        ("harmony", "b", [-4, -2, 0, 2, 4, 6, 8], [0, 2, 4, 6, 8, 10, 12, 14, 16]),
        ("dominance", "b", [-3, -2, -1, 0, 2, 4, 6], [0, 2, 4, 6, 8, 10, 12, 12, 12]),
        ("progress", "b", [-6, -4, -2, 0, 3, 5, 7], [0, 1, 2, 4, 8, 10, 12, 14, 16]),
        ("salvation", "b", [-8, -6, -4, -2, 0, 2, 4], [0, 2, 4, 6, 8, 12, 14, 16, 20]),
    ],
)
def test_the_two_tracks(path, side, morale, travel):
    def score(name, **step):
        return line(ended(seat(path=path, **step), side=side), name)

    assert [score("Morale", morale=step) for step in range(1, 8)] == morale
    assert [score("Time Travel", travel=step) for step in range(9)] == travel


def test_each_condition_gives_three_to_everyone_tied_for_the_lead():
    game = ended(seat("2W", morale=5), seat("2W"), seat("1W"), endgame="most-water highest-morale")
    assert conditions(game) == [6, 3, 0]


@pytest.mark.covers("ruling:a-tie-at-zero-still-scores")
def test_everyone_scores_a_condition_that_nobody_has():
    assert conditions(ended(players=3, endgame="most-superprojects")) == [3, 3, 3]


@pytest.mark.parametrize(
    ("first", "second", "winners"),
    [
        ("1 vp", "9W, 9T", [0]),
        ("1W, 9T", "2W", [1]),
        ("1W, 1T", "1W, 1T", [0, 1]),
    ],
)
def test_vp_then_water_then_a_shared_win(first, second, winners):
    assert ended(seat(first), seat(second)).winners == winners


@pytest.mark.covers("ruling:the-resources-tie-break")
@pytest.mark.parametrize(
    ("first", "second", "winners"),
    [("1T, 1U, 1G, 1N", "3N, 9 core", [0]), ("1T", "1N, 1 core", [0, 1])],
)
def test_resources_break_a_tie_and_cores_do_not(first, second, winners):
    assert ended(seat(first), seat(second)).winners == winners


def test_the_tie_break_counts_what_is_left_after_untangling():
    assert ended(seat("3W", warps={1: "water"}), seat("2W")).winners == [1]


@pytest.mark.covers("ruling:the-live-score")
def test_the_live_score_untangles_without_touching_the_game():
    game = position(seat("2W", warps={1: "water gold"}), seat("1W"), endgame="most-water")
    assert (line(game, "Warp tiles"), conditions(game)) == (-2, [0, 3])
    assert (held(game), owed(game)) == (have("2W"), {"water", "gold"})


@pytest.mark.covers("ruling:the-live-score")
@pytest.mark.parametrize(
    ("tile", "penalty", "leaders"), [("201", 0, [3, 3]), ("413", -2, [3, 0]), ("310", -2, [3, 3])]
)
def test_the_live_score_brings_the_workers_home(tile, penalty, leaders):
    game = position(seat("1 engineer", tiles=tile, warps={1: "engineer"}), endgame="most-workers")
    use(game, tile, "engineer")
    assert (line(game, "Warp tiles"), conditions(game)) == (penalty, leaders)
