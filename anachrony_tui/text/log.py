"""Events as lines of the log. The changes that follow an event join its line."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Final

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.engine.events import ONLY_CHOICE, Event
from anachrony_tui.model import goods as g
from anachrony_tui.rules.core import Ruleset
from anachrony_tui.rules.phases.clean_up import CAPITAL_FELL, LAST_ERA
from anachrony_tui.rules.scoring import UNPAID_WARP_VP
from anachrony_tui.rules.vocabulary import EventKind, Phase, Prompt
from anachrony_tui.text import amounts, names
from anachrony_tui.text.actions import VERBS
from anachrony_tui.text.names import name, short_name
from anachrony_tui.text.phrase import Part, Phrase, Span, dim, in_role, joined, say
from anachrony_tui.text.refusals import brief


@dataclass
class Entry:
    event: Event  # the first of its line
    head: Phrase
    heading: bool = False
    tail: list[Part] = field(default_factory=list)

    @property
    def seat(self) -> int | None:
        return self.event.seat

    @property
    def text(self) -> Phrase:
        tail = joined(self.tail)
        return say(self.head, ": " if self.head and tail else "", tail)


def entries(rules: Ruleset, events: Iterable[Event]) -> list[Entry]:
    log: list[Entry] = []
    previous, last = Event(""), None
    for event in events:
        if event.kind == EventKind.TAKEN_BACK:  # it interrupts an Action, whose line goes on
            log.append(Entry(event, in_role("bad", "undid a roll or reveal")))
            continue
        if last and _continues(previous, event):
            last.tail.pop()
            event = event._replace(changes=g.plus(previous.changes, event.changes))
        previous = event
        if event.kind in TAILS:
            if tail := TAILS[event.kind](event):
                if not last or last.seat != event.seat or event.cause == Phase.CLEAN_UP:
                    log.append(last := Entry(event, []))
                last.tail.append(tail)
        elif event.kind == EventKind.PHASE:
            if title := _heading(event):
                log.append(last := Entry(event._replace(seat=None), say(title), heading=True))
        elif head := HEADS[event.kind](rules, event, [str(each) for each in event.about]):
            shown = [changes(event.changes)] if event.kind in SHOW_CHANGES else []
            log.append(last := Entry(event, say(head), tail=list(shown)))
    return log


def _continues(first: Event, second: Event) -> bool:
    """Two gains of one player in a row read as one."""
    both = first.kind == second.kind == EventKind.CHANGE and first.seat == second.seat
    return both and all(count > 0 for _, count in first.changes + second.changes)


def changes(moved: g.Goods) -> Phrase:
    woken = sum(count for good, count in moved if count > 0 and (g.tired(good), -count) in moved)
    if woken:
        return say(f"wakes {woken}")
    return amounts.short(moved, signed=True)


def _heading(event: Event) -> str:
    phase, era = event.about
    if phase == Phase.PREPARATION:
        return f"Era {era}"
    if era == 0:
        return "Era Zero"
    if phase == Phase.ENDING:
        return names.PHASES[Phase.ENDING]
    return f"Era {era}, {names.PHASES[str(phase)]}" if phase in _LONG_PHASES else ""


def _change(event: Event) -> Part:
    if event.cause == Phase.CLEAN_UP:
        return dim("powers down ", amounts.short(g.negated(event.changes)))
    return changes(event.changes)


def _only_choice(event: Event) -> Part:
    return dim("(one choice)") if event.about[0] in _WORTH_SAYING else ""


def used(rules: Ruleset, event: Event, about: list[str]) -> Part:
    id_, *rest = about
    tile = names.LEADERS[id_][1] if id_ in names.LEADERS else short_name(id_)
    worker = say(" with ", amounts.token(rest[0])) if rest else ""
    return say(VERBS.get(id_) or f"uses {tile}", worker)


def _tiles(rules: Ruleset, tiles: Iterable[str]) -> Phrase:
    return joined((amounts.short(rules.warp_tiles[tile]) for tile in tiles), " and ")


def _untangled(rules: Ruleset, event: Event, about: list[str]) -> Part:
    if event.changes:
        return say("repays ", _tiles(rules, about[:1]))
    return say("cannot repay ", _tiles(rules, about[:1]), ": ", amounts.vp(UNPAID_WARP_VP))


def _retrieved(rules: Ruleset, event: Event, about: list[str]) -> Part:
    tired = sum(count for good, count in event.changes if good not in rules.workers)
    motivated = sum(count for _, count in event.changes) - tired
    parts = [f"{tired} Tired" if tired else "", f"{motivated} Motivated" if motivated else ""]
    lost = [say(amounts.token(worker), Span(" lost", "bad")) for worker in about]
    return say("Workers home: ", joined([*parts, *lost], ", "))


ENDINGS: Final = {CAPITAL_FELL: "The Capital has fallen", LAST_ERA: "The last Era is over"}
_LONG_PHASES: Final = (Phase.ACTIONS, Phase.CLEAN_UP)
_WORTH_SAYING: Final = (Prompt.BUILD, Prompt.RECRUIT, Prompt.COPY, Prompt.TRADE, Prompt.EFFECT)
SHOW_CHANGES: Final[set[str]] = {EventKind.SEAT_WATER, EventKind.POWER, EventKind.EVACUATE}
TAILS: Final[dict[str, Callable[[Event], Part]]] = {
    EventKind.CHANGE: _change,
    ONLY_CHOICE: _only_choice,
    EventKind.DISCOUNT: lambda event: dim(f"({short_name(event.cause)})"),
    EventKind.LAPSE: lambda event: dim(f"({brief(Refusal(str(event.about[0])))})"),
}
HEADS: Final[dict[str, Callable[[Ruleset, Event, list[str]], Part]]] = {
    EventKind.START: lambda rules, event, about: "starts",
    EventKind.SEAT_WATER: lambda rules, event, about: "is later in turn order",
    EventKind.LEADER: lambda rules, event, about: f"follows {name(about[0])}",
    EventKind.SUPERPROJECT_REVEALED: lambda rules, event, about: dim(
        f"Era {about[1]} offers {name(about[0])}"
    ),
    EventKind.PARADOX_ROLL: lambda rules, event, about: say(
        f"rolls for Era {about[0]}: ", changes(event.changes) or "no Paradox"
    ),
    EventKind.ANOMALY: lambda rules, event, about: Span("suffers an Anomaly", "bad"),
    EventKind.ANOMALY_REMOVED: lambda rules, event, about: (
        "removes an Anomaly" + ("; the Worker is lost" if about[0] else "")
    ),
    EventKind.BUILDING_LOST: lambda rules, event, about: f"gives up {name(about[0])} instead",
    EventKind.POWER_UP: lambda rules, event, about: f"powers up {about[0]}",
    EventKind.WARP: lambda rules, event, about: "warps" if about else dim("warps nothing"),
    EventKind.SEND: lambda rules, event, about: used(rules, event, about[:2]),
    EventKind.USE: used,
    EventKind.POWER: used,
    EventKind.PASS: lambda rules, event, about: "passes",
    EventKind.COPY: lambda rules, event, about: f"copies {short_name(about[0])}",
    EventKind.FIRST_PLAYER: lambda rules, event, about: "takes First Player",
    EventKind.BUILD: lambda rules, event, about: say(
        f"builds {name(about[0])}", dim(f" by {short_name(event.cause)}") if event.cause else ""
    ),
    EventKind.RESEARCH_ROLL: lambda rules, event, about: say(
        "holds ", amounts.face(about[0]), ", rolls ", amounts.face(about[1])
    ),
    EventKind.DISCOVER: lambda rules, event, about: say("discovers ", amounts.named(about[0])),
    EventKind.FOCUS: lambda rules, event, about: f"travels to Era {about[0]}",
    EventKind.REPAY: lambda rules, event, about: "repays a Warp tile",
    EventKind.RETRIEVE_WARP: lambda rules, event, about: say(
        "takes back ", _tiles(rules, about[:1]), f" from Era {about[1]}"
    ),
    EventKind.EVACUATE: lambda rules, event, about: (
        "Evacuates" + (" last" if event.about[1] else "")
    ),
    EventKind.RETRIEVE_WORKERS: _retrieved,
    EventKind.COLLAPSE: lambda rules, event, about: dim(
        f"The {names.space_name(about[0])} collapses"
    ),
    EventKind.IMPACT: lambda rules, event, about: in_role("bad", "The asteroid strikes"),
    EventKind.UNTANGLE: _untangled,
    EventKind.GAME_END: lambda rules, event, about: ending(about[0]),
}


def ending(how: str) -> str:
    return ENDINGS[how]
