"""The rolls of the Flux die and the Glitch die, shown over the table."""

from collections.abc import Iterator, Sequence
from typing import Final

from anachrony_tui.engine.events import Event
from anachrony_tui.modules.fractures.rules.events import RolledFlux, RolledGlitch
from anachrony_tui.modules.fractures.rules.glitches import GLITCH_VP
from anachrony_tui.modules.fractures.rules.state import Face
from anachrony_tui.modules.fractures.text import table as words
from anachrony_tui.modules.fractures.text.questions import HARM, face_name
from anachrony_tui.text import amounts
from anachrony_tui.text.phrase import Span, filled
from anachrony_tui.ui.kit.block import Block
from anachrony_tui.ui.kit.groups import Either, Row, Stack
from anachrony_tui.ui.kit.pictures import Hexagon
from anachrony_tui.ui.kit.texts import Text
from anachrony_tui.ui.table.module_view import Moment
from anachrony_tui.ui.table.view import View
from anachrony_tui.ui.table.zones.figures import counted

_DIE_WIDTH: Final = 7


def moments(view: View, events: Sequence[Event]) -> Iterator[Moment]:
    dice = [event for event in events if isinstance(event.payload, RolledFlux | RolledGlitch)]
    for event, after in zip(dice, [*dice[1:], None], strict=False):
        if isinstance(event.payload, RolledFlux) and event.seat in view.status.people:
            face = after.payload.face if after and isinstance(after.payload, RolledGlitch) else None
            yield _roll(view, event.seat or 0, event.payload, face)


def _roll(view: View, seat: int, roll: RolledFlux, face: Face | None) -> Moment:
    beats, number = roll.result > roll.empty_spaces, Span(str(roll.result), "strong")
    role = "bad" if beats else "good"
    why: Block = Text(
        filled(
            words.ROLL_BEATS if beats else words.ROLL_HOLDS,
            name=view.cast.name(seat),
            result=number,
            spaces=counted(words.SPACES, roll.empty_spaces),
        )
    )
    if view.pictures:
        why = Either(Row(Hexagon(number, fill=f"piece-{role}"), why, fixed={0: _DIE_WIDTH}), why)
    if face is None:
        return Moment(words.GLITCH_ROLL if beats else words.SAFE_ROLL, why, role)
    body = Stack(
        why,
        Text(filled(words.GLITCH_DIE, face=Span(face_name(view.rules, face), "bad"))),
        Text(HARM[face], ""),
        Text(filled(words.GLITCH_COSTS, "dim", vp=amounts.vp(GLITCH_VP)), ""),
    )
    return Moment(words.GLITCH_ROLL, body, role)
