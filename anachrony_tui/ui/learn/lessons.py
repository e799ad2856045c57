"""The list of lessons and puzzles, with what has been done."""

from collections.abc import Hashable, Sequence
from typing import ClassVar, Final, TypeAlias

from textual.binding import Binding, BindingType
from textual.geometry import Size

from anachrony_tui.game.errors import SaveError
from anachrony_tui.learn.lessons import Lesson, lessons
from anachrony_tui.learn.mentor.script import guide
from anachrony_tui.learn.puzzles import Puzzle, puzzles
from anachrony_tui.storage.kept_turns import KeptTurn, kept_turns
from anachrony_tui.storage.preferences import ProgressFile, SettingsFile
from anachrony_tui.text import glyphs, practice
from anachrony_tui.text import home as words
from anachrony_tui.text.phrase import Part, Span, dim, filled, pointing_at, say
from anachrony_tui.ui.home.page import LIST_KEYS, Item, Page, head
from anachrony_tui.ui.kit.block import Block, Gap
from anachrony_tui.ui.kit.cards import Box, Card
from anachrony_tui.ui.kit.dialogs import ask_first, notice, spaced
from anachrony_tui.ui.kit.groups import Row, Several, Stack
from anachrony_tui.ui.kit.key_hints import KeyHint
from anachrony_tui.ui.kit.overlay import Overlay
from anachrony_tui.ui.kit.scrolling import LongList, Scroll, Scrolling
from anachrony_tui.ui.kit.texts import Text, line
from anachrony_tui.ui.table.screens.practice import LessonScreen, PuzzleScreen
from anachrony_tui.ui.table.screens.retry import RetryScreen

_Listed: TypeAlias = Lesson | Puzzle | KeptTurn
_HEADS: Final = ("head-capital", "head-outback", "head-era", "head-module")
_TITLES: Final = 33
_WITH_SUMMARIES: Final = 150


def _title(item: _Listed) -> str:
    if isinstance(item, KeptTurn):
        return practice.KEPT_TURN.format(era=item.turn.era) if item.turn else practice.UNREADABLE
    return item.title


def _about(item: _Listed) -> str:
    if isinstance(item, KeptTurn):
        return practice.KEPT_ABOUT.format(loss=item.turn.loss) if item.turn else practice.WHY_NOT
    return item.summary if isinstance(item, Lesson) else item.goal


def _size(item: _Listed) -> Part:
    if isinstance(item, Lesson):
        return filled(words.STEPS, "dim", count=len(item.steps))
    if isinstance(item, KeptTurn):
        return dim(f"{glyphs.MINUS}{item.turn.loss:.1f}{glyphs.STAR}") if item.turn else ""
    return dim(item.level.capitalize())


def _course(item: _Listed) -> str:
    if isinstance(item, KeptTurn):
        return practice.KEPT_TURNS
    return item.course if isinstance(item, Lesson) else "Puzzles"


class NextLesson(Overlay[bool]):
    """It comes before the lesson opens, and so hides none of its first step."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "start"),
        Binding("escape,backspace,q", "close"),
    ]

    def __init__(self, last: Lesson, coming: Lesson, *, done: bool) -> None:
        ticked = f"{glyphs.TICK} {last.title}"
        super().__init__(ticked if done else practice.SKIPPED.format(title=last.title))
        title = filled(practice.NEXT_LESSON, "dim", title=Span(coming.title, "key"))
        self.window = Scrolling(spaced([title, coming.summary], self.WIDTH))

    def foot(self) -> Sequence[KeyHint]:
        return [
            KeyHint("enter", practice.START_IT, "enter"),
            KeyHint("esc", practice.TO_THE_LIST, "escape"),
        ]

    def action_start(self) -> None:
        self.close(True)


class LearnScreen(Page[bool]):
    """It is dismissed with whether to go on to the guided game."""

    heading = "Learn"
    BINDINGS: ClassVar[list[BindingType]] = [*LIST_KEYS, Binding("d,delete", "delete")]

    def __init__(
        self, settings: SettingsFile, progress: ProgressFile, *, begin: bool = False
    ) -> None:
        """With `begin`, the first lesson that is not done opens at once."""
        super().__init__()
        self.settings, self.progress, self._begin = settings, progress, begin
        self._list()
        self.cursor = next((n for n in self._items if not self._done(self.rows[n])), 1)
        self._scroll = Scroll()

    def _list(self) -> None:
        self.rows: list[_Listed | str] = []  # a string is a heading
        every: list[_Listed] = [*lessons(), *puzzles(), *kept_turns()]
        for item in every:
            self.rows += [item] if _course(item) in self.rows else [_course(item), item]
        self._items = [n for n, row in enumerate(self.rows) if not isinstance(row, str)]

    def on_mount(self) -> None:
        if self._begin:
            self._open(self.cursor)

    def keys(self) -> Sequence[tuple[str, str, str]]:
        arrows = glyphs.UP + glyphs.DOWN
        delete = [("d", "delete", "d")] * isinstance(self.rows[self.cursor], KeptTurn)
        return [(arrows, "choose", "down"), ("enter", "start", "enter"), *delete, *super().keys()]

    def lit(self) -> Hashable:
        return Item(self.cursor)

    def action_move(self, step: int) -> None:
        place = self._items.index(self.cursor) + step
        self.cursor = self._items[max(0, min(place, len(self._items) - 1))]
        self.redraw()

    def action_choose(self) -> None:
        if self.is_active:
            self._open(self.cursor)

    def action_delete(self) -> None:
        if isinstance(item := self.rows[self.cursor], KeptTurn):
            asked = practice.DELETE_QUESTION, practice.DELETE_MEANS, practice.DELETE
            ask_first(self.app, *asked, lambda: self._delete(item))

    def _delete(self, kept: KeptTurn) -> None:
        try:
            kept.delete()
        except SaveError as error:
            self.app.push_screen(notice(practice.NOT_DELETED, str(error)))
        self._list()
        self.cursor = min(self.cursor, self._items[-1])
        self.redraw()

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
            Text(_title(item), right=Span(words.DONE, "good") if self._done(item) else ""),
            *(Gap(), Text(_about(item)), Text(_size(item))),
            *(block for each in words.ADVICE for block in (Gap(), Text(dim(each)))),
            head=self._head(_course(item)),
        )
        progress = Card(line("Your progress"), Several([*map(self._progress, courses)]))
        side = Stack(about, Gap(), progress, growing=about, last=progress)
        return Row(rows, side, fixed={1: 44} if wide else {0: max(44, size.width // 2)})

    def _done(self, item: _Listed | str) -> bool:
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
        title = say(mark, " ", pointing_at(Item(index), _title(row)))
        inside: Block = Text(title, right=_size(row))
        if wide:
            about = Text(dim(_about(row)))
            inside = Row(Text(title), about, line(_size(row)), fixed={0: _TITLES, 2: 8})
        return Box(inside, target=Item(index))

    def _go_on_to(self, index: int) -> None:
        last, coming = self.rows[index - 1 : index + 1]
        if isinstance(last, Lesson) and isinstance(coming, Lesson):
            card = NextLesson(last, coming, done=self._done(last))
            self.app.push_screen(card, lambda start: self._open(index) if start else None)
        else:
            self._open(index)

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
                self._go_on_to(index + 1)

        item = self.rows[index]
        if isinstance(item, Lesson):
            self.app.push_screen(LessonScreen(item, self.settings, self.progress), closed)
        elif isinstance(item, Puzzle):
            self.app.push_screen(PuzzleScreen(item, self.settings, self.progress), closed)
        elif isinstance(item, KeptTurn):
            try:
                self.app.push_screen(RetryScreen(item, self.settings, self.progress), closed)
            except SaveError as error:
                self.app.push_screen(notice(practice.CANNOT_OPEN, str(error)))
