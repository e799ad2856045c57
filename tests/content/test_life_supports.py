"""Life Supports 301 to 315."""

import pytest

from tests.builder import count, have, held, line, options, pass_all, play, position, seat, why_not

covers = pytest.mark.covers
STAFF = "1 scientist, 1 engineer, 1 administrator, 1 genius"
ANYONE = ["scientist", "engineer", "administrator", "genius"]
ADMINISTRATORS = ["administrator", "genius"]

# id, VP, what building it gives at once
TILES = [
    ("301", 1, "3W"),
    ("302", 1, "3W"),
    ("303", 1, ""),
    ("304", 1, ""),
    ("305", 3, ""),
    ("306", 3, ""),
    ("307", 2, ""),
    ("308", 2, ""),
    ("309", 2, ""),
    ("310", 2, ""),
    ("311", 1, ""),
    ("312", 1, ""),
    ("313", 1, ""),
    ("314", 1, ""),
    ("315", 2, "8W"),
]
# id, who may work there, price, what is left once the Worker is home
WORK = [
    ("305", ANYONE, "", "3W, 1 {}"),
    ("306", ANYONE, "", "3W, 1 {}"),
    ("307", ADMINISTRATORS, "", "5W, 1 tired-{}"),
    ("308", ADMINISTRATORS, "", "5W, 1 tired-{}"),
    ("309", ANYONE, "1N", "8W, 1 tired-{}"),
    ("310", ANYONE, "", "7W"),
    ("313", ANYONE, "1U", "6W, 1 vp, 1 {}"),
    ("314", ANYONE, "1G", "6W, 1 vp, 1 {}"),
]


def table(rows):
    return [pytest.param(*row, marks=covers(row[0]), id=row[0]) for row in rows]


@pytest.mark.parametrize(("id_", "vp", "at_once"), table(TILES))
def test_building_a_life_support(id_, vp, at_once):
    game = position(seat("1 scientist, 1 exosuit, 2T"), offer=id_)
    play(game, "action:construct", "worker:scientist")
    assert (held(game), line(game, "Buildings")) == (have(at_once), vp)


@pytest.mark.parametrize(("id_", "who", "price", "after"), table(WORK))
def test_a_worker_action(id_, who, price, after):
    game = position(seat(f"{STAFF}, {price}", tiles=id_))
    play(game, f"action:{id_}")
    assert options(game) == who

    for worker in who:
        game = position(seat(f"1 {worker}, {price}", tiles=id_))
        play(game, f"action:{id_}", f"worker:{worker}")
        pass_all(game)
        assert held(game) == have(after.format(worker))

    game = position(seat("1 genius", tiles=id_))
    assert why_not(game, f"action:{id_}") == ("cannot-pay" if price else None)


@pytest.mark.parametrize(("id_", "water"), table([("301", 1), ("302", 1), ("303", 2), ("304", 2)]))
def test_a_free_action_gives_water_once_an_era(id_, water):
    game = position(seat(tiles=id_))
    play(game, f"action:{id_}")
    assert (game.decision.seat, held(game)) == (0, {"water": water})
    assert why_not(game, f"action:{id_}") == "used"
    pass_all(game)
    play(game, "power-up:3", "power-up:3", "warp:none", "warp:none")
    assert why_not(game, f"action:{id_}") is None


@covers("311", "312", "315")
def test_some_have_no_action():
    game = position(seat(STAFF, tiles="311 312 315"))
    assert not {"311", "312", "315"} & set(options(game))


@covers("311", "312")
@pytest.mark.parametrize(
    ("tiles", "anomalies", "morale", "water"),
    [
        ("311", "", 1, 2),
        ("311", "", 4, 3),
        ("312", "", 5, 3),
        ("312", "", 6, 4),
        ("311 312", "", 6, 0),
        ("311 312", "life-support-1", 6, 4),
        ("311", "life-support-1", 6, 7),
    ],
)
def test_one_halves_supply_rounding_up_and_two_make_it_free(tiles, anomalies, morale, water):
    game = position(seat(f"1 engineer, {water}W", tiles=tiles, anomalies=anomalies, morale=morale))
    play(game, "action:supply", "worker:engineer")
    assert (held(game), count(game, "morale")) == ({}, morale + 1)


@covers("310")
def test_the_worker_on_310_still_counts_for_an_evacuation():
    owner = seat("2 engineer, 1 exosuit", tiles="310", morale=7, evacuation="the-power-of-unity")
    game = position(owner, era=5)
    play(game, "action:310", "worker:engineer", "action:pass")
    play(game, "action:evacuate", "worker:engineer")
    assert line(game, "Evacuation") == 3 + 2
