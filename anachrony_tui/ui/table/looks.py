"""Which things on the table show a key, stand out or recede."""

from collections.abc import Hashable, Iterable, Sequence

from anachrony_tui.engine.events import Event
from anachrony_tui.model import goods as g
from anachrony_tui.session.digest import places_of
from anachrony_tui.text import targets
from anachrony_tui.text.targets import Target
from anachrony_tui.ui.kit.paint import Look
from anachrony_tui.ui.table.menu import Menu
from anachrony_tui.ui.table.view import View

_TRACKS = {
    g.MORALE: targets.Morale,
    g.TRAVEL: targets.Travel,
    g.PARADOX: targets.Paradox,
    g.EXOSUIT: targets.Exosuits,
    g.VP: targets.Score,
}


def show_keys(view: View, menu: Menu | None) -> None:
    """Letters stay on their Actions. A digit is shown only while it answers the question."""
    letters = {view.place_of(id_): key for id_, key in view.action_keys.items() if key[0].islower()}
    placed = [each for each in menu.choices if each.place] if menu and menu.placed else []
    view.keys = letters | {each.place: each.key for each in placed if each.place and each.key}
    view.asked = {each.place: each.refusal for each in placed if each.place}
    view.notes = {each.place: each.answer.note for each in placed if each.place}


def looks_of(view: View, menu: Menu | None, changed: Iterable[Target]) -> dict[Hashable, Look]:
    looks: dict[Hashable, Look] = {}
    for turn in view.digest:
        looks |= dict.fromkeys(turn.places, Look.TOUCHED)
    if view.frame:
        looks |= dict.fromkeys(_touched(view, view.frame.turn), Look.LINKED)
    if menu and view.seen.step_moves:
        taken = {move.option.key for move in view.seen.step_moves}
        others = (id_ for id_ in view.rules.main_actions if id_ not in taken)
        looks |= dict.fromkeys(map(targets.Action, others), Look.FADED)
    looks |= dict.fromkeys(changed, Look.CHANGED)
    for choice in menu.choices if menu else ():
        outside = menu and menu.group and not choice.key.startswith(menu.group)
        if choice.refusal or outside:
            looks[choice.place] = Look.FADED
        elif looks.get(choice.place) in (None, Look.FADED):
            looks[choice.place] = Look.USUAL
    if menu and menu.choice:
        looks |= dict.fromkeys(menu.choice.answer.targets, Look.LINKED)
        looks[menu.choice.place] = Look.CURSOR
    return looks


def changed_by(view: View, events: Sequence[Event]) -> list[Target]:
    """The places that some events touched, and the figures that they changed."""
    places = _touched(view, events)
    for event in events:
        for good, _ in event.changes if event.seat is not None else ():
            seat = event.seat or 0
            if good in _TRACKS:
                places.append(_TRACKS[good](seat))
            else:
                places += [targets.Good(seat, good), targets.Worker(seat, good)]
    return places


def _touched(view: View, events: Sequence[Event]) -> list[Target]:
    places = [place for event in events for place in places_of(view.rules, event)]
    return places + [place for module in view.modules for place in module.places_of(view, events)]
