"""The expansion's share of a position: how it starts, what is secret, and how it was saved."""

from typing import Any, Final

from anachrony_tui.engine.deck import Deck
from anachrony_tui.engine.mask import Mask
from anachrony_tui.model.parts import STACKS_1, Layout, Part, Version1
from anachrony_tui.model.state import Stacks, State
from anachrony_tui.modules.fractures.rules.state import DeviceState, Fractures
from anachrony_tui.modules.fractures.rules.technologies import TECHNOLOGIES
from anachrony_tui.rules.phases.opening import ENDGAME_DECK

_KEY: Final = "fractures"
_DEVICE_1: Final[Layout] = {
    **dict.fromkeys(("flux", "claimed", "upgrades", "breakthroughs")),
    "glitches": [dict.fromkeys(("face", "where"))],
    **dict.fromkeys(("charged", "spent", "secret_condition", "peeked")),
}
_LAYOUT_1: Final[Layout] = {
    "devices": [_DEVICE_1],
    "technologies": STACKS_1,
    **dict.fromkeys(("operators", "envoys", "unearthed")),
}


def part_for(players: int) -> Part:
    return Part(
        key=_KEY,
        start=Fractures(
            (DeviceState(),) * players, Stacks(Deck("technology", tuple(TECHNOLOGIES)))
        ),
        secret={"devices": _without_secret_conditions},
        version_1=Version1("Fractures", _LAYOUT_1, _give_secrets_to_decks),
    )


def _without_secret_conditions(state: State, mask: Mask) -> tuple[DeviceState, ...]:
    pile = state.decks[ENDGAME_DECK].name
    return tuple(
        each._replace(secret_condition=mask.hide(pile, each.secret_condition))
        if each.secret_condition and seat != mask.seat
        else each
        for seat, each in enumerate(state.part(Fractures).devices)
    )


def _give_secrets_to_decks(state: dict[str, Any]) -> None:
    """Version 1 listed what a player had seen under a stack with their Device."""
    part = state["parts"][_KEY]
    del part["unearthed"]  # always empty between steps
    peeked = [device.pop("peeked") for device in part["devices"]]
    for stacks in (*state["stacks"].values(), part["technologies"]):
        deck = stacks["primary"]
        seen = {c: [n for n, cards in enumerate(peeked) if c in cards] for c in deck["under"]}
        deck["secrets"] = [{"card": c, "seats": seats} for c, seats in seen.items() if seats]
