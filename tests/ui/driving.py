"""Runs the app without a terminal, reads its screen, and answers it as a player would."""

from contextlib import asynccontextmanager

from rich.cells import cell_len

from anachrony_tui.ui.app import AnachronyApp
from anachrony_tui.ui.table.screens.curtain import Curtain
from anachrony_tui.ui.table.screens.game import TableScreen

SIZES = [(80, 24), (120, 36), (160, 48)]
ALL_SIZES = [(80, 24), (120, 30), (120, 36), (160, 48), (210, 55), (100, 50)]


@asynccontextmanager
async def running(game=None, size=(120, 36)):
    app = AnachronyApp((lambda lobby: lobby.sit_down(game)) if game else None)
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        yield pilot


def strips(pilot):
    return pilot.app.screen._compositor.render_strips()


def screen_text(pilot):
    return "\n".join(strip.text for strip in strips(pilot)).replace("\u00a0", " ")


def words_on(pilot):
    return " ".join(screen_text(pilot).replace("│", " ").split())


def zone_text(pilot, id_):
    """The words of one zone of the table, such as `inspector` or `question`, however they wrap."""
    return _words_of(pilot.app.screen.table.surfaces[id_])


def overlay_text(pilot):
    """The words of the card that is open over the screen."""
    return _words_of(pilot.app.screen.surface)


def _words_of(surface):
    lines = (surface.render_line(y).text for y in range(surface.area.height))
    return " ".join(" ".join(lines).split())


def pages(pilot):
    """Brings each page of the table to the front in turn, and then the one that was there."""
    table = pilot.app.screen.table
    front, page = table.arranged.page, 0
    while page < len(table.arranged.pages):
        table.show_page(page)
        yield page
        page += 1
    table.show_page(front)


def table_text(pilot):
    """The words of every zone, on every page."""
    surfaces = pilot.app.screen.table.surfaces
    texts = (zone_text(pilot, id_) for _ in pages(pilot) for id_ in surfaces)
    return "\n".join(dict.fromkeys(texts))


def flaws(pilot):
    """Whatever on the table's front page is cut, off the screen, or under another zone."""
    table, found = pilot.app.screen.table, []
    shown = {id_: surface for id_, surface in table.surfaces.items() if surface.area}
    flat = [id_ for id_ in shown if id_ not in ("picker", "moment", "notice")]
    for id_, surface in shown.items():
        found += [f"{id_} cuts {text!r}" for text in surface.canvas.cut]
        if not pilot.app.size.region.contains_region(surface.area):
            found.append(f"{id_} is off the screen")
    for n, id_ in enumerate(flat):
        under = (other for other in flat[:n] if shown[other].area.overlaps(shown[id_].area))
        found += [f"{id_} overlaps {other}" for other in under]
    return found


async def click_on(pilot, text):
    for y, line in enumerate(screen_text(pilot).splitlines()):
        if text in line:
            await pilot.click(offset=(cell_len(line[: line.index(text)]), y))
            await pilot.pause()
            return
    raise AssertionError(f"{text!r} is not on the screen:\n{screen_text(pilot)}")


def cell_of(pilot, target):
    """A cell of the screen that is part of a thing, and of as few things within it as may be."""
    surfaces = [each for each in pilot.app.screen.table.surfaces.values() if each.area]
    cells = [
        (surface.canvas.target_at(x, y).index(target), surface.area.offset + (x, y))  # noqa: RUF005
        for n, surface in enumerate(surfaces)
        for hit in surface.canvas.hits
        if hit.target == target
        for y in hit.region.line_range
        for x in hit.region.column_range
        if not any(
            above.area.contains(surface.area.x + x, surface.area.y + y)
            for above in surfaces[n + 1 :]
        )
    ]
    return min(cells, key=lambda each: each[0])[1] if cells else None


async def click_target(pilot, target):
    cell = cell_of(pilot, target)
    assert cell is not None, f"{target} is not on the screen:\n{screen_text(pilot)}"
    await pilot.click(offset=cell)
    await pilot.pause()


async def lift(pilot):
    assert isinstance(pilot.app.screen, Curtain)
    await pilot.press("z")
    await pilot.pause()


async def to_table(pilot):
    """Get past whatever curtains are up."""
    while not isinstance(pilot.app.screen, TableScreen):
        await lift(pilot)


async def until(pilot, condition):
    """For what another process does in its own time."""
    for _ in range(3000):
        if condition():
            await pilot.pause()
            return
        await pilot.pause(0.03)
    raise AssertionError(screen_text(pilot))
