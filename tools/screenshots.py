"""Redraws screenshots/ from the running app: `make screenshots`."""

import asyncio
import os
import tempfile
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

import click
from PIL import Image
from rich.segment import Segment
from rich.style import Style
from textual.pilot import Pilot
from textual.strip import Strip

from anachrony_tui import Game, Seat, Setup
from anachrony_tui.ai.players import EASY
from anachrony_tui.rules.vocabulary import Prompt
from anachrony_tui.ui.app import AnachronyApp
from tools.likely_play import well_played
from tools.raster import raster

FOLDER = Path(__file__).parent.parent / "screenshots"
SETTINGS = 'animation = false\ncoach = "off"\npace = "instant"\n'
RECORDING = "turn"
FILLS = 96  # of a GIF's colours; the rest are for the edges of letters
PATIENCE = 600  # seconds, for a hint or a review


def seats(rivals: int) -> list[Seat]:
    return [Seat(), *[Seat(player="normal")] * rivals]


def turn_in(era: int, action: str, placed: int) -> Callable[[Game], bool]:
    """A person may take the Action, and so many spaces of the Main board are taken."""
    return lambda game: (
        game.state.era >= era
        and len(game.state.hexes) >= placed
        and game.setup.seats[game.decision.seat].player == "human"
        and any(option.id == f"{Prompt.ACTION}:{action}" for option in game.decision.options)
    )


@cache
def base() -> Game:
    return well_played(Setup(seats=seats(2), seed=5), turn_in(2, "construct", 4))


@cache
def fractures() -> Game:
    setup = Setup(seats=seats(3), modules=["fractures"], seed=3)
    return well_played(setup, turn_in(3, "blink", 5))


def solo() -> Game:
    setup = Setup(seats=[Seat(player="chronobot"), Seat()], seed=4)
    return well_played(setup, turn_in(2, "mine", 1))


def chronossus() -> Game:
    rival = Seat(player="chronossus", b_sides=["2"])
    setup = Setup(seats=[rival, Seat()], modules=["fractures", "pioneers"], seed=4)
    return well_played(setup, turn_in(2, "mine", 3))


def classic() -> Game:
    setup = Setup(seats=seats(2), modules=["doomsday", "guardians"], seed=2)
    return well_played(setup, turn_in(3, "mine", 3))


def finished() -> Game:
    return well_played(Setup(seats=seats(2), seed=5))


def with_mistakes() -> Game:
    return well_played(Setup(seats=seats(1), seed=8), player=EASY)


class Shot(NamedTuple):
    game: Callable[[], Game] | None
    size: tuple[int, int] = (120, 36)
    keys: tuple[str, ...] = ()
    once: str = ""  # words that say that it is ready


SHOTS = {
    "table": Shot(base),
    "building": Shot(base, keys=("c", "2", "right")),
    "table-small": Shot(base, (80, 24)),
    "table-large": Shot(fractures, (180, 48)),
    "fractures": Shot(fractures, keys=("b", "2")),
    "doomsday": Shot(classic, (160, 48)),
    "solo": Shot(solo),
    "chronossus": Shot(chronossus, (180, 48), ("tab",)),
    "score-pad": Shot(finished),
    "title": Shot(None),
    "set-up": Shot(None, (80, 24), ("n", "down", "left")),
    "lesson": Shot(None, keys=("e", "down", "down", "enter", "enter")),
    "rules": Shot(None, (100, 28), ("slash", *"can a genius repay a warp tile")),
    "hint": Shot(base, keys=("h",), once="Best"),
    "review": Shot(with_mistakes, keys=("R",), once="Better"),
}
# Each key of the recorded turn, and for how many seconds its result is shown.
TURN = (("", 3.0), ("c", 2.0), ("2", 2.2), ("right", 2.2), ("enter", 4.0))


def lines_of(pilot: Pilot[None]) -> list[Strip]:
    return pilot.app.screen._compositor.render_strips()


async def wait_until(pilot: Pilot[None], ready: Callable[[], bool]) -> None:
    async with asyncio.timeout(PATIENCE):
        while not ready():
            await pilot.pause(0.2)
    await pilot.pause(0.2)


@asynccontextmanager
async def running(shot: Shot) -> AsyncIterator[Pilot[None]]:
    """In a home of its own, so that no picture depends on those before it."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["ANACHRONY_HOME"] = home
        Path(home, "settings.toml").write_text(SETTINGS, encoding="utf-8")
        game = shot.game().fork() if shot.game else None
        app = AnachronyApp((lambda lobby: lobby.sit_down(game)) if game else None)
        async with app.run_test(size=shot.size) as pilot:
            await pilot.pause()
            yield pilot


async def shoot(shot: Shot, file: Path) -> None:
    async with running(shot) as pilot:
        await pilot.press(*shot.keys)
        await wait_until(pilot, lambda: any(shot.once in line.text for line in lines_of(pilot)))
        raster(lines_of(pilot)).save(file, optimize=True)


def caption(pressed: list[str], width: int) -> Strip:
    """The keys so far, under the terminal."""
    paper, cap = Style.parse("#999999 on #000000"), Style.parse("bold #000000 on #dddddd")
    caps = (each for key in pressed for each in (Segment(f" {key} ", cap), Segment(" ", paper)))
    return Strip([Segment(" Keys pressed: ", paper), *caps]).adjust_cell_length(width, paper)


def palette_of(frames: list[Image.Image]) -> Image.Image:
    """One for all, so that a frame need hold only what has changed. The fills stay exact."""
    width, height = frames[0].size
    sheet = Image.new("RGB", (width, height * len(frames)))
    for number, frame in enumerate(frames):
        sheet.paste(frame, (0, height * number))
    commonest = sorted(sheet.getcolors(sheet.width * sheet.height), reverse=True)[:FILLS]
    palette = sheet.quantize(255 - FILLS, Image.Quantize.MAXCOVERAGE)
    palette.putpalette([*(part for _, fill in commonest for part in fill), *palette.getpalette()])
    return palette


async def record(file: Path) -> None:
    shot, frames, pressed = SHOTS["table"], list[Image.Image](), list[str]()
    async with running(shot) as pilot:
        session = pilot.app.session
        assert session is not None
        seat, tiles = session.front_seat, session.game.state.players[session.front_seat].tiles
        for key, _ in TURN:
            if key:
                pressed.append(key)
                await pilot.press(key)
            await wait_until(pilot, lambda: not session.computer_to_act)
            frames.append(raster([*lines_of(pilot), caption(pressed, shot.size[0])]))
        if session.mid_action or session.game.state.players[seat].tiles == tiles:
            raise click.ClickException("The keys in TURN no longer build anything.")
    palette = palette_of(frames)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    durations = [seconds * 1000 for _, seconds in TURN]
    first.save(file, save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)


@click.command()
@click.argument("names", nargs=-1, type=click.Choice([RECORDING, *SHOTS]))
def main(names: tuple[str, ...]) -> None:
    os.environ.pop("NO_COLOR", None)
    os.environ["COLORTERM"] = "truecolor"
    for name in names or (RECORDING, *SHOTS):
        file = FOLDER / f"{name}.{'gif' if name == RECORDING else 'png'}"
        asyncio.run(record(file) if name == RECORDING else shoot(SHOTS[name], file))
        print(f"{file.name:<18}{file.stat().st_size // 1000:>5} kB", flush=True)


if __name__ == "__main__":
    main()
