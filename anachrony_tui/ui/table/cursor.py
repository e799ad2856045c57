"""Walks the cursor over the choices as they lie on the screen."""

from collections.abc import Container, Mapping

from textual.geometry import Offset, Region, clamp

from anachrony_tui.ui.table.menu import Menu

_LINE_IN_CELLS = 2  # a cell is about twice as tall as it is wide


def moved(
    menu: Menu, regions: Mapping[int, Region], shown: Container[object], direction: Offset
) -> int | None:
    """The nearest choice that way. Past the edge it is the next on another page, if any."""
    if menu.cursor not in regions:
        usable = (n for n in regions if not menu.choices[n].refusal)
        return min(usable, default=min(regions, default=menu.cursor))
    assert menu.cursor is not None
    here = regions[menu.cursor]
    ahead = {n: d for n, there in regions.items() if (d := _distance(here, there, direction))}
    step, count = direction.x + direction.y, len(menu.choices)
    if direction.y and not menu.placed:  # a picker is one list, in however many columns
        return clamp(menu.cursor + step, 0, count - 1)
    if ahead:
        return min(ahead, key=ahead.__getitem__)
    others = ((menu.cursor + step * n) % count for n in range(1, count))
    unseen = (
        n
        for n in others
        if n not in regions
        and (not menu.placed or (menu.choices[n].place in shown and not menu.choices[n].refusal))
    )
    return next(unseen, menu.cursor)


def onto_page(menu: Menu, regions: Mapping[int, Region], stage: Region) -> int | None:
    """The first choice of a page that has come forward. The cursor is never left out of sight."""
    there = [n for n, at in regions.items() if stage.overlaps(at) and not menu.choices[n].refusal]
    if menu.cursor in regions and (menu.cursor in there or not there):
        return menu.cursor
    return min(there, default=None)


def _distance(here: Region, there: Region, direction: Offset) -> tuple[int, int] | None:
    """Nothing, unless `there` lies that way. What is in line comes before what is off to a side."""
    across = max(0, there.x - here.right + 1, here.x - there.right + 1)
    down = max(0, there.y - here.bottom + 1, here.y - there.bottom + 1)
    if direction.x:
        ahead = (there.x - here.x) * direction.x > 0 and across
        return (across + 1000 * down, abs(there.y - here.y)) if ahead and down <= 1 else None
    ahead = (there.y - here.y) * direction.y > 0 and down
    return (down * _LINE_IN_CELLS * 4 + across, abs(there.x - here.x)) if ahead else None
