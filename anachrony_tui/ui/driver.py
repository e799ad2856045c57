"""Textual's driver for Linux and macOS, made to outlast signals, job control and a lost terminal.

This is the one file that needs POSIX. Windows has Textual's own driver.
"""

import codecs
import errno
import os
import select
import signal
import sys
import termios
import threading
from collections.abc import Callable
from contextlib import suppress
from io import TextIOBase
from time import monotonic
from typing import Any, Final

from textual._xterm_parser import XTermParser
from textual.app import App
from textual.constants import ESCAPE_DELAY
from textual.drivers.linux_driver import LinuxDriver
from textual.events import Key
from textual.message import Message

assert sys.platform != "win32"  # for mypy there

_ENDING: Final = (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM)
_SECONDS_TO_END: Final = 5.0
_POLL_SECONDS: Final = 0.05


class _Output(TextIOBase):
    """It never raises: Textual's writer thread would die, and the app wait for it for ever."""

    def __init__(self, descriptor: int, encoding: str, lost: Callable[[], None]) -> None:
        self._descriptor, self._encoding, self._lost = descriptor, encoding, lost

    def write(self, text: str) -> int:
        data = text.encode(self._encoding, "replace")
        while data:
            try:
                data = data[os.write(self._descriptor, data) :]
            except BlockingIOError:  # an earlier program left the terminal non-blocking
                select.select([], [self._descriptor], [])
            except OSError:
                self._lost()
                break
        return len(text)


class PosixDriver(LinuxDriver):
    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        assert sys.__stdin__ and sys.__stdout__
        # Textual draws on standard error, which `2>log` would hide while the keys still play.
        output = _Output(sys.__stdout__.fileno(), sys.__stdout__.encoding, self._hang_up)
        self._file = output  # type: ignore[assignment]
        self._encoding = sys.__stdin__.encoding
        self._drawing = self._ending = False
        self._woken, self._wake = os.pipe()
        self._heeded = [each for each in _ENDING if signal.getsignal(each) != signal.SIG_IGN]

    def start_application_mode(self) -> None:
        self._release_signals()
        self._writer_thread = None
        if self._wait_for_the_foreground():
            self._catch_signals()
            self._drawing = True
            super().start_application_mode()  # type: ignore[no-untyped-call]
        if self._writer_thread is None:
            self._hang_up()

    def stop_application_mode(self) -> None:
        if self._drawing:
            self._drawing = False
            super().stop_application_mode()

    def write(self, data: str) -> None:
        if self._writer_thread:
            super().write(data)

    def close(self) -> None:
        super().close()
        self._writer_thread = None
        self._release_signals()

    def suspend(self, *, whole_job: bool = False) -> None:
        """The shell takes over only when the whole job has stopped, a launcher included."""
        if not self._drawing or self._ending:
            return
        self.suspend_application_mode()
        os.kill(0 if whole_job and self._in_the_foreground() else os.getpid(), signal.SIGTSTP)
        self._resume()

    def disable_input(self) -> None:
        os.write(self._wake, b".")
        super().disable_input()
        os.read(self._woken, 1)

    def run_input_thread(self) -> None:
        """Textual's own fails on a byte that it cannot decode, and spins at the end of input."""
        decode = codecs.getincrementaldecoder(self._encoding)("replace").decode
        parser = XTermParser(self._debug)
        last_input = monotonic()
        while not self.exit_event.is_set():
            text = ""
            # Only time tells Esc from the start of a sequence. After that, nothing need wake us.
            patience = _POLL_SECONDS if monotonic() - last_input < ESCAPE_DELAY + 1 else None
            try:
                ready = select.select([self.fileno, self._woken], [], [], patience)[0]
                if self._woken in ready:
                    return
                if ready:
                    last_input = monotonic()
                    if not (data := os.read(self.fileno, 4096)):
                        raise EOFError
                    text = decode(data)
            except BlockingIOError:  # another reader was first
                continue
            except (EOFError, OSError):
                self._hang_up()
                return
            messages: list[Message] = []
            for character in text:
                try:
                    messages += parser.feed(character)
                except (ValueError, ArithmeticError):  # a sequence with impossible numbers
                    parser = XTermParser(self._debug)
            for message in (*messages, *parser.tick()):
                if not (isinstance(message, Key) and message.character == "\ufffd"):
                    self.process_message(message)

    def _catch_signals(self) -> None:
        for each in self._heeded:
            signal.signal(each, lambda number, frame: self._end(number))
        later = self._loop.call_soon_threadsafe
        signal.signal(signal.SIGTSTP, lambda number, frame: later(self.suspend))
        signal.signal(signal.SIGCONT, lambda number, frame: later(self._take_the_terminal_again))

    def _release_signals(self) -> None:
        """While the terminal is the shell's there is nothing to restore, so `kill %1` just ends."""
        for each in (*self._heeded, signal.SIGTSTP, signal.SIGCONT):
            signal.signal(each, signal.SIG_DFL)

    def _take_the_terminal_again(self) -> None:
        """SIGSTOP gives no warning, and the shell has since set the terminal its own way."""
        if self._drawing and not self._ending and self._wait_for_the_foreground():
            self.suspend_application_mode()
            self._resume()

    def _resume(self) -> None:
        self.resume_application_mode()
        self._app.refresh(layout=True)

    def _wait_for_the_foreground(self) -> bool:
        """The system stops a background job at this call until `fg`. False if that cannot come."""
        while not self._ending:
            try:
                termios.tcdrain(self.fileno)
            except termios.error as error:
                if error.args[0] != errno.EINTR:
                    return False
            else:
                return True
        return False

    def _in_the_foreground(self) -> bool:
        with suppress(OSError):  # it is not the terminal that controls us
            return os.tcgetpgrp(self.fileno) == os.getpgrp()
        return False

    def _hang_up(self) -> None:
        """From any thread."""
        self._loop.call_soon_threadsafe(self._end, signal.SIGHUP)

    def _end(self, number: int) -> None:
        if self._ending:
            return
        self._ending, status = True, 128 + number
        for each in (signal.SIGTTIN, signal.SIGTTOU):  # or a background job would stop on its way
            signal.signal(each, signal.SIG_IGN)
        self._loop.call_soon_threadsafe(lambda: self._app.exit(return_code=status))
        # A terminal that takes no more output would keep us from ever ending.
        deadline = threading.Timer(_SECONDS_TO_END, os._exit, [status])
        deadline.daemon = True
        deadline.start()
