"""A list of games, with the current one in full beside it."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import ClassVar, Generic, TypeVar

from textual.binding import BindingType
from textual.geometry import Size

from anachrony_tui.game.setup import HUMAN
from anachrony_tui.modules.registry import AUTOMAS, MODULES
from anachrony_tui.storage.listing import Summary
from anachrony_tui.text import amounts, glyphs
from anachrony_tui.text import home as words
from anachrony_tui.text.names import name
from anachrony_tui.text.phrase import Part, Span, dim, filled, joined, pointing_at, printable, say
from anachrony_tui.text.short_names import short_names
from anachrony_tui.ui.home.page import LIST_KEYS, Item, Page, head, paragraphs
from anachrony_tui.ui.kit.block import Block, Gap
from anachrony_tui.ui.kit.cards import Box, Card
from anachrony_tui.ui.kit.groups import Row, Several, Stack
from anachrony_tui.ui.kit.scrolling import LongList, Scroll
from anachrony_tui.ui.kit.texts import Text
from anachrony_tui.ui.kit.wrapping import breakable, unbroken
from anachrony_tui.ui.theme import path_role

R = TypeVar("R")


def _modules(game: Summary) -> str:
    titles = (MODULES[id_].title if id_ in MODULES else printable(id_) for id_ in game.modules)
    return ", ".join(titles) or words.BASE_GAME


def _state(game: Summary) -> Part:
    if game.problem:
        return Span(words.UNREADABLE, "bad")
    era = filled(words.ERA, era=game.era) if game.era else words.SETTING_UP
    return words.FINISHED if game.over else era


def _path(path: str, player: str) -> str:
    """Nothing for an automa, whose name says it all."""
    return printable(name(path)) if path and player not in AUTOMAS else ""


def _score(game: Summary, seat: int) -> Part:
    return amounts.vp(game.scores[seat]) if seat < len(game.scores) else ""


def _date(game: Summary) -> str:
    return f"{game.modified.day} {game.modified:%b %Y, %H:%M}"


class GameList(Page[R | None], Generic[R]):
    NONE_YET: ClassVar[str]
    BINDINGS: ClassVar[list[BindingType]] = LIST_KEYS

    def __init__(self, summaries: list[Summary]) -> None:
        super().__init__()
        self.summaries, self.cursor, self._scroll = summaries, 0, Scroll()
        self._rows = lru_cache(maxsize=128)(self._row)

    def winners(self, index: int) -> Sequence[int]:
        return ()

    def state(self, index: int) -> Part:
        return _state(self.summaries[index])

    def about_seat(self, index: int, seat: int) -> str:
        return ""

    def notes(self, index: int) -> list[Part]:
        return []

    def action_choose(self) -> None:
        """The current game is opened."""

    def lit(self) -> Hashable:
        return Item(self.cursor)

    def action_move(self, step: int) -> None:
        self.cursor = max(0, min(self.cursor + step, len(self.summaries) - 1))
        self.redraw()

    def clicked(self, target: Hashable) -> None:
        """The first click shows a game, and one on the game that is shown opens it."""
        if target == self.lit():
            self.action_choose()
        elif isinstance(target, Item):
            self.action_move(int(target.id) - self.cursor)

    def lines_wanted(self, size: Size) -> int:
        return max(21, 3 * len(self.summaries) + 2) if self.summaries else 4

    def body(self, size: Size) -> Block:
        if not self.summaries:
            return Card(Text("Games"), Gap(), Text(self.NONE_YET), head="head-era")
        width, count = max(34, size.width // 3), len(self.summaries)
        place = filled(words.PLACE_IN_LIST, number=self.cursor + 1, count=count)
        games = LongList(
            count,
            lambda index: self._rows(index, size.width - width - 4),
            self._scroll,
            self.cursor,
            head=head("Games", "head-era", place),
        )
        return Row(games, self._in_full(self.cursor, Size(width, size.height)), fixed={1: width})

    def _row(self, index: int, width: int) -> Block:
        game = self.summaries[index]
        names = short_names([printable(who) for who, _, _ in game.seats])
        players = (
            unbroken(
                joined(
                    [
                        Span(names[seat], path_role(path)),
                        dim(_path(path, player)),
                        _score(game, seat),
                        Span(words.WON, "good" if player == HUMAN else "dim")
                        if seat in self.winners(index)
                        else "",
                    ]
                )
            )
            for seat, (_, path, player) in enumerate(game.seats)
        )
        marks = [Span(words.BRANCH, "key") if game.branched else "", self.state(index)]
        lines: list[Part] = [joined(players, dim(", ")), dim(_modules(game))]
        if game.problem:
            lines = [dim(printable(game.path.name))]
        return Box(
            Text(pointing_at(Item(index), _date(game)), right=joined(marks, f" {glyphs.DOT} ")),
            *(Text(breakable(each, width)) for each in lines),
            fill="stripe" if index % 2 else "card",
            target=Item(index),
        )

    def _in_full(self, index: int, size: Size) -> Block:
        game, width = self.summaries[index], size.width
        seats = [self._seat(index, seat, width) for seat in range(len(game.seats))]
        lines: list[Part] = [
            *[Span(words.BRANCHED, "key")] * game.branched,
            _modules(game),
            dim(filled(words.SEED, seed=game.seed)),
        ]
        if game.problem:
            lines = [filled(words.UNREADABLE_WHY, "bad", cause=printable(game.problem))]
        notes = Several(paragraphs([*lines, *self.notes(index)], width), least=0)
        about = Card(Text(self.state(index), right=_date(game)), notes)
        gap = Gap(size.height >= 3 * len(seats) + 7)
        cards = (block for seat in seats for block in (seat, gap))
        return Stack(*cards, about, growing=about)

    def _seat(self, index: int, seat: int, width: int) -> Block:
        game = self.summaries[index]
        who, path, player = game.seats[seat]
        short = short_names([printable(each[0]) for each in game.seats])[seat]
        computer = player != HUMAN and player not in AUTOMAS
        facts = [
            _path(path, player),
            words.COMPUTER.format(level=printable(player)) if computer else "",
            self.about_seat(index, seat),
        ]
        won = words.WON if seat in self.winners(index) else ""
        right = joined([won, _score(game, seat)])
        full = Text(say(printable(who) or short), right=right)
        fits = full.least(width - 2) == 1
        return Card(
            full if fits else Text(short, right=right),
            Text(breakable(joined(facts, f" {glyphs.DOT} "), width - 2), ""),
            None if fits else Text(breakable(dim(printable(who)), width - 2), ""),
            head=f"bright-{path}" if path_role(path) else "head",
        )
