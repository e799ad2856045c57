"""Every zone of one view, by its id."""

from typing import Final

from anachrony_tui.text import table as words
from anachrony_tui.ui.kit.blocks import Several
from anachrony_tui.ui.table.layout import Zone
from anachrony_tui.ui.table.view import View
from anachrony_tui.ui.table.zones.digest import digest
from anachrony_tui.ui.table.zones.main_board import main_board
from anachrony_tui.ui.table.zones.offer import offer
from anachrony_tui.ui.table.zones.player_board import board, rival_board, stock
from anachrony_tui.ui.table.zones.rivals import endgame, rivals
from anachrony_tui.ui.table.zones.timeline import timeline

BASE_ZONES: Final = (
    *("timeline", "main", "offer", "rivals", "endgame"),
    *("inspector", "digest", "board", "stock"),
)
_STRIP_LINES: Final = 3


def rival_zone(seats_to_the_left: int) -> str:
    return f"rival-{seats_to_the_left}"


def zones_of(view: View, *, wide: bool) -> dict[str, Zone]:
    """In the order of their tabs."""
    boards = {
        each.id: Zone(each.label, each.draw(view), group=module.boards[0].id)
        for module in view.modules
        for each in module.boards
    }
    elsewhere = {place for zone in boards.values() for place in zone.block.targets()}
    *richer, plain = main_board(view, elsewhere)
    zones = {
        "main": Zone(words.MAIN_BOARD, plain, richer=richer),
        "offer": Zone(words.OFFER, offer(view)),
        "timeline": Zone(words.TIMELINE, timeline(view, wide=wide)),
        "board": Zone(words.OWN_BOARD, board(view, view.seat, elsewhere, tracks=not wide)),
        **boards,
        "rivals": Zone(view.automa.name if view.automa else words.RIVALS, rivals(view)),
        "stock": Zone("", stock(view, elsewhere, roomy=wide)),
        "digest": Zone("", digest(view, strip=not wide)),
        # Its room must not depend on the cursor, so a blank stands in for it.
        "inspector": Zone("", Several([], least=_STRIP_LINES)),
    }
    if view.state.endgame:
        zones["endgame"] = Zone(words.ENDGAME, endgame(view))
    for number, seat in enumerate(view.others(view.seat), 1):
        zones[rival_zone(number)] = Zone(view.cast.name(seat).text, rival_board(view, seat))
    return zones
