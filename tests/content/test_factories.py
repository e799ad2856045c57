"""Factories 201 to 215."""

import pytest

from tests.builder import have, held, line, options, pass_all, play, position, seat, why_not

covers = pytest.mark.covers
STAFF = "1 scientist, 1 engineer, 1 administrator, 1 genius"
ANYONE = ["scientist", "engineer", "administrator", "genius"]
ENGINEERS = ["engineer", "genius"]

# id, VP, who may work there, price, answer, yield, whether the Worker stays Motivated
TILES = [
    ("201", 1, ANYONE, "", "", "2T", True),
    ("202", 1, ANYONE, "1W", "", "3T", False),
    ("203", 2, ANYONE, "1W", "gain:1U", "1U", True),
    ("204", 3, ANYONE, "", "", "1G", True),
    ("205", 2, ANYONE, "1W", "", "2G", False),
    ("206", 3, ANYONE, "", "", "1U", True),
    ("207", 2, ANYONE, "1W", "", "2U", False),
    ("208", 2, ANYONE, "1G, 1W", "", "1N, 1 vp", False),
    ("209", 2, ANYONE, "1U, 1W", "", "1N, 1 vp", False),
    ("210", 1, ENGINEERS, "3W", "effect:1N", "1N", False),
    ("211", 3, ENGINEERS, "1T", "", "1 core", True),
    ("212", 2, ENGINEERS, "", "", "1 core", False),
    ("213", 2, ENGINEERS, "1U, 1G", "", "2 core", False),
    ("214", 1, ENGINEERS, "3W", "", "2 core", False),
]


@pytest.mark.parametrize(
    ("id_", "vp", "who", "price", "answer", "reward", "motivated"),
    [pytest.param(*row, marks=covers(row[0]), id=row[0]) for row in TILES],
)
def test_a_factory(id_, vp, who, price, answer, reward, motivated):
    game = position(seat(f"{STAFF}, {price}", tiles=id_))
    assert line(game, "Buildings") == vp
    play(game, f"action:{id_}")
    assert options(game) == who

    for worker in who:
        game = position(seat(f"1 {worker}, {price}", tiles=id_))
        play(game, f"action:{id_}", f"worker:{worker}", *answer.split())
        pass_all(game)
        assert held(game) == have(f"{reward}, 1 {'' if motivated else 'tired-'}{worker}")

    game = position(seat("1 genius", tiles=id_))
    assert why_not(game, f"action:{id_}") == ("cannot-pay" if price else None)


@covers("201")
def test_a_motivated_worker_is_busy_until_the_era_ends():
    game = position(seat("2 engineer", tiles="201"))
    play(game, "action:201", "worker:engineer", "action:pass")
    assert (held(game), why_not(game, "action:201")) == (have("1 engineer, 2T"), "used")


@covers("203")
def test_203_makes_no_neutronium():
    game = position(seat("1 engineer, 1W", tiles="203"))
    play(game, "action:203", "worker:engineer")
    assert options(game) == ["1T", "1U", "1G"]


@covers("210")
@pytest.mark.parametrize("mix", ["3T", "2U+1G", "1T+1U+1G"])
def test_210_makes_any_three_cubes(mix):
    game = position(seat("1 engineer, 3W", tiles="210"))
    play(game, "action:210", "worker:engineer", "effect:3cube", f"gain:{mix}")
    assert held(game) == have(mix.replace("+", ","))


@covers("213")
def test_213_takes_any_two_cubes_but_no_neutronium():
    game = position(seat("1 engineer, 2T, 1G, 2N", tiles="213"))
    play(game, "action:213", "worker:engineer")
    assert options(game) == ["2T", "1T+1G"]


@covers("215")
@pytest.mark.parametrize("cube", ["1T", "1U", "1G"])
def test_215_is_a_free_action_once_an_era(cube):
    game = position(seat("2W", tiles="215"))
    play(game, "action:215", f"gain:{cube}")
    assert (game.decision.seat, held(game)) == (0, have(f"1W, {cube}"))
    assert why_not(game, "action:215") == "used"
    assert line(game, "Buildings") == 1


@covers("215")
def test_215_needs_its_water():
    assert why_not(position(seat(tiles="215")), "action:215") == "cannot-pay"
