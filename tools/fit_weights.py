"""Fits the features' weights by self-play: `make weights`.

In each game the knobs are nudged at random, one player getting the nudge and the other its
opposite. After a round, every knob moves the way that won VP (an evolution strategy). That tunes
the choice of moves itself; fitting the weights to predict the final score made a weaker player.
"""

import json
import random
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import click
import numpy as np

from anachrony_tui import Game, Seat, Setup
from anachrony_tui.ai.knobs import Knob
from anachrony_tui.ai.players import SearchPlayer
from anachrony_tui.ai.value import WEIGHTS_FILE, Weights
from anachrony_tui.game.view import SeatView
from anachrony_tui.modules.registry import AUTOMAS, FOLDER_OF, FOLDERS, MODULES, provided
from tools.starting_weights import KNOBS as BASE_KNOBS

PACKAGE = Path(__file__).parent.parent / "anachrony_tui"
FIRST_SEED = 1_000_000  # matches use seeds below this
NUDGE = 0.8  # in steps
RATE = 0.3  # steps moved for each VP that a step wins
BUDGET = 150
OF_FOLDER = {
    folder: [knob for each in provided(folder, "ai", "AI") or () for knob in each.knobs]
    for folder in FOLDERS
}
KNOBS = [*BASE_KNOBS, *(knob for knobs in OF_FOLDER.values() for knob in knobs)]
# What a duel is drawn from: modules, or an automa. A module comes once for every four free knobs.
MIXES = [
    *[()] * 8,
    *(
        (*spec.needs, id_)
        for id_, spec in MODULES.items()
        for _ in [knob for knob in OF_FOLDER[FOLDER_OF[id_]] if knob.step][::4]
    ),
    *[(id_,) for id_ in AUTOMAS] * 5,
]


def table_for(turns: np.ndarray) -> dict[str, list[float]]:
    """The weights, with each knob turned so many of its steps."""
    table: dict[str, np.ndarray] = {}
    for knob, turn in zip(KNOBS, turns, strict=True):
        for name in knob.features:
            table[name] = table.get(name, 0) + np.array(knob.shape) * (
                knob.worth + knob.step * turn
            )
    return {name: (table[name].round(2) + 0.0).tolist() for name in sorted(table)}


def play(setup: Setup, players: dict[int, SearchPlayer]) -> list[int]:
    """The final scores."""
    game = Game(setup)
    while not game.over:
        seat = game.decision.seat
        for move in players[seat](SeatView.of(game, seat), game.guess_seed):
            game.play(move)
    return [score.total for score in game.scores()]


def duel(turns: np.ndarray, seed: int) -> tuple[np.ndarray, int]:
    """A nudge, and the VP by which it beat its opposite."""
    dice = random.Random(seed)
    nudge = np.array([dice.choice((-NUDGE, NUDGE)) for _ in KNOBS])
    pair = [
        SearchPlayer(BUDGET, weights=Weights(table_for(turns + way * nudge))) for way in (1, -1)
    ]
    mix, side = dice.choice(MIXES), dice.choice("aaab")
    if mix and mix[0] in AUTOMAS:
        setup = Setup(seats=[Seat(player=mix[0]), Seat()], side=side, seed=seed)
        (its, ours), (its_again, theirs) = (play(setup, {1: each}) for each in pair)
        return nudge, (ours - its) - (theirs - its_again)
    setup = Setup(seats=[Seat()] * 2, modules=mix, side=side, seed=seed)
    ours, theirs = play(setup, dict(enumerate(pair)))
    return nudge, ours - theirs


def write(path: Path, **parts: dict[str, list]) -> None:
    def rows(part: dict[str, list]) -> str:
        return ",\n".join(f"  {json.dumps(name)}: {json.dumps(row)}" for name, row in part.items())

    text = ",\n".join(f'"{name}": {{\n{rows(part)}\n}}' for name, part in parts.items())
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"{{{text}}}\n", encoding="utf-8")


def write_all(package: Path, table: dict[str, list]) -> None:
    """Each weight goes to the folder that has its knob."""

    def rows_of(knobs: list[Knob]) -> dict[str, list]:
        return {name: row for name, row in table.items() if any(name in k.features for k in knobs)}

    write(package / "ai" / WEIGHTS_FILE, table=rows_of(BASE_KNOBS))
    for folder, knobs in OF_FOLDER.items():
        if knobs:
            write(package / "modules" / folder / WEIGHTS_FILE, table=rows_of(knobs))


@click.command()
@click.option("--rounds", default=20)
@click.option("--games", default=160, help="In each round.")
@click.option("--jobs", type=int)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default=PACKAGE,
    help="A folder to write under, if not the package.",
)
def main(rounds: int, games: int, jobs: int | None, out: Path) -> None:
    course, start = [np.zeros(len(KNOBS))], time.monotonic()
    with ProcessPoolExecutor(jobs) as pool:
        for round_ in range(rounds):
            seeds = range(FIRST_SEED + round_ * games, FIRST_SEED + (round_ + 1) * games)
            nudges, margins = zip(*pool.map(partial(duel, course[-1]), seeds), strict=True)
            slopes = np.array(nudges).T @ (margins - np.mean(margins)) / (2 * games * NUDGE**2)
            course.append(course[-1] + RATE * slopes)
            # Each round's step is noisy, and the mean of the latest third is less so.
            settled = np.mean(course[2 * len(course) // 3 :], axis=0)
            write_all(out, table_for(settled))
            print(f"round {round_ + 1} after {time.monotonic() - start:.0f} s", flush=True)


if __name__ == "__main__":
    main()
