"""How the computer player `normal` fares on each rung of the ladder: `make ladder`."""

from math import sqrt
from statistics import fmean, stdev

import click

from anachrony_tui import Game, Seat
from anachrony_tui.ai.players import take_turn
from anachrony_tui.game.challenges import Rung, rungs
from anachrony_tui.game.setup import leaders_with
from anachrony_tui.storage.daily import Result
from tools.matches import interval


def play(rung: Rung, seed: int) -> Result:
    """Every rung meets the same seeds, each with the same Path."""
    paths = list(leaders_with(rung.modules))
    game = Game(rung.setup(Seat(player="normal", path=paths[seed % len(paths)]), seed=seed))
    while not game.over:
        take_turn(game)
    return Result.of(game)


@click.command()
@click.argument("numbers", nargs=-1, type=click.IntRange(1, len(rungs())))
@click.option("--games", default=60, type=click.IntRange(min=2), help="On each rung.")
@click.option("--seed", default=0, help="Of the first game.")
def main(numbers: tuple[int, ...], games: int, seed: int) -> None:
    print("| Rung | Wins | Mean VP | Mean lead |")
    for number in numbers or range(1, len(rungs()) + 1):
        rung = rungs()[number - 1]
        results = [play(rung, each) for each in range(seed, seed + games)]
        leads = [each.score - each.against for each in results]
        cells = (
            f"{number}. {rung.name}",
            interval(fmean(each.won for each in results), games),
            f"{fmean(r.score for r in results):.1f} to {fmean(r.against for r in results):.1f}",
            f"{fmean(leads):+.1f} ± {1.96 * stdev(leads) / sqrt(games):.1f}",
        )
        print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
