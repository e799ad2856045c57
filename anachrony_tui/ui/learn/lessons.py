"""The list of lessons and puzzles, with what has been done."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.screen import Screen
from textual.widgets import OptionList, Static

from anachrony_tui.learn.lessons import Lesson, lessons
from anachrony_tui.learn.puzzles import Puzzle, puzzles
from anachrony_tui.storage.preferences import ProgressFile, SettingsFile
from anachrony_tui.text import glyphs
from anachrony_tui.text.phrase import Part, Span, dim, say, strong
from anachrony_tui.ui import legends
from anachrony_tui.ui.kit.controls import Picker
from anachrony_tui.ui.kit.dialogs import lines_of, paragraphs
from anachrony_tui.ui.table.screens.practice import LessonScreen, PuzzleScreen
from anachrony_tui.ui.theme import content


def _course(item: Lesson | Puzzle) -> str:
    return item.course if isinstance(item, Lesson) else "Puzzles"


class LearnScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,backspace,q", "dismiss")]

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

    def compose(self) -> ComposeResult:
        with Horizontal(classes="dialog") as dialog:
            dialog.border_title = content(self.app, strong("Learn"))
            keys = (glyphs.UP + glyphs.DOWN, "choose"), ("enter", "start"), ("esc", "back")
            dialog.border_subtitle = content(self.app, legends.hints(*keys))
            yield Picker([])
            yield Static(id="card")

    def on_mount(self) -> None:
        left = (
            n for n, row in enumerate(self.rows) if not isinstance(row, str) and not self._done(row)
        )
        self._list(start := next(left, 1))
        if self._begin:
            self._open(start)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        item = self.rows[event.option_index]
        if isinstance(item, str):
            return
        about = item.summary if isinstance(item, Lesson) else item.goal
        size = f"{len(item.steps)} steps" if isinstance(item, Lesson) else item.level.capitalize()
        lines: list[Part] = [
            Span(item.title, "key"),
            "",
            about,
            "",
            dim(size, ", done" * self._done(item)),
        ]
        lines += ["", dim("Take them in any order, and as often as you like.")]
        lines += ["", "After the base game, try Solo on the menu: a coach will be at your side."]
        self.query_one("#card", Static).update(content(self.app, lines_of(lines)))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._open(event.option_index)

    def _done(self, item: Lesson | Puzzle) -> bool:
        progress = self.progress.values
        return item.id in (progress.lessons if isinstance(item, Lesson) else progress.puzzles)

    def _label(self, row: Lesson | Puzzle | str) -> Part:
        if not isinstance(row, str):
            return say(
                Span(glyphs.TICK, "good") if self._done(row) else dim(glyphs.EMPTY), " ", row.title
            )
        own = [each for each in self.rows if not isinstance(each, str) and _course(each) == row]
        return say(strong(row), dim(f"  {sum(map(self._done, own))} of {len(own)}"))

    def _list(self, start: int) -> None:
        headings = {n for n, row in enumerate(self.rows) if isinstance(row, str)}
        self.query_one(Picker).offer([*map(self._label, self.rows)], headings, start)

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
            self._list(index + step)
            if onward and same_course:
                self._open(index + 1)
                self._announce(self.rows[index], following[0])

        item = self.rows[index]
        if isinstance(item, Lesson):
            self.app.push_screen(LessonScreen(item, self.settings, self.progress), closed)
        elif isinstance(item, Puzzle):
            self.app.push_screen(PuzzleScreen(item, self.settings, self.progress), closed)
