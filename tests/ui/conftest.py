import pytest


@pytest.fixture(autouse=True)
def _seasoned(seasoned_player):
    """Every test here has one."""
