"""Labs 401 to 415."""

import pytest

from tests.builder import count, have, held, line, options, pass_all, play, position, seat, why_not

covers = pytest.mark.covers
STAFF = "1 scientist, 1 engineer, 1 administrator, 1 genius"
ANYONE = ["scientist", "engineer", "administrator", "genius"]
SCIENTISTS = ["scientist", "genius"]
ADMINISTRATORS = ["administrator", "genius"]

VP = dict(zip(range(401, 416), [4, 3, 2, 3, 3, 2, 2, 2, 2, 1, 2, 2, 2, 1, 2], strict=True))
# id, who may work there, price, answer, yield, the Worker's fate
WORK = [
    ("403", ANYONE, "1 core", "", "1 exosuit", "motivated"),
    ("404", SCIENTISTS, "2 paradox", "", "1 paradox", "tired"),
    ("409", ADMINISTRATORS, "2W", "effect:scientist", "1 scientist", "motivated"),
    ("409", ADMINISTRATORS, "2W", "effect:engineer", "1 engineer", "motivated"),
    ("410", ADMINISTRATORS, "2W", "", "1 genius", "motivated"),
    ("412", ANYONE, "1T", "", "2 vp", "tired"),
    ("412", ANYONE, "1U", "", "2 vp", "tired"),
    ("412", ANYONE, "1G", "", "2 vp", "tired"),
    ("413", ANYONE, "", "", "1W, 1 vp", "tired"),
    ("415", SCIENTISTS, "", "", "2W, 2 vp", "dies"),
]


def table(rows):
    return [pytest.param(*row, marks=covers(row[0]), id=row[0]) for row in rows]


@pytest.mark.parametrize(("id_", "vp"), table((str(id_), vp) for id_, vp in VP.items()))
def test_its_vp(id_, vp):
    assert line(position(seat(tiles=id_)), "Buildings") == vp


@pytest.mark.parametrize(("id_", "who", "price", "answer", "reward", "fate"), table(WORK))
def test_a_worker_action(id_, who, price, answer, reward, fate):
    game = position(seat(f"{STAFF}, {price}", tiles=id_))
    play(game, f"action:{id_}")
    assert options(game) == who

    for worker in who:
        game = position(seat(f"1 {worker}, {price}", tiles=id_))
        play(game, f"action:{id_}", f"worker:{worker}", *answer.split())
        assert held(game) == have(reward)
        active = count(game, worker)
        pass_all(game)
        home = count(game, worker) - active, count(game, f"tired-{worker}")
        assert home == {"motivated": (1, 0), "tired": (0, 1), "dies": (0, 0)}[fate]


@pytest.mark.parametrize(
    ("id_", "goods", "rule"),
    table(
        [
            ("403", "", "cannot-pay"),
            ("403", "1 core, 6 exosuit", "no-idle-exosuit"),
            ("404", "", "no-paradox"),
            ("407", "", "no-warp-tile"),
            ("409", "1W", "cannot-pay"),
            ("410", "1W", "cannot-pay"),
            ("412", "1N", "cannot-pay"),
        ]
    ),
)
def test_an_action_that_cannot_be_done_is_refused(id_, goods, rule):
    assert why_not(position(seat(f"1 genius, {goods}", tiles=id_)), f"action:{id_}") == rule


@covers("401", "402")
@pytest.mark.parametrize(
    ("labs", "anomalies", "eras"),
    [("401", "", "654"), ("402", "", "6543"), ("401 402", "", "65432"), ("402", "lab-1", "65")],
)
def test_401_and_402_add_range(labs, anomalies, eras):
    game = position(seat("1 engineer", tiles=f"102 {labs}", anomalies=anomalies), era=7)
    play(game, "action:102", "worker:engineer")
    assert options(game) == list(eras)


@covers("403")
def test_403_counts_the_exosuits_that_are_out():
    game = position(seat("2 engineer, 6 exosuit, 1 core", tiles="403"))
    play(game, "action:purify", "worker:engineer", "action:pass")
    assert why_not(game, "action:403") == "no-idle-exosuit"


@covers("403")
def test_403_may_fill_a_slot_that_the_impact_destroyed():
    game = position(seat("1 engineer, 4 exosuit, 1 core", tiles="403"), era=5)
    play(game, "action:403", "worker:engineer")
    assert held(game) == have("5 exosuit")


@covers("405")
@pytest.mark.parametrize(
    ("before", "anomalies", "after"), [(2, "", 3), (3, "", 0), (2, "lab-1", 0)]
)
def test_405_takes_a_fourth_paradox_to_make_an_anomaly(before, anomalies, after):
    game = position(seat(f"{before} paradox", tiles="405 414", anomalies=anomalies))
    play(game, "action:414")
    assert count(game, "paradox") == after
    assert (game.decision.prompt == "anomaly") == (after == 0)


@covers("406")
@pytest.mark.parametrize(
    ("anomalies", "vp"), [("", 0), ("factory-1 factory-2", -2), ("factory-1 lab-1", -6)]
)
def test_406_softens_each_anomaly_unless_it_is_under_one(anomalies, vp):
    assert line(position(seat(tiles="406", anomalies=anomalies)), "Anomalies") == vp


@covers("407")
def test_407_takes_back_one_tile_from_any_era_for_nothing():
    game = position(seat(f"{STAFF}, 1G", tiles="407", warps={1: "gold", 4: "water"}), era=4)
    play(game, "action:407")
    assert options(game) == SCIENTISTS
    play(game, "worker:scientist")
    assert options(game) == ["gold", "water"]
    play(game, "retrieve:gold")
    player = game.state.players[0]
    assert (player.warps, player.focus) == (((4, "water", ""),), 4)
    assert (count(game, "gold"), count(game, "travel")) == (1, 0)
    pass_all(game)
    assert count(game, "tired-scientist") == 1


@covers("408")
@pytest.mark.parametrize("worker", ANYONE)
def test_408_wakes_everyone_and_keeps_an_administrator_motivated(worker):
    game = position(seat(f"1 {worker}, 2 tired-engineer, 1 tired-genius", tiles="408"))
    play(game, "action:408", f"worker:{worker}")
    assert (held(game), count(game, "morale")) == (have("2 engineer, 1 genius"), 4)
    pass_all(game)
    assert count(game, f"tired-{worker}") == (worker not in ADMINISTRATORS)


@covers("409")
def test_409_trains_only_scientists_and_engineers():
    game = position(seat("1 administrator, 2W", tiles="409"), recruit_pool="")
    play(game, "action:409", "worker:administrator")
    assert options(game) == ["scientist", "engineer"]


@covers("411")
@pytest.mark.parametrize(
    ("water", "answers", "after"),
    [
        (1, "research:circle second-die:society", "1 circle-society"),
        (1, "research:society second-die:square", "1 square-society"),
        (1, "research:circle second-die:none", "1W, 1 circle-warfare"),
        (0, "research:circle", "1 circle-warfare"),
    ],
)
def test_411_sets_the_second_die_for_a_water(water, answers, after):
    owner = seat(f"1 scientist, 1 exosuit, {water}W", tiles="411")
    game = position(owner, taken="research-2", rolls={"icon": ["warfare"]})
    play(game, "action:research", "worker:scientist", *answers.split())
    assert held(game) == have(after)


@covers("414")
def test_414_is_a_free_action_once_an_era():
    game = position(seat(tiles="414"))
    play(game, "action:414")
    assert (game.decision.seat, held(game)) == (0, have("2 vp, 1 paradox"))
    assert why_not(game, "action:414") == "used"


@covers("414")
def test_a_third_paradox_from_414_makes_an_anomaly_at_once():
    game = position(seat("2 paradox", tiles="414", warps={1: "gold"}))
    play(game, "action:414", "anomaly:factory-1", "retrieve:gold")
    assert (game.decision.seat, held(game), line(game, "Anomalies")) == (0, have("2 vp"), -3)
    assert game.state.players[0].warps == ()
