"""Events as lines of the log. The changes that follow an event join its line."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from functools import lru_cache
from typing import Final, NamedTuple, TypeAlias

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.engine.events import Event, OnlyChoice
from anachrony_tui.model import goods as g
from anachrony_tui.rules import events
from anachrony_tui.rules.core import Component, Ruleset
from anachrony_tui.rules.phases.clean_up import CAPITAL_FELL, LAST_ERA
from anachrony_tui.rules.scoring import unpaid_vp
from anachrony_tui.rules.vocabulary import Phase, Prompt
from anachrony_tui.text import amounts, debts, names
from anachrony_tui.text.abilities import a_tile
from anachrony_tui.text.actions import VERBS
from anachrony_tui.text.names import name, short_name
from anachrony_tui.text.phrase import Part, Phrase, Span, dim, in_role, joined, plain, say
from anachrony_tui.text.refusals import brief
from anachrony_tui.text.words import Table, of_modules, spelt_out

_ENDINGS: Final = Table(
    {CAPITAL_FELL: "The Capital has fallen", LAST_ERA: "The last Era is over"},
    lambda words: words.endings,
    lambda how: spelt_out(how).capitalize(),
)
_LONG_PHASES: Final = (Phase.ACTIONS, Phase.CLEAN_UP)
_WORTH_SAYING: Final = (Prompt.BUILD, Prompt.RECRUIT, Prompt.COPY, Prompt.TRADE, Prompt.EFFECT)
# What is lost, not paid, when it falls.
_NOT_PAID: Final = (g.VP, g.MORALE, g.PARADOX, g.TRAVEL)


class Weight(IntEnum):
    """How much a gist matters to a digest that has no room for all."""

    SLIGHT = 0
    USUAL = 1
    GREAT = 2


class _Moved(NamedTuple):
    """Goods that changed hands one after another, all one way."""

    goods: g.Goods
    verb: str


@dataclass
class Entry:
    """One line of the log."""

    event: Event  # the first of its line
    head: Phrase
    gist: str = ""  # a few words for a digest; none if a digest may leave it out
    heading: bool = False
    action: str = ""  # the Action that the line tells of, if any
    vague: bool = False  # the head gives way to the first step that has a gist
    tail: list[Phrase | _Moved] = field(default_factory=list)
    weight: Weight = Weight.USUAL
    besides: list[str] = field(default_factory=list)  # gists of steps that are news by themselves

    @property
    def seat(self) -> int | None:
        return self.event.seat

    @property
    def text(self) -> Phrase:
        """All but the player's name."""
        text, at_head = list(self.head), bool(self.head)
        for part in self.tail:
            aside = isinstance(part, list) and part[0].text[0] == "("
            gap = (" " if aside else ", ") if text else ""
            if isinstance(part, list):
                text += say(gap, part)
            elif at_head and part.verb != "paid":
                text += say(": ", amounts.short(part.goods, signed=True))
            else:
                sizes = tuple((good, abs(count)) for good, count in part.goods)
                text += say(gap, f"{part.verb} ", amounts.short(sizes))
            at_head = at_head and aside
        return text

    def sentence(self, cast: names.Cast) -> Phrase:
        return self.text if self.seat is None else say(cast.name(self.seat), " ", self.text)

    def add(self, moved: g.Goods) -> None:
        woken = sum(n for good, n in moved if n > 0 and (g.tired(good), -n) in moved)
        if woken:
            self.tail.append(say("woke ", amounts.in_words(g.WORKER, woken)))
            return
        for good, count in moved:
            verb = "gained" if count > 0 else "lost" if good in _NOT_PAID else "paid"
            last = self.tail[-1] if self.tail else None
            before: g.Goods = ()
            if isinstance(last, _Moved) and last.verb == verb:
                before = last.goods
                self.tail.pop()
            self.tail.append(_Moved(g.plus(before, ((good, count),)), verb))


@dataclass
class Did:
    """Words that begin a line."""

    text: Part
    gist: str = ""
    changes: bool = False  # what the event changed follows them
    action: str = ""  # the Action that begins with them
    vague: bool = False  # a step of that Action will say it better
    weight: Weight = Weight.USUAL


@dataclass
class Then:
    """A step of an Action, which joins that Action's line. Outside one it begins a line."""

    text: Part
    gist: str = ""  # in place of the line's own
    changes: bool = False
    instead_of: str = ""  # an Action that goes without saying after these words
    weight: Weight = Weight.USUAL
    besides: str = ""  # a gist to have as well as the line's own


@dataclass
class Tail:
    """Words that join the player's line before them, whatever it is."""

    text: Part
    changes: bool = False


@dataclass
class Heading:
    """A title between the lines."""

    text: str


Line: TypeAlias = Part | Did | Then | Tail | Heading
"""What an event adds to the log. Plain words begin a line with no gist; empty ones add nothing."""


def entries(rules: Ruleset, happened: Iterable[Event]) -> list[Entry]:
    log: list[Entry] = []
    last = None
    for event in happened:
        if event.kind == events.TakenBack.kind:  # it interrupts an Action, whose line goes on
            log.append(Entry(event, in_role("bad", "undid a roll or reveal"), "undid a roll"))
            continue
        line = line_of(rules, event)
        if isinstance(line, Heading):
            log.append(last := Entry(event._replace(seat=None), say(line.text), heading=True))
            continue
        line = line if isinstance(line, Did | Then | Tail) else Did(line)
        if not (say(line.text) or (line.changes and event.changes)):
            continue
        if event.seat is None and last and last.action:  # a hex may collapse in mid-Action
            log.append(Entry(event, say(line.text), "" if isinstance(line, Tail) else line.gist))
            continue
        if not (last and last.seat == event.seat and _joins(last, line)):
            gist = "" if isinstance(line, Tail) else line.gist
            log.append(last := Entry(event, say(line.text), gist))
            last.weight = last.weight if isinstance(line, Tail) else line.weight
            if isinstance(line, Did):
                last.action, last.vague = line.action, line.vague
        if isinstance(line, Then) and line.besides:
            last.besides.append(line.besides)
        if line.changes:
            last.add(event.changes)
    return log


def _joins(entry: Entry, line: Did | Then | Tail) -> bool:
    """Adds the words to the entry, if they belong there."""
    if isinstance(line, Did) or (isinstance(line, Then) and not entry.action):
        return False
    if isinstance(line, Then):
        if line.gist:
            entry.gist, entry.weight = line.gist, line.weight
        told = line.instead_of == entry.action and plain(entry.head) == VERBS.get(entry.action)
        if told or (entry.vague and line.gist):
            entry.vague = False
            entry.head = say(line.text)
            return True
    entry.tail += filter(None, [say(line.text)])
    return True


@lru_cache(maxsize=512)  # a table tells the latest events again at every move
def line_of(rules: Ruleset, event: Event) -> Line:
    for words in (base_line, *of_modules().log):
        if (line := words(rules, event)) is not None:
            return line
    return Did(spelt_out(event.kind), changes=True)


def _heading(phase: Phase, era: int) -> Line:
    if phase == Phase.PREPARATION:
        return Heading(f"Era {era}")
    if era == 0:
        return Heading("Era Zero")
    if phase == Phase.ENDING:
        return Heading(names.PHASES[Phase.ENDING])
    return Heading(f"Era {era}, {names.PHASES[phase]}") if phase in _LONG_PHASES else ""


def used(rules: Ruleset, action: str) -> Did:
    tile = rules.components.get(action)
    if action in VERBS:
        return Did(VERBS[action], VERBS[action], action=action)
    if tile and tile.kind in names.NUMBERED:
        words = f"used {plain(amounts.a(tile.kind))}"
        return Did(words, words, action=action)
    gist = "used a Leader's power" if action in names.LEADERS else f"used {short_name(action)}"
    return Did(f"used {names.action_name(action)}", gist, action=action, vague=not tile)


def built(tile: Component) -> str:
    return f"built {plain(amounts.a(tile.kind))}"


def _retrieved(rules: Ruleset, home: g.Goods, lost: Iterable[str]) -> Part:
    tired = sum(count for good, count in home if good not in rules.workers)
    motivated = sum(count for _, count in home) - tired
    counts = ((tired, "Tired"), (motivated, "Motivated"))
    back = joined((f"{count} {how}" for count, how in counts if count), " and ")
    came = (
        say("brought ", back, f" {amounts.noun(g.WORKER, tired + motivated)} home") if back else ""
    )
    gone = in_role("bad", "lost ", amounts.spoken(g.tally(tuple(lost)))) if lost else ""
    return joined([came, gone], ", ")


def _exosuits(count: int) -> Part:
    return amounts.in_words(g.EXOSUIT, count) if count else "no Exosuit"


def _rolled(reason: str, paradoxes: g.Goods) -> Line:
    if not paradoxes:
        return f"rolled for {reason}: no Paradox"
    gist = f"got {plain(amounts.spoken(paradoxes))}"
    return Did(f"rolled for {reason}", gist, changes=True, weight=Weight.SLIGHT)


def base_line(rules: Ruleset, event: Event) -> Line | None:
    match event.payload:
        case events.Changed() if event.cause == Phase.CLEAN_UP:
            return dim("powered down ", amounts.short(g.negated(event.changes)))
        case events.Changed():
            return Tail("", changes=True)
        case OnlyChoice(prompt):
            return Tail(dim("(the only choice)") if prompt in _WORTH_SAYING else "")
        case events.Discounted():
            return Tail(dim(f"(less for {names.tile_name(rules, event.cause)})"))
        case events.GainLapsed(reason):
            return Tail(dim(f"(missed a reward: {brief(Refusal(reason))})"))
        case events.PhaseBegan(phase, era):
            return _heading(phase, era)
        case events.Started(path):
            return f"took the Path of {name(path)}" if path in rules.paths else "joined the game"
        case events.GotSeatWater():
            return Did("started later in turn order", changes=True)
        case events.ChoseLeader(leader):
            return Did(f"chose {name(leader)} as Leader", "chose a Leader")
        case events.SuperprojectRevealed(superproject, era):
            return dim(f"Era {era} revealed {name(superproject)}")
        case events.RolledParadox(era):
            return _rolled(f"the Warp tiles on Era {era}", event.changes)
        case events.RolledExtraParadox(reason):
            return _rolled(name(reason), event.changes)
        case events.SufferedAnomaly():
            return Did(
                Span("suffered an Anomaly", "bad"), "suffered an Anomaly", weight=Weight.GREAT
            )
        case events.RemovedAnomaly(lost_worker):
            lost = say(" and lost ", amounts.a(lost_worker)) if lost_worker else ""
            return Then(say("removed an Anomaly", lost), "removed an Anomaly", instead_of="anomaly")
        case events.LostBuilding(tile):
            lost_tile = a_tile(rules.components[tile])
            return Did(say("avoided the Anomaly by giving up ", lost_tile), "gave up a building")
        case events.PoweredUp(exosuits):
            gist = f"powered up {exosuits or 'none'}"
            return Did(say("powered up ", _exosuits(exosuits)), gist, weight=Weight.SLIGHT)
        case events.Warped(tiles) if tiles:
            words = f"warped {len(tiles)} tiles" if tiles[1:] else "warped a tile"
            return Did(words, words)
        case events.Warped():
            return dim("warped nothing")
        case events.Sent(action) | events.Used(action) | events.UsedFreeAction(action):
            return used(rules, action)
        case events.PowerUsed(source):
            return Then(used(rules, source).text, changes=True)
        case events.Passed() if event.cause == OnlyChoice.kind:
            return Did("had to pass", "passed")
        case events.Passed():
            return Did("passed", "passed")
        case events.Copied(action):
            return Then(f"copied {names.tile_name(rules, action)}", VERBS.get(action, ""))
        case events.TookFirstPlayer():
            return Then("became First Player", "became First Player", weight=Weight.GREAT)
        case events.Built(id_):
            new = rules.components[id_]
            by = dim(f" (by {name(event.cause)})") if event.cause else ""
            return Then(
                say("built ", a_tile(new), by),
                built(new),
                instead_of="construct",
                weight=Weight.GREAT,
            )
        case events.RolledResearch(held, rolled):
            return Then(say("set ", amounts.face(held), " and rolled ", amounts.face(rolled)))
        case events.Discovered(breakthrough):
            return Then(say("discovered ", amounts.named(breakthrough)), "made a Breakthrough")
        case events.Focused(era):
            return Then(f"travelled to Era {era}", f"travelled to Era {era}")
        case events.RepaidWarp(tile):
            words = f"repaid {plain(amounts.a(tile)) if tile in rules.loans else 'a Warp tile'}"
            return Then(words, words)
        case events.RetrievedWarp(tile, era):
            owed = amounts.short(rules.warp_tiles[tile])
            return Then(say("took back the Warp tile for ", owed, f" from Era {era}"))
        case events.Evacuated(_, penalty):
            words = "evacuated last" if penalty else "evacuated"
            return Then(words, words, changes=True, instead_of="evacuate", weight=Weight.GREAT)
        case events.RetrievedWorkers(lost):
            return _retrieved(rules, event.changes, lost)
        case events.Collapsed(space):
            return dim(f"The {names.space_name(rules, space)} collapsed")
        case events.ImpactStruck():
            return Did(
                in_role("bad", "The asteroid struck"), "The asteroid struck", weight=Weight.GREAT
            )
        case events.Untangled(tile):
            paid = (
                say(" with ", amounts.short(g.negated(event.changes)))
                if tile in rules.loans
                else ""
            )
            return say("repaid ", amounts.short(debts.lent(rules, tile)), paid)
        case events.LeftUnpaid(tile):
            owed = amounts.short(debts.lent(rules, tile))
            return say("could not repay ", owed, ": ", amounts.vp(unpaid_vp(rules, tile)))
        case events.GameEnded(how):
            return Did(ending(how), "The game ended")
    return None


def ending(how: str) -> str:
    return _ENDINGS[how]
