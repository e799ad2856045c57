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
from anachrony_tui.ai.outlook import Age
from anachrony_tui.ai.players import SearchPlayer, as_seen
from anachrony_tui.ai.value import Weights
from tools.starting_weights import KNOBS

WEIGHTS = Path(__file__).parent.parent / "anachrony_tui/ai/weights.json"
FIRST_SEED = 1_000_000  # matches use seeds below this
NUDGE = 0.8  # in steps
RATE = 0.3  # steps moved for each VP that a step wins
BUDGET = 150
MIXES = (
    *[()] * 8,
    *[("fractures",)] * 2,
    ("fractures", "variable-anomalies", "pioneers"),
    ("doomsday", "guardians"),
    *[("chronobot",), ("chronobot-revised",)] * 5,
)


def table_for(turns: np.ndarray) -> dict[str, list[float]]:
    """The weights, with each knob turned so many of its steps."""
    table: dict[str, np.ndarray] = {}
    for knob, ctx in zip(KNOBS, turns, strict=True):
        for name in knob.features:
            table[name] = table.get(name, 0) + np.array(knob.shape) * (knob.worth + knob.step * ctx)
    return {name: (table[name].round(2) + 0.0).tolist() for name in sorted(table)}


def play(setup: Setup, players: dict[int, SearchPlayer], samples: list) -> list[int]:
    """The final scores. `samples` gets (solo, Age, worth, result) for each Action."""
    game, seen = Game(setup), []
    while not game.over:
        seat = game.decision.seat
        if game.decision.prompt == "action":
            judge = players[seat].judge(game)
            seen.append((seat, judge.age, judge.weights.worth(*judge.figures(game.state))))
        for move in players[seat](as_seen(game)):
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
    if mix and mix[0].startswith("chronobot"):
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
    path.write_text(f"{{{text}}}\n", encoding="utf-8")


@click.command()
@click.option("--rounds", default=20)
@click.option("--games", default=160, help="In each round.")
@click.option("--jobs", type=int)
@click.option("--out", type=click.Path(path_type=Path), default=WEIGHTS)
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
            write(out, table=table_for(settled), forecasts=forecasts(np.vstack(recent)))
            score, lead = (recent[-1][recent[-1][:, 0] == solo, 3].mean() for solo in (0, 1))
            took = time.monotonic() - start
            print(
                f"{round_ + 1}: score {score:.1f}, solo lead {lead:.1f}, {took:.0f} s", flush=True
            )


if __name__ == "__main__":
    main()
