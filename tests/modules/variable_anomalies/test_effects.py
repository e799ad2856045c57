import pytest

from tests.builder import count, have, held, line, options, pass_all, seat
from tests.modules.support import anomalies, do, refused, stacked, warps
from tests.modules.variable_anomalies.support import table

covers = pytest.mark.covers


def having(owns, *seats, **extras):
    return table(*seats, owns=owns, **extras)


@covers("x01")
@pytest.mark.parametrize(("before", "after"), [(9, 3), (3, 3), (2, 2)])
def test_x01_leaves_three_water(before, after):
    game = having("x01", seat(f"{before}W"), seat("9W"))
    pass_all(game)
    assert (count(game, "water"), count(game, "water", 1)) == (after, 9)


@covers("x02", "ruling:x02-is-a-choice")
@pytest.mark.parametrize(("answer", "water", "morale"), [("water", 1, 4), ("morale", 4, 3)])
def test_x02_takes_water_or_morale(answer, water, morale):
    game = having("x02", seat("4W"))
    pass_all(game)
    do(game, f"toll:{answer}")
    assert (count(game, "water"), count(game, "morale")) == (water, morale)


@covers("x02", "ruling:x02-is-a-choice")
def test_x02_at_the_lowest_morale_takes_a_worker():
    game = having("x02", seat("2W, 1 engineer", morale=1))
    pass_all(game)
    assert held(game) == have("2W")


@covers("ruling:x02-comes-before-x01")
@pytest.mark.parametrize("owns", ["x01 x02", "x02 x01"])
def test_x02_is_paid_before_the_leak(owns):
    game = having(owns, seat("7W"))
    pass_all(game)
    do(game, "toll:water")
    assert count(game, "water") == 3


@covers("ruling:x02-comes-before-x01")
def test_the_leak_comes_before_a_leaders_purchase():
    game = having("x01", seat("9W", leader="samira"))
    pass_all(game)
    assert (game.state.stage, count(game, "water")) == ("clean-up-powers", 3)


@covers("x03", "ruling:x03-cancels-all-motivation")
@pytest.mark.parametrize("moves", [["action:201"], ["action:x13"], ["action:mine", "mine:gold"]])
def test_x03_sends_everyone_home_tired(moves):
    game = having("x03 x13", seat("1 exosuit, 1 engineer", tiles="201"))
    do(game, moves[0], "worker:engineer", *moves[1:])
    pass_all(game)
    assert (count(game, "engineer"), count(game, "tired-engineer")) == (0, 1)


@covers("x03", "ruling:x03-cancels-all-motivation")
def test_x03_leaves_a_worker_of_the_owners_choice_tired_on_supply():
    game = having("x03", seat("5W, 1 administrator, 2 tired-genius, 1 tired-engineer"))
    do(game, "action:supply", "worker:administrator", "stay-tired:genius")
    assert held(game) == have("1 genius, 1 tired-genius, 1 engineer")


@covers("x03")
@pytest.mark.parametrize("moves", [["action:force"], ["action:408", "worker:scientist"]])
def test_x03_spares_other_ways_to_wake(moves):
    game = having("x03", seat("1 scientist, 2 tired-genius", tiles="408"))
    do(game, *moves)
    assert count(game, "genius") == 2


@covers("x04", "ruling:who-pays-for-x04")
@pytest.mark.parametrize(
    ("worker", "leader", "paid"),
    [("genius", None, 1), ("scientist", None, 0), ("scientist", "valerian", 1)],
)
def test_x04_charges_a_genius_for_an_exosuit(worker, leader, paid):
    game = having("x04", seat(f"1 exosuit, 1 {worker}, 1 vp", leader=leader))
    do(game, "action:purify", f"worker:{worker}")
    assert count(game, "vp") == 1 - paid
    poor = having("x04", seat(f"1 exosuit, 1 {worker}", leader=leader))
    assert bool(refused(poor, "action:purify")) is bool(paid)


@covers("x05", "ruling:how-x05-shortens-a-trip")
@pytest.mark.parametrize(
    ("built", "reach"), [("110", 2), ("102", 1), ("101 402", 1), ("105 402", 3)]
)
def test_x05_subtracts_after_the_labs(built, reach):
    game = having("x05", seat("1 engineer, 1W", tiles=built), era=7)
    do(game, f"action:{built[:3]}", "worker:engineer")
    if game.decision.prompt == "focus":
        do(game, game.decision.options[-1].id)
    assert game.state.players[0].focus == 7 - reach


@covers("x05", "ruling:how-x05-shortens-a-trip")
def test_x05_makes_fuel_go_less_far():
    game = having("x05", seat("1 engineer, 4W", tiles="112"), era=4)
    do(game, "action:112", "worker:engineer", "focus:2")
    assert count(game, "water") == 0
    game = having("x05", seat("1 engineer, 4T", tiles="113"), era=4)
    do(game, "action:113", "worker:engineer", "fuel:4")
    assert (game.state.players[0].focus, count(game, "vp")) == (2, 4)


@covers("x05", "ruling:how-x05-shortens-a-trip")
def test_x05_spares_temporal_tourism():
    game = having("x05", seat(tiles="temporal-tourism"), era=7)
    do(game, "action:temporal-tourism")
    assert options(game) == ["6", "5", "4"]


@covers("x05", "ruling:the-range-of-the-new-power-plants")
def test_x05_takes_two_from_the_range_sum():
    game = having("x05", seat(tiles="110"), seat(tiles="102"), endgame="highest-range")
    assert [line(game, "Endgame Conditions", each) for each in (0, 1)] == [3, 3]


@covers("x06", "ruling:the-slot-that-x06-closes")
@pytest.mark.parametrize(("era", "slots"), [(1, "123456"), (5, "2456")])
def test_x06_closes_any_intact_slot(era, slots):
    game = having("", seat("2 paradox, 6 exosuit", tiles="414"), anomalies="x06", era=era)
    do(game, "action:414", "anomaly:factory-1")
    assert options(game) == list(slots)
    do(game, "close-slot:2")
    assert count(game, "exosuit") == 6


@covers("x06")
def test_a_closed_slot_gives_no_exosuit_and_no_water():
    game = having("x06", seat(), stage="power-up", closed_slot=2)
    assert options(game) == ["0", "1", "2"]
    do(game, "power-up:0")
    assert count(game, "water") == 5


@covers("x06")
def test_removing_x06_opens_the_slot():
    game = having("x06", seat("1 engineer, 1W, 1N"), closed_slot=2)
    do(game, "action:anomaly-remover", "worker:engineer")
    pass_all(game)
    assert options(game) == ["0", "1", "2", "3"]


@covers("x07", "ruling:x07-charges-for-every-core")
def test_x07_charges_for_each_core_in_powering_up():
    game = having("x07", seat("3 core, 2W"), stage="power-up")
    assert refused(game, "power-up:6-for-3core") == "cannot-pay"
    do(game, "power-up:5-for-2core")
    assert held(game) == have("5 exosuit, 1 core, 1W")


@covers("x07", "ruling:x07-charges-for-every-core")
def test_x07_charges_on_a_building():
    assert refused(having("x07", seat("1 engineer, 1 core", tiles="403")), "action:403")
    game = having("x07", seat("1 engineer, 1 core, 1W", tiles="403"))
    do(game, "action:403", "worker:engineer")
    assert held(game) == have("1 exosuit")


@covers("x07", "ruling:x07-charges-for-every-core")
def test_x07_charges_on_a_trade():
    assert refused(having("x07", seat("1 exosuit, 1 engineer, 1 core")), "action:trade")
    game = having("x07", seat("1 exosuit, 1 engineer, 1 core, 1W"))
    do(game, "action:trade", "worker:engineer", "trade:1core-for-1N")
    assert held(game) == have("1N")


def strained(goods, mine, **extras):
    """The rival has the majority unless seat 0 has tiles in Era 2."""
    rival = seat(warps={1: "gold titanium uranium neutronium water"})
    extras |= {"era": 3, "stage": "strain", "flat_paradox": True}
    return having("x08", seat(goods, warps=mine), rival, **extras)


@covers("x08", "ruling:stacking-with-516")
@pytest.mark.parametrize(
    ("mine", "edit", "paradoxes"),
    [
        ("gold titanium uranium", None, 0),
        ("gold titanium uranium water", None, 1),
        ("gold titanium uranium water", stacked("gold", "water"), 0),
    ],
)
def test_x08_strikes_at_four_warp_tiles(mine, edit, paradoxes):
    assert count(strained("", {1: mine}, edit=edit), "paradox") == paradoxes


@covers("x08", "ruling:x08-comes-before-the-rolls")
def test_an_anomaly_from_x08_does_not_stop_the_rolls():
    game = strained("2 paradox", {1: "gold titanium uranium", 2: "water"})
    do(game, "take-anomaly:x09", "anomaly:lab-1", "retrieve:gold")
    assert (anomalies(game), count(game, "paradox")) == (["x08", "x09"], 1)


@pytest.mark.parametrize(
    ("id_", "gained"),
    [
        pytest.param("x13", "2W", marks=covers("x13")),
        pytest.param("x14", "1T", marks=covers("x14")),
    ],
)
@covers("ruling:anomalies-with-a-worker-space")
def test_a_motivating_anomaly_works_in_the_era_it_is_taken(id_, gained):
    game = having("", seat("2 paradox, 1 engineer", tiles="414"), anomalies=id_)
    do(game, "action:414", "anomaly:factory-1", f"action:{id_}", "worker:engineer")
    pass_all(game)
    assert held(game) == have(f"{gained}, 2 vp, 1 engineer")


@covers("x15")
def test_x15_returns_a_warp_tile_for_a_genius():
    game = having("x15", seat("1 genius, 1 scientist", warps={1: "gold"}))
    do(game, "action:x15")
    assert options(game) == ["genius"]
    do(game, "worker:genius")
    assert (warps(game), count(game, "travel")) == ([], 0)


@covers("x16", "ruling:anomalies-with-a-worker-space")
def test_x16_researches_for_a_paradox_and_progress_does_not_motivate_there():
    player = seat("1 scientist, 1 engineer", path="progress")
    game = having("x16", player, side="b", rolls={"icon": ["genetics"]})
    do(game, "action:x16")
    assert options(game) == ["scientist"]
    do(game, "worker:scientist", "research:square")
    pass_all(game)
    assert held(game) == have("1 engineer, 1 tired-scientist, 1 square-genetics, 1 paradox")
