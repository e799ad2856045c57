"""Plays the computer players against each other and the automas: `make matches`."""

import gc
import json
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import permutations
from math import sqrt
from pathlib import Path
from statistics import fmean, quantiles
from time import process_time
from typing import NamedTuple

import click

from anachrony_tui import Game, Seat, Setup
from anachrony_tui.ai.players import take_turn
from anachrony_tui.ai.search import COLLECT_AFTER
from anachrony_tui.game.setup import leaders_with
from anachrony_tui.modules.registry import AUTOMAS, MODULES
from anachrony_tui.rules.events import Evacuated, RepaidWarp, Warped
from anachrony_tui.rules.vocabulary import Line
from anachrony_tui.storage.writing import write_text

# The player, its opponents, the modules and the games.
MATCHES = {
    "easy": ("easy", ["greedy"], (), 200),
    "normal": ("normal", ["easy"], (), 200),
    "hard": ("hard", ["normal"], (), 100),
    "fractures": ("hard", ["normal"], ("fractures",), 100),
    "chronobot": ("hard", ["chronobot"], (), 100),
    "revised": ("hard", ["chronobot-revised"], (), 100),
    "master": ("master", ["hard"], (), 200),
    "master-fractures": ("master", ["hard"], ("fractures",), 100),
    "master-four": ("master", ["hard"] * 3, (), 60),
    "master-revised": ("master", ["chronobot-revised"], (), 100),
    "master-chronossus": ("master", ["chronossus"], (), 100),
    **{
        "+".join([automa.id, *sorted(mix)]): ("normal", [automa.id], tuple(sorted(mix)), 30)
        for automa in AUTOMAS.values()
        for mix in automa.mixes
        if mix <= MODULES.keys()
    },
}


class Outcome(NamedTuple):
    path: str
    won: float
    score: int
    against: int  # the best of the others
    seconds: list[float]  # of processor time, for each of the player's turns
    deeds: dict[str, bool]


def play(name: str, first_seed: int, number: int) -> Outcome:
    """The player takes each seat of one deal in turn, with the Paths staying where they are."""
    player, opponents, modules, _ = MATCHES[name]
    paths, count = tuple(leaders_with(modules)), 1 + len(opponents)
    if opponents[0] in AUTOMAS:
        seat, seed = 1, first_seed + number
        seats = [Seat(player=opponents[0]), Seat(player=player, path=paths[number % len(paths)])]
    else:
        (deal, seat), orders = divmod(number, count), list(permutations(paths, count))
        seed, players = first_seed + deal, [*opponents[:seat], player, *opponents[seat:]]
        every = zip(players, orders[deal * 7 % len(orders)], strict=True)
        seats = [Seat(player=who, path=path) for who, path in every]
    game, seconds = Game(Setup(seats=seats, modules=modules, seed=seed)), []
    while not game.over:
        own, fresh, start = game.decision.seat == seat, not game.step_moves, process_time()
        take_turn(game)
        if own:
            seconds.append(process_time() - start + (0 if fresh or not seconds else seconds.pop()))
    score, events = game.scores()[seat], [event for event in game.log if event.seat == seat]
    deeds = {
        "warps": any(isinstance(each := event.payload, Warped) and each.tiles for event in events),
        "repays by Time Travel": any(isinstance(event.payload, RepaidWarp) for event in events),
        "builds a Superproject": score.lines[Line.SUPERPROJECTS] > 0,
        "evacuates": any(isinstance(event.payload, Evacuated) for event in events),
    }
    best = max(each.total for n, each in enumerate(game.scores()) if n != seat)
    won = (seat in game.winners) / len(game.winners)
    return Outcome(seats[seat].path, won, score.total, best, seconds, deeds)


def interval(share: float, games: int) -> str:
    """Wilson's, at 95%."""
    pull = 1.96**2 / games
    spread = sqrt(pull * share * (1 - share) + pull**2 / 4)
    low, high = ((share + pull / 2 + sign * spread) / (1 + pull) for sign in (-1, 1))
    return f"{share:.0%} ({low:.0%} to {high:.0%})"


def report(name: str, games: list[Outcome]) -> None:
    player, opponents, modules, _ = MATCHES[name]
    seconds = [each for game in games for each in game.seconds]
    print(f"{player} against", *opponents, *modules, f"in {len(games)} games")
    print("  wins", interval(fmean(game.won for game in games), len(games)))
    print(f"  mean VP {fmean(g.score for g in games):.1f} to {fmean(g.against for g in games):.1f}")
    print(f"  95% of turns within {quantiles(seconds, n=20)[-1]:.2f} s, all {max(seconds):.2f} s")
    deeds = {trigger: f"{fmean(g.deeds[trigger] for g in games):.0%}" for trigger in games[0].deeds}
    print(" ", json.dumps(deeds))
    for path in sorted({game.path for game in games}):
        own = [game for game in games if game.path == path]
        wins, score = sum(game.won for game in own), fmean(game.score for game in own)
        print(f"  {path}: won {wins:g} of {len(own)}, mean {score:.1f} VP", flush=True)


def outcome(folder: Path | None, name: str, first_seed: int, number: int) -> Outcome:
    if folder is None:
        return play(name, first_seed, number)
    file = folder / f"{name}-{first_seed}-{number}.json"
    if not file.exists():
        write_text(file, json.dumps(play(name, first_seed, number)))
    return Outcome(*json.loads(file.read_bytes()))


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(MATCHES))
@click.option("--games", type=int, help="In each match, if not its usual number.")
@click.option("--seed", default=0)
@click.option("--jobs", type=int)
@click.option(
    "--folder",
    type=click.Path(path_type=Path),
    help="Keeps each result, so that a stopped match can go on. Empty it when a player changes.",
)
def main(
    names: tuple[str, ...], games: int | None, seed: int, jobs: int | None, folder: Path | None
) -> None:
    with ProcessPoolExecutor(jobs, initializer=gc.set_threshold, initargs=(COLLECT_AFTER,)) as pool:
        for name in names or MATCHES:
            numbers = range(games or MATCHES[name][3])
            played = pool.map(partial(outcome, folder, name, seed), numbers)
            with click.progressbar(played, len(numbers), name, file=sys.stderr) as bar:
                outcomes = list(bar)
            report(name, outcomes)


if __name__ == "__main__":
    main()
