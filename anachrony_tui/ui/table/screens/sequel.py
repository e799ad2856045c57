"""What the final count adds to a daily game, to the guided one, and to a win on the ladder."""

from collections.abc import Iterator

from anachrony_tui.game import daily
from anachrony_tui.game.challenges import rungs
from anachrony_tui.game.game import Game
from anachrony_tui.game.setup import Seat, Setup
from anachrony_tui.learn.mentor.mentor import Mentor
from anachrony_tui.storage.daily import Result, current_streak, read_days
from anachrony_tui.storage.ladder import Climb, rungs_met
from anachrony_tui.storage.records import read_records
from anachrony_tui.text import challenges as words
from anachrony_tui.text.mentor import MENTOR
from anachrony_tui.text.names import name
from anachrony_tui.text.phrase import Part, Span, dim, filled, joined, strong
from anachrony_tui.text.practice import as_on_the_table
from anachrony_tui.ui.daily_result import Pars, against_par, in_days, in_full, outcome, shared_line
from anachrony_tui.ui.home.ladder import rung_name
from anachrony_tui.ui.kit.block import Block, Gap
from anachrony_tui.ui.kit.cards import Card
from anachrony_tui.ui.kit.selectable import Selectable
from anachrony_tui.ui.kit.texts import Text
from anachrony_tui.ui.table.zones.tutor import goal_line


class Sequel:
    def __init__(self, game: Game, pars: Pars) -> None:
        self.game, self.pars = game, pars
        day = daily.day_played(game) if game.over else None
        self._days = read_days().days if day else {}
        entry = self._days.get(day) if day else None
        self.entry = entry if entry and entry.result else None
        self.mentor = Mentor.of(game) if game.over else None
        self._own = next(seat for seat in game.setup.seats if not seat.automa)
        met = rungs_met(game.setup) if game.over and not game.branched else []
        self._rung = met[-1] if met and Result.of(game).won else None
        self._next = len(rungs())
        if self._rung is not None:
            self._next = max(self._rung + 1, Climb(read_records().games).height(self._own.path))

    @property
    def line(self) -> str:
        """To share, if this is a daily game."""
        return shared_line(self._days, self.entry.day, self.pars) if self.entry else ""

    @property
    def repeats_the_deal(self) -> bool:
        """A guided game that is lost is tried again as it was, mentor and all."""
        return self.mentor is not None and self.mentor.seat not in self.game.winners

    @property
    def next_rung(self) -> Setup | None:
        """With the same name, Path and board."""
        if self._next == len(rungs()):
            return None
        own, old = Seat(name=self._own.name, path=self._own.path), self.game.setup
        return rungs()[self._next].setup(own, side=old.side, undo=old.undo)

    def blocks(self, width: int, shown: Selectable) -> Iterator[Block]:
        if self.entry and (first := self.entry.result):
            notes: list[Part] = [against_par(self.entry, self.pars)]
            if first != Result.of(self.game):
                then = filled(words.YOU_FINISHED, outcome=outcome(first))
                notes.insert(0, joined([Span(words.FIRST_COUNTS, "key"), then]))
            notes += [dim(words.LATE)] * self.entry.late
            streak = in_days(current_streak(self._days, daily.today()))
            title = filled(words.IS_DAILY, day=in_full(self.entry.day))
            yield Card(
                Text(title, right=filled(words.STREAK, days=streak)),
                *map(Text, notes),
                shown.block(self.line, width),
                head="head-outback",
            )
            yield Gap()
        if mentor := self.mentor:
            last = mentor.eras()[-1:]
            marks = (goal_line(g.title, met=met, over=True) for era in last for g, met in era.goals)
            told = Text(joined(marks, "   ")), Text(as_on_the_table(mentor.farewell()))
            yield from (Card(Text(MENTOR), *told, head="head-key"), Gap())
        if self._rung is not None:
            path = Span(name(self._own.path or ""), self._own.path or "")
            won = filled(words.RUNG_WON, rung=strong(rung_name(self._rung)), path=path)
            onward: Part = words.TOP_RUNG
            if self._next < len(rungs()):
                rung = filled(words.NEXT_RUNG, rung=Span(rung_name(self._next), "key"))
                onward = joined([rung, dim(rungs()[self._next].about)], ". ")
            yield Card(Text(words.LADDER), Text(won), Text(onward), head="head-capital")
            yield Gap()
