"""Workers in prices, and Grand Reservoir's discount."""

import pytest

from tests.builder import (
    count,
    have,
    held,
    options,
    play,
    position,
    seat,
    why_not,
)
from tests.rules.support import asked, use

DRILL = "3T, 1G, 1 square-warfare, 1 exosuit"


def reservoir(goods, others="", era=1, anomalies="", warps=None, **rest):
    player = seat(goods, tiles=f"grand-reservoir@lab-2 {others}", anomalies=anomalies, warps=warps)
    return position(player, era=era, **rest)


@pytest.mark.covers("ruling:tired-workers-pay-first")
@pytest.mark.parametrize(
    ("workers", "left"),
    [("1 engineer, 1 tired-engineer", "1 engineer"), ("1 tired-engineer", ""), ("1 engineer", "")],
)
def test_a_named_worker_comes_from_the_tired_column_first(workers, left):
    game = position(seat(f"{DRILL}, 1 scientist, {workers}"), superprojects={1: "tectonic-drill"})
    use(game, "construct", "scientist", "build:tectonic-drill", "site:lab-1")
    assert (held(game), asked(game)) == (have(left), (1, "action"))


@pytest.mark.parametrize(
    ("workers", "builder"),
    [("1 engineer", "engineer"), ("1 scientist, 1 genius, 1 tired-genius", "scientist")],
)
def test_neither_the_builder_nor_a_genius_pays_for_a_named_worker(workers, builder):
    game = position(seat(f"{DRILL}, {workers}"), superprojects={1: "tectonic-drill"})
    use(game, "construct", builder)
    assert why_not(game, "build:tectonic-drill") == "cannot-pay"


@pytest.mark.covers("ruling:busy-workers-cannot-be-lost")
def test_the_converter_takes_an_active_or_tired_worker_and_never_a_busy_one():
    game = position(seat("1 engineer, 1 tired-scientist", tiles="dark-matter-converter"))
    play(game, "action:dark-matter-converter")
    assert set(options(game)) == {"1engineer", "1tired-scientist"}
    game = position(seat("1 engineer", tiles="dark-matter-converter 201"))
    use(game, "201", "engineer", "action:pass")
    assert why_not(game, "action:dark-matter-converter") == "cannot-pay"


@pytest.mark.covers("ruling:grand-reservoir-works-once-a-turn")
def test_a_free_action_uses_up_the_discount_until_the_next_turn():
    game = reservoir("1W, 2 engineer", "215 202 205")
    play(game, "action:215", "gain:1U")
    assert count(game, "water") == 1
    use(game, "202", "engineer", "action:pass")
    assert count(game, "water") == 0
    use(game, "205", "engineer")
    assert held(game) == have("1U, 3T, 2G")


@pytest.mark.covers("ruling:grand-reservoir-works-once-a-turn")
def test_an_action_that_costs_no_water_leaves_the_discount():
    game = reservoir("1 engineer", "202 uranium-cores")
    play(game, "action:uranium-cores")
    use(game, "202", "engineer")
    assert count(game, "titanium") == 3


@pytest.mark.covers("ruling:what-grand-reservoir-discounts")
def test_a_fee_and_a_price_share_one_discount():
    game = reservoir("2T, 1U, 1W, 1 scientist, 1 exosuit", taken="construct-1", offer="409")
    use(game, "construct", "scientist", "build:409")
    assert held(game) == {}


@pytest.mark.covers("ruling:what-grand-reservoir-discounts")
@pytest.mark.parametrize(
    ("action", "others", "water"),
    [
        ("supply", "", 4),
        ("supply", "311", 2),
        ("anomaly", "", 1),
        ("112", "112", 0),
        ("council", "", 1),
    ],
)
def test_the_water_of_an_action_is_one_less(action, others, water):
    game = reservoir(f"{water}W, 1N, 1 engineer, 1 exosuit", others, era=2, anomalies="factory-1")
    use(game, action, "engineer")
    assert (count(game, "water"), asked(game)) == (0, (1, "action"))


@pytest.mark.covers("ruling:what-grand-reservoir-discounts")
def test_the_second_research_die_is_discounted():
    game = reservoir("1 scientist, 1 exosuit", "411")
    use(game, "research", "scientist", "space:research-1", "research:circle", "second-die:society")
    assert held(game) == have("1 circle-society")


@pytest.mark.covers("ruling:what-grand-reservoir-discounts")
def test_trade_is_not_discounted():
    assert why_not(reservoir("2W, 1 engineer, 1 exosuit"), "action:trade") == "nothing-to-trade"


@pytest.mark.covers("ruling:what-grand-reservoir-discounts")
def test_repaying_water_is_not_discounted():
    game = reservoir("2W, 1 engineer", "101", era=2, warps={1: "water"})
    use(game, "101", "engineer", "repay:water")
    assert held(game) == {}


@pytest.mark.covers("ruling:what-grand-reservoir-discounts")
def test_warping_a_worker_is_not_discounted():
    game = reservoir("1W", stage="warp")
    play(game, "warp:engineer", "warp:none")
    assert held(game) == have("1 engineer")


@pytest.mark.covers("ruling:what-grand-reservoir-discounts")
@pytest.mark.parametrize(
    ("path", "leader", "stage", "water", "moves"),
    [
        ("dominance", "wolfe", "power-up", 6, ["power-up:6-for-6W"]),
        ("harmony", "zaida", "retrieve", 2, ["power:genius"]),
        ("dominance", "samira", "retrieve", 2, ["power:1G"]),
        ("progress", "cornella", "retrieve", 3, ["power:research"]),
    ],
)
def test_leaders_outside_the_action_rounds_are_not_discounted(path, leader, stage, water, moves):
    game = position(
        seat(f"{water}W", path=path, leader=leader, tiles="grand-reservoir"), stage=stage
    )
    play(game, *moves)
    assert count(game, "water") == 0
