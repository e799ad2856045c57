import gc
import os

import pytest

from anachrony_tui.modules.registry import FOLDERS
from tests.needs import missing

os.environ["TEXTUAL_ANIMATIONS"] = "none"  # read when Textual is imported
pytest.register_assert_rewrite("tests.builder", "tests.invariants", "tests.secrets")
pytest.register_assert_rewrite(*(f"tests.modules.{folder}.invariants" for folder in FOLDERS))


def pytest_collection_finish():
    """Looking for garbage among all that has been imported would be a third of a UI test."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the processors, since a test of the app waits after each key."""
    return (os.cpu_count() or 1) + 1


def pytest_make_parametrize_id(val):
    """pytest puts a test's name in the environment, where Windows has little room."""
    return f"{val[:40]!a}..." if isinstance(val, str | bytes) and len(val) > 200 else None


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real saves of whoever runs it."""
    folder = tmp_path / "home"
    monkeypatch.setenv("ANACHRONY_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def _full_colour(monkeypatch):
    """The table is drawn in another way on a terminal with few colours."""
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("COLORTERM", "truecolor")


@pytest.fixture
def seasoned_player(home):
    """Who needs no coach and no welcome."""
    home.mkdir()
    (home / "settings.toml").write_text('coach = "off"')
    (home / "progress.toml").write_text("")


def pytest_runtest_setup(item):
    if absent := missing(id_ for mark in item.iter_markers("needs") for id_ in mark.args):
        pytest.skip(f"needs {', '.join(absent)}")
