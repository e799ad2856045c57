"""Every zone of one view, by its id."""

from collections.abc import Hashable, Mapping
from functools import partial
from typing import Final

from anachrony_tui.text import table as words
from anachrony_tui.ui.kit.block import Later
from anachrony_tui.ui.kit.groups import Several
from anachrony_tui.ui.table.layout import Zone
from anachrony_tui.ui.table.view import View
from anachrony_tui.ui.table.zones.digest import digest
from anachrony_tui.ui.table.zones.main_board import main_board
from anachrony_tui.ui.table.zones.offer import offer
from anachrony_tui.ui.table.zones.player_board import board, rival_board, stock
from anachrony_tui.ui.table.zones.rivals import endgame, rivals, rivals_in_brief
from anachrony_tui.ui.table.zones.timeline import timeline, timeline_as_list

BASE_ZONES: Final = (
    *("timeline", "main", "offer", "rivals", "rivals-in-brief", "endgame"),
    *("inspector", "digest", "board", "stock"),
)
_STRIP_LINES: Final = 3


class Places:
    """What the zones hold, whichever page is in front. It asks no more of them than it must."""

    def __init__(self, zones: Mapping[str, Zone]) -> None:
        # A Worker or a good is meant in the stock, wherever else it is drawn.
        self._zones = dict(sorted(zones.items(), key=lambda item: item[0] != "stock"))
        self._held: dict[str, set[Hashable]] = {}

    def __contains__(self, place: object) -> bool:
        return bool(self.zone_of(place))

    def zone_of(self, place: object) -> str:
        for id_, zone in self._zones.items():
            if id_ not in self._held:
                self._held[id_] = set(zone.block.targets())
            if place in self._held[id_]:
                return id_
        return ""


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
        "timeline": Zone(
            words.TIMELINE,
            timeline(view, wide=wide),
            last_resort=Later(partial(timeline_as_list, view)),
        ),
        "board": Zone(
            words.OWN_BOARD,
            board(view, view.seat, elsewhere, tracks=not wide),
            leaner=Later(partial(board, view, view.seat, elsewhere, tracks=True)),
        ),
        **boards,
        "rivals": Zone(view.automa.name if view.automa else words.RIVALS, rivals(view)),
        "stock": Zone(
            "",
            stock(view, elsewhere, roomy=wide),
            leaner=Later(partial(stock, view, elsewhere, roomy=False, spelled=wide)),
        ),
        "digest": Zone("", digest(view, strip=not wide)),
        # Its room must not depend on the cursor, so a blank stands in for it.
        "inspector": Zone("", Several([], least=_STRIP_LINES)),
    }
    if wide and view.others(view.seat):
        zones["rivals-in-brief"] = Zone("", Later(partial(rivals_in_brief, view)))
    for module in view.modules:
        if wide and module.automa_in_brief:
            zones["rivals-in-brief"] = Zone("", Later(partial(module.automa_in_brief, view)))
        if goals := module.goals(view):
            zones["endgame"] = Zone(goals.label, goals.draw(view))
    if view.state.endgame:
        zones["endgame"] = Zone(words.ENDGAME, endgame(view))
    for number, seat in enumerate(view.others(view.seat), 1):
        zones[rival_zone(number)] = Zone(
            view.cast.name(seat).text, Later(partial(rival_board, view, seat))
        )
    return zones
