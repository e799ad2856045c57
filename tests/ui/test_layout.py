"""At every size and on every page, nothing is cut, and what a player needs is in view."""

import random

import pytest

from anachrony_tui.model import goods as g
from anachrony_tui.text import amounts, targets
from anachrony_tui.text.cards import breakthrough_ways
from anachrony_tui.text.phrase import plain
from anachrony_tui.ui.kit.canvas import EDGE, RULE
from anachrony_tui.ui.table.zones import figures
from tests.invariants import pick
from tests.ui.driving import ALL_SIZES, cell_of, flaws, pages, running, zone_text
from tests.ui.samples import SETUPS, finished, lay_out, questions, turns

TIGHT = ALL_SIZES[:2]
BLANKS = str.maketrans({EDGE: " ", RULE: " "})


def text_of(surface, target):
    """The words drawn for a thing, wherever it is in a zone."""
    lines = [
        "".join(surface.canvas.chars[y][hit.region.x : hit.region.right])
        for hit in surface.canvas.hits
        if hit.target == target
        for y in hit.region.line_range
    ]
    return " ".join(" ".join(lines).translate(BLANKS).split())


def words(phrase):
    return " ".join(plain(phrase).split())


def unseen_cursor(pilot):
    table = pilot.app.screen.table
    if table.menu.choice and not table.hides_picker and not cell_of(pilot, table.menu.choice.place):
        return ["the cursor is unseen"]
    return []


def unseen_stock(pilot):
    view, shown = pilot.app.screen.view, zone_text(pilot, "stock")
    stock, goods = view.ctx.stock, (g.WATER, *g.RESOURCES, g.CORE, *view.rules.goods)
    held = [amounts.short(((good, stock[good]),)) for good in goods if stock[good]]
    held += [amounts.noun(each, stock[each]) for each in view.rules.workers if stock[each]]
    return [f"my stock lacks {words(each)}" for each in held if words(each) not in shown]


def unseen_workers(pilot, seat):
    """Where the room is short, their number will do."""
    view, surfaces = pilot.app.screen.view, pilot.app.screen.table.surfaces
    shown = " ".join(text_of(each, targets.Board(seat)) for each in surfaces.values())
    active = {each: view.contexts[seat].stock[each] for each in view.rules.workers}
    named = all(amounts.noun(each, count) in shown for each, count in active.items() if count)
    counted = f"{sum(active.values())} Active Worker" in shown
    return [] if named or counted else [f"the Workers of seat {seat} are unseen"]


def unseen_prices(pilot):
    view, timeline = pilot.app.screen.view, pilot.app.screen.table.surfaces["timeline"]
    for era in view.state.timeline:
        if era.superproject and era.builder is None:
            tile = view.rules.components[era.superproject]
            shown = text_of(timeline, targets.Tile(tile.id))
            parts = [*(figures.bare(*each) for each in tile.cost), *breakthrough_ways(tile)]
            yield from (f"{tile.id} lacks {words(p)}" for p in parts if words(p) not in shown)


def out_of_view(pilot):
    """What must always be seen from 120x30."""
    view = pilot.app.screen.view
    if pilot.app.size.width < 120:
        return []
    workers = [each for seat in view.others(view.seat) for each in unseen_workers(pilot, seat)]
    return [*unseen_stock(pilot), *unseen_prices(pilot), *workers]


def report(pilot, name, wrong):
    return [f"{name}: {'; '.join(dict.fromkeys(wrong))}", table_picture(pilot)] if wrong else []


def table_picture(pilot):
    """Drawn from the canvases, which are up to date before the screen is."""
    lines = [[" "] * pilot.app.size.width for _ in range(pilot.app.size.height + 9)]
    for surface in pilot.app.screen.table.surfaces.values():
        for y, chars in enumerate(surface.canvas.chars, surface.area.y):
            lines[y][surface.area.x : surface.area.right] = chars
    return "\n".join(map("".join, lines)).translate(BLANKS).rstrip()


@pytest.mark.parametrize("size", ALL_SIZES, ids=str)
async def test_every_page_of_every_module_is_whole(size):
    found = []
    async with running(size=size) as pilot:
        for name in sorted(SETUPS, key=lambda name: len(SETUPS[name].seats)):
            for game in turns(name)[size != TIGHT[1] :]:
                await lay_out(pilot, game)
                found += report(pilot, name, out_of_view(pilot))
                for _ in pages(pilot):
                    found += report(pilot, name, flaws(pilot) + unseen_cursor(pilot))
    assert not found, "\n".join(found)


async def test_a_finished_game_of_every_module_can_be_looked_at():
    found = []
    async with running(size=TIGHT[1]) as pilot:
        for name in sorted(SETUPS, key=lambda name: len(SETUPS[name].seats)):
            view = (await lay_out(pilot, finished(name))).view
            for _ in pages(pilot):
                found += report(pilot, name, flaws(pilot))
            groups = [group for module in view.modules for group in module.inspect_groups(view)]
            assert all(view.cards.of(place) for group in groups for place in group.places)
    assert not found, "\n".join(found)


@pytest.mark.parametrize("size", TIGHT, ids=str)
async def test_every_kind_of_question_is_whole_and_shows_its_cursor(size):
    found = []
    async with running(size=size) as pilot:
        for prompt, game in questions().items():
            await lay_out(pilot, game)
            found += report(pilot, prompt, flaws(pilot) + unseen_cursor(pilot))
    assert not found, "\n".join(found)


@pytest.mark.parametrize("size", [(160, 48), (210, 55)], ids=str)
async def test_the_boards_keep_still_through_most_moves(size):
    game, dice, moved = turns("base")[0].fork(), random.Random(1), []
    async with running(size=size) as pilot:
        regions = (await lay_out(pilot, game)).table.arranged.regions
        for _ in range(25):
            game.play(pick(game, dice))
            before, regions = regions, (await lay_out(pilot, game)).table.arranged.regions
            moved.append(any(regions[id_] != before[id_] for id_ in ("main", "stock", "board")))
            assert not flaws(pilot)
    assert sum(moved) <= len(moved) // 5
