"""The application: it opens screens and games, and nothing more."""

import sys
from pathlib import Path

from textual.app import App

from anachrony_tui.game.errors import SaveError
from anachrony_tui.game.game import Game
from anachrony_tui.game.setup import Setup
from anachrony_tui.printed import Printed, shipped
from anachrony_tui.storage.autosave import last_good_copy
from anachrony_tui.storage.saves import load
from anachrony_tui.ui.screens.dialogs import Confirm, notice
from anachrony_tui.ui.screens.new_game import NewGameScreen
from anachrony_tui.ui.screens.table import TableScreen
from anachrony_tui.ui.screens.title import TitleScreen
from anachrony_tui.ui.session import Session
from anachrony_tui.ui.theme import DARK, LIGHT


class AnachronyApp(App[None]):
    TITLE = "Anachrony"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, session: Session | None = None, printed: Printed | None = None) -> None:
        super().__init__()
        self.session = session
        self.printed = printed or shipped()
        self.register_theme(DARK)
        self.register_theme(LIGHT)
        self.theme = DARK.name
        encoding = (sys.__stdout__.encoding if sys.__stdout__ else "utf-8").lower()
        self.set_class(not encoding.startswith("utf"), "-ascii", update=False)

    def on_mount(self) -> None:
        if self.session:
            self._sit_down(self.session)
        else:
            self._show_title()

    def _show_title(self, _: None = None) -> None:
        if not any(isinstance(screen, TitleScreen) for screen in self.screen_stack):
            self.push_screen(TitleScreen(self._new_game, self._open))

    def _new_game(self) -> None:
        def start(setup: Setup | None) -> None:
            if setup:
                self._sit_down(Session(Game(setup, printed=self.printed)))

        self.push_screen(NewGameScreen(self.printed), start)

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
        self.push_screen(TableScreen(session), self._show_title)
        if session.game.origin.earlier_moves:
            self.notify(
                "A rule has been corrected since this game was saved. "
                "Nothing is lost, but undo stops where it was resumed.",
                timeout=10,
            )
