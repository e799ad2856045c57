"""The application. It puts the title up first, and loads the rest of the game behind it."""

import asyncio
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, ClassVar

from textual import events, work
from textual.app import App, SystemCommand
from textual.binding import Binding, BindingType
from textual.driver import Driver
from textual.filter import LineFilter
from textual.screen import Screen

from anachrony_tui.storage.look import Look, first_look
from anachrony_tui.ui.home.title import TitleScreen
from anachrony_tui.ui.kit.gate import Gate
from anachrony_tui.ui.kit.selectable import copy
from anachrony_tui.ui.plain import AsciiFilter
from anachrony_tui.ui.theme import DARK, LIGHT

if sys.platform != "win32":
    from anachrony_tui.ui.driver import PosixDriver

if TYPE_CHECKING:
    from anachrony_tui.session.saved import SavedSession
    from anachrony_tui.ui.lobby import Lobby


class AnachronyApp(App[None]):
    TITLE = "Anachrony"
    CSS_PATH = "app.tcss"
    COMMAND_PALETTE_BINDING = "colon"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "quit", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
        Binding("colon", "command_palette"),
        Binding("slash", "enter('Rules')"),
        Binding("comma", "enter('Settings')"),
    ]

    def __init__(self, opening: "Callable[[Lobby], object] | None" = None) -> None:
        """Starts at the menu, unless there is an `opening`."""
        super().__init__()
        self._opening = opening
        self._gate = Gate(self)
        self._typed_ahead: list[events.Event] | None = None
        self.session: SavedSession | None = None  # the latest game
        self.fault: Exception | None = None
        self._ascii = AsciiFilter((sys.__stdout__.encoding if sys.__stdout__ else "utf-8").lower())
        self._may_animate = self.animation_level
        self.register_theme(DARK)
        self.register_theme(LIGHT)
        self.apply(first_look())

    @cached_property
    def lobby(self) -> "Lobby":
        from anachrony_tui.ui.lobby import Lobby

        return Lobby(self)

    def apply(self, values: Look) -> None:
        self.theme = (LIGHT if values.theme == "light" else DARK).name
        self.animation_level = self._may_animate if values.animation else "none"
        self._ascii.enabled = values.ascii is True or not self._ascii.encoding.startswith("utf")
        self.set_class(self._ascii.enabled, "ascii")

    def get_driver_class(self) -> type[Driver]:
        usual = super().get_driver_class()
        if sys.platform != "win32" and issubclass(PosixDriver, usual):
            return PosixDriver
        return usual

    def action_suspend_process(self) -> None:
        if sys.platform != "win32" and isinstance(self._driver, PosixDriver):
            self._driver.suspend(whole_job=True)

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *[self._ascii] * self._ascii.enabled]

    async def on_event(self, event: events.Event) -> None:
        typed = isinstance(event, events.Key | events.Paste) and not event.is_forwarded
        if typed and self._typed_ahead is not None:
            self._typed_ahead.append(event)
        elif self._gate.admits(event):
            await super().on_event(event)
            if typed and isinstance(event, events.Key) and event.key == "slash":
                self._wait_for_the_search_box()

    def _wait_for_the_search_box(self) -> None:
        """A key acts only once it has been through the screen's queue, and then ours.

        What is typed meanwhile would go to the screen that `/` is about to cover.
        """
        if self.focused is None:
            self._typed_ahead = []
            self._after_the_screen(lambda: self._after_the_screen(self._type_on))

    def _after_the_screen(self, then: Callable[[], object]) -> None:
        if not self.screen.call_later(self.call_later, then):  # it is closing
            self.call_later(then)

    async def _type_on(self) -> None:
        waiting, self._typed_ahead = self._typed_ahead or [], None
        for event in waiting:
            await self.on_event(event)

    def on_mount(self) -> None:
        self.push_screen(TitleScreen(self.action_enter))
        if self._opening:
            self._opening(self.lobby)
        else:
            self.set_timer(0.1, self._load_the_rest)
        self.set_timer(1, self._index_the_rules)

    def on_text_selected(self) -> None:
        """ctrl+c quits, so what the mouse selects is copied at once."""
        if text := self.screen.get_selected_text():
            copy(self, " ".join(text.split()))

    def action_enter(self, door: str) -> None:
        if door == "Quit":
            self.exit()
        else:
            self.lobby.enter(door)

    def get_system_commands(self, screen: Screen[Any]) -> Iterator[SystemCommand]:
        return self.lobby.commands(screen)

    def _handle_exception(self, error: Exception) -> None:
        """Textual would print pages of locals. The command reports a fault in a few lines."""
        self.fault = self.fault or error
        super()._handle_exception(error)
        self._exit_renderables.clear()

    @work
    async def _load_the_rest(self) -> None:
        await asyncio.to_thread(import_module, "anachrony_tui.ui.lobby")
        await self.lobby.get_ready()

    @work
    async def _index_the_rules(self) -> None:
        """It takes about a second, for which the first `/` would otherwise wait."""
        await asyncio.to_thread(import_module, "anachrony_tui.ui.lobby")
        await self.lobby.index_the_rules()
