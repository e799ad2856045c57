"""Kills a process that is autosaving, again and again, and checks what is left: `make kills`."""

import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import click

from anachrony_tui import Game, Seat, Setup, load, save
from anachrony_tui.modules.registry import MODULES
from anachrony_tui.storage.autosave import Autosave


def play_on(path: Path) -> None:
    """Print the number of moves after each one has been saved."""
    game, dice = load(path), random.Random(0)
    autosave = Autosave(path, game)
    while True:
        if game.over:
            game.undo()
        else:
            game.play(dice.choice(game.decision.options).id)
        autosave.write(game)
        print(len(game.moves), autosave.problem, flush=True)


def moves_lost(folder: Path, kills: int) -> list[int]:
    """For each kill, how far the file is from the last move that was reported as saved."""
    path, dice, lost = folder / "game.json", random.Random(1), []
    command = [sys.executable, "-c", f"import tools.kills as k; k.play_on(k.Path({str(path)!r}))"]
    for number in range(kills):
        if number % 20 == 0:
            save(Game(Setup(seats=[Seat()] * 4, modules=list(MODULES)[:1], seed=number)), path)
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            first = process.stdout.readline()
            time.sleep(dice.uniform(0, 0.05))
            process.kill()
            reported = [first, *process.stdout][-1]
        load(path.with_name("game.json.bak"))
        lost.append(max(0, int(reported) - len(load(path).moves)))
    return lost


@click.command()
@click.option("--kills", default=200)
def main(kills: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        lost = moves_lost(Path(folder), kills)
        print(
            f"{kills} kills; saved moves lost: {sum(lost)}; files left:",
            *sorted(file.name for file in Path(folder).iterdir()),
        )
    sys.exit(any(lost))


if __name__ == "__main__":
    main()
