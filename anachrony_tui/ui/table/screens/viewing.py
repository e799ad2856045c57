"""A table to look at: its boards, the inspector, the log and the rules behind them."""

from collections.abc import Hashable, Iterator, Sequence
from typing import ClassVar, Generic, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.screen import Screen

from anachrony_tui.learn.entries import Entry
from anachrony_tui.learn.reference import Reference, reference
from anachrony_tui.session.session import Session
from anachrony_tui.text import table as words
from anachrony_tui.text import targets
from anachrony_tui.text.cards import Card
from anachrony_tui.text.log import entries
from anachrony_tui.text.phrase import Part, dim, say
from anachrony_tui.ui.kit.surface import Surface
from anachrony_tui.ui.learn.reference import ReferenceScreen
from anachrony_tui.ui.table import bindings, keys
from anachrony_tui.ui.table.menu import Choice, Menu
from anachrony_tui.ui.table.screens.inspect import Inspect
from anachrony_tui.ui.table.screens.key_help import KeyHelp
from anachrony_tui.ui.table.screens.score_pad import ScorePad
from anachrony_tui.ui.table.screens.whole_log import WholeLog
from anachrony_tui.ui.table.tabletop import Tabletop
from anachrony_tui.ui.table.view import View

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
        self.menu: Menu | None = None
        self.table = Tabletop(self.view)
        self.refused: Choice | None = None  # by the last key

    def compose(self) -> ComposeResult:
        yield self.table

    def on_screen_resume(self) -> None:
        self.table.redraw()  # the theme may have changed

    def on_key(self, event: events.Key) -> None:
        if event.key != keys.CURTAIN:
            # The app runs the key's action next, so that all of it is painted at once.
            self.app.call_later(self._before_the_action, event)

    def _before_the_action(self, event: events.Key) -> None:
        if not self.is_active:
            return
        self.table.flash(())
        self.table.tell("")
        if event.is_printable and event.character and event.key not in self.active_bindings:
            self.action_key(event.character)

    def on_surface_pointed(self, message: Surface.Pointed) -> None:
        if self.is_active:
            self.point_at(message.targets, clicked=message.clicked)

    def action_key(self, key: str) -> None:
        self.table.highlight(words.IDLE_KEY.format(key=key))

    def action_tab(self, step: int) -> None:
        self.table.turn_page(step)

    def action_log(self) -> None:
        self.app.push_screen(WholeLog(self.view))

    def action_score_pad(self) -> None:
        self.app.push_screen(ScorePad(self.view))

    def action_inspect(self) -> None:
        own = None if self.session.onlooker else self.session.view_for(self.view.seat)
        self.app.push_screen(Inspect(self.view, self.table.inspected(), own))

    def action_help(self) -> None:
        bound = (each.binding for each in self.active_bindings.values())
        self.app.push_screen(KeyHelp(self.view, bound))

    def action_rules(self) -> None:
        book = reference(self.view.seen.printed)
        found = [(label, entry) for label, entry in self.rules_in_view(book) if entry]
        self.app.push_screen(ReferenceScreen(book, found))

    def own_evacuation(self) -> Card | None:
        return self.view.cards.of(targets.Evacuation(self.view.seat))

    def rules_in_view(self, book: Reference) -> Iterator[tuple[Part, Entry | None]]:
        """Likeliest first: under the mouse, a refusal, the answer, the question, the log."""
        view = self.view
        yield "", book.about_target(self.table.peeked, view.seen.setup)
        choice = self.refused or (self.menu.choice if self.menu else None)
        if choice and choice.refusal:
            rule = book.find(f"refusal:{choice.refusal.rule}")
            yield say(dim("Why not "), choice.answer.label), rule
        subjects = (*choice.answer.subjects, *choice.answer.targets) if choice else ()
        yield from (("", book.about_target(subject, view.seen.setup)) for subject in subjects[:2])
        if not view.seen.over:
            yield "", book.find(f"prompt:{view.seen.decision.prompt}")
        for line in reversed(entries(view.rules, view.log[-_RECENT_EVENTS:])):
            yield say(dim("Log "), line.gist or line.text), book.about_event(line.event)

    def point_at(self, places: Sequence[Hashable], *, clicked: bool) -> None:
        """The mouse is on these things, the innermost first."""
        match places:
            case [targets.Key(key), *_] if clicked:
                self.app.post_message(events.Key(key, key if len(key) == 1 else None))
            case [targets.Page(number)] if clicked:
                self.table.show_page(number)
            case [*_, targets.Board(seat)] if clicked:
                self.table.show_board_of(seat)
            case _:
                self.table.peek(places)
