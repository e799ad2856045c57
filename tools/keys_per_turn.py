"""How few keys a turn of the Action rounds needs, in games of the computer players: `make keys`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import ceil
from statistics import fmean, median
from typing import NamedTuple

import click

from anachrony_tui import Game, Seat, Setup
from anachrony_tui.rules.phases.action_rounds import PASS
from anachrony_tui.rules.vocabulary import Prompt
from anachrony_tui.session.session import Session
from anachrony_tui.session.undo import is_free_action
from anachrony_tui.ui.table import keys
from anachrony_tui.ui.table.phase_menus import menu_for
from anachrony_tui.ui.table.view import View
from tools.likely_play import well_played

KINDS = ("base", "solo", "fractures")
CONFIRM = "y"


class Answer(NamedTuple):
    """A move that a person had to make, and the keys that make it."""

    place: int  # among the moves of the game
    move: str
    keys: tuple[str, ...]


def setup_of(kind: str, seed: int) -> Setup:
    """The table takes every seat but the automa's for a person's."""
    if kind == "solo":
        return Setup(seats=[Seat(player="chronobot"), Seat()], seed=seed)
    modules = ["fractures"] * (kind == "fractures")
    return Setup(seats=[Seat()] * (2 + seed % 3), modules=modules, seed=seed)


def fewest_keys(session: Session, move: str) -> list[str]:
    """With the settings as they come, so a wasteful Pass or move must be confirmed."""
    menu, option = menu_for(View(session)), session.game.decision.option(move)
    assert menu is not None
    found = menu.keys_for(option)
    if len(found) != 1:
        menu.return_to(session.default_move)
        start = menu.cursor or 0
        steps = [each.move for each in menu.choices].index(move) - start
        # With more answers than digits, the last are reached by the arrows alone.
        if not found or (menu.choice and not steps):
            found = [*["down" if steps > 0 else "up"] * abs(steps), "enter"]
    warned = session.pass_warnings.sentences if move == PASS else session.only_costs(move)
    return found + [CONFIRM] * bool(warned)


def turn_numbers(game: Game) -> dict[int, int]:
    """For each move of the Action rounds, by its place, which turn it is part of."""
    numbers, turn, goes_on = {}, 0, False
    for index, move in enumerate(game.history):
        opening = game.history[move.checkpoint.moves]
        if opening.decision.prompt == Prompt.ACTION:
            if move is opening:
                turn += not goes_on
                goes_on = is_free_action(move)
            numbers[index] = turn
    return numbers


def turns(game: Game) -> list[list[Answer]]:
    """Plays a game again at the table. A turn that asks nothing, a forced Pass, is left out."""
    numbers, found = turn_numbers(game), dict[int, list[Answer]]()
    session = Session(Game(game.setup), automatic=True)
    session.play()
    while len(session.game.history) < len(game.history):
        index = len(session.game.history)
        move = game.history[index].option.id
        pressed = fewest_keys(session, move) if index in numbers else []
        session.play(move)
        curtain = [keys.CURTAIN] * bool(session.next_curtain())
        # A curtain after the last Pass of an Era belongs to the next phase.
        if pressed:
            own = curtain if len(session.game.history) in numbers else []
            found.setdefault(numbers[index], []).append(Answer(index, move, (*pressed, *own)))
    return list(found.values())


def count(turn: Iterable[Answer]) -> int:
    return sum(len(answer.keys) for answer in turn)


def report(name: str, counts: Sequence[int]) -> None:
    centile = sorted(counts)[ceil(len(counts) * 0.9) - 1]
    within = fmean(each <= 5 for each in counts)
    print(
        f"{name:<10}{len(counts):>6}{median(counts):>8g}{centile:>6g}"
        f"{fmean(counts):>6.2f}{within:>10.0%}",
        flush=True,
    )


@click.command()
@click.argument("kinds", nargs=-1, type=click.Choice(KINDS))
@click.option("--games", default=6, help="Of each kind.")
@click.option("--questions", is_flag=True, help="Also list what the keys are spent on.")
def main(kinds: tuple[str, ...], games: int, questions: bool) -> None:
    print(f"{'':<10}{'turns':>6}{'median':>8}{'90%':>6}{'mean':>6}{'within 5':>10}")
    every: list[list[Answer]] = []
    for kind in kinds or KINDS:
        own = [turn for seed in range(games) for turn in turns(well_played(setup_of(kind, seed)))]
        report(kind, [*map(count, own)])
        every += own
    report("all", [*map(count, every)])
    spent = Counter(a.move.partition(":")[0] for turn in every for a in turn for _ in a.keys)
    for prompt, total in spent.most_common() if questions else ():
        print(f"{prompt:<24}{total / len(every):>6.2f} keys a turn")


if __name__ == "__main__":
    main()
