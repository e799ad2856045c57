"""Plays many random games under the invariants of the tests: `make soak GAMES=10000`."""

import random
import sys
import tempfile
import time
import warnings
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import click

from tests.invariants import KINDS, check_game, to_reach, varied_game
from tests.secrets import check_secrets

# That check is the slower. A prime, so that it meets every set-up that the seeds cycle through.
_SECRETS_EVERY = 13


def checked(kind: str, seed: int) -> set[str]:
    warnings.filterwarnings("ignore", "the rulebook advises")
    with tempfile.TemporaryDirectory() as folder:
        try:
            if seed % _SECRETS_EVERY == 0:
                check_secrets(varied_game(seed, kind), random.Random(seed))
            return check_game(seed, Path(folder), kind)
        except Exception as error:
            error.add_note(f"in the game with seed {seed}")
            raise


@click.command()
@click.option("--games", default=1000)
@click.option("--jobs", type=int)
@click.option("--kind", type=click.Choice(KINDS), default=KINDS[0])
def main(games: int, kind: str, jobs: int | None) -> None:
    start = time.monotonic()
    with ProcessPoolExecutor(jobs) as pool:
        reached = set().union(*pool.map(partial(checked, kind), range(games), chunksize=10))
    wanted = to_reach(kind)
    missed = sorted(wanted - reached)
    print(f"{games} games in {time.monotonic() - start:.0f} s, with no failure")
    print(f"reached {len(wanted) - len(missed)} of {len(wanted)} components", *missed)
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
