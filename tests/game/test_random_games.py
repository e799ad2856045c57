import pytest

from tests.invariants import FEWER_GAMES, KINDS, check_game

# Twelve seeds make one round of the players, the sides and the starting goods.
GAMES = [(kind, seed) for kind in KINDS for seed in range(FEWER_GAMES.get(kind, 12))]


@pytest.mark.parametrize(("kind", "seed"), GAMES)
def test_a_random_game_keeps_the_invariants(kind, seed, tmp_path):
    assert check_game(seed, tmp_path, kind)
