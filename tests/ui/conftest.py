import pytest

from anachrony_tui.ui.screens.curtain import Curtain


@pytest.fixture(autouse=True)
def quick_curtain(monkeypatch):
    monkeypatch.setattr(Curtain, "QUIET", 0.01)
