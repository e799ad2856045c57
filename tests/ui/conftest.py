import pytest


@pytest.fixture(autouse=True)
def seasoned_player(home):
    """Who needs no coach and no welcome."""
    home.mkdir()
    (home / "settings.toml").write_text('coach = "off"')
    (home / "progress.toml").write_text("")
