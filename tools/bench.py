"""Our speed beside its yardsticks, in one run so that both meet the same load: `make bench`."""

import asyncio
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import timeit
from pathlib import Path
from time import perf_counter

import click

from anachrony_tui import Game, Seat, Setup, load, save
from anachrony_tui.game.setup_choices import SetupChoices
from anachrony_tui.storage.records import keep, read_records
from anachrony_tui.ui.app import AnachronyApp
from anachrony_tui.ui.garbage import collect_seldom
from anachrony_tui.ui.home.records import RecordsScreen
from anachrony_tui.ui.home.saves import SavesScreen
from tools import bench_app
from tools.likely_play import played


async def listing_times(game: Game, folder: Path) -> list[float]:
    """Milliseconds to open the list of 1,000 saves, and that of 1,000 records."""
    save(game, folder / "saves/0.json")
    keep(game, folder / "saves/0.json")
    (record,) = read_records().games
    for number in range(1, 1000):
        shutil.copy(folder / "saves/0.json", folder / f"saves/{number}.json")
        # Each has its own seed, Paths and Leaders, so that nothing is gained by their being alike.
        setup = Setup(seats=[Seat()] * 4, modules=game.setup.modules, seed=number)
        drawn = SetupChoices(setup=setup, random_leaders=(0, 1, 2, 3)).resolved()
        text = record.model_copy(update={"setup": drawn}).model_dump_json(indent=1)
        (folder / f"records/{number}.json").write_text(text, encoding="utf-8")
    collect_seldom()  # as the command does
    app, times = AnachronyApp(), []
    async with app.run_test(size=(160, 48)) as pilot:
        for screen in (lambda: SavesScreen("Load"), lambda: RecordsScreen(app.lobby.pars)):
            await pilot.pause(1)
            start, drawn = perf_counter(), asyncio.Event()
            await app.push_screen(screen())
            app.screen.call_after_refresh(drawn.set)
            await drawn.wait()
            times.append((perf_counter() - start) * 1000)
    return times


def figure(value: float) -> str:
    return f"{value:,.1f}" if value < 100 else f"{value:,.0f}"


def row(label: str, ours: float, yardstick: float | None = None, name: str = "") -> None:
    beside = f"{figure(yardstick):>10}{ours / yardstick:>7.2f}  {name}" if yardstick else ""
    print(f"{label:<46}{figure(ours):>9}{beside}", flush=True)


def engine(folder: Path) -> None:
    rates, copies = json.loads(
        subprocess.check_output([sys.executable, "-m", "tools.bench_engine"])
    )
    row("random decisions a second, four players", *rates, "catanatron")
    row("fork, microseconds", *copies, "catanatron")


def start(folder: Path) -> None:
    row("start to the menu, ms", *bench_app.start_times(), "bare Textual")


def keys(folder: Path) -> None:
    bare = bench_app.bare_key_time()
    highlights, moves, memory = bench_app.whole_game(folder / "game.json")
    every = [each for era in moves.values() for each in era]
    row(
        f"moving the highlight, 95% of {len(highlights)}, ms",
        bench_app.p95(highlights),
        bare,
        "bare Textual",
    )
    row(f"making a move, 95% of {len(every)}, ms", bench_app.p95(every), bare, "bare Textual")
    last, first = (statistics.median(moves[era]) for era in (max(moves), 1))
    row("median move in the last Era, ms", last, first, "Era 1")
    row("memory after that game, MB", memory)


def idle(folder: Path) -> None:
    costs = bench_app.idle_costs(folder / "game.json")
    row("processor time of an idle table, ms a minute", *costs, "bare Textual")


def files(folder: Path) -> None:
    game = played(bench_app.SETUP, lambda game: False)
    save(game, folder / "over.json")
    row(
        f"loading a finished game of {len(game.moves)} moves, ms",
        timeit.timeit(lambda: load(folder / "over.json"), number=1) * 1000,
    )
    for kind, time in zip(
        ("saves", "records"), asyncio.run(listing_times(game, folder)), strict=True
    ):
        row(f"listing 1,000 {kind}, ms", time)


PARTS = {part.__name__: part for part in (engine, start, keys, idle, files)}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(PARTS))
def main(names: tuple[str, ...]) -> None:
    print(f"{'':<46}{'ours':>9}{'yardstick':>10}{'ratio':>7}")
    for name in names or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["ANACHRONY_HOME"] = folder
            settings = 'coach = "off"\nconfirmations = false\n'
            Path(folder, "settings.toml").write_text(settings, encoding="utf-8")
            PARTS[name](Path(folder))


if __name__ == "__main__":
    main()
