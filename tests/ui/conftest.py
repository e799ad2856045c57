import pytest

from anachrony_tui.ui.screens.curtain import Curtain


@pytest.fixture(autouse=True)
def quick_curtain(monkeypatch):
    monkeypatch.setattr(Curtain, "QUIET", 0.01)


@pytest.fixture(autouse=True)
def seasoned_player(home):
    """Who needs no coach and no welcome."""
    home.mkdir()
    (home / "settings.toml").write_text('coach = "off"')
    (home / "progress.toml").write_text("")
