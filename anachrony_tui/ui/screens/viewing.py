"""A table to look at: its boards, the inspector, the log and the rules behind them."""

from collections.abc import Iterator
from typing import ClassVar, Generic, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.screen import Screen

from anachrony_tui.learn.entries import Entry
from anachrony_tui.learn.reference import Reference, reference
from anachrony_tui.session.session import Session
from anachrony_tui.text import targets
from anachrony_tui.text.log import entries
from anachrony_tui.text.phrase import Part, dim, say
from anachrony_tui.text.targets import Target
from anachrony_tui.ui import bindings, keys
from anachrony_tui.ui.learn.reference import ReferenceScreen
from anachrony_tui.ui.menus import Menu, Row, menu_for
from anachrony_tui.ui.module_view import all_views
from anachrony_tui.ui.screens.dialogs import KeyHelp
from anachrony_tui.ui.screens.inspect import Inspect
from anachrony_tui.ui.view import View
from anachrony_tui.ui.widgets.tabletop import Tabletop

R = TypeVar("R")
_RECENT_EVENTS = 30


class ViewingScreen(Screen[R], Generic[R]):
    """A table on which no move can be made."""

    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = bindings.LOOKING

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.view = View(session)
        self.menu: Menu | None = menu_for(self.view)
        self.table = Tabletop(self.view, self.menu)
        self.refused: Row | None = None  # by the last key

    def compose(self) -> ComposeResult:
        yield self.table

    def on_screen_resume(self) -> None:
        for panel in self.table.panels:  # the theme may have changed
            panel.refresh()

    def on_key(self, event: events.Key) -> None:
        if event.is_printable and event.key not in (*self.active_bindings, keys.CURTAIN):
            self.table.highlight(f"{event.character} does nothing here; ? lists the keys.")

    def action_tab(self, step: int) -> None:
        self.table.next_board(step)

    def action_log(self, lines: int) -> None:
        self.table.scroll_log(lines)

    def action_inspect(self) -> None:
        own = None if self.session.onlooker else self.session.view_for(self.view.seat)
        self.app.push_screen(Inspect(self.view, self.table.inspected(), own))

    def action_help(self) -> None:
        active = (each.binding for each in self.active_bindings.values())
        symbols = (line for module in all_views() for line in module.legend)
        self.app.push_screen(KeyHelp(active, symbols))

    def action_rules(self) -> None:
        book = reference(self.view.seen.printed)
        found = [(label, entry) for label, entry in self.rules_in_view(book) if entry]
        self.app.push_screen(ReferenceScreen(book, found))

    def rules_in_view(self, book: Reference) -> Iterator[tuple[Part, Entry | None]]:
        """Likeliest first: under the mouse, a refusal, the answer, the question, the log."""
        view, log = self.view, self.table.history
        lines = log.shown if log.display else entries(view.rules, view.log[-_RECENT_EVENTS:])[::-1]
        logged = [(say(dim("Log "), line.text), book.about_event(line.event)) for line in lines]
        peek = self.table.inspector.peek
        yield from logged[peek.index :][:1] if isinstance(peek, targets.LogLine) else ()
        yield from logged if log.back or self.table.front == "log" else ()
        yield "", book.about_target(peek, view.seen.setup, view.rules)
        row = self.refused or (self.menu.row if self.menu else None)
        if row and row.refusal:
            yield say(dim("Why not "), row.answer.label), book.find(f"refusal:{row.refusal.rule}")
        subjects = (*row.answer.subjects, *row.answer.targets) if row else ()
        yield from (
            ("", book.about_target(subject, view.seen.setup, view.rules))
            for subject in subjects[:2]
        )
        if not view.seen.over:
            yield "", book.find(f"prompt:{view.seen.decision.prompt}")
        yield from logged

    def point_at(self, target: Target | None, *, clicked: bool) -> None:
        """The mouse is on something that is not an answer."""
        match target:
            case targets.Key(key) if clicked:
                self.app.post_message(events.Key(key, None))
            case targets.Board(seat) if clicked:
                self.table.show_board_of(seat)
            case _:
                self.table.peek(target)
                if clicked and isinstance(target, targets.LogLine):
                    self.action_rules()
