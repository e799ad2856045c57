"""The ladder of solo challenges, and how far each Path has come."""

from collections.abc import Hashable, Sequence
from typing import ClassVar, Final

from textual.binding import Binding, BindingType
from textual.geometry import Size

from anachrony_tui.game.challenges import rungs
from anachrony_tui.game.setup import Seat, Setup
from anachrony_tui.storage.ladder import Climb
from anachrony_tui.text import challenges as words
from anachrony_tui.text import glyphs
from anachrony_tui.text.names import name
from anachrony_tui.text.phrase import Part, Phrase, Span, dim, filled, joined, pointing_at, say
from anachrony_tui.ui.home.page import LIST_KEYS, Item, Page, head, paragraphs
from anachrony_tui.ui.kit.block import Block, Gap
from anachrony_tui.ui.kit.cards import Box, Card
from anachrony_tui.ui.kit.groups import Row, Several, Stack
from anachrony_tui.ui.kit.scrolling import LongList, Scroll
from anachrony_tui.ui.kit.texts import Text, line
from anachrony_tui.ui.setups import seat_in_words

_WIDE: Final = 110
_PATH_COLUMN: Final = 13


def rung_name(number: int) -> str:
    return words.RUNG.format(number=number + 1, name=rungs()[number].name)


def path_rows(climb: Climb, chosen: str | None = None) -> list[Block]:
    """For each Path, a track of the rungs. If one is `chosen`, they are to choose from."""
    rows: list[Block] = []
    for path, won in climb.won.items():
        height, count = climb.height(path), len(rungs())
        track = [Span(glyphs.FULL, path) if n in won else dim(glyphs.EMPTY) for n in range(count)]
        how_far = filled(words.HEIGHT, height=height, count=count)
        top = rungs()[height - 1].name if height else words.NO_RUNG
        mark = Span(glyphs.POINTER, "key") if path == chosen else glyphs.NO_BREAK
        label = say(say(mark, glyphs.NO_BREAK) if chosen else "", Span(name(path), path))
        tracks = (
            joined([joined(track, gap), how_far, dim(end)], "  ")
            for gap, end in ((" ", top), (" ", ""), ("", ""))
        )
        row = Row(line(label), line(*tracks), fixed={0: _PATH_COLUMN}, gap=0)
        rows.append(Box(row, fill=None, margins=(0, 0), target=Item(path) if chosen else None))
    return rows


class LadderScreen(Page[Setup | None]):
    """It opens on the next rung, and is dismissed with the set-up to play."""

    heading = words.LADDER
    BINDINGS: ClassVar[list[BindingType]] = [
        *LIST_KEYS,
        Binding("right,tab", "path(1)"),
        Binding("left,shift+tab", "path(-1)"),
    ]

    def __init__(self, climb: Climb) -> None:
        super().__init__()
        self.climb, self._scroll = climb, Scroll()
        self.cursor, self.path = climb.next_rung(), climb.latest_path

    def keys(self) -> Sequence[tuple[str, str, str]]:
        return [
            ("enter", f"play as {name(self.path)}", "enter"),
            (glyphs.UP + glyphs.DOWN, "rung", "down"),
            (glyphs.LEFT + glyphs.ARROW, "Path", "right"),
            *super().keys(),
        ]

    def lit(self) -> Hashable:
        return Item(self.cursor)

    def action_move(self, step: int) -> None:
        self.cursor = max(0, min(self.cursor + step, len(rungs()) - 1))
        self.redraw()

    def action_path(self, step: int) -> None:
        paths = list(self.climb.won)
        self.clicked(Item(paths[(paths.index(self.path) + step) % len(paths)]))

    def clicked(self, target: Hashable) -> None:
        match target:
            case Item(str(path)):
                self.path = path
                self.redraw()
            case Item(self.cursor):
                self.action_choose()
            case Item(int(number)):
                self.action_move(number - self.cursor)

    def action_choose(self) -> None:
        if self.is_active:
            self.dismiss(rungs()[self.cursor].setup(Seat(path=self.path)))

    def lines_wanted(self, size: Size) -> int:
        return max(21, 2 * len(rungs()) + 1)

    def body(self, size: Size) -> Block:
        width = size.width // 2 - 3 * (size.width < _WIDE)
        listed = LongList(
            len(rungs()),
            self._row,
            self._scroll,
            self.cursor,
            head=head("Rungs, easiest first", "head-era"),
        )
        about = self._about(size.width - width - 1)
        paths = Card(
            Text("Your Paths"),
            *(Box(row, fill=None) for row in path_rows(self.climb, self.path)),
            head="head-outback",
        )
        return Row(listed, Stack(about, Gap(), paths, growing=about, last=about), fixed={0: width})

    def _winners(self, number: int) -> list[str]:
        return [path for path, won in self.climb.won.items() if number in won]

    def _row(self, number: int) -> Block:
        marks: Phrase = say(*(Span(glyphs.TICK, path) for path in self._winners(number)))
        if number == self.climb.height():
            marks = [Span(words.NEXT, "key")]
        seat = Seat(**rungs()[number].opponent)
        assert seat.automa
        opponent, twist = seat.automa.full_name, rungs()[number].twist
        briefly = words.WITH_TWIST.format(opponent=opponent, twist=twist) if twist else opponent
        return Box(
            line(pointing_at(Item(number), rung_name(number)), right=marks),
            line(dim(seat_in_words(seat)), dim(briefly), dim(opponent)),
            fill="stripe" if number % 2 else "card",
            target=Item(number),
        )

    def _about(self, width: int) -> Block:
        rung = rungs()[self.cursor]
        paths = joined(
            (Span(name(path), path) for path in self._winners(self.cursor)), ", ", " and "
        )
        lines: list[Part] = [
            seat_in_words(Seat(**rung.opponent)),
            rung.about,
            "",
            filled(words.WON_WITH, paths=paths) if paths else words.NOT_WON,
            "",
            dim(words.LADDER_ORDER),
            dim(words.LADDER_HELP),
        ]
        told = Several(paragraphs(lines, width))
        return Card(Text(rung_name(self.cursor)), told, head="head-capital")
