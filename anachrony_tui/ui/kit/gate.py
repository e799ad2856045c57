"""Keeps from every screen the keys and clicks that nobody meant for it."""

from typing import Any, ClassVar, Final, NamedTuple
from weakref import WeakKeyDictionary

from textual import events
from textual.app import App
from textual.screen import Screen

_LEFT_BUTTON: Final = 1
_CONFIRMING: Final = ("enter", "space")


class _Press(NamedTuple):
    key: str
    time: float
    repeated: bool
    meant_for: Screen[Any]


class Gate:
    """A terminal reports no release, so a held key is known only by how fast it comes again."""

    # The longest wait before a key's first repeat, and between the later ones.
    REPEAT_SECONDS: ClassVar[tuple[float, float]] = (0.7, 0.2)

    def __init__(self, app: App[None]) -> None:
        self._app = app
        self._last: _Press | None = None
        self._presses: WeakKeyDictionary[events.Key, _Press] = WeakKeyDictionary()
        self._click: tuple[events.MouseDown, Screen[Any]] | None = None
        self._dropping = False

    def admits(self, event: events.Event) -> bool:
        if isinstance(event, events.Key):
            return self._admits_key(event)
        if isinstance(event, events.MouseDown | events.MouseUp) and not event.is_forwarded:
            if isinstance(event, events.MouseDown):
                self._dropping = event.button != _LEFT_BUTTON or self._is_left_over(event)
            return not self._dropping
        return True

    def _admits_key(self, event: events.Key) -> bool:
        """A key comes by again on its way to the bindings, when the screen may have changed."""
        screen, last = self._app.screen, self._last
        if event not in self._presses:
            press = _Press(event.key, event.time, False, screen)
            soon = last and event.time - last.time < self.REPEAT_SECONDS[last.repeated]
            if last and soon and last.key == event.key:
                press = press._replace(repeated=True, meant_for=last.meant_for)
            self._last = self._presses[event] = press
        key, _, repeated, meant_for = self._presses[event]
        if key in _CONFIRMING:
            return meant_for is screen
        return key == "escape" or not repeated or meant_for in self._app.screen_stack

    def _is_left_over(self, event: events.MouseDown) -> bool:
        """Whether it is the second of a double click, whose first opened or closed something."""
        before, screen = self._click or (None, None)
        doubled = (
            before is not None
            and before.screen_offset == event.screen_offset
            and event.time - before.time < self._app.CLICK_CHAIN_TIME_THRESHOLD
        )
        self._click = event, screen if doubled and screen else self._app.screen
        return doubled and screen is not self._app.screen
