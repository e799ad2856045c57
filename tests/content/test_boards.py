"""Side A of the Player board, each Path's side B, and the Anomaly tile."""

import pytest

from anachrony_tui import Game, Seat, Setup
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

covers = pytest.mark.covers
SIDES = ["a", "harmony", "dominance", "progress", "salvation"]

PRICES = {
    "power-plant": ["1N, 2T, 1W", "1N, 2T, 1G, 2W", "2N, 2T, 2W"],
    "factory": ["2T, 1G", "2T, 1G, 2W", "2T, 2G, 2W"],
    "life-support": ["2T", "2T, 1U, 1W", "2T, 1U, 1G, 2W"],
    "lab": ["2T, 1U, 1W", "2T, 1U, 2W", "2T, 2U, 1G, 2W"],
}
OTHER_PRICES = {
    ("harmony", "factory", 1): "2T, 1G, 1W",
    ("harmony", "life-support", 1): "2T, 1W",
    ("dominance", "power-plant", 2): "1N, 2T, 2W",
    ("dominance", "factory", 3): "2T, 1G, 2W",
    ("dominance", "life-support", 2): "2T, 1W",
    ("progress", "power-plant", 1): "1N, 2T, 1G, 1W",
    ("progress", "life-support", 1): "2T, 1U",
    ("salvation", "power-plant", 2): "1N, 2T, 2W",
    ("salvation", "lab", 3): "1N, 2T, 2W",
}
PLAIN = {
    "power-plant": ["101", "102", "103"],
    "factory": ["201", "202", "203"],
    "life-support": ["305", "306", "307"],
    "lab": ["412", "413", "415"],
}
# The first step, the VP and the price of Supply at each step, and what Supply pays at the top.
MORALE = {
    "a": (4, [-6, -4, -2, 0, 2, 4, 6], [4, 4, 5, 5, 6, 7, 7], 2),
    "harmony": (3, [-4, -2, 0, 2, 4, 6, 8], [4, 4, 5, 5, 6, 7, 8], 3),
    "dominance": (4, [-3, -2, -1, 0, 2, 4, 6], [4, 4, 4, 4, 5, 5, 5], 2),
    "progress": (4, [-6, -4, -2, 0, 3, 5, 7], [4, 4, 5, 5, 7, 8, 8], 2),
    "salvation": (5, [-8, -6, -4, -2, 0, 2, 4], [4, 4, 4, 5, 5, 6, 7], 2),
}
TIME_TRAVEL = {
    "a": [0, 2, 4, 6, 8, 10, 12, 14, 16],
    "harmony": [0, 2, 4, 6, 8, 10, 12, 14, 16],
    "dominance": [0, 2, 4, 6, 8, 10, 12, 12, 12],
    "progress": [0, 1, 2, 4, 8, 10, 12, 14, 16],
    "salvation": [0, 2, 4, 6, 8, 12, 14, 16, 20],
}
# The Era, the Water for powering nothing, and every way to power Exosuits.
POWER_UP = [
    ("a", 4, 6, "0 1 2 3 4:1core 5:2core 6:3core"),
    ("a", 5, 4, "0 1 2:1core 3:2core 4:3core"),
    (
        "harmony",
        4,
        12,
        "0 1 2 3 4:1core 4:3W 5:2core 5:1core+3W 5:6W 6:3core 6:2core+3W 6:1core+6W",
    ),
    ("harmony", 5, 6, "0 1 2:1core 2:3W 3:2core 3:1core+3W 3:6W"),
    ("dominance", 4, 0, "0 1 2 3 4:1core 5:2core 6:3core"),
    ("dominance", 5, 0, "0 1 2:1core 3:2core 4:3core"),
    (
        "progress",
        4,
        6,
        "0 1 2 3 4:1core 4:1cube 5:2core 5:1core+1cube 5:2cube"
        " 6:3core 6:2core+1cube 6:1core+2cube 6:3cube",
    ),
    (
        "progress",
        5,
        4,
        "0 1 2:1core 2:1cube 3:2core 3:1core+1cube 3:2cube"
        " 4:3core 4:2core+1cube 4:1core+2cube 4:3cube",
    ),
    (
        "salvation",
        4,
        6,
        "0 1 2 3:1core 3:1cube 4:2core 4:1core+1cube 4:2cube"
        " 5:2core+1cube 5:1core+2cube 6:2core+2cube",
    ),
    ("salvation", 5, 4, "0 1 2 3:1core 3:1cube 4:1core+1cube"),
]

each_side = pytest.mark.parametrize(
    "side", [pytest.param(side, marks=covers(f"board-{side}")) for side in SIDES]
)


def on(side, goods="", seat_has=None, **table):
    path, face = (None, "a") if side == "a" else (side, "b")
    return position(seat(goods, path=path, **seat_has or {}), side=face, **table)


def supply(game, worker="engineer"):
    play(game, "action:supply")
    if game.decision.prompt == "worker":
        play(game, f"worker:{worker}")


@each_side
@pytest.mark.parametrize("row", PRICES)
def test_the_price_of_each_spot(side, row):
    for before, id_ in enumerate(PLAIN[row]):
        price = OTHER_PRICES.get((side, row, before + 1), PRICES[row][before])
        earlier = {"tiles": " ".join(PLAIN[row][:before])}
        game = on(side, f"1 scientist, 1 exosuit, {price}", earlier, offer=id_, taken="construct-2")
        play(game, "action:construct", "worker:scientist")
        if game.decision.prompt == "build":
            play(game, f"build:{id_}")
        assert (game.state.players[0].tiles[-1].id, held(game)) == (id_, {})


@each_side
def test_where_morale_starts(side):
    paths = ["harmony", "salvation"] if side in ("a", "harmony") else [side, "harmony"]
    seats = [Seat(path=path) for path in paths]
    game = Game(Setup(seats=seats, side="a" if side == "a" else "b", seed=1))
    assert count(game, "morale") == MORALE[side][0]


@each_side
def test_the_morale_track(side):
    _, points, prices, top_vp = MORALE[side]
    for step, (vp, water) in enumerate(zip(points, prices, strict=True), 1):
        game = on(side, "1 engineer, 1 tired-genius, 9W", {"morale": step})
        assert line(game, "Morale") == vp
        supply(game)
        assert (count(game, "water"), count(game, "genius")) == (9 - water, 1)
        after = (7, top_vp) if step == 7 else (step + 1, 0)
        assert (count(game, "morale"), count(game, "vp")) == after


@each_side
def test_the_time_travel_track(side):
    vp = [line(on(side, "", {"travel": steps}), "Time Travel") for steps in range(9)]
    assert vp == TIME_TRAVEL[side]
    game = on(side, "1 genius, 1G", {"tiles": "101", "warps": {1: "gold"}, "travel": 8}, era=2)
    play(game, "action:101", "worker:genius", "repay:gold")
    assert count(game, "travel") == 8


@each_side
@pytest.mark.parametrize(("morale", "after", "left"), [(2, 1, 2), (1, 1, 1)])
def test_force_workers(side, morale, after, left):
    game = on(side, "2 tired-engineer", {"morale": morale})
    play(game, "action:force")
    assert (game.decision.seat, count(game, "morale")) == (0, after)
    assert held(game) == {"engineer": left}


@pytest.mark.parametrize(
    ("side", "era", "water", "ways"),
    [
        pytest.param(*row, marks=covers(f"board-{row[0]}"), id=f"{row[0]}-{row[1]}")
        for row in POWER_UP
    ],
)
def test_the_exosuit_slots(side, era, water, ways):
    game = on(side, "9W, 9T, 9 core", era=era, stage="power-up")
    assert set(options(game)) == set(ways.replace(":", "-for-").split())
    play(game, "power-up:0")
    assert count(game, "water") == 9 + water


@covers("board-a", "board-harmony", "board-progress", "board-salvation")
@pytest.mark.parametrize("side", ["a", "harmony", "progress", "salvation"])
@pytest.mark.parametrize("worker", ["scientist", "engineer", "administrator", "genius"])
def test_supply_keeps_an_administrator_motivated_except_for_progress(side, worker):
    game = on(side, f"1 {worker}, 9W")
    supply(game, worker)
    pass_all(game)
    motivated = side != "progress" and worker in ("administrator", "genius")
    assert (count(game, worker), count(game, f"tired-{worker}")) == (motivated, not motivated)


@covers("board-harmony")
def test_harmony_may_give_up_a_building_in_place_of_an_anomaly():
    home = {"tiles": "201 202 414 exocrawler", "warps": {1: "gold"}}
    game = on("harmony", "2 paradox", home)
    play(game, "action:414")
    assert options(game) == ["201", "202", "414", "none"]
    play(game, "lose-building:201", "retrieve:gold")
    player = game.state.players[0]
    assert [tile.id for tile in player.tiles] == ["202", "414", "exocrawler"]
    assert (player.anomalies, player.warps, held(game)) == ((), (), have("2 vp"))
    assert game.state.stacks["factory"].primary.under == ("201",)


@covers("board-harmony")
def test_harmony_may_take_the_anomaly_after_all():
    game = on("harmony", "2 paradox", {"tiles": "414"})
    play(game, "action:414", "lose-building:none", "anomaly:factory-1")
    assert (line(game, "Buildings"), line(game, "Anomalies")) == (1, -3)


@covers("board-harmony")
def test_harmony_has_the_choice_in_the_paradox_phase_too():
    home = {"tiles": "201", "warps": {1: "gold"}}
    game = on("harmony", "2 paradox", home, era=2, stage="paradox", rolls={"paradox": [2]})
    play(game, "lose-building:201", "retrieve:none")
    assert (held(game), line(game, "Buildings"), line(game, "Anomalies")) == ({}, 0, 0)


@covers("board-harmony")
@pytest.mark.parametrize("id_", ["305", "310"])
def test_the_worker_of_a_lost_building_comes_home_tired_in_clean_up(id_):
    game = on("harmony", "1 engineer, 1 scientist, 2 paradox", {"tiles": f"{id_} 414 201"})
    play(game, f"action:{id_}", "worker:engineer", "action:pass")
    play(game, "action:414", f"lose-building:{id_}")
    assert count(game, "tired-engineer") == 0
    play(game, "action:201", "worker:scientist")
    assert count(game, "tired-engineer") == 0
    pass_all(game)
    assert count(game, "tired-engineer") == 1
    pass_all(game)
    assert (count(game, "tired-engineer"), count(game, "engineer")) == (1, 0)


@covers("board-dominance")
@pytest.mark.parametrize(("tiles", "left"), [("", 4), ("311", 6)])
def test_dominance_supplies_as_a_free_action(tiles, left):
    game = on("dominance", "1 tired-engineer, 8W", {"tiles": tiles})
    play(game, "action:supply")
    assert (game.decision.seat, held(game)) == (0, {"engineer": 1, "water": left})
    assert why_not(game, "action:supply") == "used"


@covers("board-a", "board-dominance")
@pytest.mark.parametrize(
    ("side", "sites"),
    [("a", "life-support-1 lab-1"), ("dominance", "factory-2 life-support-1 life-support-2")],
)
def test_dominance_puts_a_superproject_on_any_free_pair(side, sites):
    home = {"tiles": "101@power-plant-2 201", "anomalies": "lab-3"}
    goods = "1 scientist, 1 exosuit, 3T, 2U, 1 circle-warfare"
    game = on(side, goods, home, superprojects={1: "exocrawler"})
    play(game, "action:construct", "worker:scientist", "build:exocrawler")
    assert set(options(game)) == {*sites.split(), "lab-1"}


@covers("board-progress")
@pytest.mark.parametrize(
    ("id_", "worker", "home"),
    [
        ("101", "scientist", (1, 0)),
        ("202", "scientist", (1, 0)),
        ("413", "scientist", (1, 0)),
        ("212", "genius", (1, 0)),
        ("202", "engineer", (0, 1)),
        ("309", "scientist", (0, 1)),
        ("cloning-vat", "scientist", (0, 2)),
        ("415", "scientist", (0, 0)),
    ],
)
def test_progress_keeps_scientists_motivated_in_three_rows(id_, worker, home):
    game = on("progress", f"1 {worker}, 1W, 1N", {"tiles": id_}, era=2)
    play(game, f"action:{id_}", f"worker:{worker}")
    pass_all(game)
    assert (count(game, worker), count(game, f"tired-{worker}")) == home


@covers("board-progress")
@pytest.mark.parametrize(("tiles", "limit"), [("414", 4), ("414 405", 5)])
def test_progress_bears_one_more_paradox(tiles, limit):
    for reached in (limit - 1, limit):
        game = on("progress", f"{reached - 1} paradox", {"tiles": tiles})
        play(game, "action:414")
        assert (game.decision.prompt == "anomaly") == (reached == limit)


@covers("board-a", "board-salvation")
@pytest.mark.parametrize(("side", "spots"), [("a", 3), ("salvation", 11)])
def test_salvation_puts_an_anomaly_on_any_free_spot(side, spots):
    game = on(side, "2 paradox", {"tiles": "414"})
    play(game, "action:414")
    assert len(options(game)) == spots
    assert "lab-1" not in options(game)


@covers("anomaly")
@pytest.mark.parametrize("worker", ["scientist", "engineer", "administrator", "genius"])
@pytest.mark.parametrize("price", ["2W, 1T, 1G", "2W, 2U", "2W, 1N"])
def test_an_anomaly_is_removed_at_the_cost_of_the_worker(worker, price):
    game = on("a", f"1 {worker}, {price}", {"anomalies": "lab-1"})
    assert line(game, "Anomalies") == -3
    play(game, "action:anomaly", f"worker:{worker}")
    pass_all(game)
    assert (held(game), line(game, "Anomalies")) == ({}, 0)


@covers("anomaly")
@pytest.mark.parametrize("goods", ["1W, 1N", "2W, 1T", "2T, 1N"])
def test_removing_an_anomaly_needs_the_whole_price(goods):
    game = on("a", f"1 engineer, {goods}", {"anomalies": "lab-1"})
    assert why_not(game, "action:anomaly") == "cannot-pay"


@covers("anomaly")
def test_each_anomaly_has_its_own_space_and_uncovers_its_building():
    game = on("a", "3 engineer, 4W, 2N", {"tiles": "201", "anomalies": "factory-1 lab-1"})
    play(game, "action:anomaly", "worker:engineer", "remove-anomaly:lab-1", "action:pass")
    assert why_not(game, "action:201") == "covered"
    play(game, "action:anomaly", "worker:engineer", "action:201", "worker:engineer")
    assert held(game) == have("2T")
