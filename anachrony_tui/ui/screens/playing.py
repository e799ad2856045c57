"""A table to play at: it turns keys and clicks into moves, and shows what follows from them."""

from collections.abc import Callable
from typing import ClassVar, TypeVar

from textual.binding import BindingType
from textual.timer import Timer

from anachrony_tui.engine.events import Event
from anachrony_tui.rules.vocabulary import Prompt
from anachrony_tui.session.session import Session
from anachrony_tui.session.undo import Undo, Verdict
from anachrony_tui.storage.preferences import PACES, SettingsFile
from anachrony_tui.text import targets
from anachrony_tui.text.names import PACE_NAMES
from anachrony_tui.text.phrase import plain, printable
from anachrony_tui.text.refusals import explain
from anachrony_tui.text.targets import Target
from anachrony_tui.ui import bindings, keys
from anachrony_tui.ui.menus import Menu, Row, menu_for
from anachrony_tui.ui.screens.viewing import ViewingScreen
from anachrony_tui.ui.view import View
from anachrony_tui.ui.widgets.panel import Panel

R = TypeVar("R")


class PlayingScreen(ViewingScreen[R]):
    """What a real game, a lesson and a puzzle share."""

    BINDINGS: ClassVar[list[BindingType]] = bindings.ANSWERING

    def __init__(self, session: Session, settings: SettingsFile) -> None:
        super().__init__(session)
        self.settings = settings
        self._beat: Timer | None = None
        self._wish: Target | None = None  # a place clicked before the question about it came

    def play(self, move: str) -> None:
        """A legal move has been chosen."""

    def action_undo(self) -> None:
        """Also what stepping back does."""

    def prepare(self) -> None:
        """The view and the menu are new, and are about to be drawn."""

    def present(self, happened: list[Event]) -> None:
        """Show whatever must come before the next question."""

    def on_screen_resume(self) -> None:
        self._keep_time()

    def action_pace(self) -> None:
        pace = PACES[(PACES.index(self.settings.values.pace) + 1) % len(PACES)]
        problem = self.settings.change(pace=pace)
        self._keep_time()
        self.table.tell(f"The opponents' pace: {PACE_NAMES[pace]}. {printable(problem)}")

    def action_cursor(self, step: int) -> None:
        if self.caught_up() and self.menu:
            self.menu.move(step)
            self.refused = None
            self.table.highlight()

    def action_shift(self, step: int) -> None:
        if self.menu:
            self.menu.shift(step)
            self.table.highlight()

    def action_tick(self) -> None:
        if self.session.playback:
            self._next_frame()
        elif self.menu and self.menu.row and self.menu.row.tile:
            cursor = self.menu.cursor
            problem = self.menu.toggle(self.menu.row)
            self.menu.cursor = cursor
            self.table.highlight(problem)

    def action_confirm(self) -> None:
        if self.session.playback:
            self._next_frame()
        elif self.menu is None:
            self.present([])
        elif self.menu.row is None:
            self.table.highlight("Nothing is chosen: use the arrows, or p to pass.")
        else:
            self._choose(self.menu, self.menu.row)

    def action_key(self, key: str) -> None:
        if not self.caught_up():
            return
        if self.menu and self.menu.group and not key.isdigit():
            self._open_group("")
        menu = self.menu
        if menu is None:
            over = self.session.over
            self.table.highlight("The game is over." if over else "It is not your turn yet.")
        elif (index := menu.find_key(key)) is not None:
            # At the turn's question the inspector then has room for the whole reason.
            if menu.rows[index].refusal is None or not key.isdigit():
                menu.cursor = index
            self._choose(menu, menu.rows[index])
        elif key == keys.LEADER and menu.decision.prompt == Prompt.ACTION:
            self.table.highlight("Your Leader's power is not an Action; it works by itself.")
        elif menu.decision.prompt == Prompt.ACTION and not key.isdigit():
            self.table.highlight("That key belongs to a module that this game does not use.")
        elif key.isdigit():
            self.table.highlight(f"There is no answer {key} here.")
        else:
            self._refuse_action()

    def action_tiles(self) -> None:
        """Use the one tile that can be used, or else step through them."""
        if not self.caught_up():
            return
        menu = self.menu
        if menu is None or not (rows := menu.tile_rows()):
            acting = menu is not None and menu.decision.prompt == Prompt.ACTION
            self._refuse_action("You have no tile with an Action yet." if acting else "")
            return
        usable = [index for index in rows if menu.rows[index].refusal is None]
        cursor = -1 if menu.cursor is None else menu.cursor
        menu.cursor = next((n for n in usable or rows if n > cursor), (usable or rows)[0])
        if len(usable) <= 1:
            self._choose(menu, menu.rows[menu.cursor])
        else:
            self.table.highlight()

    def action_back(self) -> None:
        if self.session.playback:
            self.caught_up()
        elif self.menu and self.menu.group:
            self._open_group("")
        elif self.session.check_undo(Undo.QUESTION).verdict is not Verdict.NOTHING:
            self.action_undo()
        else:
            self.table.highlight("There is nothing to step back from; u undoes the last move.")

    async def on_panel_pointed(self, message: Panel.Pointed) -> None:
        if (
            message.clicked
            and self.menu
            and (group := self.menu.group_for(message.target)) is not None
        ):
            self._open_group(group)
        menu = self.menu
        index = None
        if menu and isinstance(message.target, targets.Row):
            index = message.target.index if message.target.index < len(menu.rows) else None
        elif menu:
            index = menu.find_target(message.target)
            if index is None and message.clicked:
                index = menu.find_way_to(message.target)
                self._wish = None if index is None else message.target
        if not self.is_active:
            return
        if menu and index is not None:
            menu.cursor = index
            if message.clicked:
                self._choose(menu, menu.rows[index])
            else:
                self.table.highlight(follow=False)
        else:
            self.point_at(message.target, clicked=message.clicked)

    def _open_group(self, group: str) -> None:
        self.menu = Menu(self.view, group)
        self.menu.cursor = self.menu.cursor or 0 if group else self.menu.cursor
        self.table.show(self.view, self.menu)

    def _refuse_action(self, reason: str = "") -> None:
        back = ", or esc to step back" if self.session.mid_action else ""
        self.table.highlight(reason or f"Answer this question first{back}.")

    def _choose(self, menu: Menu, row: Row) -> None:
        self.refused = row if row.refusal else None
        if not self.table.playable:
            return
        if row.group:
            self._open_group(row.group)
        elif row.refusal:
            self.table.highlight(f"{plain(row.answer.label)}: {explain(row.refusal)}.")
        elif row.tile:
            self.table.highlight(menu.toggle(row))
        else:
            self.play(row.move)

    def advance(self, move: Callable[[], list[Event]]) -> None:
        at_once = self.session.start_playback(move(), self.settings.values.pace)
        self.redraw()
        self.present(at_once)
        self._keep_time()

    def _keep_time(self) -> None:
        if self._beat:
            self._beat.stop()
        if self.session.playback and self.settings.values.pace != "step" and self.is_active:
            self._beat = self.set_timer(self.session.playback.seconds, self._on_beat)

    def _on_beat(self) -> None:
        if self.session.playback and self.is_active:
            self._next_frame()

    def _next_frame(self) -> None:
        if self.session.playback and self.session.playback.step():
            self.redraw()
            self._keep_time()
        else:
            self.caught_up()

    def caught_up(self) -> bool:
        """Skip to the present. False if the key that asked was meant for another question."""
        playback = self.session.playback
        if playback is None:
            return True
        if self.settings.values.pace == "step" and playback.step():  # no turn goes by unseen
            self.redraw()
            return False
        later = self.session.end_playback()
        self.redraw()
        self.present(later)
        return not playback.ends_the_rounds

    def redraw(self, highlighted: str = "") -> None:
        self.view = View(self.session)
        menu = self.menu = menu_for(self.view)
        self.refused = None
        if not self.session.mid_action:
            self._wish = None
        if menu and (wished := menu.find_target(self._wish) if self._wish else None) is not None:
            highlighted = menu.rows[wished].move
        if menu:
            menu.return_to(highlighted)
        self.prepare()
        self.table.show(self.view, menu)
