"""The title menu."""

from collections.abc import Callable, Hashable
from typing import ClassVar, Final, NamedTuple

from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Region, Size

from anachrony_tui.modules.registry import AUTOMAS
from anachrony_tui.storage.listing import Summary, is_newcomer, to_continue
from anachrony_tui.text import home as words
from anachrony_tui.text.phrase import Part, Span, dim, each_filled, joined, printable
from anachrony_tui.text.short_names import short_names
from anachrony_tui.ui import legends
from anachrony_tui.ui.home.page import Item, Page, Placed
from anachrony_tui.ui.home.sky import TitleSky
from anachrony_tui.ui.kit.block import Block, Gap
from anachrony_tui.ui.kit.cards import Card
from anachrony_tui.ui.kit.groups import Row, Stack
from anachrony_tui.ui.kit.key_hints import key_line
from anachrony_tui.ui.kit.surface import display_of
from anachrony_tui.ui.kit.texts import Text, line
from anachrony_tui.ui.theme import path_role


class Door(NamedTuple):
    """An entry of the menu."""

    key: str
    label: str
    column: int | None  # of its card, if it has one


DOORS: Final = (
    Door("c", "Continue", 0),
    Door("n", "New game", 0),
    Door("#", "Code", 0),
    *([Door("s", "Solo", 1), Door("d", "Daily", 1), Door("a", "Ladder", 1)] if AUTOMAS else []),
    Door("e", "Learn", 2),
    *([Door("g", "Guided game", 2)] if AUTOMAS else []),
    Door("/", "Rules", 2),
    Door(",", "Settings", None),
    Door("l", "Load", 3),
    Door("p", "Replay", 3),
    Door("r", "Records", 3),
    Door("q", "Quit", None),
)
_HEADS: Final = ("head-capital", "head-module", "head-outback", "head-era")
_COLUMNS: Final = [
    column for n in range(len(_HEADS)) if (column := [d.label for d in DOORS if d.column == n])
]
_CARDS: Final = [label for column in _COLUMNS for label in column]
_OPPONENTS: Final = " or ".join(dict.fromkeys(spec.name for spec in AUTOMAS.values()))
_KEYS: Final = (
    ("arrows", "move", "down"),
    ("enter", "choose", "enter"),
    (",", "settings", ","),
    ("q", "quit", "q"),
)
_MENU_LINES: Final = 11
_WIDEST_MENU: Final = 160
_FRAMES: Final = 12
_FRAME_SECONDS: Final = 0.08


def _under_way(save: Summary) -> list[Part]:
    if save.problem:
        cause = printable(save.problem)
        return [*each_filled((words.UNREADABLE_WHY, words.UNREADABLE), "bad", cause=cause)]
    names = short_names([printable(who) for who, _, _ in save.seats])
    players = (Span(n, path_role(seat[1])) for n, seat in zip(names, save.seats, strict=True))
    era, count = max(1, save.era), len(names)
    return [*each_filled(words.UNDER_WAY, era=era, players=joined(players, ", "), count=count)]


class TitleScreen(Page[None]):
    """It needs none of the rules, so that it is up before they are loaded."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up,k,shift+tab", "move(-1)"),
        Binding("down,j,tab", "move(1)"),
        Binding("left", "across(-1)"),
        Binding("right", "across(1)"),
        Binding("enter", "choose"),
    ]

    def __init__(self, enter: Callable[[str], None]) -> None:
        super().__init__()
        self._enter, self._frame = enter, 0
        self._look_around()

    def _look_around(self) -> None:
        self._notes: dict[str, list[Part]] = {
            label: [*each_filled(notes, opponents=_OPPONENTS)]
            for label, notes in words.DOORS.items()
        }
        self.cursor = "New game"
        if latest := to_continue():
            self.cursor, self._notes["Continue"] = "Continue", _under_way(latest)
        elif is_newcomer():
            self.cursor, self._notes["Learn"] = "Learn", [Span(words.NEWCOMER, "good")]

    def whole(self, size: Size) -> Block:
        width = min(size.width - 2, _WIDEST_MENU)
        left, credit = (size.width - width) // 2, Text(dim(words.CREDIT))
        below = credit.most(width - 2) + 1 + 2 * (size.height > 28)
        menu = Region(left, size.height - below - _MENU_LINES, width, _MENU_LINES)
        columns = (
            Stack(*[b for label in column for b in (Gap(), self._card(label))][1:], even=True)
            for column in _COLUMNS
        )
        fallen = 1 if self.app.animation_level == "none" else self._frame / _FRAMES
        half_blocks = display_of(self.app).fills and not self.app.has_class("ascii")
        return Placed(
            (TitleSky(fallen, half_blocks=half_blocks), Region(0, 0, size.width, menu.y - 1)),
            (Row(*columns), menu),
            (credit, Region(left + 1, menu.bottom + (size.height > 28), width - 2, 2)),
            (key_line(_KEYS), Region(left, size.height - 1, width, 1)),
        )

    def _card(self, label: str) -> Block:
        door = next(door for door in DOORS if door.label == label)
        title, note = line(legends.key(door.key, label)), Text(*self._notes[label], lines=2)
        return Card(title, note, head=_HEADS[door.column or 0], target=Item(label))

    def lit(self) -> Hashable:
        return Item(self.cursor)

    def on_mount(self) -> None:
        if self._frame < _FRAMES and self.app.animation_level != "none":
            self.set_timer(_FRAME_SECONDS, self._fall)
        else:
            self._frame = _FRAMES

    def _fall(self) -> None:
        self._frame += 1
        self.on_mount()
        if self.is_active:
            self.redraw()

    def on_screen_resume(self) -> None:
        self._look_around()

    def on_key(self, event: events.Key) -> None:
        for door in DOORS:
            if door.key == event.character and self.is_active:
                event.stop()
                self._enter(door.label)

    def action_move(self, step: int) -> None:
        self.hovered(Item(_CARDS[(_CARDS.index(self.cursor) + step) % len(_CARDS)]))

    def action_across(self, step: int) -> None:
        own = next(n for n, column in enumerate(_COLUMNS) if self.cursor in column)
        column = _COLUMNS[(own + step) % len(_COLUMNS)]
        self.hovered(Item(column[min(_COLUMNS[own].index(self.cursor), len(column) - 1)]))

    def action_choose(self) -> None:
        if self.is_active:
            self._enter(self.cursor)

    def hovered(self, target: Hashable) -> None:
        if isinstance(target, Item):
            self.cursor = str(target.id)
            self.redraw()

    def clicked(self, target: Hashable) -> None:
        self.hovered(target)
        self.action_choose()
