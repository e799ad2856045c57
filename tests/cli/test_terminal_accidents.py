"""Whatever the terminal does, the app goes on, or ends with it restored and a true status."""

import os
import signal
import sys

import pytest

from anachrony_tui import load
from tests.cli.terminal import ALTERNATE_SCREEN, MOUSE, anachrony, on_a_terminal, termios

APP = '"$PYTHON" -m anachrony_tui'
PLAY = f"{APP} play --seed 7"
ADA, BEN = "Ada, which Leader", "Ben, which Leader"
CTRL_C, CTRL_Z = "\x03", "\x1a"


def script(line, **variables):
    return on_a_terminal("sh", "-c", line, PYTHON=sys.executable, **variables)


def shell():
    variables = {"PS1": "ready> ", "HISTFILE": os.devnull, "PYTHON": sys.executable}
    return on_a_terminal("bash", "--norc", "-ib", **variables)


def given_back(terminal):
    return not terminal.has(ALTERNATE_SCREEN) and not terminal.has(MOUSE)


def press_afresh(terminal, keys, then):
    terminal.screen.reset()
    terminal.press(keys, then)


def test_bytes_that_are_no_key_play_nothing(home):
    with anachrony("play", "--seed", "7") as (terminal, process):
        terminal.press("", ADA)
        terminal.press(b"\xe9\xff\x80\x1b[M#\xe91?", "Keys and marks")  # with an old mouse report
        terminal.press(CTRL_C, "Go on with")
        assert process.wait(60) == 0
    (saved,) = (home / "saves").glob("*.json")
    assert not load(saved).moves


def test_a_sequence_with_impossible_numbers_is_passed_over():
    with anachrony() as (terminal, _):
        terminal.press("", "Turczi")
        terminal.press("\x1b[99999999un", "Preset")


def test_a_latin_1_terminal_types_its_own_letters():
    with anachrony(PYTHONUTF8="0", PYTHONIOENCODING="latin-1") as (terminal, _):
        terminal.stream.use_utf8 = False
        terminal.press("", "Turczi")
        terminal.press(":", "Search for commands")
        terminal.press(b"Ren\xe9e", "Renée")


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT", "SIGQUIT"])
def test_a_signal_restores_the_terminal_and_is_in_the_status(name):
    number = getattr(signal, name)
    heeding = f"import signal; signal.signal({number}, signal.SIG_DFL)"  # even under nohup
    program = ("-c", f"{heeding}; from anachrony_tui.cli.main import main; main()")
    with anachrony("play", "--seed", "7", program=program) as (terminal, process):
        terminal.press("", ADA)
        assert terminal.has(ALTERNATE_SCREEN) and terminal.has(MOUSE) and not terminal.echoes
        process.send_signal(number)
        terminal.press("", "Go on with")
        assert given_back(terminal) and terminal.echoes
        assert process.wait(60) == 128 + number


@pytest.mark.parametrize("before", ["", "trap '' HUP;"])
def test_it_ends_when_the_terminal_is_gone(before, home, tmp_path):
    log = tmp_path / "log"
    with script(f'{before} exec {PLAY} 2>"$LOG"', LOG=str(log)) as (terminal, process):
        terminal.press("", ADA)
        terminal.press("2", BEN)
        terminal.hang_up()
        assert process.wait(60) == 129
    (saved,) = (home / "saves").glob("*.json")
    assert len(load(saved).moves) == 1
    assert log.read_text() == ""
    assert not (home / "reports").exists()


def test_a_signal_ends_it_though_the_terminal_takes_no_output():
    hasty = "from anachrony_tui.ui import driver; driver._SECONDS_TO_END = 0.2"
    program = ("-c", f"{hasty}; from anachrony_tui.cli.main import main; main()")
    with anachrony(program=program) as (terminal, process):
        terminal.press("", "Turczi")
        termios.tcflow(terminal.far_end, termios.TCOOFF)
        process.terminate()
        assert process.wait(60) == 143


def test_ctrl_z_suspends_the_whole_job_on_any_screen():
    with shell() as (terminal, _):
        terminal.press(f"sh -c '{PLAY}; echo status $?'\n", ADA)  # under a launcher, like make
        for keys, shown in (("", ADA), ("?", "Keys and marks")):  # the second is modal
            terminal.press(keys, shown)
            press_afresh(terminal, CTRL_Z, "Stopped")
            assert given_back(terminal)
            press_afresh(terminal, "fg\n", shown)
            terminal.press("", "Era 1 of 7")
            assert terminal.has(MOUSE)
        terminal.press(CTRL_C, "status 0")
        assert given_back(terminal)


def test_in_the_background_it_waits_for_fg_and_can_be_killed():
    with shell() as (terminal, _):
        terminal.press(f"{APP} &\n", "Stopped")
        press_afresh(terminal, "fg\n", "Turczi")
        press_afresh(terminal, CTRL_Z, "Stopped")
        press_afresh(terminal, "bg\n", "Stopped")
        assert given_back(terminal)
        press_afresh(terminal, "kill %1\n", "Terminated")
        assert given_back(terminal)


def test_after_sigstop_and_fg_it_redraws_plays_and_quits():
    with shell() as (terminal, _):
        terminal.press(f"{PLAY}\n", ADA)
        terminal.screen.reset()
        os.kill(os.tcgetpgrp(terminal.descriptor), signal.SIGSTOP)
        terminal.press("", "Stopped")
        terminal.press("fg; echo status $?\n", "")
        terminal.wait_until(lambda: terminal.output.count(b"[?%dh" % ALTERNATE_SCREEN) == 2)
        terminal.press("", ADA)
        terminal.press("2", BEN)
        terminal.press("q", "status 0")
        assert given_back(terminal)


def test_ctrl_z_without_a_shell_to_go_back_to_goes_on():
    with anachrony() as (terminal, _):
        terminal.press("", "Turczi")
        terminal.press(CTRL_Z, "")
        entering = b"\x1b[?%dh" % ALTERNATE_SCREEN
        terminal.wait_until(lambda: terminal.output.count(entering) > 1 and not terminal.echoes)
        terminal.press("n", "Preset")


@pytest.mark.parametrize("redirection", ["2>&-", "2>/dev/full"])
def test_the_game_is_seen_wherever_standard_error_goes(redirection):
    if "full" in redirection and not os.path.lexists("/dev/full"):
        pytest.skip("there is no /dev/full")
    with script(f"exec {PLAY} {redirection}") as (terminal, process):
        terminal.press("", ADA)
        terminal.press("q", "Go on with")
        assert process.wait(60) == 0


@pytest.mark.parametrize(
    ("redirection", "cause", "status"),
    [
        ("</dev/null", "standard input is not one", 2),
        ("<&-", "standard input is not one", 2),
        (">/dev/null", "standard output is not one", 2),
        (">&-", "standard output: it is closed", 1),
    ],
)
def test_no_game_starts_unseen(redirection, cause, status, home):
    with script(f"exec {PLAY} {redirection}") as (terminal, process):
        terminal.press("", cause)
        assert process.wait(60) == status
        assert len(terminal.text.strip().splitlines()) == 1
    assert not home.exists()


@pytest.mark.parametrize("folder", ["file", "loop", "x" * 300, "~no-such-user/games"])
def test_with_nowhere_to_save_it_plays_and_quitting_is_a_failure(folder, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "file").touch()
    (tmp_path / "~no-such-user").touch()
    (tmp_path / "loop").symlink_to("loop")
    with anachrony("play", "--seed", "7", ANACHRONY_HOME=folder) as (terminal, process):
        terminal.press("", ADA)
        terminal.press(CTRL_C, "The latest moves are not saved")
        assert process.wait(60) == 1
