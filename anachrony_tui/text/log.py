"""Events as lines of the log. The changes that follow an event join its line."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Final, TypeAlias

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.engine.events import Event, OnlyChoice
from anachrony_tui.model import goods as g
from anachrony_tui.rules import events
from anachrony_tui.rules.core import Ruleset
from anachrony_tui.rules.phases.clean_up import CAPITAL_FELL, LAST_ERA
from anachrony_tui.rules.scoring import UNPAID_WARP_VP
from anachrony_tui.rules.vocabulary import Phase, Prompt
from anachrony_tui.text import amounts, names
from anachrony_tui.text.actions import VERBS
from anachrony_tui.text.names import name, short_name
from anachrony_tui.text.phrase import Part, Phrase, Span, dim, in_role, joined, say
from anachrony_tui.text.refusals import brief
from anachrony_tui.text.words import Table, of_modules, spelt_out

_ENDINGS: Final = Table(
    {CAPITAL_FELL: "The Capital has fallen", LAST_ERA: "The last Era is over"},
    lambda words: words.endings,
    lambda how: spelt_out(how).capitalize(),
)
_LONG_PHASES: Final = (Phase.ACTIONS, Phase.CLEAN_UP)
_WORTH_SAYING: Final = (Prompt.BUILD, Prompt.RECRUIT, Prompt.COPY, Prompt.TRADE, Prompt.EFFECT)


@dataclass
class Entry:
    """One line of the log."""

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


@dataclass
class Tail:
    """Words that join the line before them."""

    text: Part


@dataclass
class WithChanges:
    """Words that begin a line, followed by what the event changed."""

    text: Part


@dataclass
class Heading:
    """A title between the lines."""

    text: str


Line: TypeAlias = Part | Tail | WithChanges | Heading
"""What an event adds to the log. Plain words begin a line; empty ones add nothing."""


def entries(rules: Ruleset, happened: Iterable[Event]) -> list[Entry]:
    log: list[Entry] = []
    previous, last = Event(""), None
    for event in happened:
        if event.kind == events.TakenBack.kind:  # it interrupts an Action, whose line goes on
            log.append(Entry(event, in_role("bad", "undid a roll or reveal")))
            continue
        if last and _continues(previous, event):
            last.tail.pop()
            event = event._replace(changes=g.plus(previous.changes, event.changes))
        previous = event
        match line := line_of(rules, event):
            case Tail(text):
                if text:
                    if not last or last.seat != event.seat or event.cause == Phase.CLEAN_UP:
                        log.append(last := Entry(event, []))
                    last.tail.append(text)
            case Heading(title):
                log.append(last := Entry(event._replace(seat=None), say(title), heading=True))
            case WithChanges(text):
                log.append(last := Entry(event, say(text), tail=[changes(event.changes)]))
            case _ if line:
                log.append(last := Entry(event, say(line)))
    return log


def line_of(rules: Ruleset, event: Event) -> Line:
    for words in (base_line, *of_modules().log):
        if (line := words(rules, event)) is not None:
            return line
    return WithChanges(spelt_out(event.kind))


def _continues(first: Event, second: Event) -> bool:
    """Two gains of one player in a row read as one."""
    both = first.kind == second.kind == events.Changed.kind and first.seat == second.seat
    return both and all(count > 0 for _, count in first.changes + second.changes)


def changes(moved: g.Goods) -> Phrase:
    woken = sum(count for good, count in moved if count > 0 and (g.tired(good), -count) in moved)
    if woken:
        return say(f"wakes {woken}")
    return amounts.short(moved, signed=True)


def _heading(phase: Phase, era: int) -> Line:
    if phase == Phase.PREPARATION:
        return Heading(f"Era {era}")
    if era == 0:
        return Heading("Era Zero")
    if phase == Phase.ENDING:
        return Heading(names.PHASES[Phase.ENDING])
    return Heading(f"Era {era}, {names.PHASES[phase]}") if phase in _LONG_PHASES else ""


def used(action: str, worker: str = "") -> Part:
    tile = names.LEADERS[action].power if action in names.LEADERS else short_name(action)
    who = say(" with ", amounts.named(worker)) if worker else ""
    return say(VERBS.get(action) or f"uses {tile}", who)


def _retrieved(rules: Ruleset, home: g.Goods, lost: Iterable[str]) -> Part:
    tired = sum(count for good, count in home if good not in rules.workers)
    motivated = sum(count for _, count in home) - tired
    parts = [f"{tired} Tired" if tired else "", f"{motivated} Motivated" if motivated else ""]
    gone = [say(amounts.named(worker), Span(" lost", "bad")) for worker in lost]
    return say("Workers home: ", joined([*parts, *gone], ", "))


def base_line(rules: Ruleset, event: Event) -> Line | None:
    match event.payload:
        case events.Changed() if event.cause == Phase.CLEAN_UP:
            return Tail(dim("powers down ", amounts.short(g.negated(event.changes))))
        case events.Changed():
            return Tail(changes(event.changes))
        case OnlyChoice(prompt):
            return Tail(dim("(one choice)") if prompt in _WORTH_SAYING else "")
        case events.Discounted():
            return Tail(dim(f"({short_name(event.cause)})"))
        case events.GainLapsed(reason):
            return Tail(dim(f"({brief(Refusal(reason))})"))
        case events.PhaseBegan(phase, era):
            return _heading(phase, era)
        case events.Started():
            return "starts"
        case events.GotSeatWater():
            return WithChanges("is later in turn order")
        case events.ChoseLeader(leader):
            return f"follows {name(leader)}"
        case events.SuperprojectRevealed(superproject, era):
            return dim(f"Era {era} offers {name(superproject)}")
        case events.RolledParadox(era):
            return say(f"rolls for Era {era}: ", changes(event.changes) or "no Paradox")
        case events.SufferedAnomaly():
            return Span("suffers an Anomaly", "bad")
        case events.RemovedAnomaly(lost_worker):
            return "removes an Anomaly" + ("; the Worker is lost" if lost_worker else "")
        case events.LostBuilding(tile):
            return f"gives up {name(tile)} instead"
        case events.PoweredUp(exosuits):
            return f"powers up {exosuits}"
        case events.Warped(tiles):
            return "warps" if tiles else dim("warps nothing")
        case events.Sent(action, worker) | events.Used(action, worker):
            return used(action, worker)
        case events.UsedFreeAction(action):
            return used(action)
        case events.PowerUsed(source):
            return WithChanges(used(source))
        case events.Passed() if event.cause == OnlyChoice.kind:
            return "had to pass"
        case events.Passed():
            return "passes"
        case events.Copied(action):
            return f"copies {short_name(action)}"
        case events.TookFirstPlayer():
            return "takes First Player"
        case events.Built(tile):
            by = dim(f" by {short_name(event.cause)}") if event.cause else ""
            return say(f"builds {name(tile)}", by)
        case events.RolledResearch(held, rolled):
            return say("holds ", amounts.face(held), ", rolls ", amounts.face(rolled))
        case events.Discovered(breakthrough):
            return say("discovers ", amounts.named(breakthrough))
        case events.Focused(era):
            return f"travels to Era {era}"
        case events.RepaidWarp():
            return "repays a Warp tile"
        case events.RetrievedWarp(tile, era):
            return say("takes back ", amounts.short(rules.warp_tiles[tile]), f" from Era {era}")
        case events.Evacuated(_, penalty):
            return WithChanges("Evacuates last" if penalty else "Evacuates")
        case events.RetrievedWorkers(lost):
            return _retrieved(rules, event.changes, lost)
        case events.Collapsed(space):
            return dim(f"The {names.space_name(rules, space)} collapses")
        case events.ImpactStruck():
            return in_role("bad", "The asteroid strikes")
        case events.Untangled(tile):
            return say("repays ", amounts.short(rules.warp_tiles[tile]))
        case events.LeftUnpaid(tile):
            owed = amounts.short(rules.warp_tiles[tile])
            return say("cannot repay ", owed, ": ", amounts.vp(UNPAID_WARP_VP))
        case events.GameEnded(how):
            return ending(how)
    return None


def ending(how: str) -> str:
    return _ENDINGS[how]
