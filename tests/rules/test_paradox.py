"""The Paradox phase, and getting an Anomaly."""

import pytest

from tests.builder import (
    count,
    have,
    held,
    line,
    options,
    pass_all,
    play,
    position,
    seat,
    why_not,
)
from tests.rules.support import anomalies, asked, ended, owed, rollers, tiles, use

FULL_BOARD = "101 102 103 201 202 203 301 302 303 401 402 414"


def rolling(*seats, faces=(1,) * 8, era=4, **rest):
    return position(*seats, era=era, stage="paradox", rolls={"paradox": faces}, **rest)


def third_paradox(**board):
    """A player who takes an Anomaly by using Lab 414."""
    side = board.pop("side", "a")
    game = position(seat("2 paradox", **board), side=side)
    play(game, "action:414")
    return game


def test_nobody_rolls_without_warp_tiles():
    assert rollers(rolling()) == []


def test_the_die():
    assert sorted(position().rules.dice.paradox) == [0, 1, 1, 1, 1, 2]


@pytest.mark.parametrize("face", [0, 1, 2])
def test_the_player_with_most_tiles_takes_what_the_die_shows(face):
    game = rolling(seat(warps={1: "gold"}), seat(warps={1: "gold water"}), faces=[face])
    assert [count(game, "paradox", n) for n in (0, 1)] == [0, face]


def test_eras_are_rolled_from_the_left_and_ties_all_roll():
    game = rolling(seat(warps={3: "gold", 2: "water"}), seat(warps={1: "gold", 3: "water"}), seat())
    assert rollers(game) == [(1, 1), (2, 0), (3, 0), (3, 1)]


@pytest.mark.covers("ruling:flat-paradoxes")
def test_the_flat_option_gives_one_for_each_roll():
    game = rolling(seat(warps={1: "gold", 2: "water"}), faces=[0, 0], flat_paradox=True)
    assert count(game, "paradox") == 2


def test_an_anomaly_clears_every_paradox_and_stops_the_rolls():
    game = rolling(seat("2 paradox", warps={1: "gold", 2: "water"}), faces=[2, 2])
    play(game, "anomaly:lab-1", "retrieve:none")
    assert (held(game), anomalies(game), rollers(game)) == ({}, ["lab-1"], [(1, 0)])
    assert owed(game) == {"gold", "water"}


@pytest.mark.covers("ruling:paradox-majorities-are-fixed-first")
def test_nobody_rolls_in_place_of_a_player_who_has_stopped():
    game = rolling(
        seat("2 paradox", warps={1: "gold", 2: "water uranium"}),
        seat(warps={2: "gold", 3: "water"}),
    )
    play(game, "anomaly:lab-1")
    assert (asked(game), rollers(game)) == ((0, "retrieve"), [(1, 0), (3, 1)])
    play(game, "retrieve:water")
    assert count(game, "paradox", 1) == 1


@pytest.mark.covers("ruling:retrieved-warp-tiles-can-be-reused")
def test_a_tile_taken_back_is_free_scores_nothing_and_can_be_warped_again():
    game = rolling(seat("2 paradox, 1G", warps={1: "gold"}))
    play(game, "anomaly:lab-1", "retrieve:gold")
    assert (held(game), count(game, "travel")) == (have("1G"), 0)
    play(game, "power-up:0", "power-up:0")
    assert "gold" in options(game)


@pytest.mark.covers("ruling:paradox-limits-add-up")
@pytest.mark.parametrize(
    ("side", "lab", "limit"), [("a", "", 3), ("a", "405", 4), ("b", "", 4), ("b", "405", 5)]
)
def test_the_limit(side, lab, limit):
    for before, prompt in [(limit - 2, "power-up"), (limit - 1, "anomaly")]:
        player = seat(f"{before} paradox", path="progress", tiles=lab, warps={1: "gold"})
        assert rolling(player, side=side).decision.prompt == prompt


@pytest.mark.covers("ruling:anomalies-can-strike-in-any-phase")
def test_an_anomaly_in_the_action_rounds_returns_a_tile_at_once_even_from_this_era():
    game = third_paradox(tiles="414", warps={1: "gold"})
    play(game, "anomaly:factory-1", "retrieve:gold")
    assert (held(game), anomalies(game), owed(game)) == (have("2 vp"), ["factory-1"], set())
    assert asked(game) == (0, "action")


@pytest.mark.covers("ruling:where-an-anomaly-goes")
@pytest.mark.parametrize(
    ("built", "spots"),
    [
        ("414", "power-plant-1 factory-1 life-support-1"),
        ("414 101 202@factory-2", "factory-1 life-support-1"),
        ("414 101 102 201 301", "factory-2 life-support-2 lab-2"),
    ],
)
def test_an_anomaly_goes_in_the_leftmost_column_with_room(built, spots):
    assert options(third_paradox(tiles=built)) == spots.split()


@pytest.mark.covers("ruling:where-an-anomaly-goes")
def test_salvations_side_b_puts_it_on_any_empty_spot():
    assert len(options(third_paradox(tiles="414", path="salvation", side="b"))) == 11


@pytest.mark.covers("ruling:anomalies-cover-only-buildings")
def test_on_a_full_board_it_covers_an_uncovered_building():
    built = (
        "exocrawler@power-plant-1 cloning-vat@factory-1 rescue-pods@life-support-1 101 414 401 402"
    )
    game = third_paradox(tiles=built, anomalies="factory-3 life-support-3 lab-2")
    assert options(game) == ["power-plant-3", "lab-1", "lab-3"]


@pytest.mark.covers("ruling:anomalies-cover-only-buildings")
def test_with_nothing_to_cover_it_sits_beside_the_board_and_can_be_removed():
    player = seat(
        "2 paradox, 1N, 1 engineer",
        path="salvation",
        leader="caratacus",
        tiles="exocrawler cloning-vat rescue-pods tectonic-drill",
        anomalies="power-plant-3 factory-3 life-support-3 lab-3",
    )
    game = position(player)
    play(game, "action:caratacus")
    assert (anomalies(game)[-1], line(game, "Anomalies")) == ("beside", -15)
    use(game, "anomaly", "engineer", "remove-anomaly:beside")
    assert line(game, "Anomalies") == -12


@pytest.mark.covers("ruling:covering-a-busy-building")
def test_a_worker_under_an_anomaly_comes_home_by_its_buildings_rule():
    game = position(seat("2 paradox, 2W, 2 engineer, 1 scientist", tiles=FULL_BOARD))
    use(game, "201", "engineer", "action:pass", "action:414", "anomaly:factory-1")
    use(game, "anomaly", "scientist")
    assert (anomalies(game), why_not(game, "action:201")) == ([], "used")
    pass_all(game)
    assert held(game) == have("2 engineer, 2 vp")


@pytest.mark.covers("ruling:covering-a-busy-building")
def test_a_worker_still_covered_at_clean_up_stays_motivated():
    game = position(seat("2 paradox, 1 engineer", tiles=FULL_BOARD))
    use(game, "201", "engineer", "action:pass", "action:414", "anomaly:factory-1")
    pass_all(game)
    assert held(game) == have("2T, 1 engineer, 2 vp")


@pytest.mark.covers("ruling:a-covered-building-still-counts")
def test_a_covered_building_has_no_action_and_no_passive():
    player = seat(
        "2W, 1 engineer", tiles="201 303 311", anomalies="factory-1 life-support-1 life-support-2"
    )
    game = position(player)
    assert why_not(game, "action:201") == why_not(game, "action:303") == "covered"
    assert why_not(game, "action:supply") == "cannot-pay"


@pytest.mark.covers("ruling:a-covered-building-still-counts")
def test_a_covered_building_scores_and_adds_its_range_and_fills_one_spot():
    covered = seat(tiles="105 402", anomalies="power-plant-1 lab-1")
    game = ended(covered, seat(tiles="110 201 301"), endgame="highest-range most-spots")
    assert line(game, "Buildings") == 2 + 3
    assert [line(game, "Endgame Conditions", n) for n in (0, 1)] == [3, 3]


@pytest.mark.covers("ruling:a-covered-building-still-counts")
def test_a_covered_building_counts_for_evacuation():
    player = seat("1 engineer, 1 exosuit", tiles="301 302 303", anomalies="life-support-1")
    assert why_not(position(player, era=5), "action:evacuate") is None


@pytest.mark.covers("ruling:harmony-gives-up-a-building")
def test_harmony_gives_up_a_building_in_place_of_the_anomaly_tile():
    player = seat(
        "2 paradox", path="harmony", tiles="205 exocrawler", warps={1: "gold", 2: "water"}
    )
    game = rolling(player, side="b")
    assert options(game) == ["205", "none"]
    play(game, "lose-building:205", "retrieve:gold")
    assert (held(game), anomalies(game), set(tiles(game))) == ({}, [], {"exocrawler"})
    assert (rollers(game), owed(game)) == ([(1, 0)], {"water"})
    assert game.state.stacks["factory"].primary.under == ("205",)


def test_harmony_may_take_the_anomaly_after_all():
    game = third_paradox(tiles="414", path="harmony", side="b")
    play(game, "lose-building:none", "anomaly:factory-1")
    assert (set(tiles(game)), anomalies(game)) == ({"414"}, ["factory-1"])


def test_the_worker_of_a_building_given_up_comes_home_tired():
    game = position(seat("2 paradox, 1 engineer", path="harmony", tiles="201 414"), side="b")
    use(game, "201", "engineer", "action:pass", "action:414", "lose-building:201")
    pass_all(game)
    assert held(game) == have("2T, 2 vp, 1 tired-engineer")
