"""What must always be true with Fractures of Time. See `tests.invariants`."""

from anachrony_tui.modules.fractures.rules.state import DeviceState, Fractures
from anachrony_tui.modules.fractures.rules.technologies import TECHNOLOGIES
from anachrony_tui.modules.fractures.rules.track import glitched_spaces, visible_spaces
from anachrony_tui.modules.registry import MODULES
from anachrony_tui.rules.core import RuleContext

KEEN = ("blink",)
_MIXES = (["fractures"], ["fractures", "variable-anomalies"]) * 2 + (["variable-anomalies"],)


def _the_expansion(seed):
    modules = [id_ for id_ in _MIXES[seed % 5] if id_ in MODULES]
    return {"modules": modules, "fractures_buildings": seed % 2 == 0}


KINDS = {"modules": _the_expansion}


def check(game):
    if "fractures" not in game.setup.modules:
        return
    part = game.state.part(Fractures)
    primary, secondary = part.technologies
    cards = [card for player in game.state.players for card in player.cards if card in TECHNOLOGIES]
    cards += filter(None, [*primary.pool, *primary.under, *secondary, primary.top])
    assert sorted(cards) == sorted(TECHNOLOGIES)
    assert part.operators >= 0
    for seat, device_state in enumerate(part.devices):
        if seat == game.rules.automa_seat:
            assert device_state == DeviceState(), "an automa has no Device"
            continue
        ctx = RuleContext.looking(game.rules, game.state, seat)
        filled = [*device_state.flux, *glitched_spaces(ctx)]
        assert len(set(filled)) == len(filled)
        assert set(filled) <= set(visible_spaces(ctx))
        assert len(device_state.glitches) <= 8


def reached(event, before):
    if event.kind == "land" and event.about[2] in before.collapsing:
        yield before.collapsing[event.about[2]][-1]
    elif event.kind == "arrow":
        yield event.about[0]
