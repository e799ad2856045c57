import pytest

from tests.invariants import FEWER_GAMES, KINDS, check_game

GAMES = [(kind, seed) for kind in KINDS for seed in range(FEWER_GAMES.get(kind, 24))]


@pytest.mark.parametrize(("kind", "seed"), GAMES)
def test_a_random_game_keeps_the_invariants(kind, seed, tmp_path):
    assert check_game(seed, tmp_path, kind)
