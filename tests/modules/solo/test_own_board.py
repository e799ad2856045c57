"""The positions that need no Exosuit, and the Chronobot's two tracks."""

import pytest

from tests.builder import count, have, line
from tests.modules.solo.support import (
    BOTH,
    COUNCIL,
    FAILED,
    ORIGINAL,
    REVISED,
    bot,
    gained,
    loot,
    solo,
    stands_on,
    turn,
    warped,
)

covers = pytest.mark.covers
both = pytest.mark.parametrize("version", BOTH)


def stayed_home(game):
    return stands_on(game) == [] and count(game, "exosuit") == 6


@both
@pytest.mark.parametrize(
    ("warps", "left"),
    [
        ({1: 1, 2: 2, 3: 1}, {1: 1, 2: 1, 3: 1}),
        ({3: 2, 2: 2, 1: 1}, {1: 1, 2: 1, 3: 2}),
        ({3: 1, 4: 2}, {4: 2}),
    ],
    ids=["most", "oldest", "past-only"],
)
def test_time_travel(version, warps, left):
    game = turn(version, "time-travel", era=4, warps=warps)
    assert (warped(game), count(game, "travel"), loot(game)) == (left, 1, {})
    assert stayed_home(game)


@both
@pytest.mark.parametrize("warps", [{}, {2: 2}])
def test_time_travel_fails_without_a_tile_in_the_past(version, warps):
    game = turn(version, "time-travel", era=2, warps=warps, person_warps={1: "gold"})
    assert (warped(game), count(game, "travel"), loot(game)) == (warps, 0, FAILED[version])
    assert stayed_home(game)


@both
@pytest.mark.parametrize(("steps", "vp"), list(enumerate([2, 4, 6, 8, 10, 12, 12])))
def test_the_time_travel_track(version, steps, vp):
    game = turn(version, "time-travel", era=2, warps={1: 1}, travel=steps)
    assert (line(game, "Time Travel"), warped(game), loot(game)) == (vp, {}, {})


@covers("ruling:what-the-bot-pays-for-an-anomaly")
@pytest.mark.parametrize(("version", "water"), [(ORIGINAL, 1), (REVISED, 3)])
@pytest.mark.parametrize(
    ("goods", "left"),
    [
        ("2T", ""),
        ("4U, 1T", "2U, 1T"),
        ("3G, 2U", "1G, 2U"),
        ("1N", ""),
        ("1N, 1T, 1G", "1T, 1G"),
        ("2N, 3T", "1N, 3T"),
        ("1N, 2U", "1N"),
        ("1N, 4G", "1N, 2G"),
    ],
)
def test_what_it_pays_to_remove_an_anomaly(version, water, goods, left):
    game = turn(version, "remove-anomaly", f"3W, {goods}", anomalies=2)
    assert (len(bot(game).anomalies), loot(game)) == (1, have(f"{water}W, {left}"))
    assert stayed_home(game)


@covers("ruling:what-the-bot-pays-for-an-anomaly")
@pytest.mark.parametrize(
    ("goods", "original", "revised"),
    [
        ("2T, 2G", "2G", "1T, 1G"),
        ("2G, 2U", "2U", "1G, 1U"),
        ("2U, 1T", "1T", "1U"),
        ("1U, 1G", None, ""),
        ("1T, 1G, 1U", None, "1U"),
    ],
)
def test_only_the_revised_one_mixes_its_two_cubes(goods, original, revised):
    game = turn(REVISED, "remove-anomaly", goods, anomalies=1)
    assert (len(bot(game).anomalies), loot(game)) == (0, have(revised))
    game = turn(ORIGINAL, "remove-anomaly", f"2W, {goods}", anomalies=1)
    expected = (0, have(original)) if original else (1, have(f"4W, 1 vp, {goods}"))
    assert (len(bot(game).anomalies), loot(game)) == expected


@both
@pytest.mark.parametrize(("goods", "anomalies"), [("2W, 2T", 0), ("2W, 1T", 1), ("2W", 1)])
def test_removal_needs_an_anomaly_and_two_resources(version, goods, anomalies):
    game = turn(version, "remove-anomaly", goods, anomalies=anomalies)
    assert (len(bot(game).anomalies), loot(game)) == (anomalies, gained(goods, FAILED[version]))
    assert stayed_home(game)


@pytest.mark.parametrize(
    ("version", "goods", "anomalies", "after"),
    [(ORIGINAL, "1W, 2T", 1, "3W, 2T, 1 vp"), (ORIGINAL, "2W, 2T", 0, ""), (REVISED, "2T", 0, "")],
)
def test_only_the_original_needs_water_for_it(version, goods, anomalies, after):
    game = turn(version, "remove-anomaly", goods, anomalies=1)
    assert (len(bot(game).anomalies), loot(game)) == (anomalies, have(after))


@pytest.mark.parametrize(("step", "water", "vp"), [(1, 5, 2), (2, 6, 5), (3, 7, 8)])
def test_supply_climbs_the_morale_track(step, water, vp):
    game = turn(ORIGINAL, "supply-or-recruit", f"{water}W", morale=step)
    assert (count(game, "morale"), line(game, "Morale"), loot(game)) == (step + 1, vp, {})
    assert stayed_home(game)


@pytest.mark.parametrize(
    ("step", "water"),
    [(1, 4), (2, 5), (3, 6), pytest.param(4, 20, marks=covers("ruling:supply-at-top-morale"))],
)
def test_when_it_cannot_supply_it_recruits(step, water):
    game = turn(ORIGINAL, "supply-or-recruit", f"{water}W", morale=step)
    assert (count(game, "morale"), loot(game)) == (step, have(f"{water}W, 1 genius"))
    assert stands_on(game) == ["recruit-1"]


def test_that_recruit_can_fail():
    game = turn(ORIGINAL, "supply-or-recruit", taken=f"recruit-1 recruit-2 {COUNCIL}")
    assert loot(game) == FAILED[ORIGINAL]


@covers("ruling:water-and-reboot-are-not-failures")
@pytest.mark.parametrize("token", ["5", "6"])
def test_a_water_position(token):
    game = solo(ORIGINAL, rolls={"chronobot": token})
    assert loot(game) == have("2W")
    assert stayed_home(game)


@covers("ruling:water-and-reboot-are-not-failures")
def test_reboot():
    game = turn(REVISED, "reboot")
    assert loot(game) == {}
    assert stayed_home(game)
