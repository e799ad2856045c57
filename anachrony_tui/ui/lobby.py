"""Opens the screens and the games that the menu and the commands name."""

import asyncio
from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final

from textual.app import SystemCommand
from textual.screen import Screen

from anachrony_tui.game.daily import daily_setup, day_of, day_played
from anachrony_tui.game.errors import SaveError, SetupError
from anachrony_tui.game.game import Game
from anachrony_tui.game.setup import Setup
from anachrony_tui.game.setup_choices import SetupChoices
from anachrony_tui.learn.mentor.mentor import Mentor
from anachrony_tui.learn.mentor.script import guide
from anachrony_tui.learn.reference import reference
from anachrony_tui.printed import Printed, PrintedError, shipped
from anachrony_tui.session.saved import SavedSession
from anachrony_tui.storage.autosave import InUseError, last_good_copy
from anachrony_tui.storage.daily import read_days, save_under_way
from anachrony_tui.storage.ladder import Climb
from anachrony_tui.storage.last_choices import with_own_name
from anachrony_tui.storage.listing import is_newcomer, summaries, to_continue
from anachrony_tui.storage.look import Look
from anachrony_tui.storage.preferences import ProgressFile, SettingsFile
from anachrony_tui.storage.printed import printed_in_force
from anachrony_tui.storage.records import read_records
from anachrony_tui.storage.saves import load
from anachrony_tui.text.home import STAND_INS
from anachrony_tui.text.phrase import plain, sentence
from anachrony_tui.ui.daily_result import Pars
from anachrony_tui.ui.home.code import CodeScreen, Entered
from anachrony_tui.ui.home.daily import DailyScreen
from anachrony_tui.ui.home.form import Form
from anachrony_tui.ui.home.ladder import LadderScreen
from anachrony_tui.ui.home.new_game import NewGameScreen
from anachrony_tui.ui.home.records import RecordsScreen
from anachrony_tui.ui.home.saves import SavesScreen
from anachrony_tui.ui.home.settings import SettingsScreen
from anachrony_tui.ui.home.solo_game import SoloScreen
from anachrony_tui.ui.home.title import DOORS, TitleScreen
from anachrony_tui.ui.kit.dialogs import ask_first, notice
from anachrony_tui.ui.learn.lessons import LearnScreen
from anachrony_tui.ui.learn.reference import ReferenceScreen
from anachrony_tui.ui.table.screens.game import TableScreen
from anachrony_tui.ui.table.screens.guided import GuidedScreen
from anachrony_tui.ui.table.screens.replay import ReplayScreen
from anachrony_tui.ui.table.screens.viewing import ViewingScreen

if TYPE_CHECKING:
    from anachrony_tui.ui.app import AnachronyApp

_ANYWHERE: Final = ("Rules", "Settings")


class Lobby:
    def __init__(self, app: "AnachronyApp") -> None:
        self.app, self.settings, self.progress = app, SettingsFile(), ProgressFile()
        self.pars = Pars(app)
        self._apply_settings()
        if problem := self.settings.problem:
            app.notify(f"Some settings are not used. {problem}", markup=False, timeout=10)
        if problem := self.progress.problem:
            app.notify(f"Some of your progress cannot be read. {problem}", markup=False, timeout=10)

    async def get_ready(self) -> None:
        """While the player reads the menu."""
        shipped()
        await asyncio.to_thread(read_records)

    async def index_the_rules(self) -> None:
        printed = self.app.session.game.printed if self.app.session else shipped()
        await asyncio.to_thread(lambda: reference(printed).index)

    def enter(self, door: str) -> None:
        app = self.app
        match door:
            case "Continue" if latest := to_continue():
                self._open(latest.path, self.sit_down)
            case "Continue":
                app.push_screen(notice("Nothing to continue", "No game is under way."))
            case "New game":
                self._form(NewGameScreen)
            case "Solo":
                climb, ladder = Climb(read_records().games), partial(self.enter, "Ladder")
                self._form(lambda printed: SoloScreen(printed, self.settings, climb, ladder))
            case "Daily":
                app.push_screen(DailyScreen(self.pars), self.play_daily)
            case "Ladder":
                app.push_screen(LadderScreen(Climb(read_records().games)), self._start)
            case "Code":
                self.enter_code()
            case "Learn":
                learn = LearnScreen(self.settings, self.progress, begin=is_newcomer())
                app.push_screen(learn, lambda onward: self.play_guided() if onward else None)
            case "Guided game":
                self.play_guided()
            case "Rules" if not isinstance(app.screen, ReferenceScreen):
                if printed := self._printed():
                    app.push_screen(ReferenceScreen(reference(printed)))
            case "Load":
                self._pick_save(door, self.sit_down)
            case "Replay":
                self._pick_save(door, lambda game, path: self.replay(game))
            case "Records":
                app.push_screen(RecordsScreen(self.pars), self._from_record)
            case "Settings" if not isinstance(app.screen, SettingsScreen):
                app.push_screen(SettingsScreen(self.settings, self._apply_settings))

    def commands(self, screen: Screen[Any]) -> Iterator[SystemCommand]:
        """For the command palette: the menu's entries, or the keys of a table."""
        at_table = isinstance(screen, ViewingScreen)
        keys = {each.binding.action: each.binding for each in screen.active_bindings.values()}
        for action, binding in keys.items() if at_table else ():
            if binding.group and " " not in (key := binding.key_display or binding.key):
                run = partial(screen.run_action, action)
                yield SystemCommand(
                    binding.description, f"{binding.group.description}, key {key}", run
                )
        for key, label, _ in DOORS:
            if isinstance(screen, TitleScreen) or label in _ANYWHERE[at_table:]:
                yield SystemCommand(label, f"Key {key}", partial(self.app.action_enter, label))

    def play(self, game: Game) -> None:
        """A game from the command line, which has not had the form's warnings."""
        self.sit_down(game)
        notes = [plain(sentence(warning)) for warning in game.setup.warnings]
        notes += [STAND_INS] * ("stand-in" in game.rules.basis.values())
        if notes:
            self.app.notify(" ".join(notes), markup=False, timeout=4)

    def enter_code(self, text: str = "") -> None:
        """A code from the command line starts at once, unless there is something to say of it."""
        if printed := self._printed():
            screen = CodeScreen(printed, text)
            if screen.found and not screen.found.caveat and not screen.found.setup.warnings:
                self._from_code(screen.found)
            else:
                self.app.push_screen(screen, self._from_code)

    def play_daily(self, day: date | None) -> None:
        """It goes on if it is under way. Everybody plays it with the shipped values."""
        if day is None:
            return
        try:
            setup = daily_setup(day)
        except SetupError as error:
            self.app.push_screen(notice("This game cannot be played", plain(sentence(str(error)))))
            return
        if path := save_under_way(day):
            self._open(path, self.sit_down)
        else:
            self.sit_down(Game(with_own_name(setup)))

    def play_guided(self) -> None:
        """It goes on if it is under way. The mentor's words quote the shipped values."""
        if (found := guide()) is None:
            return
        begun = (each for each in summaries() if each.seed == found.seed and not each.over)
        if save := next((each for each in begun if not each.branched), None):
            self._open(save.path, self.sit_down)
        else:
            self.sit_down(Game(with_own_name(found.setup())))

    def sit_down(self, game: Game, path: Path | None = None) -> None:
        """With no `path`, the game gets a new file."""
        try:
            session = self.app.session = SavedSession(game, path, automatic=True)
        except InUseError:
            why = "Another window is playing it, and two must not write one file."
            ask_first(
                self.app,
                "This game is open elsewhere",
                why,
                "Play on in a copy",
                partial(self.sit_down, game),
            )
            return
        kit, mentor = (session, self.settings, self.progress, self.pars), Mentor.of(game)
        table = GuidedScreen(mentor, *kit) if mentor else TableScreen(*kit)
        self.app.push_screen(table, self._branch)
        if (day := day_played(game)) and (entry := read_days().days.get(day)):
            self.pars.work_out(entry)  # now, so that it is there when the game ends
        if game.origin.earlier_moves:
            self.app.notify(
                "A rule has been corrected since this game was saved. "
                "Undo stops where it was resumed, and an Action under way may be asked again.",
                timeout=10,
            )

    def replay(self, game: Game) -> None:
        self.app.push_screen(ReplayScreen(game), self._branch)

    def _branch(self, game: Game | None) -> None:
        if game:
            self.sit_down(game)
        if game and game.branched:
            self.app.notify("This is a new game with a file of its own. The first is unchanged.")

    def _apply_settings(self) -> None:
        values = self.settings.values
        self.app.apply(Look(values.theme, values.ascii, values.animation))

    def _printed(self) -> Printed | None:
        try:
            return printed_in_force()
        except PrintedError as error:
            self.app.push_screen(notice("Your printed values cannot be used", f"{error}"))
            return None

    def _form(self, form: Callable[[Printed], Form]) -> None:
        if printed := self._printed():
            self.app.push_screen(form(printed), self._from_form)

    def _from_form(self, choices: SetupChoices | None) -> None:
        if choices:
            self._start(choices.resolved())

    def _from_record(self, chosen: Setup | Game | None) -> None:
        if isinstance(chosen, Game):
            self._branch(chosen)
        else:
            self._start(chosen)

    def _from_code(self, found: Entered | None) -> None:
        if found:
            self._start(found.setup, found.printed)

    def _start(self, setup: Setup | None, printed: Printed | None = None) -> None:
        if setup and (day := day_of(setup)):
            self.play_daily(day)
        elif setup and (printed := printed or self._printed()):
            self.sit_down(Game(with_own_name(setup), printed=printed))

    def _pick_save(self, heading: str, then: Callable[[Game, Path | None], None]) -> None:
        self.app.push_screen(
            SavesScreen(heading), lambda path: self._open(path, then) if path else None
        )

    def _open(self, path: Path, then: Callable[[Game, Path | None], None]) -> None:
        try:
            game = load(path)
        except SaveError as error:
            problem = f"{plain(sentence(str(error)))} The file is left as it is."
            if copy := last_good_copy(path):
                # It goes on in a new file, so that the damaged one stays untouched.
                ask_first(
                    self.app,
                    "Open the last good copy?",
                    problem,
                    "Open the copy",
                    partial(then, copy, None),
                )
            else:
                self.app.push_screen(notice("This save cannot be read", problem))
        else:
            then(game, path)
