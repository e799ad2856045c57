"""Works out, from what is on the screen, what to press or click for an answer."""

from anachrony_tui.text import targets
from tests.ui.driving import cell_of

_PATIENCE = 16


def _next_choice(menu, option):
    """The answer itself or, in the Warp, a tile that is wrongly ticked."""
    found = [each for each in menu.choices if each.move == option.id]
    if not found and any(each.tick for each in menu.choices):
        return menu.choices[menu.find_key(menu.keys_for(option)[0])]
    return found[0] if found else None


def clicks_for(pilot, option):
    """Cells to click, each chosen once the last has been clicked. It gives up if it is stuck."""
    screen = pilot.app.screen
    for _ in range(_PATIENCE):
        menu = screen.menu
        choice = _next_choice(menu, option)
        if choice and (cell := cell_of(pilot, choice.place)):
            yield cell
            if not choice.tick:
                return
            continue
        paging = menu.placed or screen.table.hides_picker
        key = "right" if choice is None else "tab" if paging else "pagedown"
        if (cell := cell_of(pilot, targets.Key(key))) is None:
            return
        yield cell


def keys_for(pilot, option):
    """Keys to press, each chosen once the last has been pressed."""
    menu = pilot.app.screen.menu
    for _ in range(_PATIENCE):
        if keys := menu.keys_for(option):
            yield from (key.replace("Enter", "enter") for key in keys)
            return
        if menu.choice and menu.choice.move == option.id:
            yield "enter"
            return
        choice = _next_choice(menu, option)
        yield _arrow_towards(pilot, choice) if choice else "right"


def _arrow_towards(pilot, choice):
    here = pilot.app.screen.menu.choice
    start, end = here and cell_of(pilot, here.place), cell_of(pilot, choice.place)
    if start is None or end is None:
        return "down"
    if start.y != end.y:
        return "down" if start.y < end.y else "up"
    return "right" if start.x < end.x else "left"
