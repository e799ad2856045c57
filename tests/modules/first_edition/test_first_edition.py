"""The Leaders and Evacuations of 2017."""

import pytest

from tests.builder import have, held, line, options, pass_all, play, position, seat, why_not

covers = pytest.mark.covers
PATH = {"zaida": "harmony", "samira": "dominance", "valerian": "progress", "cornella": "progress"}


def led_by(leader, goods, tiles="", **more):
    player = seat(goods, path=PATH[leader], leader=leader, tiles=tiles)
    return position(player, modules=["first-edition"], **more)


@covers("zaida", "ruling:the-2017-leaders-take-leftovers")
def test_zaida_buys_one_worker_who_was_left_in_the_pool():
    game = led_by(
        "zaida", "4W, 1 administrator, 1 exosuit", recruit_pool="engineer scientist genius"
    )
    play(game, "action:recruit", "worker:administrator", "space:recruit-1", "recruit:engineer")
    pass_all(game)
    assert set(options(game)) == {"none", "scientist", "genius"}
    play(game, "power:scientist")
    assert game.state.era == 2
    assert held(game) == have("2W, 1 core, 1 engineer, 1 scientist, 1 tired-administrator")


@pytest.mark.parametrize(
    ("leader", "goods", "pool"),
    [
        ("zaida", "1W", {}),
        ("zaida", "2W", {"recruit_pool": ""}),
        ("samira", "2W", {"mine_pool": "neutronium"}),
        ("cornella", "3W", {}),
    ],
)
def test_nothing_is_offered_in_clean_up(leader, goods, pool):
    game = led_by(leader, goods, **pool)
    pass_all(game)
    assert (game.state.era, held(game)) == (2, have(goods))


@covers("samira")
@pytest.mark.parametrize(
    ("water", "pool", "answers", "after"),
    [
        (4, "gold titanium uranium", "mine:none", "4W"),
        (1, "gold titanium", "mine:gold", "1W, 1G"),
        (4, "gold neutronium", "mine:gold", "4W, 1G"),
        (4, "gold titanium", "mine:gold power:none", "4W, 1G"),
        (4, "gold gold titanium", "mine:gold power:1G", "2W, 2G"),
        (2, "gold uranium", "mine:gold power:1U", "1G, 1U"),
    ],
)
def test_samira_takes_from_the_mine_pool(water, pool, answers, after):
    game = led_by("samira", f"{water}W", mine_pool=pool)
    pass_all(game)
    assert set(options(game)) == {"none", *pool.split()} - {"neutronium"}
    play(game, *answers.split())
    assert (game.state.era, held(game)) == (2, have(after))


@covers("valerian", "ruling:valerians-empty-exosuit")
def test_valerians_empty_exosuit_acts_as_a_scientist_once_an_era():
    game = led_by("valerian", "2 exosuit, 2T", "305")
    assert why_not(game, "action:purify")
    play(game, "action:valerian")
    assert [why_not(game, f"action:{id_}") is None for id_ in ("research", "recruit", "305")] == [
        True,
        False,
        False,
    ]
    play(game, "action:purify", "worker:autopilot", "action:pass")
    assert held(game) == have("1 exosuit, 2T, 4W")
    assert why_not(game, "action:valerian")
    assert why_not(game, "action:purify")
    pass_all(game)
    assert held(game) == have("2T, 4W")


def test_valerians_free_action_lasts_for_one_turn():
    game = led_by("valerian", "2 exosuit, 1 engineer")
    play(game, "action:valerian", "action:purify", "worker:engineer", "action:pass")
    assert held(game) == have("1 exosuit, 3W")


def test_valerians_scientists_are_ordinary_in_2017():
    game = led_by("valerian", "1 scientist, 1 exosuit")
    assert why_not(game, "action:recruit") == "wrong-worker"


@covers("cornella")
@pytest.mark.parametrize(
    ("answer", "after"), [("society", "1 circle-society"), ("none", "1W, 1 circle-warfare")]
)
def test_cornella_may_pay_to_set_the_second_die(answer, after):
    game = led_by("cornella", "1W, 1 scientist, 1 exosuit", rolls={"icon": ["warfare"]})
    play(game, "action:research", "worker:scientist", "space:research-1", "research:circle")
    play(game, f"second-die:{answer}")
    assert held(game) == have(after)


LABS = {"path": "progress", "evacuation": "technological-superiority", "tiles": "401 402 405"}
APEX = {"path": "progress", "evacuation": "the-apex-of-humanity"}
TIME = {"path": "salvation", "evacuation": "masters-of-time", "anomalies": "lab-1 lab-2"}
SIX_OUT = {1: "gold titanium", 2: "water uranium", 3: "scientist engineer"}


@pytest.mark.parametrize(
    ("goods", "spec", "vp"),
    [
        ("2 circle-society", LABS, 5),
        ("1 scientist, 1 tired-scientist, 3 circle-society", LABS, 5 + 2 * 2),
        ("3 scientist, 1 square-society", LABS, 5 + 2),
        ("8W", APEX, 3),
        ("8W", {**APEX, "tiles": "cloning-vat exocrawler"}, 3 + 2 * 4),
        ("", TIME, 6),
        ("4U", TIME, 6 + 4 * 2),
        ("4U", {**TIME, "warps": SIX_OUT}, 6 + 3 * 2),
    ],
)
def test_the_2017_evacuations(goods, spec, vp):
    player = seat(f"1 engineer, 1 exosuit, {goods}", **spec)
    game = position(player, era=5, modules=["first-edition"])
    play(game, "action:evacuate", "worker:engineer")
    assert line(game, "Evacuation") == vp
