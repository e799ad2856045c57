"""The keys that this game has, and what every mark on the table means."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Final, TypeAlias

from textual.binding import Binding, BindingType

from anachrony_tui.text import dialogs as words
from anachrony_tui.text import legend
from anachrony_tui.text.abilities import tile_called
from anachrony_tui.text.names import NUMBERED, action_name
from anachrony_tui.text.phrase import Part, Span
from anachrony_tui.text.table import MAIN_BOARD, OWN_BOARD
from anachrony_tui.ui.kit.block import Block, Gap
from anachrony_tui.ui.kit.cards import Card
from anachrony_tui.ui.kit.groups import Grid, Row, Stack
from anachrony_tui.ui.kit.key_hints import KeyHint
from anachrony_tui.ui.kit.overlay import CLOSE, FAR, Overlay
from anachrony_tui.ui.kit.scrolling import Scrolling
from anachrony_tui.ui.kit.texts import Text
from anachrony_tui.ui.kit.wrapping import width_of
from anachrony_tui.ui.table import bindings
from anachrony_tui.ui.table.view import View

Listed: TypeAlias = list[tuple[Part, Part]]
_COLUMN: Final = 25
_MARK_COLUMN: Final = 36
_HEADS: Final = {MAIN_BOARD: "head-capital", words.YOUR_TILES: "head-outback"}


class KeyHelp(Overlay[None]):
    """Built from the bindings and the Actions in play, so it cannot fall out of date."""

    WIDTH = 120
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,backspace,question_mark,q,enter", "close"),
        Binding("tab,shift+tab", "other_half"),
    ]

    def __init__(self, view: View, bound: Iterable[Binding]) -> None:
        super().__init__(words.KEYS_AND_MARKS)
        self.groups = _groups(view, list(bound))
        self.marks: Listed = [
            *legend.marks(view.rules.goods),
            *(mark for module in view.modules for mark in module.legend),
        ]
        self._width = 0

    def body(self, width: int) -> Block:
        if width != self._width:
            self._width = width
            marks = Grid(_lines(self.marks), _MARK_COLUMN, gaps=False)
            card = Card(Text(words.MARKS), Row(Gap(0), marks, fixed={0: 0}), head="head-era")
            self.window = Scrolling([self._keys(width - 3), card])
        return self.window

    def foot(self) -> Sequence[KeyHint]:
        return [*[KeyHint("tab", words.TO_MARKS, "tab")] * self.window.overflows, CLOSE]

    def action_other_half(self) -> None:
        half = 0 if self.window.top else 1
        self.window.top = FAR
        self.window.bring_into_view(half, half)
        self.redraw()

    def _keys(self, width: int) -> Block:
        """Each card goes to the column that is shortest so far."""
        count = max(1, (width + 1) // (_COLUMN + 1))
        columns: list[list[Block]] = [[] for _ in range(count)]
        for title, listed in self.groups.items():
            card = Card(Text(title), *_lines(listed), head=_HEADS.get(title, "head"))
            shortest = min(columns, key=lambda each: Stack(*each).most(width // count))
            shortest += [card, Gap()]
        return Stack(Gap(), Row(*(Stack(*each) for each in columns)))


def _lines(listed: Listed) -> list[Block]:
    widest = max(width_of(key) for key, _ in listed)
    return [Row(Text(key), Text(does), fixed={0: widest}) for key, does in listed]


def _groups(view: View, bound: Sequence[Binding]) -> dict[str, Listed]:
    found: dict[str, dict[str, Part]] = {}
    if any(each.group and each.group.description == MAIN_BOARD for each in bound):
        found = _actions(view)
    for each in bound:
        if each.group and each.action not in bindings.OF_ACTIONS:
            listed = found.setdefault(each.group.description, {})
            if each.description not in listed.values():  # a binding comes once for each key
                listed[each.key_display or each.key] = each.description
    found.setdefault(bindings.THE_GAME, {}).update({",": words.SETTINGS, ":": words.COMMANDS})
    return {
        title: [(Span(key, "key"), does) for key, does in listed.items()]
        for title, listed in found.items()
        if listed
    }


def _actions(view: View) -> dict[str, dict[str, Part]]:
    groups = {key: title for module in view.modules for key, title in module.groups.items()}
    found: dict[str, dict[str, Part]] = {MAIN_BOARD: {}, OWN_BOARD: {}}
    for id_, key in sorted(view.action_keys.items(), key=_tiles_by_key):
        if key[0] in groups:
            title = groups[key[0]]
        elif id_ in view.rules.main_actions:
            title = MAIN_BOARD
        else:
            title = OWN_BOARD if key.islower() else words.YOUR_TILES
        found.setdefault(title, {})[key] = _called(view, id_)
    return found


def _tiles_by_key(action: tuple[str, str]) -> str:
    """The Actions with letters keep the order of their boards."""
    return "" if action[1].islower() else action[1]


def _called(view: View, id_: str) -> Part:
    tile = view.rules.components.get(id_)
    return tile_called(tile) if tile and tile.kind in NUMBERED else action_name(id_)
