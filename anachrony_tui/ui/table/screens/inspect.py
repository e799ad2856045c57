"""Everything on the table, to read at leisure."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, Final

from textual.binding import Binding, BindingType

from anachrony_tui.game.view import SeatView
from anachrony_tui.learn.reference import reference
from anachrony_tui.model.spots import Kind
from anachrony_tui.text import dialogs as words
from anachrony_tui.text import targets
from anachrony_tui.text.abilities import tile_called
from anachrony_tui.text.actions import RULES
from anachrony_tui.text.cards import Cards
from anachrony_tui.text.names import NUMBERED
from anachrony_tui.text.phrase import Part
from anachrony_tui.text.table import ENDGAME_TITLE, TIMELINE
from anachrony_tui.text.targets import Target
from anachrony_tui.ui.kit.block import Block, Gap
from anachrony_tui.ui.kit.cards import Box
from anachrony_tui.ui.kit.dialogs import Sheet
from anachrony_tui.ui.kit.groups import Row, Stack
from anachrony_tui.ui.kit.key_hints import KeyHint
from anachrony_tui.ui.kit.overlay import CLOSE, FAR, ListOverlay, row
from anachrony_tui.ui.kit.scrolling import Scrolling
from anachrony_tui.ui.kit.texts import Text
from anachrony_tui.ui.learn.reference import ReferenceScreen
from anachrony_tui.ui.table.screens.curtain import Curtain
from anachrony_tui.ui.table.view import View

_LIST_WIDTH: Final = 35
_COLOURED: Final = (
    Kind.POWER_PLANT,
    Kind.FACTORY,
    Kind.LIFE_SUPPORT,
    Kind.LAB,
    Kind.SUPERPROJECT,
    Kind.ANOMALY,
)


class Inspect(ListOverlay[None]):
    WIDTH, HEIGHT = 104, 36
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,backspace,i,q", "close"),
        Binding("tab,right", "group(1)"),
        Binding("shift+tab,left", "group(-1)"),
        Binding("space", "read_on"),
        Binding("slash", "rule"),
    ]

    def __init__(self, view: View, start: Target | None, own: SeatView | None = None) -> None:
        """`own` is what the seat in front may read behind a curtain."""
        super().__init__(words.INSPECT)
        self.view, self._own = view, own
        self.places: list[Target] = []
        self._firsts: list[int] = []  # of each group
        self._titles: list[Part] = []
        self._texts: list[Sequence[Part]] = []
        blocks: list[Block] = []
        groups = list(_groups(view))
        if start and all(start not in places for _, places in groups):
            groups.insert(0, (words.IN_QUESTION, [start]))
        for title, places in groups:
            cards = {place: card for place in places if (card := view.cards.of(place))}
            if cards:
                self._firsts.append(len(self.places))
                blocks.append(Box(Text(title), fill="head", head=True))
            for place, card in cards.items():
                blocks.append(row(len(self.places), Text(_label(view, place, card.title))))
                self.places.append(place)
                self._titles.append(card.title)
                self._texts.append(card.lines)
        self.fill_with(blocks, self.places.index(start) if start in self.places else 0)
        self.window.top = FAR

    def put_cursor(self, index: int) -> None:
        super().put_cursor(index)
        texts = (Text(each) for each in self._texts[self.cursor])
        self._reading = Scrolling([block for text in texts for block in (Gap(), text)])

    def body(self, width: int) -> Block:
        title = Box(Text(self._titles[self.cursor]), fill=self._head(), head=True)
        text = Box(self._reading, fill="stripe", margins=(1, 0))
        card = Stack(title, text, growing=text)
        return Stack(Gap(), Row(self.window, card, fixed={0: _LIST_WIDTH}), Gap(), even=True)

    def foot(self) -> Sequence[KeyHint]:
        return [
            KeyHint("tab", words.NEXT_GROUP, "tab"),
            *[KeyHint("space", words.READ_ON, "space")] * self._reading.overflows,
            *[KeyHint("enter", words.READ_SECRET, "enter")] * self._is_secret(),
            KeyHint("/", words.ITS_RULE, "slash"),
            CLOSE,
        ]

    def windows(self) -> Sequence[Scrolling]:
        return self.window, self._reading

    def chosen(self, index: int) -> None:
        view = self.view
        if not (self._own and self._is_secret()):
            return
        if card := Cards(view.rules, self._own.state, view.cast, view.seat).of(self.places[index]):
            self.app.push_screen(Curtain(view.cast, None))
            self.app.push_screen(Sheet(card.title, card.lines))
            self.app.push_screen(Curtain(view.cast, view.seat))

    def action_group(self, step: int) -> None:
        current = sum(first <= self.cursor for first in self._firsts) - 1
        self.put_cursor(self._firsts[(current + step) % len(self._firsts)])
        self.window.top = FAR
        self.redraw()

    def action_read_on(self) -> None:
        """From the end, back to the start."""
        before = self._reading.top
        self._reading.top += self._reading.region.height - 1
        self.redraw()
        if self._reading.top == before:
            self._reading.top = 0
            self.redraw()

    def action_rule(self) -> None:
        book = reference(self.view.seen.printed)
        rule = book.about_target(self.places[self.cursor], self.view.seen.setup)
        self.app.push_screen(ReferenceScreen(book, [("", rule)] if rule else []))

    def _is_secret(self) -> bool:
        view = self.view
        secret = [each.secret_card(view.seat) for each in view.modules if each.secret_card]
        return (
            bool(self._own) and view.seen.seat != view.seat and self.places[self.cursor] in secret
        )

    def _head(self) -> str:
        match self.places[self.cursor]:
            case targets.Tile(id_) if (kind := self.view.rules.components[id_].kind) in _COLOURED:
                return f"head-{kind}"
            case targets.Era():
                return "head-era"
        return "head-capital"


def _label(view: View, place: Target, title: Part) -> Part:
    """A building has no name, so the list says what it does."""
    match place:
        case targets.Tile(id_) if (tile := view.rules.components[id_]).kind in NUMBERED:
            return tile_called(tile)
        case targets.Score():
            return words.SCORE
    return title


def _groups(view: View) -> Iterator[tuple[Part, list[Target]]]:
    state = view.state
    offer = [id_ for stacks in state.stacks.values() for id_ in stacks.on_offer]
    projects = [
        era.superproject for era in state.timeline if era.superproject and era.builder is None
    ]
    yield words.ON_OFFER, [targets.Tile(id_) for id_ in offer]
    yield words.SUPERPROJECTS, [targets.Tile(id_) for id_ in projects]
    added = [group for each in view.modules for group in each.inspect_groups(view)]

    def section(name: str) -> list[tuple[Part, list[Target]]]:
        return [(group.title, [*group.places]) for group in added if group.section == name]

    yield from section("offers")
    yield from section("cards")
    yield words.COLLAPSING, [targets.Space(space) for space in state.collapsing]
    yield TIMELINE, [targets.Era(era.era) for era in state.timeline]
    yield from section("boards")
    yield words.MODULES, [targets.Tile(id_) for id_ in view.rules.common]
    yield ENDGAME_TITLE[0], [targets.Endgame(id_) for id_ in state.endgame]
    for seat in (view.seat, *view.others(view.seat)):
        player = state.players[seat]
        owned = [tile.id for tile in (*player.tiles, *player.anomalies)]
        cards: list[Target] = [
            targets.Tile(id_) for id_ in (player.leader, player.board, *owned) if id_
        ]
        cards += map(targets.Tile, player.cards)
        for each in view.modules:
            cards = each.seat_cards(view, seat, cards)
        topics = (
            targets.Score,
            targets.Evacuation,
            targets.Exosuits,
            targets.Morale,
            targets.Travel,
            targets.Paradox,
        )
        yield view.cast.name(seat), [*(topic(seat) for topic in topics), *cards]
    if (automa := view.rules.automa_seat) is not None:
        tiles = [targets.Tile(tile.id) for tile in state.players[automa].tiles]
        yield view.cast.name(automa), [targets.Score(automa), *tiles]
    yield words.ACTIONS, [targets.Action(id_) for id_ in RULES if id_ in view.ctx.abilities.actions]
