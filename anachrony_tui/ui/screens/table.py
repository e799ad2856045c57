"""The table: it turns keys and clicks into moves, and keeps the panels in step."""

from collections.abc import Callable
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.screen import Screen
from textual.timer import Timer

from anachrony_tui.engine.events import Event
from anachrony_tui.model.goods import EXOSUIT
from anachrony_tui.rules.gaining import powered_suits
from anachrony_tui.rules.vocabulary import Prompt
from anachrony_tui.storage.settings import PACES, SettingsFile
from anachrony_tui.text import amounts
from anachrony_tui.text.modules.solo import PACE_NAMES
from anachrony_tui.text.phrase import plain, printable
from anachrony_tui.text.refusals import explain
from anachrony_tui.ui import bindings, keys
from anachrony_tui.ui.menus import Menu, Row, menu_for
from anachrony_tui.ui.playback import Playback
from anachrony_tui.ui.screens.curtain import Curtain
from anachrony_tui.ui.screens.dialogs import Confirm, KeyHelp
from anachrony_tui.ui.screens.inspect import Inspect
from anachrony_tui.ui.screens.moments import moments
from anachrony_tui.ui.screens.score_pad import ScorePad
from anachrony_tui.ui.session import Session
from anachrony_tui.ui.view import View
from anachrony_tui.ui.widgets.panel import Panel
from anachrony_tui.ui.widgets.tabletop import Tabletop

_PASS = f"{Prompt.ACTION}:pass"


class TableScreen(Screen[None]):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = bindings.TABLE

    def __init__(self, session: Session, settings: SettingsFile) -> None:
        super().__init__()
        self.session, self.settings = session, settings
        self._playback: Playback | None = None
        self._beat: Timer | None = None
        self._wish = ""  # a place that was clicked before the question about it came
        self.view = View(session)
        self.menu: Menu | None = menu_for(self.view)
        self.table = Tabletop(self.view, self.menu)

    def compose(self) -> ComposeResult:
        yield self.table

    def on_mount(self) -> None:
        self._present([], was_secret=False)

    def on_screen_resume(self) -> None:
        self._keep_time()

    def on_key(self, event: events.Key) -> None:
        if event.is_printable and event.key not in self.active_bindings:
            self.table.highlight(f"{event.character} does nothing here; ? lists the keys.")

    def action_pace(self) -> None:
        pace = PACES[(PACES.index(self.settings.pace) + 1) % len(PACES)]
        problem = self.settings.change(pace=pace)
        self._keep_time()
        self.table.tell(f"The Chronobot's pace: {PACE_NAMES[pace]}. {printable(problem)}")

    def action_cursor(self, step: int) -> None:
        if self._caught_up() and self.menu:
            self.menu.move(step)
            self.table.highlight()

    def action_shift(self, step: int) -> None:
        if self.menu:
            self.menu.shift(step)
            self.table.highlight()

    def action_tick(self) -> None:
        if self._playback:
            self._next_frame()
        elif self.menu and self.menu.row and self.menu.row.tile:
            cursor = self.menu.cursor
            problem = self.menu.toggle(self.menu.row)
            self.menu.cursor = cursor
            self.table.highlight(problem)

    def action_confirm(self) -> None:
        if self._playback:
            self._next_frame()
        elif self.menu is None:
            self._present([], was_secret=False)
        elif self.menu.row is None:
            self.table.highlight("Nothing is chosen: use the arrows, or p to pass.")
        else:
            self._choose(self.menu, self.menu.row)

    def action_key(self, key: str) -> None:
        if not self._caught_up():
            return
        if self.menu and self.menu.group and not key.isdigit():
            self._open_group("")
        menu = self.menu
        if menu is None:
            self.table.highlight("The game is over.")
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
        if not self._caught_up():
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
        game = self.session.game
        if self._playback:
            self._caught_up()
        elif self.menu and self.menu.group:
            self._open_group("")
        elif not game.over and any(
            m.decision.seat == game.decision.seat for m in game.step_moves[-1:]
        ):
            self.action_undo()
        else:
            self.table.highlight("There is nothing to step back from; u undoes the last move.")

    def action_undo(self) -> None:
        moves = self.session.to_undo()
        if not moves:
            self.table.highlight("There is nothing to undo.")
        elif not any(move.outcomes for move in moves):
            self._undo()
        elif self.session.game.setup.undo == "until-roll":
            self.table.highlight("This game does not allow undo past a roll or a reveal.")
        else:
            why = "It will come out the same again, and the log will note the undo."
            self._ask_first("Undo past a roll or a reveal?", why, "Undo", self._undo)

    def action_redo(self) -> None:
        if not self._caught_up():
            return
        if self.session.can_redo:
            self._advance(self.session.redo)
        else:
            self.table.highlight("There is nothing to redo.")

    def action_tab(self, step: int) -> None:
        self.table.next_board(step)

    def action_log(self, lines: int) -> None:
        self.table.scroll_log(lines)

    def action_inspect(self) -> None:
        self.app.push_screen(Inspect(self.view, self.table.inspected()))

    def action_help(self) -> None:
        self.app.push_screen(KeyHelp(self.BINDINGS))

    def action_leave(self, quit_app: bool) -> None:
        def leave() -> None:
            if quit_app:
                self.app.exit()
            else:
                self.dismiss()

        autosave = self.session.autosave
        if autosave.problem:
            autosave.write(self.session.game)
        if autosave.problem:
            self._ask_first("Leave without saving?", autosave.problem, "Leave", leave)
        else:
            leave()

    async def on_panel_pointed(self, message: Panel.Pointed) -> None:
        topic, _, rest = message.target.partition(":")
        if (
            message.clicked
            and self.menu
            and (group := self.menu.group_for(message.target)) is not None
        ):
            self._open_group(group)
        menu = self.menu
        index = None
        if menu and topic == "row":
            index = int(rest) if int(rest) < len(menu.rows) else None
        elif menu:
            index = menu.find_target(message.target)
            if index is None and message.clicked:
                index = menu.find_way_to(message.target)
                self._wish = "" if index is None else message.target
        if not self.is_active:
            return
        if menu and index is not None:
            menu.cursor = index
            if message.clicked:
                self._choose(menu, menu.rows[index])
            else:
                self.table.highlight(follow=False)
        elif message.clicked and topic == "key":
            self.app.post_message(events.Key(rest, None))
        elif message.clicked and topic == "board":
            self.table.show_board_of(int(rest))
        else:
            self.table.peek(message.target)

    def _open_group(self, group: str) -> None:
        self.menu = Menu(self.view, group)
        self.menu.cursor = self.menu.cursor or 0 if group else self.menu.cursor
        self.table.show(self.view, self.menu)

    def _refuse_action(self, reason: str = "") -> None:
        back = ", or esc to step back" if self.session.game.step_moves else ""
        self.table.highlight(reason or f"Answer this question first{back}.")

    def _choose(self, menu: Menu, row: Row) -> None:
        unused = powered_suits(self.view.turn)
        if not self.table.playable:
            return
        if row.group:
            self._open_group(row.group)
        elif row.refusal:
            self.table.highlight(f"{plain(row.answer.label)}: {explain(row.refusal)}.")
        elif row.tile:
            self.table.highlight(menu.toggle(row))
        elif row.move == _PASS and unused:
            why = f"You still have {plain(amounts.long(((EXOSUIT, unused),)))}."
            self._ask_first(
                "Pass for the rest of this Era?", why, "Pass", lambda: self._play(_PASS)
            )
        else:
            self._play(row.move)

    def _ask_first(self, question: str, why: str, verb: str, then: Callable[[], None]) -> None:
        self.app.push_screen(Confirm(question, why, verb), lambda yes: then() if yes else None)

    def _play(self, move: str) -> None:
        self._advance(lambda: self.session.play(move))

    def _advance(self, move: Callable[[], list[Event]]) -> None:
        game = self.session.game
        was_secret = game.decision.secret
        happened = move()
        self._playback = None if self.settings.pace == "instant" else Playback.of(game, happened)
        self._redraw()
        self._present(self._playback.before if self._playback else happened, was_secret=was_secret)
        self._keep_time()

    def _keep_time(self) -> None:
        if self._beat:
            self._beat.stop()
        if self._playback and self.settings.pace != "step" and self.is_active:
            self._beat = self.set_timer(self._playback.seconds, self._on_beat)

    def _on_beat(self) -> None:
        if self._playback and self.is_active:
            self._next_frame()

    def _next_frame(self) -> None:
        if self._playback and self._playback.step():
            self._redraw()
            self._keep_time()
        else:
            self._caught_up()

    def _caught_up(self) -> bool:
        """Skip to the present. False if the key that asked was meant for another question."""
        playback = self._playback
        if playback is None:
            return True
        if self.settings.pace == "step" and playback.step():  # no turn goes by unseen
            self._redraw()
            return False
        self._playback = None
        self._redraw()
        self._present(playback.after, was_secret=False)
        return not playback.ends_the_rounds

    def _undo(self) -> None:
        undone = self.session.to_undo()[-1]
        self._playback = None
        self.session.undo()
        self._redraw(undone.option.id if not undone.decision.secret else "")
        self._present([], was_secret=False)

    def _redraw(self, highlighted: str = "") -> None:
        self.view = View(self.session, self._playback.frame if self._playback else None)
        menu = self.menu = menu_for(self.view)
        if not self.session.game.step_moves:
            self._wish = ""
        if menu and (wished := menu.find_target(self._wish) if self._wish else None) is not None:
            highlighted = menu.rows[wished].move
        if menu:
            menu.return_to(highlighted)
        self.table.show(self.view, menu)

    def _present(self, happened: list[Event], *, was_secret: bool) -> None:
        """Show, one after another, whatever must come before the next question."""
        game, cast = self.session.game, self.session.cast
        hot_seat = len(self.session.people) > 1
        secret = not game.over and game.decision.secret
        queue: list[Screen[None]] = list(moments(self.view, happened))
        if hot_seat and was_secret and not secret:
            queue.insert(0, Curtain(cast, None))
        if hot_seat and secret:
            queue.append(Curtain(cast, game.decision.seat))
        if game.over and not self._playback:
            queue.append(ScorePad(self.view))
            self.table.highlight(self.session.record_problem)
        # Stacked all at once, so that no key can reach the table between two of them.
        for screen in reversed(queue):
            self.app.push_screen(screen)
