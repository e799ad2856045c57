"""Finished games: wins, best scores and trends, and the way back to any of them."""

from collections.abc import Callable, Hashable, Sequence
from datetime import date
from functools import cached_property
from pathlib import Path
from statistics import fmean
from typing import ClassVar, Final

from textual.binding import Binding, BindingType
from textual.geometry import Region, Size

from anachrony_tui.game.challenges import rungs
from anachrony_tui.game.daily import day_of
from anachrony_tui.game.errors import SaveError
from anachrony_tui.game.game import Game
from anachrony_tui.game.setup import HUMAN, Setup
from anachrony_tui.game.setup_choices import same_setup_with_new_seed
from anachrony_tui.modules.registry import AUTOMAS
from anachrony_tui.session.session import Session
from anachrony_tui.storage.daily import Day, read_days
from anachrony_tui.storage.ladder import Climb
from anachrony_tui.storage.listing import Summary
from anachrony_tui.storage.places import records_folder
from anachrony_tui.storage.records import Finished, Tally, finished_game, read_records, tallies
from anachrony_tui.text import amounts, challenges, glyphs
from anachrony_tui.text import home as words
from anachrony_tui.text.names import name
from anachrony_tui.text.phrase import (
    Part,
    Span,
    capitalised,
    dim,
    each_filled,
    filled,
    joined,
    plain,
    printable,
    say,
    sentence,
)
from anachrony_tui.ui.daily_result import Pars, in_full
from anachrony_tui.ui.home.games import GameList
from anachrony_tui.ui.home.ladder import path_rows
from anachrony_tui.ui.home.page import Item, Placed
from anachrony_tui.ui.kit.block import Block
from anachrony_tui.ui.kit.cards import Box, Card
from anachrony_tui.ui.kit.dialogs import ask_first, notice
from anachrony_tui.ui.kit.groups import Row, Several, Stack
from anachrony_tui.ui.kit.key_hints import key_phrases
from anachrony_tui.ui.kit.texts import Text, line
from anachrony_tui.ui.kit.wrapping import breakable
from anachrony_tui.ui.setups import CodeCard
from anachrony_tui.ui.table.screens.replay import ReplayScreen
from anachrony_tui.ui.table.screens.review import ReviewScreen
from anachrony_tui.ui.table.screens.score_pad import ScorePad
from anachrony_tui.ui.table.screens.sequel import Sequel
from anachrony_tui.ui.table.view import View

_RECENT = 5
_COLUMNS: Final = {1: 9, 2: 5, 3: 5, 4: 26}


def _levels(game: Finished) -> str:
    return ", ".join(sorted({seat.player for seat in game.setup.seats if seat.player != HUMAN}))


def _opponent(game: Finished, seat: int) -> str:
    if len(game.people) < len(game.scores):
        levels = _levels(game)
        automa = AUTOMAS.get(levels)
        return automa.full_name if automa else words.AGAINST_COMPUTER.format(levels=levels)
    return words.HOT_SEAT_AS.format(name=printable(game.setup.seats[seat].name or ""))


def _difficulty(game: Finished, seat: int) -> str:
    for each in game.setup.seats:
        if each.automa:
            return each.automa.described(each.options)
    level = _levels(game).capitalize() or "Hot-seat"
    return words.LEVEL_AND_SEATS.format(level=level, count=len(game.setup.seats))


_GROUPINGS: Final[dict[str, Callable[[Finished, int], str]]] = {
    "Opponent": _opponent,
    "Difficulty": _difficulty,
    "Path": lambda game, seat: name(game.setup.seats[seat].path or "unknown"),
}


def _tabs() -> list[str]:
    return [*_GROUPINGS, *[challenges.LADDER] * bool(rungs())]


def _summary(game: Finished) -> Summary:
    setup = game.setup
    return Summary(
        game.file or Path(),
        game.date,
        tuple((seat.name or "", seat.chosen_path or "", seat.player) for seat in setup.seats),
        over=True,
        seed=setup.seed or 0,
        modules=setup.modules,
        scores=tuple(game.scores),
        branched=game.branched,
    )


class RecordsScreen(GameList[Setup | Game]):
    """It is dismissed with the set-up of a rematch, with a branch to play on, or with neither."""

    heading = "Records"
    NONE_YET = words.NO_RECORDS
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab,right", "group(1)"),
        Binding("shift+tab,left", "group(-1)"),
        Binding("r,R", "open('review')"),
        Binding("p", "open('replay')"),
        Binding("number_sign", "code"),
        Binding("m", "rematch(False)"),
        Binding("n", "rematch(True)"),
    ]

    def __init__(self, pars: Pars) -> None:
        self.pars = pars
        self.records = read_records()
        self.games = self.records.games[::-1]
        super().__init__([*map(_summary, self.games)])
        self._grouping = next(iter(_GROUPINGS))
        self._tallies: dict[str, list[Tally]] = {}

    @cached_property
    def _climb(self) -> Climb:
        return Climb(self.records.games)

    @cached_property
    def _days(self) -> dict[date, Day]:
        return read_days().days

    def keys(self) -> Sequence[tuple[str, str, str]]:
        keys = [
            ("enter", "scores", "enter"),
            ("r", "review", "r"),
            ("p", "replay", "p"),
            ("m", "rematch", "m"),
            ("n", "new seed", "n"),
            ("tab", "group", "tab"),
            ("#", challenges.TO_CODE, "number_sign"),
        ]
        return [*(keys if self.games else []), *super().keys()]

    def winners(self, index: int) -> Sequence[int]:
        return self.games[index].winners

    def state(self, index: int) -> Part:
        """How it went for the person, if there was just one."""
        game = self.games[index]
        if len(game.people) != 1:
            return super().state(index)
        won = game.people[0] in game.winners
        facts: list[Part] = [Span(words.WON, "good") if won else Span(words.LOST, "bad")]
        if day := None if game.branched else day_of(game.setup):
            par = self.pars.of(self._days[day]) if day in self._days else None
            par_score = challenges.SHARED_PAR.format(score=par.score) if par else ""
            facts = [challenges.DAILY, *facts, par_score]
        return capitalised(joined(facts, f" {glyphs.DOT} "))

    def about_seat(self, index: int, seat: int) -> str:
        each = self.games[index].setup.seats[seat]
        if each.automa:
            return each.automa.described(each.options)
        return name(each.leader) if each.leader else ""

    def notes(self, index: int) -> list[Part]:
        game = self.games[index]
        side = filled(words.SIDE, "dim", side=dim(game.setup.side.upper()))
        day = None if game.branched else day_of(game.setup)
        daily = [filled(challenges.IS_DAILY, day=in_full(day))] if day else []
        code = key_phrases([("#", challenges.ITS_CODE, "number_sign")])
        return [*[Span(words.ROLL_UNDONE, "key")] * game.roll_undone, *code, *daily, side]

    def lines_wanted(self, size: Size) -> int:
        above = self._above(size.width).height(size.width, size.height // 3)
        return super().lines_wanted(size) + above + 1

    def body(self, size: Size) -> Block:
        above = self._above(size.width)
        height = above.height(size.width, size.height // 3)
        rest = Region(0, height + bool(height), size.width, size.height - height - bool(height))
        return Placed((above, Region(0, 0, size.width, height)), (super().body(rest.size), rest))

    def _above(self, width: int) -> Block:
        problems = self._problems(width) if self.records.problems else None
        return Stack(problems, self._tally_card(width) if self.games else None)

    def _problems(self, width: int) -> Block:
        problems = [*map(printable, self.records.problems)]
        wordings = each_filled(
            (words.BAD_RECORDS if problems[1:] else words.BAD_RECORD, words.FIRST_BAD_RECORD),
            count=len(problems),
            folder=printable(str(records_folder())),
            causes="; ".join(problems),
            cause=problems[0],
        )
        return Box(Text(*(breakable(each, width - 2) for each in wordings)), fill="tile-anomaly")

    def _tally_card(self, width: int) -> Block:
        chosen = self._grouping
        tabs = (
            Span(f"{glyphs.FULL} {each}", "key", Item(each))
            if each == chosen
            else Span(f"{glyphs.EMPTY} {each}", "", Item(each))
            for each in _tabs()
        )
        title = line("Results", right=joined(tabs, "  "))
        if chosen == challenges.LADDER:
            paths = (Box(row, fill=None) for row in path_rows(self._climb))
            return Card(title, *paths, head="head-outback")
        if chosen not in self._tallies:
            groups = tallies(self.records.games, _GROUPINGS[chosen])
            self._tallies[chosen] = sorted(groups, key=lambda group: -len(group.scores))
        label = min(50, width - 2 - sum(_COLUMNS.values()) - len(_COLUMNS))
        titles = (line(dim(each)) for each in (" ", "Won", "Best", "Mean", "Latest scores"))
        rows = [_tally_row(tally, label) for tally in self._tallies[chosen]]
        return Card(
            title,
            Row(*titles, fixed={0: label, **_COLUMNS}),
            Several(rows, line(dim(words.MORE_GROUPS)), least=min(2, len(rows))),
            head="head-outback",
        )

    def clicked(self, target: Hashable) -> None:
        if isinstance(target, Item) and isinstance(target.id, str):
            self._grouping = target.id
            self.redraw()
        else:
            super().clicked(target)

    def action_group(self, step: int) -> None:
        names = _tabs()
        self.clicked(Item(names[(names.index(self._grouping) + step) % len(names)]))

    def action_choose(self) -> None:
        self.action_open("score pad")

    def action_open(self, what: str) -> None:
        if not self.games or not self.is_active:
            return
        try:
            game = finished_game(self.games[self.cursor])
        except SaveError as error:
            self.app.push_screen(notice(words.GAME_GONE, plain(sentence(str(error)))))
            return
        if what == "replay":
            self.app.push_screen(ReplayScreen(game), self._play_on)
        elif what == "review":
            self.app.push_screen(ReviewScreen(Session(game)), self._play_on)
        else:
            sequel = Sequel(game, self.pars)
            ways_on = {"review": lambda: self.action_open("review")}
            if rung := sequel.next_rung:
                ways_on["rung"] = lambda: self._play_on(rung)
            self.app.push_screen(ScorePad(View(Session(game)), sequel, **ways_on))

    def action_code(self) -> None:
        if self.games and self.is_active:
            record = self.games[self.cursor]
            try:
                printed = finished_game(record).printed
            except SaveError:  # the card says so
                printed = None
            self.app.push_screen(CodeCard(record.setup, printed))

    def _play_on(self, chosen: Setup | Game | None) -> None:
        if chosen:
            self.dismiss(chosen)

    def action_rematch(self, new_seed: bool) -> None:
        if self.games:
            old = self.games[self.cursor].setup
            setup = same_setup_with_new_seed(old) if new_seed else old
            why = words.NEW_SEED if new_seed else words.SAME_SEED.format(seed=old.seed)
            ask_first(
                self.app, words.REMATCH, why, "Start the rematch", lambda: self._play_on(setup)
            )


def _tally_row(tally: Tally, width: int) -> Block:
    scores = tally.scores
    latest = dim(" ".join(map(amounts.number, scores[-_RECENT:])))
    cells: list[Part] = [
        breakable(tally.label, width),
        filled(words.PLACE_IN_LIST, number=tally.wins, count=len(scores)),
        amounts.vp(max(scores)),
        amounts.number(round(fmean(scores))),
        say(latest, " ", _trend(scores[-2 * _RECENT :])),
    ]
    return Row(*map(Text, cells), fixed={0: width, **_COLUMNS})


def _trend(scores: list[int]) -> Part:
    """The later half of the last games against the earlier half."""
    half = len(scores) // 2
    change = round(fmean(scores[-half:]) - fmean(scores[:half])) if half else 0
    if not change:
        return ""
    return (
        Span(f"{glyphs.UP}{change}", "good")
        if change > 0
        else Span(f"{glyphs.DOWN}{-change}", "bad")
    )
