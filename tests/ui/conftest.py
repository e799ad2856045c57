import pytest


@pytest.fixture(autouse=True)
def _seasoned(seasoned_player):
    """Every test here has one."""


@pytest.fixture(autouse=True)
def _every_key_is_meant(monkeypatch):
    """A test presses keys faster than anybody could without holding them."""
    monkeypatch.setattr("anachrony_tui.ui.kit.gate.Gate.REPEAT_SECONDS", (0, 0))
