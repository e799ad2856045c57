import pytest

from tests.builder import count, have, held, line, options, pass_all, position, seat
from tests.modules.fractures.support import device_state, table
from tests.modules.support import build, do, refused, tiles

covers = pytest.mark.covers
BUILDER = "1 exosuit, 1 scientist"
REPLACEMENTS = {"215b", "301b", "302b", "303b", "304b", "313b", "314b", "403b"}
INTERLOCKING = {"118", "218", "318", "418"}
NEW = {"116", "117", "216", "217", "316", "317", "416", "417"}
VP = {
    1: "217 316 318 215b 301b 302b 304b 313b 314b",
    2: "116 216 418 403b",
    3: "218 317 417 303b",
    4: "117 118 416",
}


def row(id_, *values):
    return pytest.param(id_, *values, marks=covers(id_))


def stocked(game):
    stacks = game.state.stacks.values()
    return {id_ for each in stacks for id_ in (each.primary.top, *each.primary.pool)}


@covers("ruling:the-buildings-without-the-expansion")
def test_which_buildings_are_in_the_stacks():
    kept = stocked(position()) - {id_[:3] for id_ in REPLACEMENTS}
    alone = position(fractures_buildings=True)
    assert stocked(alone) == kept | REPLACEMENTS | INTERLOCKING
    assert stocked(table()) == kept | REPLACEMENTS | INTERLOCKING | NEW
    assert alone.scores()[0].lines.keys() == position().scores()[0].lines.keys()


@pytest.mark.parametrize(("id_", "vp"), [(i, vp) for vp, ids in VP.items() for i in ids.split()])
def test_printed_vp(id_, vp):
    assert line(table(seat(tiles=id_)), "Buildings") == vp


@pytest.mark.parametrize(
    ("id_", "worker", "paid", "gained", "home"),
    [
        row("313b", "engineer", "1U", "5W, 1 vp", "tired-engineer"),
        row("314b", "genius", "1G", "5W, 1 vp", "tired-genius"),
        row("403b", "engineer", "", "1 exosuit, 2W", None),
        row("216", "operator", "", "2 flux", "tired-operator"),
        row("217", "genius", "1W", "1T, 1U, 1G", "tired-genius"),
        row("316", "scientist", "", "2W", "scientist"),
        row("316", "operator", "", "2W", "operator"),
    ],
)
def test_worker_spaces(id_, worker, paid, gained, home):
    game = table(seat(f"1 {worker}, {paid}", tiles=id_), flux=1)
    do(game, f"action:{id_}", f"worker:{worker}")
    assert held(game) == have(gained)
    pass_all(game)
    assert [good for good in held(game) if worker in good] == ([home] if home else [])


@pytest.mark.parametrize(
    ("id_", "worker"),
    [("116", "genius"), ("216", "genius"), ("217", "operator"), ("316", "engineer")],
)
def test_wrong_workers(id_, worker):
    game = table(seat(f"1 {worker}, 1W", tiles=id_), flux=1)
    assert refused(game, f"action:{id_}") == "wrong-worker"


@pytest.mark.parametrize(
    ("id_", "at_once", "water"),
    [row("301b", 4, 2), row("302b", 4, 2), row("303b", 0, 2), row("304b", 0, 3)],
)
@pytest.mark.parametrize("setup", [{}, {"fractures_buildings": True}])
def test_free_water(id_, at_once, water, setup):
    laid = position if setup else table
    game = laid(seat(f"{BUILDER}, 2T"), offer=f"{id_} 305", **setup)
    build(game, id_)
    assert count(game, "water") == at_once
    do(game, f"action:{id_}")
    assert held(game) == {"water": at_once + water}
    assert refused(game, f"action:{id_}") == "used"


@covers("215b", "ruling:water-for-a-cube")
@pytest.mark.parametrize(
    ("tile", "worker", "goods", "builds"),
    [
        ("202", "scientist", "2T, 2W", False),
        ("202", "scientist", "2T, 3W", True),
        ("202", "scientist", "1T, 1G, 3W", True),
        ("202", "scientist", "1T, 9W", False),
        ("305", "engineer", "1W", True),
        ("101", "scientist", "2T, 9W", False),
        ("exocrawler", "scientist", "3T, 1U, 1W, 1 circle-warfare", True),
    ],
)
def test_215b_pays_water_for_one_cube(tile, worker, goods, builds):
    player = seat(f"1 exosuit, 1 {worker}, {goods}", tiles="215b")
    game = table(player, offer="101 202 305", superprojects={1: "exocrawler"})
    do(game, "action:construct", f"worker:{worker}")
    if game.decision.prompt == "build":
        assert (tile in options(game)) is builds
        do(game, *[f"build:{tile}"] * builds)
    if game.decision.prompt == "site":
        do(game, "site:lab-1")
    assert (tile in tiles(game)) is builds
    assert not builds or held(game) == {}


@covers("215b", "ruling:water-for-a-cube")
def test_215b_does_not_pay_for_itself():
    game = table(seat(f"{BUILDER}, 2T, 5W"), offer="215b 305 306")
    do(game, "action:construct", "worker:scientist")
    assert refused(game, "build:215b") == "cannot-pay"


@covers("215b")
def test_215b_is_optional():
    game = table(seat(f"{BUILDER}, 2T, 1W", tiles="215b"), offer="305 306")
    build(game, "305")
    assert sorted(options(game)) == ["1T+1W", "2T"]


@covers("116")
@pytest.mark.parametrize(("roll", "steps"), [(4, 1), (5, 0)])
def test_116_rolls_before_its_trip(roll, steps):
    player = seat("1 operator, 1G", tiles="116 317", warps={1: "gold"})
    rolls = {"flux": [roll], "glitch": ["time-travel"]}
    game = table(player, era=5, flux=2, cards="508", rolls=rolls)
    do(game, "action:508", "action:116", "worker:operator")
    assert options(game) == ["4", "3", "2", "1"]
    do(game, "focus:1", "repay:gold")
    assert (count(game, "travel"), held(game), len(device_state(game).flux)) == (
        steps,
        have("1 vp"),
        2,
    )


@covers("117")
def test_117_travels_four_eras_for_a_flux_core():
    assert refused(table(seat("1 engineer", tiles="117")), "action:117") == "cannot-pay"
    game = table(seat("1 engineer, 1 flux", tiles="117"), era=5)
    do(game, "action:117", "worker:engineer")
    assert (options(game), held(game), device_state(game).flux) == (["4", "3", "2", "1"], {}, ())


@covers("ruling:the-range-of-the-new-power-plants")
@pytest.mark.parametrize("id_", ["116", "117", "118"])
@pytest.mark.parametrize(("rival", "vp"), [("110", 3), ("110 101", 0)])
def test_each_adds_four_to_the_range_sum(id_, rival, vp):
    game = table(seat(tiles=id_), seat(tiles=rival), endgame="highest-range")
    assert [line(game, "Endgame Conditions", each) for each in (0, 1)] == [vp, 3]


@covers("316", "ruling:316-needs-no-flux-core")
@pytest.mark.parametrize(("before", "after"), [(2, (1,)), (0, ())])
def test_316_clears_a_core(before, after):
    game = table(seat("1 scientist", tiles="316"), flux=before)
    do(game, "action:316", "worker:scientist")
    assert (device_state(game).flux, held(game)) == (after, have("2W"))


@covers("317")
def test_317_pays_in_time_for_the_fee():
    game = table(seat("1 flux", tiles="317"), suits="trade:operator", taken="recruit-1")
    do(game, "action:blink", "blink:trade+operator")
    assert held(game) == have("1W")
    do(game, "landing:recruit", "recruit:administrator")
    assert held(game) == have("1 administrator, 1 vp, 1 tired-operator")


def glitching(face, glitches=""):
    game = table(
        seat("1 flux", tiles="416"),
        suits="trade:scientist",
        flux=3,
        glitches=glitches,
        endgame="most-water most-workers",
        rolls={"flux": [5], "glitch": [face]},
    )
    do(game, "action:blink", "blink:trade+scientist")
    return game


@covers("416")
@pytest.mark.parametrize("face", ["time-travel", "endgame"])
def test_416_takes_one_glitch_in_place_of_the_dies(face):
    game = glitching(face, "shelter:416")
    assert len(options(game)) > 1
    do(game, "glitch:shelter-416")
    assert [each.key for each in device_state(game).glitches] == ["shelter-416"] * 2
    assert line(game, "Glitches") == -4


@covers("416")
def test_416_holds_two():
    assert (
        device_state(glitching("time-travel", "shelter:416 shelter:416")).glitches[-1].key
        == "time-travel"
    )


@covers("417")
@pytest.mark.parametrize(("paid", "gained"), [("1N", "2 flux, 1W"), ("2 flux", "1N, 1W")])
def test_417_swaps(paid, gained):
    game = table(seat(paid, tiles="417"))
    do(game, "action:417")
    assert (held(game), refused(game, "action:417")) == (have(gained), "used")
