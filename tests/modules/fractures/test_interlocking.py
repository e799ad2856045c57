import pytest

from tests.builder import count, have, held, options, position, seat
from tests.modules.fractures.support import table
from tests.modules.support import build, do, tiles, warps
from tests.needs import needs

covers = pytest.mark.covers
pytestmark = covers("interlocking")
RICH = "2 exosuit, 2 scientist, 9T, 9U, 9G, 9N, 9W, 1 circle-warfare"


def game_with(built, tile, *, goods=RICH, warps=None, anomalies="", beside="", **extras):
    """Without the expansion, unless the extras ask for it."""
    built += f" {beside}@beside" if beside else ""
    player = seat(goods, tiles=built, warps=warps, anomalies=anomalies)
    era = extras.get("era", 1)
    offer = tile if tile[0].isdigit() else ""
    laid = table if "fractures" in extras.get("modules", ()) else position
    shown = {"offer": offer, "superprojects": {era: "exocrawler"}}
    return laid(player, fractures_buildings=True, **shown, **extras)


def gains(events):
    """What the Interlocking buildings gave."""
    total = {}
    for event in events:
        for good, number in event.changes if event.cause.endswith("18") else ():
            if number > 0:
                total[good] = total.get(good, 0) + number
    return total


def row(id_, *values):
    return pytest.param(*values, marks=covers(id_))


@covers("ruling:where-an-arrow-points", "ruling:arrows-that-give-goods-fire-first")
@pytest.mark.parametrize(
    ("built", "tile", "gained"),
    [
        row("218", "", "218", ""),
        row("218", "201", "218", "1T"),
        row("218", "101", "218", "1N"),
        row("218", "305", "218", "2U"),
        row("218", "218", "201", "2G, 1 vp"),
        row("218", "218", "101", "1N"),
        row("218", "218@factory-2", "201", "1T"),
        row("218", "101 102 201 203@factory-3 305 306", "218", "1T, 1N, 2U, 2G, 1 vp"),
        row("218", "218 201", "202", ""),
        row("218", "101@power-plant-3 305@life-support-2", "218", ""),
        row("218", "218@factory-3", "305", ""),
        row("318", "305", "318", "3W"),
        row("318", "201", "318", "4W"),
        row("318", "318", "401", "4W"),
        row("318", "318", "305", "3W, 1 vp"),
        row("318", "218", "318", "2U, 4W"),
    ],
)
def test_arrows_that_give_goods(built, tile, gained):
    game = game_with(built, tile)
    assert gains(build(game, tile)) == have(gained)
    assert game.decision.prompt == "action"


@covers("ruling:superprojects-fire-arrows")
def test_either_half_of_a_superproject_fires_an_arrow():
    game = game_with("218@factory-2 318@life-support-3", "exocrawler")
    assert gains(build(game, "exocrawler", "site:life-support-1")) == have("2U, 3W")


@covers("ruling:what-counts-as-a-neighbour")
@pytest.mark.parametrize(
    ("built", "extras", "gained"),
    [
        ("", {"anomalies": "power-plant-1"}, ""),
        ("101", {"anomalies": "power-plant-1"}, ""),
        ("", {"beside": "101"}, ""),
        ("101", {"modules": ["fractures"], "glitches": "building:101"}, "1N"),
    ],
)
def test_neighbours(built, extras, gained):
    assert gains(build(game_with(built, "218", **extras), "218")) == have(gained)


def test_a_tile_beside_the_board_fires_nothing():
    game = game_with("101 201 305", "218", modules=["fractures"], cards="506")
    assert gains(build(game, "218-via-506")) == {}


@covers("ruling:an-arrow-can-fire-again")
def test_rebuilding_after_harmonys_sacrifice_fires_again():
    player = seat(f"{RICH}, 2 paradox", path="harmony", tiles="218 414@lab-2")
    game = table(player, offer="101 102", side="b")
    assert gains(build(game, "101")) == have("1N")
    do(game, "action:414", "lose-building:101")
    assert gains(build(game, "102")) == have("1N")


@covers("118", "ruling:the-trips-of-118")
@pytest.mark.parametrize(
    ("built", "tile", "arrow", "vp"), [("101", "118", "left", 0), ("118", "101", "right", 1)]
)
def test_118_makes_a_full_trip(built, tile, arrow, vp):
    game = game_with(built, tile, era=6, warps={2: "gold"})
    build(game, tile, f"arrow:118-{arrow}")
    assert options(game) == ["5", "4", "3", "2"]
    do(game, "focus:2", "repay:gold")
    assert (count(game, "travel"), count(game, "vp")) == (1, vp)


@covers("118", "ruling:the-trips-of-118")
@pytest.mark.parametrize(
    ("lab", "extras", "reach"),
    [
        ("401", {}, 5),
        pytest.param(
            "",
            {"modules": ["variable-anomalies"], "anomalies": "x05@lab-3"},
            2,
            marks=needs("variable-anomalies"),
        ),
    ],
)
def test_118s_range_can_change(lab, extras, reach):
    game = game_with(f"101 {lab}", "118", era=7, **extras)
    build(game, "118", "arrow:118-left")
    assert len(options(game)) == reach


@covers("118")
def test_118_down_returns_a_warp_tile():
    game = game_with("118", "201", warps={1: "gold"})
    build(game, "201", "arrow:118-down")
    assert (warps(game), count(game, "travel"), count(game, "vp")) == ([], 0, 0)


@covers("418")
def test_418_left_researches():
    game = game_with("401", "418", rolls={"icon": ["genetics"]})
    build(game, "418", "arrow:418-left", "research:square")
    assert (count(game, "square-genetics"), count(game, "exosuit")) == (1, 1)


@covers("418", "ruling:the-actions-of-418")
def test_418_up_recruits_as_an_administrator_with_no_tile_bonus():
    collapsing = {"recruit-1": "recruit-double-bonus"}
    game = game_with("305", "418", era=5, collapsing=collapsing)
    build(game, "418", "arrow:418-up", "recruit:genius", "bonus:1core")
    assert (count(game, "genius"), count(game, "core"), game.decision.prompt) == (1, 1, "action")


@covers("418", "ruling:the-actions-of-418")
def test_418_right_builds_as_an_engineer_and_may_fire_more():
    goods = "1 exosuit, 1 scientist, 3T, 1U, 2W"
    game = table(seat(goods, tiles="418"), offer="401 305")
    build(game, "401", "arrow:418-right", "build:305")
    assert (held(game).get("titanium"), options(game)) == (None, ["418-up", "none"])
    do(game, "arrow:none")
    assert (held(game), "305" in tiles(game)) == (have("1 vp"), True)


@covers("418", "ruling:the-actions-of-418")
def test_418_right_pays_its_vp_without_a_build():
    game = game_with("418", "401")
    build(game, "401", "arrow:418-right", "build:none")
    assert count(game, "vp") == 1


@covers("ruling:the-order-of-arrows", "ruling:arrows-that-give-goods-fire-first")
def test_the_owner_orders_and_may_decline_the_rest():
    game = game_with("305 318@life-support-2 401", "418")
    assert gains(build(game, "418")) == have("4W")
    assert sorted(options(game)) == ["418-left", "418-up", "none"]
    do(game, "arrow:418-up", "recruit:engineer")
    assert options(game) == ["418-left", "none"]
    do(game, "arrow:none")
    assert game.decision.prompt == "action"
