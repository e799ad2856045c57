"""What the mentor says. It is all read from the history, so it survives undo and loading."""

from collections.abc import Iterator, Mapping
from typing import Final, NamedTuple

from anachrony_tui.engine.events import Event, payloads
from anachrony_tui.game.game import Game
from anachrony_tui.game.view import SeatView
from anachrony_tui.learn import situation
from anachrony_tui.learn.coach import Tip, first_due
from anachrony_tui.learn.mentor.free_actions import unused
from anachrony_tui.learn.mentor.goals import Borrow, Goal, goals_for
from anachrony_tui.learn.mentor.script import Guide, guide, said, script
from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import ROWS
from anachrony_tui.model.state import State
from anachrony_tui.rules import events
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.gaining import powered_suits
from anachrony_tui.rules.paradox import paradox_limit
from anachrony_tui.rules.phases.clean_up import capital_unclaimed
from anachrony_tui.rules.vocabulary import Prompt
from anachrony_tui.text.advice.lessons import idle_exosuits
from anachrony_tui.text.advice.step import called, counted, spoken
from anachrony_tui.text.amounts import number
from anachrony_tui.text.phrase import joined, plain

LAST_LED_ERA: Final = 2  # until then it names the next step unasked
_GOALS: Final = 3
_GOALS_AFTER_THE_IMPACT: Final = 2


class Standing(NamedTuple):
    goal: Goal
    met: bool


class Era(NamedTuple):
    """From one Power up to the next, or as far as the game has got."""

    first_move: int
    start: RuleContext
    now: RuleContext
    own: list[Event]

    @property
    def number(self) -> int:
        return self.start.state.era

    @property
    def goals(self) -> list[Standing]:
        most = _GOALS_AFTER_THE_IMPACT if self.start.state.impacted else _GOALS
        return [Standing(e, e.is_met(self.now, self.own)) for e in goals_for(self.start, most)]


class Mentor:
    def __init__(self, game: Game, guide: Guide) -> None:
        self.game, self.guide = game, guide
        self.seat = next(n for n, seat in enumerate(game.setup.seats) if not seat.automa)

    @classmethod
    def of(cls, game: Game) -> "Mentor | None":
        """None unless it is the guided game."""
        found = guide()
        return cls(game, found) if found and found.is_played_in(game.setup) else None

    def eras(self) -> list[Era]:
        game, history = self.game, self.game.history
        starts = [
            (n, move.checkpoint.state)
            for n, move in enumerate(history)
            if move.decision.prompt == Prompt.POWER_UP
        ]
        if not game.over and game.decision.prompt == Prompt.POWER_UP:
            starts.append((len(history), game.checkpoint.state))
        ends = [*starts[1:], (len(history), game.state)]
        return [
            Era(
                first,
                self._own(start),
                self._own(end),
                [e for move in history[first:last] for e in move.events if e.seat == self.seat],
            )
            for (first, start), (last, end) in zip(starts, ends, strict=False)
        ]

    def current(self) -> Era | None:
        """None between two Eras' goals, as when an Anomaly is to be placed."""
        return next((each for each in self.eras() if each.number == self.game.state.era), None)

    def notes(self) -> list[Tip]:
        return [*script().note, *self.guide.note]

    def note(self, view: SeatView, told: set[str]) -> Tip | None:
        """A phase's note comes with its first question, and the others with Era 1's turns."""
        asked = {f"prompt:{move.decision.prompt}" for move in self.game.history}
        due = [
            note
            for note in self.notes()
            if (view.state.era == 1 if note.anyone else not asked.intersection(note.when))
        ]
        return first_due(due, view, told)

    def next_step(self, keys: Mapping[str, str]) -> tuple[str, str] | None:
        """A title and advice for the question at hand, while the mentor still leads."""
        era, prompt = self.current(), self.game.decision.prompt
        if era is None or era.number > LAST_LED_ERA or self.game.step_moves:
            return None
        if prompt == Prompt.POWER_UP:
            return said("power-up-title"), self.power_up(era)
        if prompt == Prompt.WARP:
            left = _left(era, era.now)
            needs = [(each.title, lack) for each in left if (lack := each.lack(era.now))]
            borrow = [(e.title, e.next_step(era.now)) for e in left if isinstance(e, Borrow)]
            return next(iter(needs + borrow), None)
        if prompt != Prompt.ACTION:
            return None
        free = unused(self.game, keys)
        then = self._own(free.then)
        if left := _left(era, then):
            title, step = left[0].title, left[0].next_step(then)
        else:
            title, step = said("free-title"), f"{free.others} {_free_hand(then)}"
        return title, " ".join(f"{free.gifts} {step}".split())

    def how(self, era: Era, keys: Mapping[str, str]) -> tuple[str, list[str]]:
        """The Free Actions that are left, and then the next step toward each goal."""
        free = unused(self.game, keys)
        then = self._own(free.then)
        steps = ["" if met else goal.next_step(then) for goal, met in era.goals]
        return f"{free.gifts} {free.others}".strip(), steps

    def power_up(self, era: Era) -> str:
        ctx = era.start
        trips = sum(
            bool(goal.action) + bool(goal.action and goal.lack(ctx)) for goal, _ in era.goals
        )
        crew = {"Active": situation.active(ctx), "Tired": situation.tired(ctx)}
        workers = " and ".join(counted(n, f"{how} Worker") for how, n in crew.items() if n)
        return said(
            "power-up" if trips else "power-up-freely",
            trips=counted(trips, "trip"),
            workers=workers or said("nobody"),
        )

    def opening(self, era: Era) -> list[str]:
        """What has happened before the Era's first question, where that is new."""
        state = era.start.state
        lines = [said("preparation")] * (era.number == 2)
        lines += [said("impact-next")] * (era.number == state.impact_era)
        if era.number == self.game.rules.eras[-1]:
            return [said("last-era")]
        if era.number == state.impact_era + 1:
            return [said("impact")]
        left = counted(capital_unclaimed(state), "space")
        return lines + [said("capital", spaces=left)] * state.impacted

    def report(self, era: Era) -> list[str]:
        """How a finished Era went, besides its goals."""
        rival = era.now.of(1 - self.seat)
        vp, was, against = map(situation.earned, (era.now, era.start, rival))
        name = self.game.setup.seats[rival.seat].name
        lines = [
            said("scores", was=number(was), vp=number(vp), rival=name, against=number(against))
        ]
        if deeds := list(_deeds(era)):
            lines.insert(0, said("deeds", deeds=plain(joined(deeds, ", ", " and "))))
        lines += [self.guide.behind] * (era.number == 1 and against > vp)
        return [" ".join(lines), *filter(None, [" ".join(_lessons(era))])]

    def farewell(self) -> str:
        if self.seat not in self.game.winners:
            return self.guide.lost
        return self.guide.won_in_practice if self.game.branched else self.guide.won

    def _own(self, state: State) -> RuleContext:
        return RuleContext.looking(self.game.rules, state, self.seat)


def _left(era: Era, now: RuleContext) -> list[Goal]:
    return [goal for goal, met in era.goals if not met and not goal.is_lost(now)]


def _free_hand(now: RuleContext) -> str:
    if not situation.active(now):
        return said("wake-or-pass" if powered_suits(now) and situation.tired(now) else "pass")
    return said("spare-trip" if powered_suits(now) else "stay-home")


def _deeds(era: Era) -> Iterator[str]:
    tiles = [era.now.rules.components[each.tile] for _, each in payloads(era.own, events.Built)]
    buildings = g.tally(tile.kind for tile in tiles if tile.kind in ROWS)
    unique = [called(tile) for tile in tiles if tile.kind not in ROWS]
    if built := [*filter(None, [spoken(buildings)]), *unique]:
        yield said("built", tiles=" and ".join(built))
    if count := len(payloads(era.own, events.Discovered)):
        yield said("discovered", tiles=counted(count, "Breakthrough"))
    if count := len(payloads(era.own, events.RepaidWarp)):
        yield said("repaid", tiles=counted(count, "Warp tile"))
    if payloads(era.own, events.Evacuated):
        yield said("evacuated", vp=era.now.player.evacuation_vp)


def _lessons(era: Era) -> Iterator[str]:
    now, own = era.now, era.own
    if idle := idle_exosuits(now, own):
        yield said("idle", suits=counted(idle, "powered Exosuit"))
    if payloads(own, events.SufferedAnomaly):
        yield said("anomaly")
    elif rolls := payloads(own, events.RolledParadox):
        held, limit = now.stock[g.PARADOX], paradox_limit(now)
        yield said("rolled", rolls=counted(len(rolls), "Paradox roll"), held=held, limit=limit)
    if era.number == 1 and situation.tired(now):
        yield said("clean-up", tired=situation.tired(now))
    elif (vp := situation.morale_vp(now)) < min(0, situation.morale_vp(era.start)):
        yield said("morale", vp=-vp)
