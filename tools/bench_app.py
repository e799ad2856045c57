"""The app's speed on a real pseudo-terminal, beside a bare Textual app's. POSIX only."""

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

from anachrony_tui.ui.menus import menu_for
from anachrony_tui.ui.screens.moments import moments

from anachrony_tui import Game, Seat, Setup, save
from anachrony_tui.session.session import Session
from anachrony_tui.ui.table.view import View
from tools.screenshots import likely_move

BARE = """
from textual.app import App
from textual.widgets import Static
class Bare(App):
    def compose(self):
        yield Static("Quit")
    def on_key(self, event):
        self.query_one(Static).update(str(event.time), layout=False)
Bare().run()
"""
OURS = ("-m", "anachrony_tui")
QUIET = 0.04  # seconds without output, after which a repaint counts as done
KEYS = {"Enter": "\r", "down": "\x1b[B", "up": "\x1b[A"}


class Terminal:
    def __init__(self, descriptor: int, pid: int) -> None:
        self.descriptor, self.pid = descriptor, pid

    def wait_for(self, text: str) -> None:
        seen = b""
        while text.encode() not in seen:
            if not select.select([self.descriptor], [], [], 30)[0]:
                raise TimeoutError(f"the app never showed {text!r}")
            seen += os.read(self.descriptor, 1 << 20)

    def press(self, key: str, quiet: float = QUIET) -> float:
        """Milliseconds from the key to the last byte of the repaint."""
        start = last = perf_counter()
        os.write(self.descriptor, KEYS.get(key, key).encode())
        while select.select([self.descriptor], [], [], quiet if last > start else 1)[0]:
            os.read(self.descriptor, 1 << 20)
            last = perf_counter()
        return (last - start) * 1000

    def megabytes(self) -> float:
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.pid)])) / 1024


@contextmanager
def terminal(*arguments: str) -> Iterator[Terminal]:
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (48, 160))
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
                app.wait_for("Quit")
                each.append((perf_counter() - start) * 1000)
    return [median(each) for each in times]


def bare_key_time() -> float:
    with terminal("-c", BARE) as app:
        app.wait_for("Quit")
        return p95([app.press("down") for _ in range(100)])


def p95(times: list[float]) -> float:
    return quantiles(times, n=20)[-1]


def whole_game(file: Path) -> tuple[list[float], dict[int, list[float]], float]:
    """Four players with Fractures of Time, by keys: highlights, moves by Era, and memory."""
    game = Game(Setup(seats=[Seat()] * 4, modules=["fractures"], seed=3))
    save(game, file)
    session, dice = Session(game, ""), random.Random(3)
    highlights: list[float] = []
    moves: dict[int, list[float]] = {}
    with terminal(*OURS, "resume", str(file)) as app:
        app.wait_for("which Leader?")
        app.press("z", 1)
        while not game.over:
            decision, menu = game.decision, menu_for(View(session))
            keyed = [option for option in decision.options if menu.keys_for(option)]
            option = likely_move(keyed, dice)
            if len(menu.rows) > 1 and menu.cursor is not None:
                highlights += [app.press("down"), app.press("up")]
            *first, last = menu.keys_for(option)
            for key in first:
                app.press(key)
            took = app.press(last)
            moves.setdefault(game.state.era, []).append(took)
            events = game.play(option.id)
            shown = list(moments(View(session), events))
            secret = not game.over and game.decision.secret
            curtain = ["z"]
            for key in (
                curtain * bool(decision.secret and not secret)
                + ["z"] * len(shown)
                + curtain * bool(secret)
            ):
                app.press(key, 0.3)
        return highlights, moves, app.megabytes()
