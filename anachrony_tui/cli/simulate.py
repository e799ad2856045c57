"""What `anachrony simulate` does."""

import json
import multiprocessing
import os
import signal
import sys
import threading
import warnings
from collections.abc import Generator
from contextlib import closing
from functools import partial
from statistics import fmean
from typing import NamedTuple

import click

from anachrony_tui.ai.players import take_turn
from anachrony_tui.game.game import Game
from anachrony_tui.game.setup import HUMAN, PLAYERS, Setup
from anachrony_tui.printed import Printed
from anachrony_tui.storage.printed import printed_in_force

SEATS = [player for player in PLAYERS if player != HUMAN]


class Result(NamedTuple):
    seed: int
    seats: list[str]
    paths: list[str | None]
    scores: list[int]
    winners: list[int]
    moves: int


def play_out(setup: Setup, printed: Printed, seed: int) -> Result:
    with warnings.catch_warnings(action="ignore", category=UserWarning):  # the command has said it
        game = Game(setup.model_copy(update={"seed": seed}), printed=printed)
    seats = game.setup.seats
    while not game.over:
        take_turn(game)
    players, paths = [seat.player for seat in seats], [seat.path for seat in seats]
    totals = [score.total for score in game.scores()]
    return Result(seed, players, paths, totals, game.winners, len(game.moves))


def run(setup: Setup, games: int, jobs: int, *, as_json: bool) -> None:
    first = setup.completed().seed or 0
    with closing(_results(setup, range(first, first + games), jobs)) as results:
        if as_json:
            for result in results:
                click.echo(json.dumps(result._asdict()))
            return
        hidden = not sys.stderr.isatty()
        with click.progressbar(results, games, "Playing", hidden=hidden, file=sys.stderr) as bar:
            played = list(bar)
    click.echo(f"{games} game{'s' * (games != 1)} from seed {first}")
    click.echo(f"{'seat':<6}{'player':<20}{'wins':>7}{'mean VP':>9}")
    for index, seat in enumerate(setup.seats):
        wins = fmean((index in each.winners) / len(each.winners) for each in played)
        score = fmean(each.scores[index] for each in played)
        click.echo(f"{index:<6}{seat.player:<20}{wins:>7.1%}{score:>9.1f}")


def _results(setup: Setup, seeds: range, jobs: int) -> Generator[Result, None, None]:
    one = partial(play_out, setup, printed_in_force())
    jobs = min(jobs, len(seeds), os.cpu_count() or 1)
    if jobs == 1:
        yield from map(one, seeds)
        return
    # Spawned, not forked: a forked worker would hold open the pipe that tells of our end.
    with multiprocessing.get_context("spawn").Pool(jobs, _end_with_the_parent) as pool:
        yield from pool.imap(one, seeds)


def _end_with_the_parent() -> None:
    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle
    threading.Thread(target=watch, daemon=True).start()
