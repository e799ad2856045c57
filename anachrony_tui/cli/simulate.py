"""What `anachrony simulate` does."""

import json
import multiprocessing
import os
import signal
import sys
import threading
import warnings
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from itertools import cycle
from multiprocessing.connection import wait
from statistics import fmean
from typing import NamedTuple

import click

from anachrony_tui.ai.players import take_turn
from anachrony_tui.game.game import Game
from anachrony_tui.game.setup import HUMAN, PLAYERS, Setup
from anachrony_tui.printed import Printed
from anachrony_tui.storage.files import cause_of
from anachrony_tui.storage.printed import printed_in_force

SEATS = [player for player in PLAYERS if player != HUMAN]


class Result(NamedTuple):
    """How one simulated game ended."""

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
    jobs = len(seeds[: min(jobs, os.cpu_count() or 1)])
    if jobs == 1:
        yield from map(one, seeds)
        return
    # Not a Pool, which waits for ever on a worker that has died.
    with ExitStack() as stack:
        pipes = [stack.enter_context(_worker(one, seeds[n::jobs])) for n in range(jobs)]
        for seed, receive in zip(seeds, cycle(pipes)):
            try:
                result = receive()
            except (EOFError, OSError) as error:
                raise ChildProcessError(
                    f"a worker process died, so the games from seed {seed} on were not played"
                ) from error
            yield result


@contextmanager
def _worker(one: Callable[[int], Result], seeds: range) -> Iterator[Callable[[], Result]]:
    # Spawned, not forked: a forked worker would hold open the pipe that tells of our end.
    context = multiprocessing.get_context("spawn")
    # Ctrl+C is ours to handle. The worker inherits this, so it holds while that starts, too.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        ours, theirs = context.Pipe(duplex=False)
        process = context.Process(target=_work, args=(one, seeds, theirs.send), daemon=True)
        with theirs:
            process.start()
    except OSError as error:
        raise ChildProcessError(f"cannot start a worker process: {cause_of(error)}") from error
    finally:
        signal.signal(signal.SIGINT, handler)

    def receive() -> Result:
        # On Windows the pipe stays open if the worker dies before it has taken up its end.
        wait([ours, process.sentinel])
        if not ours.poll():
            raise EOFError
        result: Result = ours.recv()
        return result

    try:
        yield receive
    finally:
        process.kill()
        process.join()
        ours.close()


def _work(one: Callable[[int], Result], seeds: range, send: Callable[[Result], None]) -> None:
    def end_with_the_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not hand it down
    threading.Thread(target=end_with_the_parent, daemon=True).start()
    with suppress(BrokenPipeError):  # the parent has just ended
        for seed in seeds:
            send(one(seed))
