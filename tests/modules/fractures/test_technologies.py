import pytest

from anachrony_tui.engine.deck import Deck
from anachrony_tui.model.state import Stacks
from anachrony_tui.modules.fractures.rules.state import Fractures
from tests.builder import count, have, held, line, options, pass_all, seat
from tests.modules.fractures.support import device_state, learn, table
from tests.modules.support import anomalies, build, do, refused, stacked, tiles, warps

covers = pytest.mark.covers
BUILDER = "1 exosuit, 1 scientist"
BLINK_TO_PURIFY = ("action:blink", "blink:trade+scientist", "landing:purify")


def row(id_, *values):
    return pytest.param(id_, *values, marks=covers(id_))


@pytest.mark.parametrize(
    ("id_", "player", "extras", "vp"),
    [
        row("501", seat(morale=7), {}, 0),
        row("502", seat(tiles="101 102 201"), {"beside": "103"}, 3),
        row("503", seat(tiles="101 201 202"), {}, 2),
        row("504", seat(tiles="305 306 201"), {}, 2),
        row("505", seat(tiles="401 201 202"), {}, 1),
        row("506", seat(tiles="101 102 103 201 202"), {"beside": "203"}, 1),
        row("507", seat(), {}, 0),
        row("508", seat(), {"glitches": "paradox time-travel device:1"}, 3),
        row("509", seat(tiles="exocrawler 201"), {"beside": "cloning-vat"}, 4),
        row("510", seat("4 core"), {}, 4),
        row("510", seat("7 core"), {}, 5),
        row("512", seat(tiles="101 102 103 201 202 203 305 306"), {"beside": "307"}, 4),
        row("512", seat(), {}, 5),
        row("513", seat(), {"upgrades": 3}, 3),
        row("514", seat("1 operator, 1 tired-operator"), {"suits": "trade:operator"}, 3),
        row("514", seat("6 operator"), {}, 5),
        row("515", seat("4 flux"), {"flux": 5}, 2),
        row("516", seat("1G", warps={0: "gold titanium uranium"}), {}, 2),
        row("517", seat(tiles="101 102 201"), {}, 2),
        row("518", seat("5 scientist, 1 operator, 2 tired-genius"), {}, 2),
        row("518", seat("7 scientist"), {}, 1),
    ],
)
def test_end_bonus(id_, player, extras, vp):
    assert line(table(player, cards=id_, **extras), "Technologies") == vp


@covers("ruling:anomalies-fill-spots-for-technologies")
def test_an_anomaly_completes_a_row_and_is_no_empty_spot():
    player = seat(tiles="101 102 201 202 305 306 401", anomalies="power-plant-3")
    assert line(table(player, cards="506"), "Technologies") == 1
    assert line(table(player, cards="512"), "Technologies") == 4


@covers("ruling:a-technologys-extra-cost")
@pytest.mark.parametrize(("id_", "extra"), [("503", "1G"), ("516", "2W"), ("518", "1 core")])
def test_extra_cost(id_, extra):
    game = table(seat(f"{BUILDER}, 1U, {extra}"), technologies=f"{id_} 502")
    learn(game, id_)
    assert held(game) == {}
    game = table(seat(f"{BUILDER}, 1U"), technologies=f"{id_} 502")
    do(game, "action:assimilate", "worker:scientist")
    assert refused(game, f"assimilate:{id_}") == "cannot-pay"


@covers("ruling:the-technologies-can-run-out")
def test_an_empty_deck_stays_empty():
    def one_left(state):
        stacks = Stacks(Deck("technology", (), "502"))
        state.put(state.part(Fractures)._replace(technologies=stacks))

    game = table(seat(f"{BUILDER}, 1U"), edit=one_left)
    learn(game, "502")
    pass_all(game)
    assert game.state.part(Fractures).technologies.on_offer == ()


@covers("501", "ruling:501-pays-at-the-top")
@pytest.mark.parametrize(("morale", "after", "vp"), [(4, 5, 0), (6, 7, 0), (7, 7, 4)])
def test_501(morale, after, vp):
    gained = table(seat(f"{BUILDER}, 1U", morale=morale))
    learn(gained, "501")
    supplied = table(seat("7W, 1 engineer", morale=morale), cards="501")
    do(supplied, "action:supply", "worker:engineer")
    for game in (gained, supplied):
        assert (count(game, "morale"), count(game, "vp")) == (after, vp)


@pytest.mark.parametrize(
    ("id_", "tile", "paid", "left"),
    [
        row("502", "101", "2T, 1W", ""),
        row("503", "201", "2T, 1G", "2T"),
        row("503", "305", "2T", ""),
        row("504", "305", "2T", "3W"),
        row("504", "201", "2T, 1G", ""),
        row("505", "401", "2T", ""),
        row("505", "101", "1N, 2T, 1W", ""),
    ],
)
def test_building_with_a_technology(id_, tile, paid, left):
    game = table(seat(f"{BUILDER}, {paid}"), cards=id_, offer=f"{tile} 306")
    build(game, tile)
    assert held(game) == have(left)


@covers("506", "ruling:valley-outpost")
def test_506_builds_once_beside_a_full_row_with_discounts():
    player = seat("2 exosuit, 2 engineer, 4T, 1W", tiles="101 102 103")
    game = table(player, cards="506", offer="105 106")
    build(game, "106-via-506", worker="engineer")
    assert (tiles(game)["106"], count(game, "titanium")) == ((), 3)
    do(game, "action:construct", "worker:engineer")
    assert not [key for key in options(game) if "506" in key]


@covers("509", "ruling:secret-project")
def test_509_needs_no_breakthrough_in_place_of_an_exact_one():
    player = seat(f"{BUILDER}, 3T, 2U")
    game = table(player, cards="509", superprojects={1: "exocrawler", 0: "uranium-cores"})
    do(game, "action:construct", "worker:scientist")
    assert [key for key in options(game) if "509" in key] == ["exocrawler-via-509"]
    do(game, "build:exocrawler-via-509")
    assert (held(game), tiles(game), device_state(game).spent) == ({}, {"exocrawler": ()}, ("509",))


@covers("509")
@pytest.mark.parametrize(("science", "why"), [("1 circle-warfare", None), ("", "cannot-pay")])
def test_509_takes_one_of_two_shapes(science, why):
    player = seat(f"{BUILDER}, 2T, 2U, 4W, {science}")
    game = table(player, cards="509", superprojects={1: "cloning-vat"})
    do(game, "action:construct", "worker:scientist")
    assert refused(game, "build:cloning-vat-via-509") == why


@covers("ruling:tiles-beside-the-board")
def test_a_tile_beside_the_board_works_and_scores_but_fills_no_spot():
    game = table(seat("1 engineer"), seat(), beside="201", endgame="most-spots")
    assert line(game, "Buildings") == line(table(seat(tiles="201")), "Buildings")
    assert line(game, "Endgame Conditions", 1) == 3
    do(game, "action:201", "worker:engineer")
    assert held(game) == have("2T")


@covers("ruling:tiles-beside-the-board")
def test_haulani_cannot_place_on_a_tile_beside_the_board():
    game = table(seat("1 engineer", leader="haulani", tiles="305"), beside="201")
    assert "201" in options(game)
    do(game, "action:haulani")
    assert options(game) == ["305"]


@covers("ruling:tiles-beside-the-board")
def test_a_tile_beside_the_board_earns_nothing_for_its_column():
    collapsing = {"construct-1": "construct-column-vp"}
    game = table(seat(f"{BUILDER}, 2T"), cards="506", offer="201", era=4, collapsing=collapsing)
    build(game, "201-via-506")
    assert held(game) == {}


@pytest.mark.parametrize(
    ("id_", "move", "left"),
    [
        row("507", "0", "9W"),
        row("507", "4-for-2W", "3W, 4 exosuit"),
        row("510", "1", "12W, 1 exosuit"),
    ],
)
def test_powering_up(id_, move, left):
    game = table(seat("2W"), cards=id_, stage="power-up")
    do(game, f"power-up:{move}")
    assert held(game) == have(left)


@covers("510")
def test_510_adds_nothing_for_a_glitched_slot():
    game = table(seat(), cards="507 510", glitches="exosuit-slot:4", stage="power-up")
    do(game, "power-up:0")
    assert held(game) == have("12W")


def risky(cards, goods="", **extras):
    """The next Blink glitches if it rolls."""
    rolls = {"flux": [5], "glitch": ["time-travel"]}
    return table(seat(f"2 flux, {goods}"), cards=cards, flux=2, rolls=rolls, **extras)


@covers("508", "ruling:a-charge-lasts-for-one-blink")
def test_508_spares_one_blink():
    game = risky("508", suits="trade:scientist mine-gold:scientist")
    do(game, "action:508", *BLINK_TO_PURIFY)
    assert device_state(game).glitches == ()
    do(game, "action:blink", "blink:mine-gold+scientist", "landing:purify")
    assert len(device_state(game).glitches) == 1


@covers("ruling:a-charge-lasts-for-one-blink")
def test_an_operators_blink_spends_both_charges():
    suits = "trade:operator extract-1:scientist mine-gold:scientist"
    game = risky("508 515", "1W", suits=suits)
    do(game, "action:508", "action:515", "action:blink", "blink:trade+operator", "landing:purify")
    do(game, "action:blink")
    assert refused(game, "blink:extract-1+scientist") == "side-board"
    do(game, "blink:mine-gold+scientist", "landing:purify")
    assert len(device_state(game).glitches) == 1


@covers("ruling:a-charge-lasts-for-one-blink")
def test_charges_lapse():
    game = risky("508 515", "1W")
    do(game, "action:508", "action:515")
    pass_all(game)
    assert device_state(game).charged == ()


@covers("515")
def test_515_frees_an_exosuit_in_the_valley():
    game = table(seat("1W, 1 flux"), cards="515", suits="extract-1:scientist")
    assert refused(game, "action:blink") == "side-board"
    do(game, "action:515", "action:blink", "blink:extract-1+scientist")
    assert held(game) == {}
    assert refused(game, "landing:extract") == "same-action"
    assert {"assimilate", "purify"} <= set(options(game))


@covers("512")
@pytest.mark.parametrize("price", ["1N", "1 genius", "1 tired-genius"])
def test_512_removes_an_anomaly_as_a_free_action(price):
    game = table(seat(price, anomalies="lab-1"), cards="512")
    do(game, "action:512")
    assert (held(game), anomalies(game), game.decision.seat) == ({}, [], 0)


@covers("513")
@pytest.mark.parametrize(("before", "after"), [(0, 1), (4, 4)])
def test_513_upgrades_for_nothing(before, after):
    game = table(seat(f"{BUILDER}, 1U, 1 circle-warfare"), technologies="513", upgrades=before)
    learn(game, "513")
    assert (device_state(game).upgrades, held(game)) == (after, have("1 circle-warfare"))


@covers("514")
@pytest.mark.parametrize(("answer", "left"), [("1", (1, 2)), ("none", (1, 2, 3))])
def test_514_may_clear_a_core_in_clean_up(answer, left):
    game = table(seat(), cards="514", flux=3)
    pass_all(game)
    do(game, f"remove-flux:{answer}")
    assert (device_state(game).flux, count(game, "flux")) == (left, 0)


@covers("516", "ruling:stacking-with-516")
@pytest.mark.parametrize(("pick", "on_top"), [(1, []), (2, []), (3, ["gold"])])
def test_516_stacks_only_when_a_third_tile_is_warped(pick, on_top):
    game = table(seat(), cards="516", stage="warp")
    wanted = set(["titanium", "gold", "uranium"][:pick])
    do(game, f"warp:{next(k for k in options(game) if set(k.split('+')) == wanted)}", "warp:none")
    if on_top:
        assert "none" not in options(game)
        do(game, "stack:gold-on-titanium")
    assert game.decision.prompt == "action"
    assert held(game) == dict.fromkeys(wanted, 1)
    assert [w.tile for w in game.state.players[0].warps if w.on] == on_top


def with_stack(goods, built, *others, **extras):
    player = seat(goods, tiles=built, warps={0: "gold titanium"})
    return table(player, *others, cards="516", edit=stacked("gold", "titanium"), **extras)


@covers("516", "ruling:a-stack-of-warp-tiles")
@pytest.mark.parametrize(("second", "steps"), [("titanium", 2), ("none", 1)])
def test_one_trip_repays_the_top_of_a_stack_or_both(second, steps):
    game = with_stack("1 engineer, 1G, 1T", "101")
    do(game, "action:101", "worker:engineer")
    assert options(game) == ["gold", "none"]
    do(game, "repay:gold", f"repay:{second}")
    assert (count(game, "travel"), len(warps(game))) == (steps, 2 - steps)


@covers("ruling:a-stack-of-warp-tiles")
def test_a_free_return_takes_only_the_top():
    game = with_stack("1 scientist", "407")
    do(game, "action:407", "worker:scientist")
    assert warps(game) == ["titanium"]


@covers("ruling:a-stack-of-warp-tiles")
def test_a_stack_is_one_tile_for_paradoxes():
    game = with_stack("", "", seat(warps={0: "gold"}), stage="paradox", flat_paradox=True)
    assert (count(game, "paradox"), count(game, "paradox", 1)) == (1, 1)


@covers("ruling:a-stack-of-warp-tiles")
def test_the_lower_tile_is_untangled_on_its_own():
    game = with_stack("1T", "")
    assert line(game, "Warp tiles") + line(game, "Technologies") == -1


def traveller(goods, built="", travel=0, **extras):
    player = seat(
        f"1 engineer, 1G, {goods}", tiles=f"101 303b {built}", warps={0: "gold"}, travel=travel
    )
    game = table(player, cards="517 508", **extras)
    do(game, "action:303b", "action:508", "action:force")
    do(game, "action:101", "worker:engineer", "repay:gold")
    return game


@covers("517")
def test_517_frees_a_buildings_marker_for_a_flux_core():
    game = traveller("1 flux")
    assert options(game) == ["303b", "none"]
    do(game, "marker:303b", "action:303b")
    assert held(game) == have("4W")


@covers("517", "far-future-plantations", "ruling:only-real-time-travel-steps-count")
def test_the_plantations_pay_for_517():
    game = traveller("", "far-future-plantations")
    assert count(game, "flux") == 1
    do(game, "marker:303b")
    assert count(game, "flux") == 0


@covers("ruling:only-real-time-travel-steps-count")
@pytest.mark.parametrize("stuck", [{"travel": 8}, {"glitches": "time-travel"}])
def test_no_step_fires_nothing(stuck):
    game = traveller("1 flux", "far-future-plantations", **stuck)
    assert (game.decision.prompt, count(game, "flux")) == ("action", 1)


@covers("518")
@pytest.mark.parametrize(
    ("moves", "gained"),
    [
        (["recruit:scientist"], "1 scientist, 4W"),
        (["recruit:genius", "bonus:2W", "bonus:1vp"], "1 genius, 2W, 1 vp"),
    ],
)
def test_518_doubles_the_recruit_bonus(moves, gained):
    game = table(seat("1 exosuit, 1 administrator"), cards="518")
    do(game, "action:recruit", "worker:administrator", *moves)
    assert held(game) == have(gained)


@covers("ruling:three-recruit-bonuses")
def test_518_and_the_double_bonus_tile_make_three():
    collapsing = {"recruit-1": "recruit-double-bonus"}
    game = table(seat("1 exosuit, 1 engineer"), cards="518", era=4, collapsing=collapsing)
    do(game, "action:recruit", "worker:engineer", "recruit:scientist")
    assert held(game) == have("1 scientist, 6W")
