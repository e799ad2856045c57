"""The log lines of Fractures of Time."""

from anachrony_tui.engine.events import Event
from anachrony_tui.modules.fractures.rules.state import Happened
from anachrony_tui.modules.fractures.text.questions import glitch_place
from anachrony_tui.modules.fractures.text.tiles import ARROWS
from anachrony_tui.rules.core import Ruleset
from anachrony_tui.text import amounts, log
from anachrony_tui.text.names import name, short_name
from anachrony_tui.text.phrase import Part, Span, dim, say


def _blinked(rules: Ruleset, event: Event, about: list[str]) -> Part:
    left = about[1].partition("-")[0]
    return say("Blinks ", amounts.token(about[0]), f" from {short_name(left)}")


def _rolled(rules: Ruleset, event: Event, about: list[str]) -> Part:
    result, empty = map(int, about)
    outcome = Span("a Glitch", "bad") if result > empty else Span("safe", "good")
    return say(f"rolls {result} against {empty} empty: ", outcome)


def _stacked(rules: Ruleset, event: Event, about: list[str]) -> Part:
    top, low = (amounts.short(rules.warp_tiles[tile]) for tile in about)
    return say("stacks ", top, " on ", low)


log.SHOW_CHANGES.add(Happened.UPGRADE)
log.HEADS.update(
    {
        Happened.BLINK: _blinked,
        Happened.LAND: lambda rules, event, about: say(
            "lands and ", log.used(rules, event, about[:1])
        ),
        Happened.REENTER: lambda rules, event, about: log.used(rules, event, about[:2]),
        Happened.FLUX_ROLL: _rolled,
        Happened.GLITCH_ROLL: lambda rules, event, about: "",
        Happened.GLITCH: lambda rules, event, about: Span(
            f"takes a Glitch on {glitch_place(*about)}", "bad"
        ),
        Happened.GLITCH_CLEARED: lambda rules, event, about: f"clears {glitch_place(*about)}",
        Happened.FLUX_REMOVED: lambda rules, event, about: f"unloads {about[0]} Flux",
        Happened.RECALL: lambda rules, event, about: dim(f"frees {short_name(about[0])}"),
        Happened.UPGRADE: lambda rules, event, about: "upgrades the Device",
        Happened.TECHNOLOGY: lambda rules, event, about: f"gains {name(about[0])}",
        Happened.STACK: _stacked,
        Happened.ARROW: lambda rules, event, about: f"fires {about[0]} {ARROWS[about[1]]}",
        Happened.ENVOY: lambda rules, event, about: f"borrows {name(about[0])}",
    }
)
