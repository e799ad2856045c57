"""Every answer to every kind of question can be given by its keys, by arrows, and by clicks."""

import pytest
from textual.geometry import Offset

from anachrony_tui.text import targets
from tests.ui.answering import clicks_for
from tests.ui.driving import running
from tests.ui.samples import lay_out, questions

DIRECTIONS = [Offset(0, -1), Offset(-1, 0), Offset(1, 0), Offset(0, 1)]


def beyond_the_arrows(screen):
    """The moves that no run of arrows leads to."""
    table, menu = screen.table, screen.menu
    wanted = {each.move for each in menu.choices if each.move and not each.refusal}
    if menu.help:  # left and right change its answers, which the test of clicks covers
        return set()
    waiting, visited = [(menu.cursor, table.front, way) for way in DIRECTIONS], set()
    wanted.discard(menu.choice and menu.choice.move)
    while waiting and wanted:
        menu.cursor, front, direction = waiting.pop()
        if table.front != front:
            table.front = front
            table.redraw()
        elif not menu.placed:
            table.highlight()
        table.move_cursor(direction)
        if menu.choice and (here := (menu.cursor, table.front)) not in visited:
            visited.add(here)
            waiting += [(*here, way) for way in DIRECTIONS]
            wanted.discard(menu.choice.move)
    return wanted


async def click_through(pilot, cell):
    """A click that does not wait for the screen to be painted."""
    screen = pilot.app.screen
    surface = [each for each in screen.table.surfaces.values() if cell in each.area][-1]
    places = surface.canvas.target_at(*(cell - surface.area.offset))
    if isinstance(places[0], targets.Key):
        await screen.run_action(screen.active_bindings[places[0].name].binding.action)
    else:
        screen.point_at(places, clicked=True)


def some_of(options):
    """All, unless they are the dozens of ways to mix a few things."""
    return options if options[0].id.startswith("action") else options[:: 1 + len(options) // 8]


@pytest.mark.parametrize("size", [(80, 24), (120, 36)], ids=str)
async def test_arrows_keys_and_clicks_each_give_every_answer(size):
    """A picker is the same at both sizes, apart from being tighter at the smaller."""
    missed = []
    async with running(size=size) as pilot:
        for game in questions().values():
            screen = await lay_out(pilot, game)
            if size != (80, 24) and not screen.menu.placed:
                continue
            missed += [f"{move} by arrows" for move in beyond_the_arrows(screen)]
            for option in some_of(screen.menu.decision.options):
                forget(screen)
                for cell in clicks_for(pilot, option):
                    await click_through(pilot, cell)
                missed += [f"{option.id} by clicks"] * (screen.chosen != option.id)
                forget(screen)
                for key in (keys := screen.menu.keys_for(option)):
                    screen.action_confirm() if key == "Enter" else screen.action_key(key)
                missed += [f"{option.id} by {keys}"] * (bool(keys) and screen.chosen != option.id)
    assert not missed, "\n".join(missed)


def forget(screen):
    screen.chosen = None
    if screen.menu.help:  # such a menu keeps what has been ticked
        screen.redraw()
