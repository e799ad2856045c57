"""The rules' speed beside catanatron's. It runs alone, as a program that uses the API would."""

import json
import random
import statistics
import timeit
from time import perf_counter

import catanatron

from anachrony_tui import Game, Seat, Setup

ROUNDS = 30
CATAN_TURN_LIMIT = 1000


def our_game(seed: int) -> int:
    game, dice = Game(Setup(seats=[Seat()] * 4, seed=seed)), random.Random(seed)
    while not game.over:
        game.play(dice.choice(game.decision.options).id)
    return len(game.history)


def new_catan(seed: int) -> catanatron.Game:
    return catanatron.Game([catanatron.RandomPlayer(each) for each in catanatron.Color], seed + 1)


def catan_game(seed: int) -> int:
    game, ticks = new_catan(seed), 0
    while game.winning_color() is None and game.state.num_turns < CATAN_TURN_LIMIT:
        game.play_tick()
        ticks += 1
    return ticks


def rates() -> list[float]:
    counts, seconds = [0, 0], [0.0, 0.0]
    for round_ in range(ROUNDS):
        for index, (play, games) in enumerate([(our_game, 10), (catan_game, 3)]):
            start = perf_counter()
            counts[index] += sum(play(round_ * games + game) for game in range(games))
            seconds[index] += perf_counter() - start
    return [count / time for count, time in zip(counts, seconds, strict=True)]


def copy_times() -> list[float]:
    """Microseconds: ours at the start of a turn in Era 4, and catanatron's after 300 ticks."""
    times: list[list[float]] = [[], []]
    for seed in range(ROUNDS):
        game, dice = Game(Setup(seats=[Seat()] * 4, seed=seed)), random.Random(seed)
        while game.state.era < 4 or game.decision.prompt != "action":
            game.play(dice.choice(game.decision.options).id)
        catan = new_catan(seed)
        for _ in range(300):
            catan.play_tick()
        for each, copy in zip(times, (game.fork, catan.copy), strict=True):
            each.append(timeit.timeit(copy, number=200) / 200 * 1e6)
    return [statistics.median(each) for each in times]


if __name__ == "__main__":
    print(json.dumps([rates(), copy_times()]))
