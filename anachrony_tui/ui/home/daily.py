"""The daily game: today's, and those of the days before."""

from collections.abc import Hashable, Sequence
from datetime import date
from typing import ClassVar, Final

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Size

from anachrony_tui.game import daily
from anachrony_tui.game.errors import SetupError
from anachrony_tui.game.setup import Setup
from anachrony_tui.modules.registry import MODULES
from anachrony_tui.storage.daily import A_DAY, best_streak, current_streak, read_days
from anachrony_tui.text import challenges as words
from anachrony_tui.text import glyphs, home
from anachrony_tui.text.phrase import (
    Part,
    Span,
    capitalised,
    dim,
    filled,
    joined,
    pointing_at,
    printable,
    sentence,
    strong,
)
from anachrony_tui.ui.daily_result import Pars, against_par, in_days, in_full, outcome, shared_line
from anachrony_tui.ui.home.page import LIST_KEYS, Item, Page, head, paragraphs
from anachrony_tui.ui.kit.block import Block, Gap
from anachrony_tui.ui.kit.cards import Box, Card
from anachrony_tui.ui.kit.groups import Row, Several, Stack
from anachrony_tui.ui.kit.scrolling import LongList, Scroll
from anachrony_tui.ui.kit.selectable import Selectable, copy
from anachrony_tui.ui.kit.texts import Text, line
from anachrony_tui.ui.setups import in_words

_DAYS: Final = 28
_SECONDS_BETWEEN_LOOKS: Final = 5
_WIDE: Final = 110


class DailyScreen(Page[date | None]):
    """It is dismissed with the day to play."""

    heading = "Daily game"
    BINDINGS: ClassVar[list[BindingType]] = [*LIST_KEYS, Binding("c,C", "copy")]

    def __init__(self, pars: Pars) -> None:
        super().__init__()
        self.pars, self._shown, self._scroll = pars, Selectable(), Scroll()
        self.today, self.cursor = daily.today(), 0
        self.days, self._problems = read_days()

    @property
    def day(self) -> date:
        return self.today - self.cursor * A_DAY

    @property
    def finished(self) -> bool:
        return self.day in self.days and self.days[self.day].result is not None

    def compose(self) -> ComposeResult:
        yield from (self.surface, self._shown)

    def on_mount(self) -> None:
        self.pars.changed.subscribe(self, lambda _: self.redraw())
        self.set_interval(_SECONDS_BETWEEN_LOOKS, self._follow_the_clock)
        self.action_move(0)

    def _follow_the_clock(self) -> bool:
        """Whether the date has changed."""
        before, self.today = self.today, daily.today()
        if before != self.today:
            self.action_move(-self.cursor)
        return before != self.today

    def keys(self) -> Sequence[tuple[str, str, str]]:
        verb = "play again" if self.finished else "go on" if self.day in self.days else "play"
        return [
            ("enter", verb, "enter"),
            *[("c", words.COPY_LINE, "c")] * self.finished,
            (glyphs.UP + glyphs.DOWN, "day", "down"),
            *super().keys(),
        ]

    def lit(self) -> Hashable:
        return Item(self.cursor)

    def action_move(self, step: int) -> None:
        self.cursor = max(0, min(self.cursor + step, _DAYS - 1))
        if self.finished:
            self.pars.work_out(self.days[self.day])
        self.redraw()

    def clicked(self, target: Hashable) -> None:
        if target == self.lit():
            self.action_choose()
        elif isinstance(target, Item):
            self.action_move(int(target.id) - self.cursor)

    def action_choose(self) -> None:
        """Just after midnight, it shows the new day instead."""
        if self.is_active and not self._follow_the_clock():
            self.dismiss(self.day)

    def action_copy(self) -> None:
        if self.finished:
            copy(self.app, shared_line(self.days, self.day, self.pars))

    def redraw(self) -> None:
        super().redraw()
        self._shown.lay(self.surface)

    def lines_wanted(self, size: Size) -> int:
        return _DAYS + 1 if size.height > _DAYS else 20

    def body(self, size: Size) -> Block:
        wide = size.width >= _WIDE
        width = size.width // 2 if wide else 31
        streak = filled(words.STREAK, days=in_days(current_streak(self.days, self.today)))
        best = filled(words.BEST_STREAK, count=best_streak(self.days))
        days = LongList(
            _DAYS,
            lambda index: self._row(index, wide),
            self._scroll,
            self.cursor,
            head=head(streak, "head-era", best),
        )
        return Row(days, self._in_full(size.width - width - 1), fixed={0: width})

    def _row(self, index: int, wide: bool) -> Block:
        day = self.today - index * A_DAY
        label = pointing_at(Item(index), f"{day:%a} {day.day} {day:%b}" if index else words.TODAY)
        state: Part = ""
        if (entry := self.days.get(day)) and entry.result:
            par = self.pars.of(entry) if wide else None
            told = Span(outcome(entry.result), "good" if entry.result.won else "")
            state = joined([told, dim(words.SHARED_PAR.format(score=par.score)) if par else ""])
        elif entry:
            state = Span(words.UNDER_WAY, "key")
        name = dim(daily.challenge_of(day).name) if wide else ""
        cells = Row(line(label), line(name or " ", " ", right=state), fixed={0: 11 + wide}, gap=0)
        return Box(cells, fill="stripe" if index % 2 else "card", target=Item(index))

    def _in_full(self, width: int) -> Block:
        lines: list[Part] = [
            filled(words.UNREADABLE_DAY, "bad", cause=printable(each))
            for each in self._problems[:1]
        ]
        try:
            setup = daily.daily_setup(self.day)
        except SetupError as error:
            lines += [Span(each.text, "bad") for each in sentence(str(error))]
            return Card(Text(in_full(self.day)), *paragraphs(lines, width))
        lines += [strong(daily.challenge_of(self.day).name), *in_words(setup)]
        about = Card(
            Text(in_full(self.day)),
            Gap(),
            Several(paragraphs(lines, width)),
            head=f"head-{setup.seats[-1].path}",
        )
        below = self._how_it_went(setup, width)
        return Stack(about, Gap(), below, growing=below, last=about if self.finished else below)

    def _how_it_went(self, setup: Setup, width: int) -> Block:
        entry = self.days.get(self.day)
        late = entry.late if entry else self.day < self.today
        if not entry or not entry.result:
            told = words.LATE if late else words.DAILY_HELP
            specs = [MODULES[id_] for id_ in setup.modules]
            modules = (filled(home.NAMED, name=strong(s.title), text=s.summary) for s in specs)
            automas = (seat.automa.summary for seat in setup.seats if seat.automa)
            parts: list[Part] = [Span(told, "key"), *modules, *map(dim, automas)]
            return Box(Several([Stack(Gap(), Text(each)) for each in parts], least=3))
        return Card(
            Text(capitalised(outcome(entry.result))),
            Text(against_par(entry, self.pars)),
            Gap(),
            self._shown.block(shared_line(self.days, self.day, self.pars), width),
            Gap(),
            Text(dim(words.LATE if late else words.FIRST_COUNTS), ""),
            head="head-outback",
        )
