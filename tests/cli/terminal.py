"""The real program on a real pseudo-terminal."""

import os
import select
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pyte
import pytest

pty = pytest.importorskip("pty")
termios = pytest.importorskip("termios")

ALTERNATE_SCREEN, MOUSE = 1049, 1003
# As a terminal's window does, so that a hang-up and job control reach the program.
_LOGIN = "import os, sys; os.login_tty(0); os.execvp(sys.argv[1], sys.argv[1:])"


class Terminal:
    def __init__(self, descriptor, far_end):
        self.descriptor, self.far_end = descriptor, far_end
        self.screen = pyte.Screen(120, 36)
        self.stream = pyte.ByteStream(self.screen)
        self.output = b""

    @property
    def text(self):
        return "\n".join(self.screen.display)

    @property
    def echoes(self):
        return bool(termios.tcgetattr(self.descriptor)[3] & termios.ECHO)

    def has(self, mode):
        return self.output.rfind(b"\x1b[?%dh" % mode) > self.output.rfind(b"\x1b[?%dl" % mode)

    def wait_until(self, condition):
        give_up = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < give_up, self.text
            if select.select([self.descriptor], [], [], 0.1)[0]:
                data = os.read(self.descriptor, 65536)
                self.output += data
                self.stream.feed(data)

    def press(self, keys, then):
        os.write(self.descriptor, keys if isinstance(keys, bytes) else keys.encode())
        self.wait_until(lambda: then in self.text)

    def hang_up(self):
        with Path(os.devnull).open() as nothing:
            os.dup2(nothing.fileno(), self.descriptor)


@contextmanager
def on_a_terminal(*command, **variables):
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (36, 120))
    environment = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES")}
    process = subprocess.Popen(
        [sys.executable, "-S", "-c", _LOGIN, *command],
        stdin=theirs,
        env={**environment, "TERM": "xterm-256color", "PYTHONUTF8": "1", **variables},
    )
    try:
        yield Terminal(ours, theirs), process
    finally:
        if process.poll() is None:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
        os.close(ours)
        os.close(theirs)
        process.kill()
        process.wait()


def anachrony(*arguments, program=("-m", "anachrony_tui"), **variables):
    return on_a_terminal(sys.executable, *program, *arguments, **variables)
