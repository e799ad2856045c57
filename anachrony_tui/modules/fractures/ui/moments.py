"""The roll that gives a Glitch."""

from collections.abc import Iterator, Sequence

from anachrony_tui.engine.events import Event, payloads
from anachrony_tui.modules.fractures.rules.events import RolledFlux, RolledGlitch
from anachrony_tui.modules.fractures.rules.glitches import GLITCH_VP
from anachrony_tui.modules.fractures.rules.state import Face
from anachrony_tui.modules.fractures.text.questions import HARM
from anachrony_tui.text.names import name
from anachrony_tui.text.phrase import (
    Part,
    Span,
    dim,
    say,
)
from anachrony_tui.ui.drawing import centred, clip, side_by_side, wrap_all
from anachrony_tui.ui.screens.moments import WIDTH, Moment
from anachrony_tui.ui.view import View
from anachrony_tui.ui.widgets import figures


def moments(view: View, events: Sequence[Event]) -> Iterator[Moment]:
    for seat, glitch in payloads(events, RolledGlitch)[-1:]:
        if seat in view.status.people:
            _, flux = payloads(events, RolledFlux)[-1]
            yield _glitch(view, seat, flux, glitch.face)


def _glitch(view: View, seat: int | None, flux: RolledFlux, face: Face) -> Moment:
    result, empty = flux.result, flux.empty_spaces
    shown = [
        (Span(str(result), "flux"), "Flux die"),
        (Span(name(face), "bad"), "Glitch die"),
    ]
    dice = [([*figures.die(top, 15), centred(dim(die), 17)], 19) for top, die in shown]
    who = clip(view.cast.name(seat or 0), 16)
    why = say(who, f": {result} beats the {empty} empty spaces of the Device.")
    harm = f"{HARM[face]} It costs {-GLITCH_VP} VP until it is removed."
    lines: list[Part] = [*side_by_side([([], 11), *dice]), "", *wrap_all([why, harm], WIDTH)]
    return Moment(Span("G L I T C H", "bad"), lines)
