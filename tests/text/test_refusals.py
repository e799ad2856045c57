"""A refusal names what the player would have to change."""

import pytest

from anachrony_tui.text.refusals import brief
from tests.builder import position, seat

FULL = "construct-1 construct-2"


def refused(game, move):
    return next(each for each in game.refusals() if each.id == move)


def why(move, goods, *before, tiles="", anomalies="", warps=None, leader=None, **table):
    keys = {"leader": leader, "path": "harmony"} if leader else {}
    game = position(seat(goods, tiles=tiles, anomalies=anomalies, warps=warps, **keys), **table)
    for each in before:
        game.play(each)
    return refused(game, move).reason


def test_trade_lists_what_would_do_and_asks_for_no_one_good():
    trade = refused(position(seat("1 exosuit, 1 engineer, 2W, 1T")), "action:trade")
    assert trade.reason == "a swap takes 3 Water, an Energy Core, a Neutronium or 2 T/U/G"
    assert brief(trade.refusal) == "nothing to trade"


def test_construct_names_the_nearest_building_at_the_best_workers_price():
    reason = why("action:construct", "1 exosuit, 1 scientist, 1 engineer", offer="102 311")
    assert reason == "the nearest is a Life Support, but you are short of 1 Titanium"


def test_a_fee_is_counted_with_the_price_and_is_named_when_it_is_all_that_is_missing():
    table = {"offer": "311", "taken": "construct-1 recruit-1"}
    assert why("action:construct", "1 exosuit, 1 engineer", **table).endswith(
        "short of 1 Titanium and 1 Water"
    )
    assert why("action:recruit", "1 exosuit, 1 engineer", **table) == (
        "you are short of 1 Water; the space has a fee"
    )


def test_a_worker_who_may_go_speaks_before_one_who_may_not():
    reason = why("action:recruit", "1 exosuit, 1 scientist, 1 engineer", recruit_pool="genius")
    assert reason == "only an Administrator or a Genius can recruit a Genius"


def test_the_right_worker_may_only_be_tired():
    assert why("action:research", "1 exosuit, 1 engineer") == "it takes a Scientist"
    assert why("action:research", "1 exosuit, 1 engineer, 1 tired-scientist") == (
        "it takes a Scientist; yours is Tired, and must be woken first"
    )


def test_a_type_that_could_never_go_is_not_called_merely_absent():
    reason = why("worker:engineer", "1 exosuit, 1 scientist", "action:research")
    assert reason == "it takes a Scientist"


@pytest.mark.parametrize(("water", "short"), [(0, 2), (1, 1)])
def test_the_council_tells_copying_from_going_first(water, short):
    assert why("action:council", f"1 exosuit, 1 engineer, {water}W") == (
        "it copies a full Action, and none is full; "
        f"for First Player, you are short of {short} Water"
    )


def test_the_council_names_the_action_that_it_could_copy():
    reason = why("action:council", "1 exosuit, 1 administrator, 1W", taken=FULL)
    assert reason.startswith("for Construct, it takes a Scientist or an Engineer;")


def test_removing_an_anomaly_gives_both_prices():
    assert why("action:anomaly", "1 engineer", anomalies="lab-1") == (
        "you are short of 2 Water, and 1 Neutronium or 2 T/U/G"
    )


def test_a_power_plant_in_era_1_has_no_past_whatever_its_price():
    assert why("action:107", "1 engineer", tiles="107").startswith("there is no past Era")
    assert why("action:107", "1 engineer", tiles="107", era=2) == "you are short of 1 Uranium"


def test_supply_names_its_water_or_its_worker():
    assert why("action:supply", "1 engineer, 2W") == "you are short of 3 Water"
    assert why("action:supply", "1 tired-engineer, 5W").startswith("you have no Active Worker")


def test_a_tired_worker_cannot_repay():
    moves = "action:101", "worker:scientist"
    goods, warps = "1 scientist, 1 tired-engineer, 1G", {1: "engineer gold"}
    assert why("repay:engineer", goods, *moves, tiles="101", warps=warps, era=2) == (
        "you are short of 1 Engineer; yours is Tired, and must be woken first"
    )


def test_a_warped_workers_water_is_accounted_for():
    assert why("warp:engineer", "", stage="warp") == (
        "you are short of 1 Water; each warped Worker costs 1 Water"
    )


def test_an_extra_action_names_what_stops_them_all_or_else_the_nearest():
    assert why("action:exocrawler", "1 engineer", tiles="exocrawler", era=5) == (
        "it takes a powered Exosuit, and you have none"
    )
    assert why("action:haulani", "1 engineer, 4W", leader="haulani") == (
        "the nearest is Supply, but you are short of 1 Water"
    )


@pytest.mark.needs("guardians")
def test_enlisting_is_told_apart_from_copying():
    reason = why("action:council", "1 exosuit, 1 engineer, 1W", modules=["guardians"], players=3)
    assert reason.startswith("it copies a full Action, and none is full; for a Guardian, you are")
