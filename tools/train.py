"""Fits the computer players' weights by self-play: `make train`.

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
from anachrony_tui.ai.outlook import Age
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


def play(setup: Setup, players: dict[int, SearchPlayer], samples: list) -> list[int]:
    """The final scores. `samples` gets (solo, Age, worth, result) for each Action."""
    game, seen = Game(setup), []
    while not game.over:
        seat = game.decision.seat
        if game.decision.prompt == "action":
            judge = players[seat].judge(game)
            seen.append((seat, judge.age, judge.weights.worth(*judge.figures(game.state))))
        for move in players[seat](SeatView.of(game, seat), game.guess_seed):
            game.play(move)
    totals, solo = [score.total for score in game.scores()], len(players) == 1
    samples += [(solo, age, worth, totals[seat] - totals[0] * solo) for seat, age, worth in seen]
    return totals


def duel(turns: np.ndarray, seed: int) -> tuple[np.ndarray, int, list]:
    """A nudge, the VP by which it beat its opposite, and samples for the forecasts."""
    dice, samples = random.Random(seed), []
    nudge = np.array([dice.choice((-NUDGE, NUDGE)) for _ in KNOBS])
    pair = [
        SearchPlayer(BUDGET, weights=Weights(table_for(turns + way * nudge))) for way in (1, -1)
    ]
    mix, side = dice.choice(MIXES), dice.choice("aaab")
    if mix and mix[0] in AUTOMAS:
        setup = Setup(seats=[Seat(player=mix[0]), Seat()], side=side, seed=seed)
        (its, ours), (its_again, theirs) = (play(setup, {1: each}, samples) for each in pair)
        return nudge, (ours - its) - (theirs - its_again), samples
    setup = Setup(seats=[Seat()] * 2, modules=mix, side=side, seed=seed)
    ours, theirs = play(setup, dict(enumerate(pair)), samples)
    return nudge, ours - theirs, samples


def forecasts(samples: np.ndarray) -> dict[str, list[list[float]]]:
    def line(solo: bool, age: Age) -> list[float]:
        _, _, worths, results = samples[(samples[:, 0] == solo) & (samples[:, 1] == age)].T
        return np.polyfit(worths, results, 1).round(2).tolist() if len(worths) > 20 else [1, 0]

    return {"players": [line(False, age) for age in Age], "solo": [line(True, age) for age in Age]}


def write(path: Path, **parts: dict[str, list]) -> None:
    def rows(part: dict[str, list]) -> str:
        return ",\n".join(f"  {json.dumps(name)}: {json.dumps(row)}" for name, row in part.items())

    text = ",\n".join(f'"{name}": {{\n{rows(part)}\n}}' for name, part in parts.items())
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"{{{text}}}\n", encoding="utf-8")


def write_all(package: Path, table: dict[str, list], lines: dict[str, list]) -> None:
    """Each weight goes to the folder that has its knob."""

    def rows_of(knobs: list[Knob]) -> dict[str, list]:
        return {name: row for name, row in table.items() if any(name in k.features for k in knobs)}

    write(package / "ai" / WEIGHTS_FILE, table=rows_of(BASE_KNOBS), forecasts=lines)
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
    course, recent, start = [np.zeros(len(KNOBS))], [], time.monotonic()
    with ProcessPoolExecutor(jobs) as pool:
        for round_ in range(rounds):
            seeds = range(FIRST_SEED + round_ * games, FIRST_SEED + (round_ + 1) * games)
            nudges, margins, seen = zip(*pool.map(partial(duel, course[-1]), seeds), strict=True)
            slopes = np.array(nudges).T @ (margins - np.mean(margins)) / (2 * games * NUDGE**2)
            course.append(course[-1] + RATE * slopes)
            recent = [*recent[-2:], np.array([sample for game in seen for sample in game])]
            # Each round's step is noisy, and the mean of the latest third is less so.
            settled = np.mean(course[2 * len(course) // 3 :], axis=0)
            write_all(out, table_for(settled), forecasts(np.vstack(recent)))
            score, lead = (recent[-1][recent[-1][:, 0] == solo, 3].mean() for solo in (0, 1))
            took = time.monotonic() - start
            print(
                f"{round_ + 1}: score {score:.1f}, solo lead {lead:.1f}, {took:.0f} s", flush=True
            )


if __name__ == "__main__":
    main()
