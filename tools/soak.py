"""Plays many random games under the invariants of the tests: `make soak GAMES=10000`."""

import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import click

from tests.invariants import check_game, to_reach, varied_game


def checked(seed: int) -> set[str]:
    with tempfile.TemporaryDirectory() as folder:
        try:
            return check_game(seed, Path(folder))
        except Exception as error:
            error.add_note(f"in the game with seed {seed}")
            raise


@click.command()
@click.option("--games", default=1000)
@click.option("--jobs", type=int)
def main(games: int, jobs: int | None) -> None:
    start = time.monotonic()
    with ProcessPoolExecutor(jobs) as pool:
        reached = set().union(*pool.map(checked, range(games), chunksize=10))
    wanted = to_reach(varied_game(0).rules)
    missed = sorted(wanted - reached)
    print(f"{games} games in {time.monotonic() - start:.0f} s, with no failure")
    print(f"reached {len(wanted) - len(missed)} of {len(wanted)} components", *missed)
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
