"""What the expansion adds to Inspect and to the legend."""

from collections.abc import Iterator
from typing import Final

from anachrony_tui.engine.mask import is_hidden
from anachrony_tui.modules.fractures.rules.state import Fractures, device_state
from anachrony_tui.modules.fractures.rules.track import device
from anachrony_tui.modules.fractures.rules.valley import on_offer
from anachrony_tui.modules.fractures.text import table as words
from anachrony_tui.modules.fractures.text.questions import Device, GlitchMark, SecretCondition
from anachrony_tui.modules.fractures.text.tiles import FLUX_CORE
from anachrony_tui.modules.fractures.ui import track
from anachrony_tui.text import targets
from anachrony_tui.text.targets import Target
from anachrony_tui.ui.table.module_view import InspectGroup
from anachrony_tui.ui.table.view import View

LEGEND: Final = (
    (FLUX_CORE.on_chip(1), words.MEANS_FLUX),
    (track.LOADED.mark, words.MEANS_LOADED),
    (track.GLITCHED.mark, words.MEANS_GLITCHED),
    (track.EMPTY.mark, words.MEANS_EMPTY),
    (track.COVERED.mark, words.MEANS_COVERED),
)


def inspect_groups(view: View) -> Iterator[InspectGroup]:
    offer, envoys = on_offer(view.ctx), view.state.part(Fractures).envoys
    yield InspectGroup("offers", words.TECHNOLOGIES_ON_OFFER, [*map(targets.Tile, offer)])
    yield InspectGroup("cards", words.ENVOYS, [*map(targets.Tile, envoys)])


def seat_cards(view: View, seat: int, cards: list[Target]) -> list[Target]:
    now = device_state(view.contexts[seat])
    as_a_card = targets.Tile(device(view.contexts[seat]).id)
    cards = [card for card in cards if card != as_a_card]
    cards += [Device(seat), *(GlitchMark(*glitch) for glitch in now.glitches)]
    asked = seat == view.seat and not view.status.onlooker
    known = asked or not is_hidden(now.secret_condition)
    return [*cards, SecretCondition(seat)] if now.secret_condition and known else cards
