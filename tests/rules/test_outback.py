"""Mine Resource, Purify Water and Trade with Nomads."""

import pytest

from tests.builder import (
    have,
    held,
    options,
    pass_all,
    play,
    position,
    seat,
)
from tests.rules.support import asked, settle, use


@pytest.mark.parametrize("shaft", ["uranium", "gold", "titanium"])
def test_mining_gives_one_from_the_pool_and_the_spaces_own(shaft):
    game = position(seat("1 scientist, 1 exosuit"), mine_pool="neutronium neutronium gold")
    use(game, "mine", "scientist", f"space:mine-{shaft}")
    assert options(game) == ["neutronium", "gold"]
    play(game, "mine:neutronium")
    assert held(game) == {"neutronium": 1, shaft: 1}
    assert sorted(game.state.mine_pool) == ["gold", "neutronium"]


@pytest.mark.parametrize(
    ("worker", "home"),
    [
        ("engineer", "engineer"),
        ("genius", "genius"),
        ("scientist", "tired-scientist"),
        ("administrator", "tired-administrator"),
    ],
)
def test_an_engineer_stays_motivated_in_the_mine(worker, home):
    game = position(seat(f"1 {worker}, 1 exosuit"))
    use(game, "mine", worker, "space:mine-gold", "mine:gold")
    pass_all(game)
    assert held(game) == have(f"2G, 1 {home}")


@pytest.mark.parametrize(
    ("worker", "water"), [("scientist", 4), ("genius", 4), ("engineer", 3), ("administrator", 3)]
)
def test_purifying_gives_three_water_and_a_scientist_one_more(worker, water):
    game = position(seat(f"1 {worker}, 1 exosuit"))
    use(game, "purify", worker)
    assert held(game) == {"water": water}


def trading(goods, worker="engineer"):
    game = position(seat(f"{goods}, 1 {worker}, 1 exosuit"))
    use(game, "trade", worker)
    return game


def test_there_are_eight_exchanges():
    assert len(options(trading("3W, 1 core, 1N, 2T"))) == 8


@pytest.mark.parametrize(
    ("give", "key", "take"),
    [
        ("3W", "3W-for-1core", "1 core"),
        ("1 core", "1core-for-3W", "3W"),
        ("1 core", "1core-for-1N", "1N"),
        ("1N", "1N-for-1core", "1 core"),
        ("2T", "2cube-for-1N", "1N"),
        ("2G", "2cube-for-3W", "3W"),
    ],
)
def test_the_rates(give, key, take):
    game = trading(give)
    play(game, f"trade:{key}")
    assert (held(game), asked(game)) == (have(take), (1, "action"))


@pytest.mark.covers("ruling:traded-cubes-may-differ")
@pytest.mark.parametrize(("give", "key"), [("1N", "1N-for-2cube"), ("3W", "3W-for-2cube")])
@pytest.mark.parametrize("take", ["2U", "1T, 1G"])
def test_any_two_cubes_can_be_bought(give, key, take):
    game = trading(give)
    play(game, f"trade:{key}")
    settle(game, take)
    assert held(game) == have(take)


@pytest.mark.covers("ruling:traded-cubes-may-differ")
def test_any_two_cubes_can_be_sold():
    game = trading("2T, 1U")
    play(game, "trade:2cube-for-1N")
    settle(game, "1T, 1U")
    assert held(game) == have("1T, 1N")


@pytest.mark.parametrize("worker", ["administrator", "genius"])
@pytest.mark.parametrize(("second", "after"), [("1core-for-1N", "1N"), ("none", "1 core")])
def test_an_administrator_may_trade_again_with_what_the_first_trade_gave(worker, second, after):
    game = trading("3W", worker)
    play(game, "trade:3W-for-1core", f"trade:{second}")
    assert (held(game), asked(game)) == (have(after), (1, "action"))
