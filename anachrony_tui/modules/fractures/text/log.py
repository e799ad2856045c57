"""The log lines of Fractures of Time."""

from typing import Final

from anachrony_tui.engine.events import Event
from anachrony_tui.modules.fractures.rules import events
from anachrony_tui.modules.fractures.text.questions import glitch_place
from anachrony_tui.modules.fractures.text.tiles import ARROWS
from anachrony_tui.rules.core import Ruleset
from anachrony_tui.text import amounts, log, names
from anachrony_tui.text.log import Line, WithChanges
from anachrony_tui.text.names import name, short_name
from anachrony_tui.text.phrase import Span, dim, say
from anachrony_tui.text.words import Words


def _line(rules: Ruleset, event: Event) -> Line | None:
    match event.payload:
        case events.Blinked(worker, space):
            left = short_name(names.action_of(rules, space).id)
            return say("Blinks ", amounts.named(worker), f" from {left}")
        case events.Landed(action):
            return say("lands and ", log.used(action))
        case events.Reentered(action, worker):
            return log.used(action, worker)
        case events.RolledFlux(result, empty):
            outcome = Span("a Glitch", "bad") if result > empty else Span("safe", "good")
            return say(f"rolls {result} against {empty} empty: ", outcome)
        case events.RolledGlitch():
            return ""
        case events.TookGlitch(face, where):
            return Span(f"takes a Glitch on {glitch_place(rules, face, where)}", "bad")
        case events.ClearedGlitch(face, where):
            return f"clears {glitch_place(rules, face, where)}"
        case events.RemovedFlux(count):
            return f"unloads {count} Flux"
        case events.FreedSpace(space):
            return dim(f"frees {short_name(space)}")
        case events.UpgradedDevice():
            return WithChanges("upgrades the Device")
        case events.GainedTechnology(card):
            return f"gains {name(card)}"
        case events.StackedWarps(top, bottom):
            upper, lower = (amounts.short(rules.warp_tiles[tile]) for tile in (top, bottom))
            return say("stacks ", upper, " on ", lower)
        case events.FiredArrow(tile, direction):
            return f"fires {tile} {ARROWS[direction]}"
        case events.ChoseEnvoy(envoy):
            return f"borrows {name(envoy)}"
    return None


WORDS: Final = Words(
    log=(_line,),
)
