"""The application: it opens screens and games, and nothing more."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType

from anachrony_tui.game.errors import SaveError
from anachrony_tui.game.game import Game
from anachrony_tui.game.setup import Setup
from anachrony_tui.printed import Printed, PrintedError
from anachrony_tui.storage.autosave import last_good_copy
from anachrony_tui.storage.printed import printed_in_force
from anachrony_tui.storage.saves import load
from anachrony_tui.storage.settings import SettingsFile
from anachrony_tui.text.phrase import plain, sentence
from anachrony_tui.ui.screens.dialogs import Confirm, notice
from anachrony_tui.ui.screens.form import Form
from anachrony_tui.ui.screens.new_game import STAND_INS, NewGameScreen
from anachrony_tui.ui.screens.records import RecordsScreen
from anachrony_tui.ui.screens.solo_game import SoloScreen
from anachrony_tui.ui.screens.table import TableScreen
from anachrony_tui.ui.screens.title import Entry, LoadScreen, TitleScreen
from anachrony_tui.ui.session import Session
from anachrony_tui.ui.theme import DARK, LIGHT


class AnachronyApp(App[None]):
    TITLE = "Anachrony"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(self, session: Session | None = None, opening: str = "") -> None:
        """Starts at a session's table, or else at the menu or the entry that `opening` names."""
        super().__init__()
        self.session, self._opening = session, opening
        self.settings = SettingsFile()
        self.register_theme(DARK)
        self.register_theme(LIGHT)
        self.theme = DARK.name
        encoding = (sys.__stdout__.encoding if sys.__stdout__ else "utf-8").lower()
        self.set_class(not encoding.startswith("utf"), "-ascii", update=False)
        self._entries = [
            Entry(
                "n", "New game", "2 to 4 players, one keyboard", lambda: self._form(NewGameScreen)
            ),
            Entry("s", "Solo", "against the Chronobot", self._solo),
            Entry("l", "Load", "any saved game", self._load),
            Entry("r", "Records", "wins, best scores, rematches", self._records),
            Entry("q", "Quit", "", self.exit),
        ]

    def on_mount(self) -> None:
        if self.session:
            self._sit_down(self.session)
        else:
            self._show_title()
        for entry in self._entries:
            if entry.label.lower() == self._opening:
                entry.open()
        if self.settings.problem:
            self.notify(
                f"Using default settings. {self.settings.problem}", markup=False, timeout=10
            )

    def _show_title(self, _: None = None) -> None:
        if not any(isinstance(screen, TitleScreen) for screen in self.screen_stack):
            self.push_screen(TitleScreen(self._entries, self._open))

    def _printed(self) -> Printed | None:
        try:
            return printed_in_force()
        except PrintedError as error:
            self.push_screen(notice("Your printed values cannot be used", f"{error}"))
            return None

    def _form(self, form: Callable[[Printed], Form]) -> None:
        if printed := self._printed():
            self.push_screen(form(printed), self._start)

    def _solo(self) -> None:
        self._form(lambda printed: SoloScreen(printed, self.settings))

    def _load(self) -> None:
        self.push_screen(LoadScreen(), lambda path: self._open(path) if path else None)

    def _records(self) -> None:
        self.push_screen(RecordsScreen(), self._start)

    def _start(self, setup: Setup | None) -> None:
        if setup and (printed := self._printed()):
            self._sit_down(Session(Game(setup, printed=printed)))

    def _open(self, path: Path) -> None:
        try:
            self._sit_down(Session(load(path), path))
        except SaveError as error:
            problem = f"{str(error)[0].upper()}{str(error)[1:]}. The file is left as it is."
            if copy := last_good_copy(path):
                # It goes on in a new file, so that the damaged one stays untouched.
                self.push_screen(
                    Confirm("Open the last good copy?", problem, "Open the copy"),
                    lambda yes: self._sit_down(Session(copy)) if yes else None,
                )
            else:
                self.push_screen(notice("This save cannot be read", problem))

    def _sit_down(self, session: Session) -> None:
        self.session = session
        self.push_screen(TableScreen(session, self.settings), self._show_title)
        if not session.game.history and self._opening == "play":  # the form was not seen
            notes = [plain(sentence(warning)) for warning in session.game.setup.warnings]
            notes += [STAND_INS] * ("stand-in" in session.game.rules.basis.values())
            if notes:
                self.notify(" ".join(notes), markup=False, timeout=4)
        if session.game.origin.earlier_moves:
            self.notify(
                "A rule has been corrected since this game was saved. "
                "Nothing is lost, but undo stops where it was resumed.",
                timeout=10,
            )
