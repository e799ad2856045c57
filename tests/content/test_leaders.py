"""The 8 Leaders."""

import pytest

from anachrony_tui import Game, Seat, Setup
from tests.builder import count, have, held, line, options, pass_all, play, position, seat, why_not

covers = pytest.mark.covers
LEADERS = {
    "harmony": ["haulani", "zaida"],
    "dominance": ["wolfe", "samira"],
    "progress": ["valerian", "cornella"],
    "salvation": ["caratacus", "amena"],
}


def led_by(leader, goods="", seat_has=None, **table):
    path = next(path for path, pair in LEADERS.items() if leader in pair)
    return position(seat(goods, path=path, leader=leader, **seat_has or {}), **table)


def test_each_path_chooses_between_its_own_two():
    game = Game(Setup(seats=[Seat(path=path) for path in LEADERS], seed=1))
    for pair in LEADERS.values():
        assert options(game) == pair
        play(game, f"leader:{pair[0]}")


@covers("haulani")
def test_haulani_places_a_worker_at_home_as_a_free_action():
    home = {"tiles": "202 215 cloning-vat", "anomalies": "lab-1"}
    game = led_by("haulani", "2 engineer, 1 exosuit, 5W, 1N", home)
    play(game, "action:haulani")
    assert set(options(game)) == {"202", "cloning-vat", "anomaly", "supply"}
    play(game, "extra-action:202", "worker:engineer")
    assert (game.decision.seat, held(game)) == (0, have("1 engineer, 1 exosuit, 4W, 1N, 3T"))
    assert why_not(game, "action:haulani") == why_not(game, "action:202") == "used"
    pass_all(game)
    assert count(game, "tired-engineer") == 1


@covers("haulani")
@pytest.mark.parametrize("goods", ["1 tired-engineer, 1W", "1 engineer"])
def test_haulani_needs_an_active_worker_and_the_price(goods):
    assert "haulani" not in options(led_by("haulani", goods, {"tiles": "202"}))


@covers("zaida")
def test_zaida_hires_from_the_card_even_when_the_pool_is_empty():
    def empty_the_pool(state):
        state.recruit_pool = ()

    game = led_by("zaida", "4W", recruit_pool="scientist scientist genius", edit=empty_the_pool)
    pass_all(game)
    assert set(options(game)) == {"none", "scientist", "genius"}
    play(game, "power:scientist")
    assert (game.state.era, held(game)) == (2, have("2W, 1 scientist"))


@covers("zaida")
def test_zaidas_last_recruit_can_repay_a_warp_tile():
    game = led_by("zaida", "2W", {"warps": {2: "engineer"}}, era=7)
    pass_all(game)
    play(game, "power:engineer")
    assert (game.over, held(game), line(game, "Warp tiles")) == (True, {}, 0)


@covers("zaida", "cornella")
@pytest.mark.parametrize(("leader", "water"), [("zaida", 2), ("cornella", 3)])
def test_a_clean_up_power_is_optional_and_never_discounted(leader, water):
    game = led_by(leader, f"{water - 1}W", {"tiles": "grand-reservoir"})
    pass_all(game)
    assert game.state.era == 2

    game = led_by(leader, f"{water}W")
    pass_all(game)
    play(game, "power:none")
    assert (game.state.era, held(game)) == (2, {"water": water})


@covers("wolfe")
@pytest.mark.parametrize(
    ("goods", "moves", "after"),
    [
        ("6W", "power-up:6-for-6W", "6 exosuit"),
        ("1 core, 4W", "power-up:6-for-1core+4W", "6 exosuit"),
        ("3 core", "power-up:3 power:3core-for-6W", "3 exosuit, 9W"),
        ("3 core", "power-up:4-for-1core power:1core-for-2W", "4 exosuit, 1 core, 4W"),
        ("1W", "power-up:3 power:4W-for-2core", "3 exosuit, 2 core"),
        ("1 core", "power-up:3 power:none", "3 exosuit, 1 core, 3W"),
    ],
)
def test_wolfe_swaps_a_core_and_two_water_at_will(goods, moves, after):
    game = led_by("wolfe", goods, stage="power-up")
    play(game, *moves.split())
    assert (game.decision.seat, held(game)) == (1, have(after))


@covers("wolfe")
def test_wolfe_cannot_power_a_slot_with_the_water_of_the_empty_ones():
    assert options(led_by("wolfe", "1W", stage="power-up")) == ["0", "1", "2", "3"]


@covers("samira")
@pytest.mark.parametrize("find", ["titanium", "uranium", "gold"])
def test_samira_finds_a_cube_for_nothing(find):
    game = led_by("samira", "1W", rolls={"treasure": [find]})
    pass_all(game)
    assert (game.state.era, held(game)) == (2, {"water": 1, find: 1})


@covers("samira")
def test_samira_sees_her_find_before_she_buys_one_more():
    game = led_by("samira", "4W", rolls={"treasure": ["gold"]}, era=7)
    pass_all(game)
    assert (held(game), set(options(game))) == (have("4W, 1G"), {"none", "1T", "1U", "1G"})
    play(game, "power:1U")
    assert (game.over, held(game)) == (True, have("2W, 1G, 1U"))


@covers("valerian")
@pytest.mark.parametrize(
    ("tiles", "goods", "action", "answers", "after"),
    [
        ("", "1T", "construct", "", "1 tired-scientist"),
        ("", "", "recruit", "recruit:genius bonus:1vp", "1 tired-scientist, 1 genius, 1 vp"),
        ("", "", "purify", "", "1 tired-scientist, 4W"),
        ("", "", "mine", "space:mine-gold mine:gold", "1 scientist, 2G"),
        ("", "3W", "trade", "trade:3W-for-1core trade:1core-for-1N", "1 tired-scientist, 1N"),
        ("", "5W", "supply", "", "1 scientist"),
        ("212", "", "212", "", "1 tired-scientist, 1 core"),
        ("307", "", "307", "", "1 tired-scientist, 5W"),
        ("408", "", "408", "", "1 scientist"),
        ("cloning-vat", "", "cloning-vat", "", "2 tired-scientist"),
        ("quantum-chameleon 201", "", "quantum-chameleon", "", "1 scientist, 2T"),
    ],
)
def test_valerians_scientists_work_as_geniuses(tiles, goods, action, answers, after):
    game = led_by("valerian", f"1 scientist, 1 exosuit, {goods}", {"tiles": tiles}, offer="305")
    play(game, f"action:{action}", "worker:scientist", *answers.split())
    pass_all(game)
    assert held(game) == have(after)


@covers("valerian")
def test_valerians_scientists_repay_only_their_own_warp_tile():
    past = {"tiles": "101", "warps": {1: "scientist engineer"}}
    game = led_by("valerian", "2 scientist", past, era=2)
    play(game, "action:101", "worker:scientist")
    assert options(game) == ["scientist", "none"]


@covers("valerian")
def test_valerians_scientists_evacuate_as_scientists():
    labs = {"tiles": "401 402 405", "evacuation": "technological-superiority"}
    game = led_by("valerian", "2 scientist, 1 exosuit, 1 circle-warfare", labs, era=5)
    play(game, "action:evacuate", "worker:scientist")
    assert line(game, "Evacuation") == 6 + 4


@covers("valerian")
def test_valerians_other_workers_are_ordinary():
    assert (
        why_not(led_by("valerian", "1 engineer", {"tiles": "307"}), "action:307") == "wrong-worker"
    )


@covers("cornella")
@pytest.mark.parametrize(
    ("tiles", "answer", "after"),
    [("", "", "3W, 1 circle-warfare"), ("411", "second-die:society", "2W, 1 circle-society")],
)
def test_cornella_researches_once_without_a_worker(tiles, answer, after):
    game = led_by("cornella", "6W", {"tiles": tiles}, rolls={"icon": ["warfare"]}, era=7)
    pass_all(game)
    play(game, "power:research", "research:circle", *answer.split())
    assert (game.over, held(game)) == (True, have(after))


@covers("caratacus")
@pytest.mark.parametrize(
    ("goods", "answer", "after"),
    [
        ("2W, 1 paradox", "effect:gain", "4W, 2 paradox"),
        ("2W, 2 paradox", "effect:remove", "1 paradox"),
        ("2W", "", "4W, 1 paradox"),
        ("1W, 1 paradox", "", "3W, 2 paradox"),
        ("2 paradox", "anomaly:lab-1", "2W"),
    ],
)
def test_caratacus_takes_or_sheds_a_paradox_with_two_water(goods, answer, after):
    game = led_by("caratacus", goods)
    play(game, "action:caratacus", *answer.split())
    assert (game.decision.seat, held(game)) == (0, have(after))
    assert why_not(game, "action:caratacus") == "used"


@covers("amena")
@pytest.mark.parametrize(
    ("side", "goods", "answer", "after"),
    [
        ("a", "", "0", "6W"),
        ("a", "", "3", "3 exosuit, 3W"),
        ("a", "3 core", "6-for-3core", "6 exosuit"),
        ("b", "2 core, 2T", "6-for-2core+2cube", "6 exosuit"),
    ],
)
def test_amena_keeps_all_six_slots_after_the_impact(side, goods, answer, after):
    game = led_by("amena", goods, era=5, stage="power-up", side=side)
    play(game, f"power-up:{answer}")
    assert held(game) == have(after)
    assert options(game) == ["0", "1"]
