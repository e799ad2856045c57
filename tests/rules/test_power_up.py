"""The Power up phase."""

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
from tests.rules.support import asked


def powering(goods="", era=1, side="a", **player):
    return position(seat(goods, **player), era=era, side=side, stage="power-up")


@pytest.mark.parametrize(
    ("key", "after"),
    [
        ("0", "3 core, 6W"),
        ("1", "3 core, 5W, 1 exosuit"),
        ("3", "3 core, 3W, 3 exosuit"),
        ("4-for-1core", "2 core, 2W, 4 exosuit"),
        ("5-for-2core", "1 core, 1W, 5 exosuit"),
        ("6-for-3core", "6 exosuit"),
    ],
)
def test_bottom_slots_cost_a_core_and_empty_slots_give_water(key, after):
    game = powering("3 core")
    play(game, f"power-up:{key}")
    assert held(game) == have(after)


def test_cores_limit_the_exosuits():
    assert options(powering("1 core, 9W, 3T")) == ["0", "1", "2", "3", "4-for-1core"]


def test_players_power_up_in_turn_order_and_then_warp():
    game = position(players=3, stage="power-up")
    for number in range(3):
        assert asked(game) == (number, "power-up")
        play(game, "power-up:0")
    assert asked(game) == (0, "warp")


def test_after_the_impact_two_free_slots_hold_nothing_and_give_no_water():
    game = powering("5 core", era=5)
    assert options(game) == ["0", "1", "2-for-1core", "3-for-2core", "4-for-3core"]
    play(game, "power-up:0")
    assert count(game, "water") == 4


@pytest.mark.parametrize(
    ("path", "era", "water"),
    [
        ("harmony", 1, 12),
        ("harmony", 5, 6),
        ("dominance", 1, 0),
        ("progress", 1, 6),
        ("salvation", 5, 4),
    ],
)
def test_water_for_empty_slots_on_side_b(path, era, water):
    game = powering(path=path, era=era, side="b")
    play(game, "power-up:0")
    assert count(game, "water") == water


@pytest.mark.covers("ruling:harmonys-water-slots")
def test_two_of_harmonys_slots_take_water():
    game = powering("9W", path="harmony", side="b")
    assert options(game) == ["0", "1", "2", "3", "4-for-3W", "5-for-6W"]


@pytest.mark.covers("ruling:harmonys-water-slots")
def test_both_of_harmonys_water_slots_survive_the_impact():
    game = powering("9W", path="harmony", side="b", era=5)
    assert options(game) == ["0", "1", "2-for-3W", "3-for-6W"]


def test_water_from_empty_slots_comes_too_late_to_pay():
    assert options(powering("2W", path="harmony", side="b")) == ["0", "1", "2", "3"]


def test_progress_may_pay_cubes_on_side_b():
    game = powering("1T, 1G, 1 core", path="progress", side="b")
    play(game, "power-up:6-for-1core+2cube")
    assert held(game) == have("6 exosuit")


def test_salvation_has_two_free_slots_two_for_cubes_and_two_for_cores():
    game = powering("3T, 3 core", path="salvation", side="b")
    assert options(game)[:3] == ["0", "1", "2"]
    play(game, "power-up:6-for-2core+2cube")
    assert held(game) == have("1T, 1 core, 6 exosuit")


@pytest.mark.covers("ruling:the-impact-takes-the-outer-slots")
def test_salvation_keeps_both_free_slots_after_the_impact():
    game = powering("3T, 3 core", path="salvation", side="b", era=5)
    assert set(options(game)) == {"0", "1", "2", "3-for-1cube", "3-for-1core", "4-for-1core+1cube"}


@pytest.mark.covers("ruling:wolfes-exchanges")
def test_wolfe_buys_the_cores_he_lacks_inside_the_question():
    game = powering("1 core, 4W", path="dominance", leader="wolfe")
    play(game, "power-up:6-for-1core+4W")
    assert (held(game), asked(game)) == (have("6 exosuit"), (1, "power-up"))


@pytest.mark.covers("ruling:wolfes-exchanges")
@pytest.mark.parametrize(
    ("deal", "after"), [("2core-for-4W", "8W"), ("4W-for-2core", "4 core"), ("none", "2 core, 4W")]
)
def test_wolfe_makes_other_exchanges_right_after_it(deal, after):
    game = powering("2 core, 1W", path="dominance", leader="wolfe")
    play(game, "power-up:3", f"power:{deal}")
    assert (held(game), asked(game)) == (have(f"{after}, 3 exosuit"), (1, "power-up"))
