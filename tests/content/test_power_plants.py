"""Power Plants 101 to 115."""

import pytest

from tests.builder import count, have, held, line, options, pass_all, play, position, seat, why_not

covers = pytest.mark.covers
STAFF = "1 scientist, 1 engineer, 1 administrator, 1 genius"
ANYONE = ["scientist", "engineer", "administrator", "genius"]
SCIENTISTS = ["scientist", "genius"]

# id, VP, who may work there, what it adds to the sum of ranges
TILES = [
    ("101", 4, ANYONE, 1),
    ("102", 3, ANYONE, 2),
    ("103", 3, ANYONE, 2),
    ("104", 4, SCIENTISTS, 2),
    ("105", 2, ANYONE, 3),
    ("106", 2, ANYONE, 3),
    ("107", 3, ANYONE, 3),
    ("108", 2, SCIENTISTS, 2),
    ("109", 2, SCIENTISTS, 3),
    ("110", 2, ANYONE, 4),
    ("111", 1, ANYONE, 3),
    ("112", 1, ANYONE, 1),
    ("113", 1, ANYONE, 1),
    ("114", 1, SCIENTISTS, 3),
    ("115", 3, ANYONE, 3),
]
# id, price, range, what is left once the Scientist is home
TRIPS = [
    ("101", "", 1, "1 tired-scientist"),
    ("102", "", 2, "1 tired-scientist"),
    ("103", "", 2, "1 tired-scientist"),
    ("104", "", 2, "1 tired-scientist"),
    ("105", "", 3, "1 tired-scientist"),
    ("106", "", 3, "1 tired-scientist"),
    ("107", "1U", 3, "1 tired-scientist, 1 vp"),
    ("108", "", 2, "1 scientist"),
    ("109", "1N", 3, "1 tired-scientist, 2 vp"),
    ("110", "1W", 4, "1 tired-scientist"),
    ("111", "", 3, "1 tired-scientist"),
    ("115", "1G", 3, "1 tired-scientist, 1 vp"),
]

PRICED = ["107", "109", "110", "112", "113", "114", "115"]


def table(rows):
    return [pytest.param(*row, marks=covers(row[0]), id=row[0]) for row in rows]


def started(tiles, goods="", era=7, **more):
    """A Scientist has just gone to the first of the tiles."""
    game = position(seat(f"1 scientist, {goods}", tiles=tiles, **more), era=era)
    play(game, f"action:{tiles.split()[0]}", "worker:scientist")
    return game


def distances(game):
    """How far back the trip may go; a lone destination has been taken already."""
    asked = game.decision.prompt == "focus"
    eras = options(game) if asked else [game.state.players[0].focus]
    return [game.state.era - int(era) for era in eras]


@pytest.mark.parametrize(("id_", "vp", "who", "range_"), table(TILES))
def test_what_the_tile_shows(id_, vp, who, range_):
    game = position(seat(f"{STAFF}, 1W, 1U, 1G, 1N", tiles=id_), era=3)
    assert line(game, "Buildings") == vp
    assert game.rules.components[id_].range == range_
    play(game, f"action:{id_}")
    assert options(game) == who


@pytest.mark.parametrize("id_", table(row[:1] for row in TILES))
def test_no_plant_works_in_the_first_era(id_):
    game = position(seat("1 scientist, 1W, 1U, 1G, 1N", tiles=id_))
    assert why_not(game, f"action:{id_}") == "no-past"


@pytest.mark.parametrize(("id_", "price", "range_", "after"), table(TRIPS))
def test_a_trip_repays_one_tile_for_one_step(id_, price, range_, after):
    game = started(id_, f"{price}, 1T", warps={7 - range_: "titanium"})
    assert distances(game) == list(range(1, range_ + 1))
    if range_ > 1:
        play(game, f"focus:{7 - range_}")
    play(game, "repay:titanium")
    assert (count(game, "travel"), game.state.players[0].warps) == (1, ())
    pass_all(game)
    assert held(game) == have(after)


@pytest.mark.parametrize(("id_", "price", "range_", "after"), table(TRIPS))
def test_labs_lengthen_a_trip_and_its_vp_need_no_repayment(id_, price, range_, after):
    game = started(f"{id_} 402", price)
    assert distances(game) == list(range(1, range_ + 3))
    play(game, "focus:6")
    pass_all(game)
    assert (held(game), count(game, "travel")) == (have(after), 0)


@covers(*PRICED)
@pytest.mark.parametrize("id_", PRICED)
def test_a_plant_with_a_price_needs_it(id_):
    assert why_not(position(seat("1 scientist", tiles=id_), era=3), f"action:{id_}") == "cannot-pay"


@covers("107")
def test_the_fuel_cannot_repay_a_tile_too():
    game = started("107", "1U", era=2, warps={1: "uranium"})
    assert (game.decision.seat, count(game, "travel"), held(game)) == (1, 0, have("1 vp"))


@covers("108")
def test_the_scientist_at_work_cannot_repay_a_tile():
    game = started("108", era=2, warps={1: "scientist"})
    assert (game.decision.seat, count(game, "travel")) == (1, 0)


@covers("111")
@pytest.mark.parametrize(("answer", "left"), [("gold", 1), ("water", 1), ("none", 2)])
def test_building_111_may_take_back_one_tile_from_any_era(answer, left):
    builder = seat("1 scientist, 1 exosuit, 1N, 2T, 1W", warps={1: "gold", 3: "water"})
    game = position(builder, era=3, offer="111", taken="construct-2")
    play(game, "action:construct", "worker:scientist", "build:111", f"retrieve:{answer}")
    assert len(game.state.players[0].warps) == left
    assert (game.decision.seat, held(game), count(game, "travel")) == (1, {}, 0)


@covers("112")
@pytest.mark.parametrize(
    ("labs", "distance", "water"),
    [("", 1, 1), ("", 6, 6), ("401", 3, 2), ("402", 4, 2), ("402", 1, 1), ("401 402", 4, 1)],
)
def test_112_costs_a_water_an_era_less_the_labs_and_at_least_one(labs, distance, water):
    game = started(f"112 {labs}", "6W")
    play(game, f"focus:{7 - distance}")
    pass_all(game)
    assert held(game) == have(f"{6 - water}W, 1 vp, 1 tired-scientist")


@covers("112")
def test_112_goes_no_farther_than_the_water_lasts():
    assert distances(started("112", "2W")) == [1, 2]


@covers("113")
def test_113_goes_back_exactly_as_far_as_was_paid():
    game = started("113", "1T, 1U, 1G, 1N, 2W", warps={5: "water"})
    assert options(game) == ["1", "2", "3"]
    play(game, "fuel:2", "pay:1T+1G")
    assert distances(game) == [2]
    play(game, "repay:water")
    assert count(game, "travel") == 1
    pass_all(game)
    assert held(game) == have("1U, 1N, 2 vp, 1 tired-scientist")


@covers("113")
def test_labs_lengthen_113_without_more_vp():
    game = started("113 402", "2T")
    play(game, "fuel:2")
    assert distances(game) == [2, 3, 4]
    play(game, "focus:3")
    assert held(game) == have("2 vp")


@covers("113")
def test_113_buys_no_vp_beyond_the_start_of_the_timeline():
    assert options(started("113", "6T", era=3)) == ["1", "2"]


@covers("114")
@pytest.mark.parametrize(
    ("warps", "second"), [({4: "gold titanium"}, 4), ({4: "gold", 6: "titanium"}, 6)]
)
def test_114_makes_two_trips_for_one_water(warps, second):
    game = started("114", "1W, 1G, 1T", warps=warps)
    play(game, "focus:4", "repay:gold")
    assert distances(game) == [1, 2, 3]
    play(game, f"focus:{second}", "repay:titanium")
    assert count(game, "travel") == 2
    pass_all(game)
    assert held(game) == have("1 tired-scientist")


@covers("114")
def test_labs_lengthen_both_trips_of_114():
    game = started("114 401", "1W")
    assert distances(game) == [1, 2, 3, 4]
    play(game, "focus:3")
    assert distances(game) == [1, 2, 3, 4]
