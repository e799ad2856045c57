"""The real program on a real pseudo-terminal."""

import os
import select
import subprocess
import sys
import time
from contextlib import contextmanager

import pyte
import pytest

from anachrony_tui import load

pty = pytest.importorskip("pty")
termios = pytest.importorskip("termios")


class Terminal:
    def __init__(self, descriptor):
        self.descriptor = descriptor
        self.screen = pyte.Screen(120, 36)
        self.stream = pyte.ByteStream(self.screen)

    def press(self, keys, then):
        os.write(self.descriptor, keys.encode())
        give_up = time.monotonic() + 60
        while then not in "\n".join(self.screen.display):
            assert time.monotonic() < give_up, "\n".join(self.screen.display)
            if select.select([self.descriptor], [], [], 0.1)[0]:
                self.stream.feed(os.read(self.descriptor, 65536))

    def lift_curtain(self, then):
        time.sleep(0.5)
        self.press("\r", then)


@contextmanager
def anachrony(*arguments, program=("-m", "anachrony_tui"), **variables):
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (36, 120))
    environment = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES")}
    process = subprocess.Popen(
        [sys.executable, *program, *arguments],
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
        env={**environment, "TERM": "xterm-256color", "PYTHONUTF8": "1", **variables},
    )
    try:
        yield Terminal(ours), process
    finally:
        process.kill()
        process.wait()
        os.close(ours)
        os.close(theirs)


def test_a_kill_in_the_middle_of_an_action_loses_nothing():
    with anachrony("play", "--seed", "7") as (terminal, _):
        terminal.press("", "Ada: which Leader?")
        terminal.press("2", "Ben: which Leader?")
        terminal.press("2", "Ada: power up")
        terminal.press("3", "Ben: power up")
        terminal.press("3", "Pass the keyboard")
        terminal.lift_curtain("Ada: borrow")
        terminal.press("\r", "Pass the keyboard")
        terminal.lift_curtain("Ben: borrow")
        terminal.press("\r", "Let all see the screen")
        terminal.lift_curtain("W A R P")
        terminal.press(" ", "Ada: your turn")
        terminal.press("m", "Ada: which Worker?")
        terminal.press("1", "Ada: which space?")
    with anachrony("resume") as (terminal, process):
        terminal.press("", "Ada: which space?")
        terminal.press("q", "Go on with: ")
        assert process.wait(60) == 0


def test_a_fault_saves_the_game_restores_the_terminal_and_leaves_a_report(home):
    script = (
        "from anachrony_tui.rules.phases import power_up; power_up.pay = None\n"
        "from anachrony_tui.cli.main import main; main()"
    )
    with anachrony("play", "--seed", "7", program=("-c", script)) as (terminal, process):
        terminal.press("", "Ada: which Leader?")
        terminal.press("2", "Ben: which Leader?")
        terminal.press("1", "A report is in")  # as the power-up is previewed
        assert process.wait(60) == 1
        assert "Your game is saved in" in "".join(terminal.screen.display)
        assert termios.tcgetattr(terminal.descriptor)[3] & termios.ECHO
    (report,), (saved,) = (home / "reports").iterdir(), (home / "saves").glob("*.json")
    assert "in power_up" in report.read_text()
    assert load(saved).decision.prompt == "power-up"


def test_a_terminal_without_unicode_gets_ascii():
    with anachrony(PYTHONUTF8="0", PYTHONIOENCODING="ascii") as (terminal, _):
        terminal.press("", "David Turczi")
        terminal.press("n", "Preset")
        terminal.press("\r", "which Leader?")
        assert "".join(terminal.screen.display).isascii()
