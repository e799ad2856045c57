import pytest

from tests.invariants import check_game


@pytest.mark.parametrize("seed", range(72))
def test_a_random_game_keeps_the_invariants(seed, tmp_path):
    assert check_game(seed, tmp_path)
