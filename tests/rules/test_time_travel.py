"""Focus, repaying Warp tiles and the Time Travel track."""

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
from tests.rules.support import asked, owed, use


def travelling(plant, goods="", era=2, others="", **player):
    game = position(seat(f"1 scientist, {goods}", tiles=f"{plant} {others}", **player), era=era)
    use(game, plant, "scientist")
    return game


@pytest.mark.covers("ruling:no-time-travel-in-era-1")
@pytest.mark.parametrize("tile", ["101", "107", "112", "113", "114", "temporal-tourism"])
def test_there_is_no_past_in_era_1(tile):
    game = position(seat("1 scientist, 1U, 1W", tiles=tile))
    assert why_not(game, f"action:{tile}") == "no-past"


@pytest.mark.parametrize(
    ("plant", "others", "era", "eras"),
    [
        ("102", "", 4, "3 2"),
        ("102", "", 6, "5 4"),
        ("102", "105", 6, "5 4"),
        ("105", "", 3, "2 1"),
        ("101", "401", 7, "6 5"),
        ("102", "401 402", 7, "6 5 4 3 2"),
    ],
)
def test_range_counts_past_eras_and_skips_the_impact(plant, others, era, eras):
    assert options(travelling(plant, era=era, others=others)) == eras.split()


def test_range_counts_from_the_present_and_focus_may_stay():
    assert options(travelling("102", era=4, focus=2)) == ["3", "2"]


@pytest.mark.parametrize(
    ("tile", "goods"),
    [
        ("titanium", "1T"),
        ("uranium", "1U"),
        ("gold", "1G"),
        ("neutronium", "1N"),
        ("water", "2W"),
        ("engineer", "1 engineer"),
        ("administrator", "1 administrator"),
        ("scientist", "1 scientist"),
        ("exosuit", "1 exosuit"),
    ],
)
def test_repaying_spends_the_goods_and_advances_the_track(tile, goods):
    game = position(seat(f"1 genius, {goods}", tiles="101", warps={1: tile}), era=2)
    use(game, "101", "genius", f"repay:{tile}")
    assert (held(game), owed(game), count(game, "travel")) == ({}, set(), 1)


def test_one_tile_of_the_era_in_focus_is_repaid():
    game = travelling(
        "101", "1T, 1U, 1G, 2W", era=3, warps={1: "titanium", 2: "gold uranium", 3: "water"}
    )
    assert options(game) == ["gold", "uranium", "none"]
    play(game, "repay:gold")
    assert (owed(game), asked(game)) == ({"titanium", "uranium", "water"}, (1, "action"))


def test_declining_to_repay_moves_only_the_focus():
    game = travelling("101", "1G", warps={1: "gold"})
    play(game, "repay:none")
    assert (game.state.players[0].focus, owed(game), count(game, "travel")) == (1, {"gold"}, 0)


@pytest.mark.parametrize("goods", ["", "1 tired-scientist", "1 genius"])
def test_no_busy_or_tired_worker_or_genius_repays_a_tile(goods):
    game = travelling("101", goods, warps={1: "scientist"})
    assert (asked(game), owed(game)) == ((1, "action"), {"scientist"})


def test_repaying_takes_the_active_worker_and_leaves_the_tired_one():
    game = travelling("101", "1 engineer, 1 tired-engineer", warps={1: "engineer"})
    play(game, "repay:engineer")
    assert held(game) == have("1 tired-engineer")


def test_an_exosuit_on_the_main_board_repays_nothing():
    game = position(seat("2 engineer, 1 exosuit", tiles="101", warps={1: "exosuit"}), era=2)
    use(game, "purify", "engineer", "action:pass")
    use(game, "101", "engineer")
    assert (asked(game), owed(game)) == ((0, "action"), {"exosuit"})


@pytest.mark.covers("ruling:retrieved-warp-tiles-can-be-reused")
def test_a_building_takes_back_this_eras_tile_without_advancing():
    game = travelling("407", warps={2: "gold"})
    assert (owed(game), count(game, "travel")) == (set(), 0)
    pass_all(game)
    play(game, "power-up:0", "power-up:0")
    assert "gold" in options(game)


@pytest.mark.covers("ruling:no-way-back-to-the-present")
def test_after_a_travel_the_past_superproject_replaces_this_eras():
    player = seat(
        "9T, 9U, 9G, 9W, 1 circle-warfare, 1 circle-society, 3 engineer, 1 exosuit", tiles="101 105"
    )
    game = position(player, era=2, superprojects={1: "exocrawler", 2: "welfare-society"})
    use(game, "101", "engineer", "action:pass")
    use(game, "105", "engineer")
    use(game, "construct", "engineer", "space:construct-1")
    assert set(options(game)) & {"exocrawler", "welfare-society"} == {"exocrawler"}


@pytest.mark.covers("ruling:power-plant-vp-need-no-repayment")
@pytest.mark.parametrize(
    ("plant", "price", "vp"),
    [("107", "1U", 1), ("109", "1N", 2), ("112", "1W", 1), ("113", "1T", 1), ("115", "1G", 1)],
)
def test_a_plant_scores_without_a_repayment(plant, price, vp):
    game = travelling(plant, price)
    assert (held(game), count(game, "travel")) == ({"vp": vp}, 0)


@pytest.mark.covers("ruling:power-plant-113-is-exact")
def test_113_goes_back_exactly_as_far_as_was_paid():
    game = travelling("113", "5T", era=4)
    assert options(game) == ["1", "2", "3"]
    play(game, "fuel:2")
    assert (game.state.players[0].focus, held(game), asked(game)) == (
        2,
        have("3T, 2 vp"),
        (1, "action"),
    )


@pytest.mark.covers("ruling:power-plant-113-is-exact")
def test_labs_lengthen_113_without_more_vp():
    game = travelling("113", "2T", era=6, others="402")
    play(game, "fuel:2")
    assert options(game) == ["4", "3", "2"]
    play(game, "focus:2")
    assert held(game) == have("2 vp")


@pytest.mark.covers("ruling:power-plant-114-travels-twice")
def test_114_repays_two_tiles_of_one_era_for_one_water():
    game = travelling("114", "1W, 1T, 1G", era=3, warps={1: "titanium gold"})
    play(game, "focus:1", "repay:gold", "focus:1", "repay:titanium")
    assert (held(game), count(game, "travel")) == ({}, 2)


@pytest.mark.covers("ruling:temporal-tourism-is-a-time-travel")
def test_temporal_tourism_repays_and_advances_but_ignores_labs():
    game = position(seat("1G", tiles="temporal-tourism 402", warps={3: "gold"}), era=6)
    play(game, "action:temporal-tourism")
    assert options(game) == ["5", "4", "3"]
    play(game, "focus:3", "repay:gold")
    assert (held(game), count(game, "travel")) == ({}, 1)


@pytest.mark.covers("ruling:the-time-travel-track-ends")
def test_the_marker_stops_on_the_last_step():
    player = seat("1G, 1 engineer", tiles="101 archive-of-the-eras", warps={1: "gold"}, travel=8)
    game = position(player, seat(travel=8), era=2, endgame="most-travels")
    use(game, "101", "engineer", "repay:gold")
    assert (owed(game), count(game, "travel"), line(game, "Time Travel")) == (set(), 8, 16 + 8)
    assert line(game, "Endgame Conditions", 1) == 3
