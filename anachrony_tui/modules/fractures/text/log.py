"""The log lines of Fractures of Time."""

from typing import Final

from anachrony_tui.engine.events import Event
from anachrony_tui.modules.fractures.rules import events
from anachrony_tui.modules.fractures.rules.blink import BLINK
from anachrony_tui.modules.fractures.spec import FLUX
from anachrony_tui.modules.fractures.text.questions import glitch_place
from anachrony_tui.modules.fractures.text.tiles import side_name
from anachrony_tui.rules.core import Ruleset
from anachrony_tui.text import amounts, log, names
from anachrony_tui.text.debts import lent
from anachrony_tui.text.log import Did, Line, Tail, Then
from anachrony_tui.text.names import name
from anachrony_tui.text.phrase import Span, say
from anachrony_tui.text.words import Words


def _line(rules: Ruleset, event: Event) -> Line | None:
    match event.payload:
        case events.Blinked(worker, space):
            left = name(names.action_of(rules, space).id)
            words = say("Blinked ", amounts.a(worker), f" from {left}")
            return Did(words, "Blinked an Exosuit", action=BLINK)
        case events.Landed(action):
            did = log.used(rules, action)
            return Then(did.text, f"Blinked and {did.gist}")
        case events.Reentered(action, _):
            return log.used(rules, action)
        case events.RolledFlux(result, empty):
            outcome = Span("a Glitch", "bad") if result > empty else Span("safe", "good")
            return Then(say(f"rolled {result} against {empty} empty spaces (", outcome, ")"))
        case events.RolledGlitch():
            return ""
        case events.TookGlitch(face, where):
            return Then(Span(f"took a Glitch on {glitch_place(rules, face, where)}", "bad"))
        case events.ClearedGlitch(face, where):
            return Then(
                f"removed the Glitch on {glitch_place(rules, face, where)}", "removed a Glitch"
            )
        case events.RemovedFlux(count):
            return Then(
                say("took ", amounts.short(((FLUX, count),)), " off the Device"),
                "unloaded the Device",
            )
        case events.FreedSpace(space):
            return Then(f"freed the {names.tile_name(rules, space)} space")
        case events.UpgradedDevice():
            return Then("upgraded the Device", "upgraded the Device", changes=True)
        case events.GainedTechnology(card):
            return Then(f"gained {name(card)}", "gained a Technology")
        case events.StackedWarps(top, bottom):
            upper, lower = (amounts.short(lent(rules, tile)) for tile in (top, bottom))
            return Tail(say("stacked ", upper, " on ", lower))
        case events.FiredArrow(tile, direction):
            whose, side = names.tile_name(rules, tile), side_name(tile, direction)
            return Then(f"set off the arrow from the {whose} to {side}")
        case events.ChoseEnvoy(envoy):
            return Did(f"borrowed {name(envoy)}", "borrowed a Leader")
    return None


WORDS: Final = Words(
    log=(_line,),
)
