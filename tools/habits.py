"""What a habit costs the computer player `normal`, in paired games: `make habits`."""

from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from statistics import fmean, stdev
from time import process_time
from typing import Final, TypeAlias

import click

from anachrony_tui import Game, Seat
from anachrony_tui.ai.players import NORMAL
from anachrony_tui.ai.search import Line, Search, moves_of
from anachrony_tui.game.challenges import rungs
from anachrony_tui.game.setup import leaders_with
from anachrony_tui.game.trial import Trial
from anachrony_tui.game.view import SeatView
from anachrony_tui.model.spots import ROWS, Kind
from anachrony_tui.rules import events
from anachrony_tui.rules.vocabulary import Line as Pad
from anachrony_tui.rules.vocabulary import Prompt
from anachrony_tui.storage.daily import Result
from tools.matches import interval

SEAT: Final = 1
Habit: TypeAlias = Callable[[Game, Line], bool]
"""Whether it allows this way to finish the step."""


def _powers(allowed: Callable[[int, int], bool]) -> Habit:
    def habit(game: Game, line: Line) -> bool:
        if game.decision.prompt != Prompt.POWER_UP:
            return True
        most = max(option.value.exosuits for option in game.decision.options)
        return allowed(line.answers[0].value.exosuits, most)

    return habit


def _warps(count: int) -> Habit:
    return lambda game, line: (
        game.decision.prompt != Prompt.WARP or len(line.answers[0].value) == count
    )


def _builds_no(*kinds: Kind, until_era: int = 7) -> Habit:
    def habit(game: Game, line: Line) -> bool:
        new = set(line.state.players[SEAT].tiles) - set(game.state.players[SEAT].tiles)
        banned = any(game.rules.components[tile.id].kind in kinds for tile in new)
        return not banned or game.state.era > until_era

    return habit


def _never(prompt: str) -> Habit:
    ids = (f"{prompt}:", f"{Prompt.ACTION}:{prompt}")
    return lambda game, line: not any(answer.id.startswith(ids) for answer in line.answers)


HABITS: Final[dict[str, Habit]] = {
    "Powers every Exosuit that it can pay for": _powers(lambda count, most: count == most),
    "Powers two Exosuits at most": _powers(lambda count, most: count <= 2),
    "Builds nothing in Eras 1 and 2": _builds_no(*ROWS, Kind.SUPERPROJECT, until_era=2),
    "Builds no Power Plant": _builds_no(Kind.POWER_PLANT),
    "Never Recruits": _never("recruit"),
    "Never Warps": _warps(0),
    "Always Warps two tiles": _warps(2),
    "Builds no Superproject": _builds_no(Kind.SUPERPROJECT),
    "Never Evacuates": _never("evacuate"),
}


def _weigh(game: Game) -> tuple[Game, list[Line]]:
    fork = SeatView.of(game, SEAT).fork(game.guess_seed)
    return fork, NORMAL.lines(fork)


def _choose(fork: Game, lines: list[Line], habit: Habit | None = None) -> list[str]:
    """Its usual choice if the habit allows that, and otherwise the best that it does allow."""
    line = NORMAL.choose(fork, lines)
    if habit and not habit(fork, line):
        allowed = [each for each in lines if habit(fork, each)]
        if not allowed:  # the search kept only its favourites
            search = Search(NORMAL.judge(fork), SEAT, NORMAL.budget, thorough=True)
            allowed = [each for each in search.lines(Trial.of(fork)) if habit(fork, each)]
        line = NORMAL.choose(fork, allowed or lines)
    return moves_of(fork, line)


def play_on(game: Game, habit: Habit) -> Game:
    while not game.over:
        for move in _choose(*_weigh(game), habit):
            game.play(move)
    return game


def deal(seed: int) -> tuple[Game, dict[str, Result]]:
    """The free game, and each habit's, which shares its moves until the habit forbids one."""
    paths = list(leaders_with(()))
    game = Game(rungs()[0].setup(Seat(player="normal", path=paths[seed % len(paths)]), seed=seed))
    bound: dict[str, Result] = {}
    while not game.over:
        fork, lines = _weigh(game)
        usual = NORMAL.choose(fork, lines)
        for name, habit in HABITS.items():
            if name not in bound and not habit(fork, usual):
                bound[name] = Result.of(play_on(game.fork(), habit))
        for move in moves_of(fork, usual):
            game.play(move)
    return game, {name: bound.get(name) or Result.of(game) for name in HABITS}


def deeds(game: Game) -> Iterator[tuple[str, float]]:
    era, built = 0, list[Kind]()
    powered: dict[bool, list[int]] = {False: [], True: []}
    warped = early = 0
    for event in game.log:
        match event.payload:
            case events.PhaseBegan(era=began):
                era = began
            case events.PoweredUp(exosuits=count) if event.seat == SEAT:
                powered[era > game.state.impact_era].append(count)
            case events.Warped(tiles=tiles) if event.seat == SEAT:
                warped += len(tiles)
            case events.Built(tile=tile) if event.seat == SEAT:
                built.append(game.rules.components[tile].kind)
                early += era <= 2
    lines = game.scores()[SEAT].lines
    yield "Eras played", era
    yield "Exosuits powered in an Era before the Impact", fmean(powered[False])
    yield "Exosuits powered in an Era after it", fmean(powered[True])
    yield "Tiles built in Eras 1 and 2", early
    yield "Warp tiles borrowed", warped
    yield "Superprojects built", built.count(Kind.SUPERPROJECT)
    yield from ((f"VP from {line}", lines[line]) for line in Pad if line != Pad.ENDGAME)
    yield "% that Evacuate", 100 * (SEAT in game.state.evacuated)
    yield from ((f"% that build a {row} first", 100 * (built[:1] == [row])) for row in ROWS)


def _mean(values: Sequence[float], sign: str = "") -> str:
    return f"{fmean(values):{sign}.1f} ± {1.96 * stdev(values) / sqrt(len(values)):.1f}"


def _wins(results: Sequence[Result]) -> str:
    return interval(fmean(each.won for each in results), len(results))


def report(deals: Sequence[tuple[Game, dict[str, Result]]]) -> None:
    free = [Result.of(game) for game, _ in deals]
    print(f"{len(deals)} deals\n\n| Habit | Its VP | Its lead | Wins |")
    leads = _mean([each.score - each.against for each in free], "+")
    print(f"| None | {_mean([each.score for each in free])} | {leads} | {_wins(free)} |")
    for name in HABITS:
        bound = [results[name] for _, results in deals]
        pairs = list(zip(bound, free, strict=True))
        own = _mean([a.score - b.score for a, b in pairs], "+")
        lead = _mean([a.score - a.against - b.score + b.against for a, b in pairs], "+")
        print(f"| {name} | {own} | {lead} | {_wins(bound)} |")
    print("\n| With no habit | Mean |")
    done = [dict(deeds(game)) for game, _ in deals]
    for deed in done[0]:
        print(f"| {deed} | {_mean([each[deed] for each in done])} |", flush=True)


@click.command()
@click.option("--deals", default=60, type=click.IntRange(min=2))
@click.option("--seed", default=0, help="Of the first deal.")
@click.option("--every", default=0, help="Also report after each so many deals.")
def main(deals: int, seed: int, every: int) -> None:
    played = []
    for count in range(1, deals + 1):
        played.append(deal(seed + count - 1))
        click.echo(f"deal {count}: {process_time():.0f} s of processor time", err=True)
        if count == deals or (every and count > 1 and count % every == 0):
            report(played)


if __name__ == "__main__":
    main()
