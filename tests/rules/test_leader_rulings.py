"""Rulings on the Leaders."""

from collections import Counter

import pytest

from tests.builder import (
    count,
    have,
    held,
    options,
    pass_all,
    play,
    position,
    seat,
    why_not,
)
from tests.rules.support import (
    asked,
    ended,
    owed,
    use,
)


def valerian(goods, **rest):
    return seat(goods, path="progress", leader="valerian", **rest)


@pytest.mark.covers("ruling:haulanis-targets")
def test_haulani_places_on_any_unused_worker_space_of_his_board_at_its_cost():
    player = seat(
        "5W, 1N, 2 engineer, 1 exosuit",
        path="harmony",
        leader="haulani",
        tiles="cloning-vat 201 202 303",
        anomalies="lab-1",
    )
    game = position(player)
    use(game, "201", "engineer", "action:pass", "action:haulani")
    assert set(options(game)) == {"cloning-vat", "202", "supply", "anomaly"}
    play(game, "extra-action:supply", "worker:engineer")
    assert (count(game, "water"), asked(game)) == (0, (0, "action"))


@pytest.mark.covers("ruling:valerians-scientists-act-as-geniuses")
@pytest.mark.parametrize("tile", ["212", "307", "quantum-chameleon"])
def test_his_scientists_enter_any_space(tile):
    assert tile in options(position(valerian("1 scientist", tiles=tile), seat(tiles="201")))


@pytest.mark.covers("ruling:valerians-scientists-act-as-geniuses")
@pytest.mark.parametrize(
    ("goods", "action", "moves", "after"),
    [
        ("1 exosuit", "recruit", "recruit:genius bonus:1vp", "1 genius, 1 vp, 1 tired-scientist"),
        ("1T, 1 exosuit", "construct", "", "1 tired-scientist"),
        (
            "3W, 1 exosuit",
            "trade",
            "trade:3W-for-1core trade:1core-for-1N",
            "1N, 1 tired-scientist",
        ),
        ("1 exosuit", "mine", "space:mine-gold mine:gold", "2G, 1 scientist"),
        ("5W", "supply", "", "1 scientist"),
        ("", "408", "", "1 scientist"),
    ],
)
def test_his_scientists_earn_every_bonus(goods, action, moves, after):
    game = position(valerian(f"1 scientist, {goods}", tiles="408"), offer="309")
    use(game, action, "scientist", *moves.split())
    pass_all(game)
    assert held(game) == have(after)


@pytest.mark.covers("ruling:valerians-scientists-act-as-geniuses")
def test_his_scientists_repay_as_scientists():
    game = ended(valerian("2 scientist", warps={1: "scientist engineer"}))
    assert (held(game), owed(game)) == (have("1 scientist"), {"engineer"})


@pytest.mark.covers("ruling:valerians-scientists-act-as-geniuses")
def test_his_scientists_pay_and_evacuate_as_scientists():
    player = valerian("3T, 1G, 1 square-warfare, 3 scientist, 1 exosuit", tiles="401 402 405")
    game = position(player, era=5, superprojects={5: "tectonic-drill"})
    other = game.fork()
    use(other, "construct", "scientist", "space:construct-1")
    assert why_not(other, "build:tectonic-drill") == "cannot-pay"
    use(game, "evacuate", "scientist")
    assert count(game, "vp") == 6 + 4


@pytest.mark.covers("ruling:valerian-clones-scientists")
def test_his_scientist_clones_a_scientist():
    game = position(valerian("1 scientist", tiles="cloning-vat"))
    use(game, "cloning-vat", "scientist")
    assert held(game) == have("1 tired-scientist")


@pytest.mark.covers("ruling:clean-up-leaders")
def test_zaidas_one_recruit_in_the_last_era_repays_a_tile():
    game = ended(seat("4W", path="harmony", leader="zaida", warps={7: "engineer"}))
    play(game, "power:engineer")
    assert (game.over, held(game), owed(game)) == (True, have("2W"), set())


@pytest.mark.covers("ruling:clean-up-leaders")
@pytest.mark.parametrize(("move", "after"), [("1T", "1U, 1T, 2W"), ("none", "1U, 4W")])
def test_samira_sees_her_draw_before_buying_one_more(move, after):
    game = ended(seat("4W", path="dominance", leader="samira"), rolls={"treasure": ["uranium"]})
    assert held(game) == have("1U, 4W")
    play(game, f"power:{move}")
    assert (game.over, held(game)) == (True, have(after))


@pytest.mark.covers("ruling:clean-up-leaders")
def test_samiras_draw_is_even():
    samira = seat(path="dominance", leader="samira")
    drawn = Counter(good for seed in range(150) for good in held(ended(samira, seed=seed)))
    assert set(drawn) == {"titanium", "uranium", "gold"}
    assert all(30 <= times <= 70 for times in drawn.values())


@pytest.mark.covers("ruling:clean-up-leaders")
@pytest.mark.covers("ruling:research-without-a-worker")
def test_cornella_researches_once_in_the_last_era_with_411_and_no_worker():
    player = seat("7W", path="progress", leader="cornella", tiles="411")
    game = ended(player, collapsing={"research-1": "research-vp"})
    play(game, "power:research", "research:circle", "second-die:society")
    assert (game.over, held(game)) == (True, have("3W, 1 circle-society"))
