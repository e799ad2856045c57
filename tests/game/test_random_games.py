import pytest

from tests.invariants import KINDS, check_game


@pytest.mark.parametrize("seed", range(54))
@pytest.mark.parametrize("kind", KINDS)
def test_a_random_game_keeps_the_invariants(kind, seed, tmp_path):
    assert check_game(seed, tmp_path, kind)
