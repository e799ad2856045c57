"""The command that is printed on quitting."""

import os
import shlex
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

import anachrony_tui
from anachrony_tui.session import resuming
from anachrony_tui.session.resuming import for_windows, how_to_resume

posix = pytest.mark.skipif(sys.platform == "win32", reason="it needs sh")
PACKAGE = Path(anachrony_tui.__file__).parent


def command(save):
    return how_to_resume(Path(save)).removeprefix("Go on with: ")


@pytest.fixture(autouse=True)
def usual_home(home, monkeypatch):
    monkeypatch.delenv("ANACHRONY_HOME")


@pytest.fixture
def script(tmp_path, monkeypatch):
    """The app was started by a relative path to a script, which here prints its arguments."""
    file = tmp_path / "my venv/bin/anachrony"
    file.parent.mkdir(parents=True)
    file.write_text('#!/bin/sh\nprintf "%s|" "$@"\n')
    file.chmod(0o755)
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.setattr(sys, "argv", ["my venv/bin/anachrony"])
    monkeypatch.setattr(sys, "prefix", str(file.parents[1]))
    return file


@posix
@pytest.mark.parametrize("name", ["a b", "it's", '"$HOME" `id` \\!*', "-x", "李雷", "a\nb\udce9"])
def test_a_shell_in_another_folder_is_given_that_very_file(script, tmp_path, name):
    line = command(f"{name}.json")
    assert line.isprintable()
    printed = subprocess.check_output(["/bin/sh", "-c", line], cwd="/", env={})
    assert printed == os.fsencode(f"resume|{tmp_path / name}.json|")


@posix
@pytest.mark.parametrize("name", ["games", "it's $HOME", "a=b", "a\nb\udce9"])
def test_a_chosen_home_goes_with_the_command(script, tmp_path, monkeypatch, name):
    script.write_text('#!/bin/sh\nprintf "%s|" "$ANACHRONY_HOME" "$@"\n')
    monkeypatch.setenv("ANACHRONY_HOME", name)
    printed = subprocess.check_output(["/bin/sh", "-c", command("/x.json")], cwd="/", env={})
    assert printed == os.fsencode(f"{tmp_path / name}|resume|/x.json|")


@posix
def test_the_bare_name_is_used_only_if_it_will_find_this_program(script, tmp_path, monkeypatch):
    def program(folder):
        monkeypatch.setenv("PATH", str(folder))
        return shlex.split(command("x.json"))[0]

    assert program(script.parent) == str(script)
    link = tmp_path / "anachrony"
    link.symlink_to(script)  # as pipx does
    assert program(tmp_path) == "anachrony"
    link.unlink()
    link.touch(0o755)
    assert program(tmp_path) == str(script)


@posix
def test_a_package_that_is_not_installed_runs_from_another_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "argv", [str(PACKAGE / "__main__.py")])
    # Only this copy of the package knows the marker.
    copy = tmp_path / "check out/anachrony_tui"
    (copy / "cli").mkdir(parents=True)
    (copy / "__init__.py").touch()
    (copy / "__main__.py").write_bytes((PACKAGE / "__main__.py").read_bytes())
    (copy / "cli/main.py").write_text("import sys\ndef main(): print('marker', *sys.argv[1:])")
    monkeypatch.setattr(resuming, "_PACKAGE", copy)
    printed = subprocess.check_output(["/bin/sh", "-c", command("/x.json")], cwd="/", env={})
    assert printed == b"marker resume /x.json\n"


@posix
def test_an_installed_package_is_run_as_a_module(monkeypatch):
    monkeypatch.setattr(resuming, "_PACKAGE", Path(sysconfig.get_path("purelib"), "anachrony_tui"))
    assert shlex.split(command("/x.json"))[:3] == [sys.executable, "-m", "anachrony_tui"]


def test_windows_gets_one_line_unless_its_shells_would_differ():
    assert for_windows(["anachrony", r"C:\s\1.json"]) == r"Go on with: anachrony C:\s\1.json"
    assert for_windows([r"C:\my venv\a.exe", r"C:\O'Neil $5\%x%.json"]).splitlines() == [
        r"Go on in PowerShell with: & 'C:\my venv\a.exe' 'C:\O''Neil $5\%x%.json'",
        r'''or in cmd with: "C:\my venv\a.exe" "C:\O'Neil $5\\"^%"x"^%".json"''',
    ]


def test_each_windows_shell_sets_a_chosen_home_its_own_way():
    assert for_windows(["anachrony", "x"], r"C:\Jo's & 5%").splitlines() == [
        r"Go on in PowerShell with: $env:ANACHRONY_HOME = 'C:\Jo''s & 5%'; & 'anachrony' 'x'",
        r'''or in cmd with: set ANACHRONY_HOME=C:\Jo's ^& 5^%&& "anachrony" "x"''',
    ]
