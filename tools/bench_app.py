"""The app's speed on a real pseudo-terminal, beside a bare Textual app's. Linux only."""

import os
import pty
import random
import select
import subprocess
import sys
import termios
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter
from typing import NamedTuple

from anachrony_tui import Game, Seat, Setup, load, save
from anachrony_tui.session.session import Session
from anachrony_tui.ui.table import keys
from anachrony_tui.ui.table.phase_menus import menu_for
from anachrony_tui.ui.table.view import View
from tools.likely_play import likely_move, played

BARE = """
from textual.app import App
from textual.widgets import Static
class Bare(App):
    def compose(self):
        yield Static("quit")
    def on_key(self, event):
        self.query_one(Static).update(str(event.time), layout=False)
Bare().run()
"""
OURS = ("-m", "anachrony_tui")
QUIET = 0.04  # seconds without output, after which a repaint counts as done
FADED = 5  # seconds, after which a glow or a roll has left the table
COLUMNS, LINES = 180, 48
SETUP = Setup(seats=[Seat()] * 4, modules=["fractures"], seed=3)
ARROWS = {"down": "\x1b[B", "right": "\x1b[C", "up": "\x1b[A", "left": "\x1b[D"}
KEYS = {"Enter": "\r", **ARROWS}


class Terminal:
    def __init__(self, descriptor: int, pid: int) -> None:
        self.descriptor, self.pid = descriptor, pid

    def wait_for(self, text: str) -> None:
        seen = b""
        while text.encode() not in seen:
            if not select.select([self.descriptor], [], [], 30)[0]:
                raise TimeoutError(f"the app never showed {text!r}")
            seen += os.read(self.descriptor, 1 << 20)

    def press(self, key: str, patience: float = 10) -> float | None:
        """Milliseconds from the key to the last byte of the repaint, if there is one."""
        start = perf_counter()
        os.write(self.descriptor, KEYS.get(key, key).encode())
        last = self.drain(patience, QUIET)
        return None if last is None else (last - start) * 1000

    def answer(self, key: str) -> float:
        """As `press`, for a key that must change the screen."""
        if (took := self.press(key)) is None:
            raise TimeoutError(f"the key {key!r} drew nothing")
        return took

    def drain(self, patience: float, quiet: float) -> float | None:
        """Read until the app has been quiet for so many seconds. The result is when it stopped."""
        last = None
        while True:
            if select.select([self.descriptor], [], [], quiet if last else patience)[0]:
                os.read(self.descriptor, 1 << 20)
                last = perf_counter()
            elif not self.is_busy():  # or the slowest repaints would be the ones to go uncounted
                return last

    def is_busy(self) -> bool:
        """Whether its main thread is running, or waits for a processor or the disk."""
        return Path(f"/proc/{self.pid}/stat").read_bytes().rpartition(b")")[2].split()[0] in b"RD"

    def processor_seconds(self) -> float:
        threads = Path(f"/proc/{self.pid}/task").glob("*/schedstat")
        return sum(int(each.read_bytes().split()[0]) for each in threads) / 1e9

    def idle_cost(self, seconds: float = 10) -> float:
        """Milliseconds of processor time a minute, once what the last key began has faded."""
        self.drain(FADED, FADED)
        before, end = self.processor_seconds(), perf_counter() + seconds
        while perf_counter() < end:
            self.drain(1, QUIET)
        return (self.processor_seconds() - before) * 60_000 / seconds

    def megabytes(self) -> float:
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.pid)])) / 1024


@contextmanager
def terminal(*arguments: str) -> Iterator[Terminal]:
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (LINES, COLUMNS))
    environment = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES", "NO_COLOR")}
    environment |= {"TERM": "xterm-256color", "COLORTERM": "truecolor", "PYTHONUTF8": "1"}
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    with subprocess.Popen([sys.executable, *arguments], env=environment, **streams) as process:
        try:
            yield Terminal(ours, process.pid)
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)


def start_times(runs: int = 11) -> list[float]:
    times: list[list[float]] = [[], []]
    for _ in range(runs):
        for each, program in zip(times, (OURS, ("-c", BARE)), strict=True):
            start = perf_counter()
            with terminal(*program) as app:
                app.wait_for("quit")
                each.append((perf_counter() - start) * 1000)
    return [median(each) for each in times]


def bare_key_time() -> float:
    with terminal("-c", BARE) as app:
        app.wait_for("quit")
        return p95([app.answer("down") for _ in range(100)])


def p95(times: list[float]) -> float:
    return quantiles(times, n=20)[-1]


def idle_costs(file: Path) -> tuple[float, float]:
    """Of a table in mid-game that has just had a move, and of the bare app."""
    game = played(SETUP, lambda game: game.state.era == 3 and game.decision.prompt == "action")
    save(game, file)
    with terminal(*OURS, "resume", str(file)) as app:
        app.wait_for("Construct")
        app.drain(1, 1)
        app.answer(keys.OWN_BOARD["pass"])
        ours = app.idle_cost()
    with terminal("-c", BARE) as app:
        app.wait_for("quit")
        return ours, app.idle_cost()


class KeyTimes(NamedTuple):
    highlights: list[float]
    moves: dict[int, list[float]]  # by Era
    megabytes: float


def whole_game(file: Path) -> KeyTimes:
    """Plays by keys. A session of our own follows the app's, to know what it is asking."""
    game = Game(SETUP)
    save(game, file)
    session, dice = Session(game, automatic=True), random.Random(3)
    session.play()
    highlights: list[float] = []
    moves: dict[int, list[float]] = {}
    with terminal(*OURS, "resume", str(file)) as app:
        app.wait_for("Leader")
        app.drain(1, 1)
        while menu := menu_for(View(session)):
            # Left and right would change how a Power up is paid.
            for arrow in ARROWS if menu.lettered else ("down", "up"):
                if took := app.press(arrow, 0.1):  # at an edge the highlight stays where it is
                    highlights.append(took)
            option = likely_move([o for o in game.decision.options if menu.keys_for(o)], dice)
            *first, last = menu.keys_for(option)
            for key in first:
                app.answer(key)
            moves.setdefault(game.state.era, []).append(app.answer(last))
            session.play(option.id)
            if session.next_curtain():
                app.drain(0.2, 0.2)
                app.answer(keys.CURTAIN)
        megabytes = app.megabytes()
    if not game.over or load(file).moves != game.moves:
        raise RuntimeError("the app did not save the game that its keys were meant to play")
    return KeyTimes(highlights, moves, megabytes)
