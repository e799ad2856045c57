"""Fits the computer players' weights by self-play: `make train`.

Each round plays seeded games with the weights so far, and then solves for the weights under which
a position is worth what follows from it (least-squares TD). Now and then a player tries a worse
turn or is handed or docked some goods, so that the fit sees what causes what.
"""

import json
import random
import time
import warnings
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from statistics import fmean

import click
import numpy as np

from anachrony_tui import Game, Seat, Setup
from anachrony_tui.ai.features import SCORE, TILE
from anachrony_tui.ai.modules.solo import BOT_SCORE
from anachrony_tui.ai.outlook import Age
from anachrony_tui.ai.players import Thinker, moves_of
from anachrony_tui.ai.search import Search
from anachrony_tui.ai.value import Weights
from anachrony_tui.game.history import Origin
from anachrony_tui.game.trial import Trial
from tools.starting_weights import STARTING_WEIGHTS

WEIGHTS = Path(__file__).parent.parent / "anachrony_tui/ai/weights.json"
FIRST_SEED = 1_000_000  # matches use seeds below this
LAMBDA = 0.7
MEMORY = 0.85  # how much the games of each earlier round still count
WHIM = 0.5
# How firmly each kind of shift is held to nothing. Those of "game:" features are free.
STIFFNESS = {"level": 200.0, "slope": 400.0, "age": 900.0, "tile": 1000.0}
SLOPES = (1.0, 0.7, 0.35, 0.0, -0.45, -0.75, -1.0)
GIFTS = ("water", "water", "core", "titanium", "uranium", "gold", "neutronium", "paradox")
GIFTS += ("scientist", "engineer", "administrator", "genius", "tired-engineer", "tired-scientist")
GIFTS += ("flux", "operator", "circle-warfare", "triangle-society", "square-genetics")
MIXES = (
    *[()] * 8,
    *[("fractures",)] * 3,
    ("fractures", "variable-anomalies"),
    ("doomsday", "guardians"),
    ("pioneers",),
    *[("chronobot",), ("chronobot-revised",)] * 5,
)


def setup_for(seed: int) -> Setup:
    dice = random.Random(seed)
    mix, side = dice.choice(MIXES), dice.choice("aab")
    if mix and mix[0].startswith("chronobot"):
        return Setup(seats=[Seat(player=mix[0]), Seat()], side=side, seed=seed)
    return Setup(
        seats=[Seat()] * dice.choice((2, 2, 2, 2, 2, 2, 3, 4)), modules=mix, side=side, seed=seed
    )


def jolted(game: Game, dice: random.Random) -> Game:
    state = game.state.clone()
    stock = state.players[game.decision.seat].stock
    for good in dice.sample([good for good in GIFTS if good in stock], 2):
        change = dice.choice((-1, 1)) * (2 if good == "water" else 1)
        stock[good] = max(0, min(stock[good] + change, 2 if good == "paradox" else 99))
    return Game.resume(game.setup, game.printed, Origin(state), {})


def self_play(table: dict[str, list[float]], seed: int) -> list[tuple[list, int, bool]]:
    """For each seat, its turns as (best position, chosen one), its result, and whether solo."""
    warnings.simplefilter("ignore")
    game, dice = Game(setup_for(seed)), random.Random(seed)
    thinker = Thinker(250, weights=Weights(table))
    turns: dict[int, list] = {}
    while not game.over:
        if game.decision.prompt == "action" and dice.random() < 0.06:
            turns.setdefault(game.decision.seat, []).append(None)
            game = jolted(game, dice)
        seat, judge = game.decision.seat, thinker.judge(game)
        # Guesses of its own, or it would see the real rolls coming.
        seen = Trial.of(game.fork(seat=seat, seed=dice.getrandbits(50)))
        lines = Search(judge, seat, thinker.budget).lines(seen)
        spread = 9 if game.decision.prompt == "leader" else WHIM * (dice.random() < 0.3)
        line = max(lines, key=lambda line: line.value + dice.gauss(0, spread))
        chosen = judge.figures(line.state)
        best = chosen if line is lines[0] else judge.figures(lines[0].state)
        turns.setdefault(seat, []).append((best, chosen))
        for move in moves_of(game, line):
            game.play(move)
    totals = [score.total for score in game.scores()]
    level = totals[0] if game.setup.seats[0].is_chronobot else 0
    return [(own, totals[seat] - level, bool(level)) for seat, own in turns.items()]


class Fit:
    """Each weight is its starting value, shifted for all Ages, along them, and for its own."""

    SIZE = 1700

    def __init__(self) -> None:
        self.columns: dict[tuple[str, str], int] = {}
        self.start = Weights(STARTING_WEIGHTS)
        self.a, self.b = np.zeros((self.SIZE, self.SIZE)), np.zeros(self.SIZE)

    def add(self, turns: list, score: int) -> None:
        jolts = {n - turns[:n].count(None) for n, turn in enumerate(turns) if turn is None}
        turns = [turn for turn in turns if turn]
        best, chosen = (self._matrix([turn[side] for turn in turns]) for side in (0, 1))
        used = np.flatnonzero(np.abs(best).sum(0) + np.abs(chosen).sum(0))
        best, chosen = best[:, used], chosen[:, used]
        after = np.vstack([best[1:], np.zeros(len(used))])
        worth = [self.start.worth(*turn[0]) for turn in turns[1:]] + [score]
        errors = np.array(worth) - [self.start.worth(*turn[1]) for turn in turns]
        traces = chosen.copy()
        for row in range(1, len(turns)):
            traces[row] += LAMBDA * traces[row - 1]
        # What a jolt changes is nobody's doing.
        traces[[n - 1 for n in jolts if n]] = 0
        self.a[np.ix_(used, used)] += traces.T @ (chosen - after)
        self.b[used] += traces.T @ errors

    def solve(self) -> dict[str, list[float]]:
        size = len(self.columns)
        stiffness = [
            0.5 if name.startswith("game:") else STIFFNESS.get(part, STIFFNESS["age"])
            for name, part in self.columns
        ]
        shifts = np.linalg.solve(self.a[:size, :size] + np.diag(stiffness), self.b[:size])
        table = {name: list(row) for name, row in STARTING_WEIGHTS.items()}
        for (name, part), shift in zip(self.columns, shifts.tolist(), strict=True):
            row = table.setdefault(name, [0.0] * (1 if part == "tile" else len(Age)))
            for age in range(min(len(row), Age.DONE)):
                row[age] += shift * dict(_parts(name, age)).get(part, 0)
        return {name: [round(each, 2) for each in table[name]] for name in sorted(table)}

    def _matrix(self, positions: list) -> np.ndarray:
        rows = np.zeros((len(positions), self.SIZE))
        for row, (figures, age) in zip(rows, positions, strict=True):
            for name, figure in figures.items():
                # Once a seat is done its score is known, so nothing is fitted for that Age.
                if figure and name not in (SCORE, BOT_SCORE) and age != Age.DONE:
                    for part, share in _parts(name, age):
                        row[self.columns.setdefault((name, part), len(self.columns))] = (
                            figure * share
                        )
        return rows


@cache
def _parts(name: str, age: int) -> list[tuple[str, float]]:
    if name.startswith(TILE):
        return [("tile", 1)]
    return [("level", 1), ("slope", SLOPES[age]), (Age(age).name, 1)]


def write(table: dict[str, list[float]], path: Path) -> None:
    rows = ",\n".join(f"  {json.dumps(name)}: {json.dumps(row)}" for name, row in table.items())
    ages = json.dumps([age.name.lower() for age in Age])
    path.write_text(f'{{"ages": {ages},\n "weights": {{\n{rows}\n}}}}\n', encoding="utf-8")


@click.command()
@click.option("--rounds", default=14)
@click.option("--games", default=220, help="In each round.")
@click.option("--jobs", type=int)
@click.option("--out", type=click.Path(path_type=Path), default=WEIGHTS)
def main(rounds: int, games: int, jobs: int | None, out: Path) -> None:
    fit, table, start = Fit(), STARTING_WEIGHTS, time.monotonic()
    with ProcessPoolExecutor(jobs) as pool:
        for round_ in range(rounds):
            seeds = range(FIRST_SEED + round_ * games, FIRST_SEED + (round_ + 1) * games)
            fit.a *= MEMORY
            fit.b *= MEMORY
            results: tuple[list[int], list[int]] = ([], [])
            for seats in pool.map(partial(self_play, table), seeds):
                for turns, result, solo in seats:
                    fit.add(turns, result)
                    results[solo].append(result)
            table = fit.solve()
            write(table, out)
            score, lead = (fmean(each or [0]) for each in results)
            seconds = time.monotonic() - start
            print(
                f"{round_ + 1}: score {score:.1f}, solo lead {lead:.1f}, {seconds:.0f} s",
                flush=True,
            )


if __name__ == "__main__":
    main()
