"""Supply, Force Workers, Morale and removing an Anomaly."""

import pytest

from tests.builder import (
    count,
    have,
    held,
    options,
    pass_all,
    play,
    position,
    seat,
    why_not,
)
from tests.rules.support import anomalies, asked, use


@pytest.mark.parametrize(
    ("path", "side", "costs"),
    [
        ("harmony", "a", [4, 4, 5, 5, 6, 7, 7]),
        ("harmony", "b", [4, 4, 5, 5, 6, 7, 8]),
        ("dominance", "b", [4, 4, 4, 4, 5, 5, 5]),
        ("progress", "b", [4, 4, 5, 5, 7, 8, 8]),
        ("salvation", "b", [4, 4, 4, 5, 5, 6, 7]),
    ],
)
def test_supply_costs_the_water_under_the_morale_marker(path, side, costs):
    for step, cost in enumerate(costs, 1):
        game = position(seat("9W, 1 engineer", path=path, morale=step), side=side)
        play(game, "action:supply", *["worker:engineer"] * (path != "dominance"))
        assert (count(game, "water"), count(game, "morale")) == (9 - cost, min(7, step + 1))


def test_supply_wakes_everyone_but_the_busy():
    game = position(seat("5W, 1 engineer, 2 tired-scientist, 1 tired-genius"))
    use(game, "supply", "engineer")
    assert held(game) == have("2 scientist, 1 genius")


def test_supply_needs_its_water():
    assert why_not(position(seat("4W, 1 engineer")), "action:supply") == "cannot-pay"


@pytest.mark.parametrize(("side", "vp"), [("a", 2), ("b", 3)])
def test_supply_at_top_morale_scores(side, vp):
    game = position(seat("8W, 1 engineer", path="harmony", morale=7), side=side)
    use(game, "supply", "engineer")
    assert count(game, "vp") == vp


@pytest.mark.parametrize(
    ("worker", "side", "home"),
    [
        ("administrator", "a", "administrator"),
        ("genius", "a", "genius"),
        ("engineer", "a", "tired-engineer"),
        ("administrator", "b", "tired-administrator"),
    ],
)
def test_an_administrator_stays_motivated_on_supply_except_on_progress_b(worker, side, home):
    game = position(seat(f"5W, 1 {worker}", path="progress"), side=side)
    use(game, "supply", worker)
    pass_all(game)
    assert held(game) == {home: 1}


def test_supply_is_a_free_action_on_dominance_b():
    game = position(seat("8W, 1 tired-engineer", path="dominance"), side="b")
    play(game, "action:supply")
    assert (held(game), asked(game)) == (have("4W, 1 engineer"), (0, "action"))
    assert why_not(game, "action:supply") == "used"


def test_force_workers_is_a_free_action_that_costs_one_morale():
    game = position(seat("1 tired-engineer, 1 tired-genius", morale=2))
    play(game, "action:force")
    assert (held(game), count(game, "morale")) == (have("1 engineer, 1 genius"), 1)
    assert (asked(game), why_not(game, "action:force")) == ((0, "action"), "used")


@pytest.mark.covers("ruling:the-ends-of-the-morale-track")
@pytest.mark.covers("ruling:busy-workers-cannot-be-lost")
def test_force_workers_at_the_bottom_loses_a_worker_who_is_not_busy():
    game = position(seat("1 genius, 1 engineer, 1 tired-scientist", morale=1, tiles="201"))
    use(game, "201", "genius", "action:pass", "action:force")
    assert set(options(game)) == {"1scientist", "1engineer"}
    play(game, "lose-worker:1scientist")
    assert (held(game), count(game, "morale")) == (have("2T, 1 engineer"), 1)


@pytest.mark.covers("ruling:the-ends-of-the-morale-track")
def test_other_morale_gains_at_the_top_score_too():
    player = seat("1W, 2 administrator, 1 exosuit", morale=7, tiles="welfare-society")
    game = position(player, era=5, collapsing={"recruit-1": "recruit-morale"})
    use(game, "welfare-society", "administrator", "action:pass")
    use(game, "recruit", "administrator", "space:recruit-1", "recruit:engineer")
    assert (count(game, "vp"), count(game, "morale")) == (4, 7)


@pytest.mark.parametrize("price", ["2W, 1N", "2W, 2T", "2W, 1U, 1G"])
def test_removing_an_anomaly_costs_its_price_and_the_worker(price):
    game = position(seat(f"{price}, 1 genius", anomalies="lab-1"))
    use(game, "anomaly", "genius")
    pass_all(game)
    assert (held(game), anomalies(game)) == ({}, [])


@pytest.mark.parametrize("goods", ["1W, 1N, 2T", "9W, 1T"])
def test_an_anomaly_stays_without_the_full_price(goods):
    game = position(seat(f"{goods}, 1 genius", anomalies="lab-1"))
    assert why_not(game, "action:anomaly") == "cannot-pay"


def test_each_anomaly_is_a_space_of_its_own():
    game = position(seat("4W, 2N, 2 engineer", anomalies="lab-1 factory-1"))
    use(game, "anomaly", "engineer", "remove-anomaly:factory-1", "action:pass")
    assert anomalies(game) == ["lab-1"]
    use(game, "anomaly", "engineer")
    assert anomalies(game) == []


def test_removing_an_anomaly_frees_the_building_under_it():
    game = position(seat("2W, 1N, 2 engineer", tiles="201", anomalies="factory-1"))
    use(game, "anomaly", "engineer", "action:pass")
    assert "201" in options(game)


@pytest.mark.covers("ruling:progresss-geniuses-stay-motivated")
@pytest.mark.parametrize("worker", ["scientist", "genius", "engineer"])
@pytest.mark.parametrize("tile", ["101", "202", "413", "309"])
def test_progress_b_motivates_scientists_and_geniuses_outside_life_support(worker, tile):
    game = position(seat(f"1W, 1N, 1 {worker}", path="progress", tiles=tile), side="b", era=2)
    use(game, tile, worker)
    pass_all(game)
    motivated = worker != "engineer" and tile != "309"
    assert count(game, worker if motivated else f"tired-{worker}") == 1


@pytest.mark.covers("ruling:motivation-does-not-prevent-death")
def test_a_scientist_dies_on_415_even_on_progress_b():
    game = position(seat("1 scientist", path="progress", tiles="415"), side="b")
    use(game, "415", "scientist")
    pass_all(game)
    assert held(game) == have("2W, 2 vp")
