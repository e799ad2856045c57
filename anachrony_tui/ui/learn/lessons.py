"""The list of lessons and puzzles, with what has been done."""

from collections.abc import Hashable, Sequence
from typing import ClassVar, Final

from textual.binding import BindingType
from textual.geometry import Size

from anachrony_tui.learn.lessons import Lesson, lessons
from anachrony_tui.learn.mentor.script import guide
from anachrony_tui.learn.puzzles import Puzzle, puzzles
from anachrony_tui.storage.preferences import ProgressFile, SettingsFile
from anachrony_tui.text import glyphs
from anachrony_tui.text import home as words
from anachrony_tui.text.phrase import Part, Span, dim, filled, pointing_at, say
from anachrony_tui.ui.home.page import LIST_KEYS, Item, Page, head
from anachrony_tui.ui.kit.block import Block, Gap
from anachrony_tui.ui.kit.cards import Box, Card
from anachrony_tui.ui.kit.dialogs import paragraphs
from anachrony_tui.ui.kit.groups import Row, Several, Stack
from anachrony_tui.ui.kit.scrolling import LongList, Scroll
from anachrony_tui.ui.kit.texts import Text, line
from anachrony_tui.ui.table.screens.practice import LessonScreen, PuzzleScreen

_HEADS: Final = ("head-capital", "head-outback", "head-era", "head-module")
_TITLES: Final = 33
_WITH_SUMMARIES: Final = 150


def _about(item: Lesson | Puzzle) -> str:
    return item.summary if isinstance(item, Lesson) else item.goal


def _size(item: Lesson | Puzzle) -> Part:
    if isinstance(item, Lesson):
        return filled(words.STEPS, "dim", count=len(item.steps))
    return dim(item.level.capitalize())


def _course(item: Lesson | Puzzle) -> str:
    return item.course if isinstance(item, Lesson) else "Puzzles"


class LearnScreen(Page[bool]):
    """It is dismissed with whether to go on to the guided game."""

    heading = "Learn"
    BINDINGS: ClassVar[list[BindingType]] = LIST_KEYS

    def __init__(
        self, settings: SettingsFile, progress: ProgressFile, *, begin: bool = False
    ) -> None:
        """With `begin`, the first lesson that is not done opens at once."""
        super().__init__()
        self.settings, self.progress, self._begin = settings, progress, begin
        self.rows: list[Lesson | Puzzle | str] = []  # a string is a heading
        every: list[Lesson | Puzzle] = [*lessons(), *puzzles()]
        for item in every:
            self.rows += [item] if _course(item) in self.rows else [_course(item), item]
        self._items = [n for n, row in enumerate(self.rows) if not isinstance(row, str)]
        self.cursor = next((n for n in self._items if not self._done(self.rows[n])), 1)
        self._scroll = Scroll()

    def on_mount(self) -> None:
        if self._begin:
            self._open(self.cursor)

    def keys(self) -> Sequence[tuple[str, str, str]]:
        arrows = glyphs.UP + glyphs.DOWN
        return [(arrows, "choose", "down"), ("enter", "start", "enter"), *super().keys()]

    def lit(self) -> Hashable:
        return Item(self.cursor)

    def action_move(self, step: int) -> None:
        place = self._items.index(self.cursor) + step
        self.cursor = self._items[max(0, min(place, len(self._items) - 1))]
        self.redraw()

    def action_choose(self) -> None:
        if self.is_active:
            self._open(self.cursor)

    def clicked(self, target: Hashable) -> None:
        if isinstance(target, Item):
            self.cursor = int(target.id)
            self.action_choose()

    def lines_wanted(self, size: Size) -> int:
        return len(self.rows)

    def body(self, size: Size) -> Block:
        wide = size.width >= _WITH_SUMMARIES
        rows = LongList(len(self.rows), lambda n: self._row(n, wide), self._scroll, self.cursor)
        courses = [row for row in self.rows if isinstance(row, str)]
        item = self.rows[self.cursor]
        assert not isinstance(item, str)
        about = Card(
            Text(item.title, right=Span(words.DONE, "good") if self._done(item) else ""),
            *(Gap(), Text(_about(item)), Text(_size(item))),
            *(block for each in words.ADVICE for block in (Gap(), Text(dim(each)))),
            head=self._head(_course(item)),
        )
        progress = Card(line("Your progress"), Several([*map(self._progress, courses)]))
        side = Stack(about, Gap(), progress, growing=about, last=progress)
        return Row(rows, side, fixed={1: 44} if wide else {0: max(44, size.width // 2)})

    def _done(self, item: Lesson | Puzzle | str) -> bool:
        progress = self.progress.values
        done = progress.lessons if isinstance(item, Lesson) else progress.puzzles
        return not isinstance(item, str) and item.id in done

    def _done_in(self, course: str) -> list[bool]:
        own = (row for row in self.rows if not isinstance(row, str) and _course(row) == course)
        return [*map(self._done, own)]

    def _head(self, course: str) -> str:
        return _HEADS[
            [row for row in self.rows if isinstance(row, str)].index(course) % len(_HEADS)
        ]

    def _progress(self, course: str) -> Block:
        pips = (
            Span(glyphs.FULL, "good") if d else dim(glyphs.EMPTY) for d in self._done_in(course)
        )
        return Text(course, right=say(*pips))

    def _row(self, index: int, wide: bool) -> Block:
        row = self.rows[index]
        if isinstance(row, str):
            done = self._done_in(row)
            count = filled(words.PLACE_IN_LIST, number=sum(done), count=len(done))
            return head(row, self._head(row), count)
        mark = Span(glyphs.TICK, "good") if self._done(row) else dim(glyphs.EMPTY)
        title = say(mark, " ", pointing_at(Item(index), row.title))
        inside: Block = Text(title, right=_size(row))
        if wide:
            about = Text(dim(_about(row)))
            inside = Row(Text(title), about, line(_size(row)), fixed={0: _TITLES, 2: 8})
        return Box(inside, target=Item(index))

    def _announce(self, last: Lesson | Puzzle | str, coming: Lesson | Puzzle | str) -> None:
        if isinstance(last, Lesson) and isinstance(coming, Lesson):
            done = [Span(f"{glyphs.TICK} {last.title}", "good")] * self._done(last)
            heading = say(dim("Next: "), Span(coming.title, "key"))
            self.app.push_screen(paragraphs([*done, heading, coming.summary]))

    def _open(self, index: int) -> None:
        def closed(onward: bool | None) -> None:
            following = self.rows[index + 1 : index + 2]
            same_course = bool(following) and not isinstance(following[0], str)
            step = (1 if same_course else 2 * bool(following)) * bool(onward)
            self.cursor = index + step
            self.redraw()
            if onward and isinstance(item, Lesson) and item.before_the_game and guide():
                self.dismiss(True)
            elif onward and same_course:
                self._open(index + 1)
                self._announce(self.rows[index], following[0])

        item = self.rows[index]
        if isinstance(item, Lesson):
            self.app.push_screen(LessonScreen(item, self.settings, self.progress), closed)
        elif isinstance(item, Puzzle):
            self.app.push_screen(PuzzleScreen(item, self.settings, self.progress), closed)
