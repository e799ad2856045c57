"""Runs the app without a terminal, and reads its screen."""

from contextlib import asynccontextmanager

from anachrony_tui.ui.app import AnachronyApp
from anachrony_tui.ui.table.screens.curtain import Curtain
from anachrony_tui.ui.table.screens.game import TableScreen

SIZES = [(80, 24), (120, 36), (160, 48)]


@asynccontextmanager
async def running(game=None, size=(120, 36)):
    app = AnachronyApp((lambda lobby: lobby.sit_down(game)) if game else None)
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        yield pilot


def screen_text(pilot):
    return "\n".join(strip.text for strip in pilot.app.screen._compositor.render_strips())


async def click_on(pilot, text):
    for y, line in enumerate(screen_text(pilot).splitlines()):
        if text in line:
            await pilot.click(offset=(line.index(text), y))
            await pilot.pause()
            return
    raise AssertionError(f"{text!r} is not on the screen")


async def lift(pilot):
    assert isinstance(pilot.app.screen, Curtain)
    await pilot.press("z")
    await pilot.pause()


async def to_table(pilot):
    """Get past whatever curtains and moments are up."""
    while not isinstance(pilot.app.screen, TableScreen):
        await (lift(pilot) if isinstance(pilot.app.screen, Curtain) else pilot.press("space"))


async def until(pilot, condition):
    """For what another process does in its own time."""
    for _ in range(3000):
        if condition():
            await pilot.pause()
            return
        await pilot.pause(0.03)
    raise AssertionError(screen_text(pilot))


def words_on(pilot):
    return " ".join(screen_text(pilot).replace("│", " ").split())
