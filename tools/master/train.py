"""Trains the master's networks by self-play: `make train`. Stop it at will; it goes on from there.

Each round plays some games with the latest networks, and fits them again to the recent rounds.
They replace the shipped ones only if they then win a duel with those.
"""

import gc
import io
import pickle
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from statistics import fmean, stdev

import click
import numpy as np

from anachrony_tui import ai
from anachrony_tui.ai.network import NETWORK_FILE, Layer, Network
from anachrony_tui.ai.search import COLLECT_AFTER
from tools.master import policy, value
from tools.master.descent import BIAS
from tools.master.self_play import Course, play, setup_for

SHIPPED = Path(ai.__file__).with_name(NETWORK_FILE)
FIRST_SEED, DUEL_SEEDS = 2_000_000, 1_000_000  # matches use seeds below both
HIDDEN, POLICY_HIDDEN = 96, 48
VALUE_ROUNDS, POLICY_ROUNDS = 40, 6  # the latest ones, to which each is fitted


def untrained() -> Network:
    dice = np.random.default_rng(0)
    return Network(
        value=Layer([BIAS], np.zeros((1, value.AGES + HIDDEN))),
        outputs=dice.normal(0, 0.05, HIDDEN) * np.ones((value.AGES, 1)),
        policy=Layer([BIAS], np.zeros((1, POLICY_HIDDEN))),
        answers=Layer([], np.zeros((0, 1 + POLICY_HIDDEN))),
        trust=0,
    )


def packed(network: Network) -> bytes:
    network.write(file := io.BytesIO())
    return file.getvalue()


@lru_cache(maxsize=2)
def unpacked(data: bytes) -> Network:
    return Network.read(io.BytesIO(data))


def explored(network: bytes, seed: int) -> list[Course]:
    return [*play(setup_for(seed), [unpacked(network)] * 4, explore=True).values()]


def begun(pool: Executor, network: Network, number: int, games: int) -> Iterator[list[Course]]:
    """The games of a round."""
    first = FIRST_SEED + number * 10_000
    return pool.map(partial(explored, packed(network)), range(first, first + games), chunksize=10)


def margin(ours: bytes, theirs: bytes, seed: int) -> float:
    """The VP by which ours does better in one seat of one deal, each against the other."""
    setup, pair = setup_for(seed), [unpacked(ours), unpacked(theirs)]
    seat = len(setup.seats) - 1
    first, second = (
        play(setup, [*[other] * seat, own], explore=False)[seat].lead
        for own, other in (pair, pair[::-1])
    )
    return (first - second) / (1 if setup.seats[0].automa else 2)


def duel(pool: Executor, ours: bytes, theirs: bytes, seeds: range) -> tuple[float, float]:
    """The mean margin, and its standard error."""
    margins = list(pool.map(partial(margin, ours, theirs), seeds, chunksize=10))
    return fmean(margins), stdev(margins) / len(margins) ** 0.5


def kept_rounds(folder: Path) -> Iterator[tuple[value.Positions, policy.Searches]]:
    for file in sorted(folder.glob("round-*.pickle")):
        yield pickle.loads(file.read_bytes())


def replace_file(path: Path, data: bytes) -> None:
    draft = path.with_suffix(".tmp")
    draft.write_bytes(data)
    draft.replace(path)


def refitted(
    network: Network, rounds: Sequence[tuple[value.Positions, policy.Searches]], seed: int
) -> Network:
    positions, searches = zip(*rounds, strict=True)
    # While there are few rounds, each is gone over more often.
    network = value.fit(network, positions, max(2, 8 - len(rounds)), seed)
    return policy.fit(network, searches[-POLICY_ROUNDS:], max(2, 8 - len(rounds)), seed)


@click.command()
@click.option("--folder", type=click.Path(path_type=Path), default="build/training")
@click.option("--rounds", default=100)
@click.option("--games", default=500, help="In each round.")
@click.option("--trust", default=0.6, help="The share of its correction that it plays by.")
@click.option("--duel-every", default=10, help="Rounds.")
@click.option("--pairs", default=300, help="Of games, in a duel.")
@click.option("--jobs", type=int)
def main(
    folder: Path, rounds: int, games: int, trust: float, duel_every: int, pairs: int, jobs: int
) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    latest = folder / NETWORK_FILE
    source = next((file for file in (latest, SHIPPED) if file.exists()), None)
    network = replace(unpacked(source.read_bytes()) if source else untrained(), trust=trust)
    done = max((int(file.stem[-4:]) for file in folder.glob("round-*.pickle")), default=0)
    with ProcessPoolExecutor(jobs, initializer=gc.set_threshold, initargs=(COLLECT_AFTER,)) as pool:
        kept = list(kept_rounds(folder))
        last, coming = done + rounds, begun(pool, network, done + 1, games)
        for number in range(done + 1, last + 1):
            start, played = time.monotonic(), list(coming)
            # Fitting takes one core, so the others go on with the networks as they are.
            coming = begun(pool, network, number + 1, games * (number < last))
            courses = [course for game in played for course in game]
            positions, took = value.Positions.of(courses), time.monotonic() - start
            missed = value.error(network, positions)
            kept = [*kept[1 - VALUE_ROUNDS :], (positions, policy.Searches.of(courses))]
            network = refitted(network, kept, number)
            replace_file(folder / f"round-{number:04}.pickle", pickle.dumps(kept[-1]))
            (folder / f"round-{number - VALUE_ROUNDS:04}.pickle").unlink(missing_ok=True)
            replace_file(latest, packed(network))
            score = fmean(course.score for game in played if game[1:] for course in game)
            lead = fmean(game[0].lead for game in played if not game[1:])
            print(
                f"{number}: score {score:.1f}, solo lead {lead:.1f}, error {missed:.2f} VP;",
                f"played in {took:.0f} s, fitted in {time.monotonic() - start - took:.0f} s",
                flush=True,
            )
            if number % duel_every == 0:
                promote(pool, packed(network), range(DUEL_SEEDS + number * 1000, 2**31)[:pairs])


def promote(pool: Executor, network: bytes, seeds: range) -> None:
    shipped = SHIPPED.read_bytes() if SHIPPED.exists() else packed(untrained())
    mean, error = duel(pool, network, shipped, seeds)
    print(f"against the shipped networks: {mean:+.1f} VP, give or take {error:.1f}", flush=True)
    if mean > error:
        replace_file(SHIPPED, network)


if __name__ == "__main__":
    main()
