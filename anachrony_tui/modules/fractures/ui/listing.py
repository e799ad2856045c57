"""What the expansion adds to the menu of Actions and to Inspect."""

from collections.abc import Iterator

from anachrony_tui.engine.decision import Option, Refusal
from anachrony_tui.engine.mask import is_hidden
from anachrony_tui.modules.fractures.rules.blink import BLINK
from anachrony_tui.modules.fractures.rules.devices import RECALL
from anachrony_tui.modules.fractures.rules.state import Fractures, device_state
from anachrony_tui.modules.fractures.rules.track import device
from anachrony_tui.modules.fractures.rules.valley import VALLEY, on_offer
from anachrony_tui.modules.fractures.text.questions import (
    Device,
    GlitchMark,
    SecretCondition,
    recall_terms,
    risk,
)
from anachrony_tui.modules.fractures.ui.panels import DEVICE_KEY, VALLEY_KEY, device_abilities
from anachrony_tui.rules.core import MainAction, RuleContext
from anachrony_tui.text import targets
from anachrony_tui.text.phrase import Part
from anachrony_tui.text.targets import Target
from anachrony_tui.ui.module_view import InspectGroup
from anachrony_tui.ui.view import View


def group_of(ctx: RuleContext, option: Option) -> str:
    if isinstance(option.value, MainAction):
        return VALLEY_KEY if option.value.side_board == VALLEY else ""
    return DEVICE_KEY if option.value in device_abilities(ctx) else ""


def menu_note(ctx: RuleContext, option: Option, refusal: Refusal | None, group: str) -> Part | None:
    if option.key == BLINK and refusal is None:
        return risk(ctx)
    return recall_terms(ctx) if option.key == RECALL and group else None


def inspect_groups(view: View) -> Iterator[InspectGroup]:
    offer, envoys = on_offer(view.ctx), view.state.part(Fractures).envoys
    yield InspectGroup("offers", "Technologies on offer", [*map(targets.Tile, offer)])
    yield InspectGroup("cards", "Thalia's Leaders", [*map(targets.Tile, envoys)])


def seat_cards(view: View, seat: int, cards: list[Target]) -> list[Target]:
    now = device_state(view.contexts[seat])
    as_a_card = targets.Tile(device(view.contexts[seat]).id)
    cards = [card for card in cards if card != as_a_card]
    cards += [Device(seat), *(GlitchMark(*glitch) for glitch in now.glitches)]
    asked = seat == view.seat and not view.status.onlooker
    known = asked or not is_hidden(now.secret_condition)
    return [*cards, SecretCondition(seat)] if now.secret_condition and known else cards
