"""run.py, with the installing itself left out."""

import shutil

import pytest

import run


@pytest.fixture
def steps(tmp_path, monkeypatch):
    """What it would have run, in a copy of the project's folder."""
    shutil.copytree(run.REQUIREMENTS, tmp_path / "requirements")
    monkeypatch.setattr(run, "REQUIREMENTS", tmp_path / "requirements")
    monkeypatch.setattr(run, "VENV", tmp_path)
    taken = []
    monkeypatch.setattr(run, "PYTHON", run.ROOT / "run.py")  # any file that exists
    monkeypatch.setattr(run, "prepare", lambda what, *command: taken.append(what))
    monkeypatch.setattr(run, "become", lambda *arguments: taken.append(arguments))
    return taken


def test_it_installs_once_and_again_when_a_pin_changes(steps):
    run.main([])
    run.main(["resume", "my game.json"])
    assert steps.count("install the packages") == 1
    assert steps[-1][-3:] == ("anachrony_tui", "resume", "my game.json")
    (run.REQUIREMENTS / "play.txt").write_text("click==9\n")
    run.main([])
    assert steps.count("install the packages") == 2


def test_an_install_that_was_cut_short_is_done_again(steps, monkeypatch):
    def interrupt(what, *command):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(run, "prepare", interrupt)
        run.main([])
    run.main([])
    assert "install the packages" in steps
