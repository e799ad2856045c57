"""Fractures of Time with Pioneers of New Earth."""

import pytest

from anachrony_tui import Game, Seat, Setup
from tests.builder import count, go, held, options, play, position, seat
from tests.modules.support import looking
from tests.needs import needs

covers = pytest.mark.covers
pytestmark = needs("pioneers")
BOTH = ["fractures", "pioneers"]


@covers("ruling:the-upgrade-of-era-zero")
@pytest.mark.parametrize("leader", ["haulani", "samira", "valerian", "caratacus", "castien"])
def test_era_zero_gives_one_upgrade_for_a_cube_alone(leader):
    from anachrony_tui.modules.pioneers.rules.suits import power_of

    seats = [Seat(leader=leader), Seat(leader="samira" if leader == "haulani" else "haulani")]
    game = Game(Setup(seats=seats, modules=BOTH, seed=1))
    while game.decision.prompt == "warp":
        play(game, "warp:titanium+neutronium")
    while game.decision.seat:
        play(game, "power-upgrade:none")
    assert game.decision.prompt == "power-upgrade"
    assert not [key for key in options(game) if key.startswith(("1N", "1flux"))]
    before, power = held(game), power_of(looking(game))
    play(game, f"power-upgrade:{'1cube' if leader == 'castien' else '1T'}-for-2")
    go(game, "pay:1T")
    assert power_of(looking(game)) == power + 2
    assert count(game, "titanium") == before["titanium"] - 1
    assert count(game, "water") == before["water"]
    assert not game.state.players[0].spaces


def test_the_time_capsule_counts_for_technology_511():
    def total(cards):
        seats = (seat(cards=cards), seat("1W"))
        return position(*seats, modules=BOTH, endgame="most-water").scores()[0].total

    assert total("511 forgotten-time-capsule") - total("511") == 3 + 1
