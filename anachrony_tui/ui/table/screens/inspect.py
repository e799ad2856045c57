"""Everything on the table, to read at leisure."""

from collections.abc import Iterator
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import OptionList, Static

from anachrony_tui.game.view import SeatView
from anachrony_tui.text import glyphs, targets
from anachrony_tui.text.actions import RULES
from anachrony_tui.text.cards import Cards
from anachrony_tui.text.phrase import Part, strong
from anachrony_tui.text.targets import Target
from anachrony_tui.ui import legends
from anachrony_tui.ui.drawing import clip
from anachrony_tui.ui.kit.controls import Picker
from anachrony_tui.ui.kit.dialogs import lines_of, paragraphs
from anachrony_tui.ui.table.screens.curtain import Curtain
from anachrony_tui.ui.table.view import View
from anachrony_tui.ui.theme import content

_LIST_WIDTH = 30


class Inspect(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,backspace,i,q", "dismiss"),
        Binding("tab,right", "group(1)"),
        Binding("shift+tab,left", "group(-1)"),
    ]

    def __init__(self, view: View, start: Target | None, own: SeatView | None = None) -> None:
        """`own` is what the seat in front may read behind a curtain."""
        super().__init__()
        self.view, self._own = view, own
        self.places: list[Target | None] = []  # None for a heading
        self.labels: list[Part] = []
        groups = list(_groups(view))
        if start and all(start not in places for _, places in groups):
            groups.insert(0, ("In question", [start]))
        for title, places in groups:
            cards = {place: card for place in places if (card := view.cards.of(place))}
            if cards:
                self.places += [None, *cards]
                self.labels += [strong(title), *(card.title for card in cards.values())]
        self.start = self.places.index(start) if start else 1

    def compose(self) -> ComposeResult:
        headings = {index for index, place in enumerate(self.places) if not place}
        with Horizontal(classes="dialog"):
            yield Picker([clip(label, _LIST_WIDTH) for label in self.labels], headings, self.start)
            with VerticalScroll(can_focus=False):
                yield Static(id="card")

    def on_mount(self) -> None:
        dialog = self.query_one(".dialog")
        hints = [(glyphs.UP + glyphs.DOWN, "read"), ("tab", "next group"), ("esc", "close")]
        dialog.border_title = content(self.app, strong("Inspect"))
        dialog.border_subtitle = content(self.app, legends.hints(*hints))

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if card := self.view.cards.of(self.places[event.option_index]):
            body = [part for line in card.lines for part in ("", line)]
            text = lines_of([strong(card.title), *body])
            self.query_one("#card", Static).update(content(self.app, text))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        place, view = self.places[event.option_index], self.view
        secret = [each.secret_card(view.seat) for each in view.modules if each.secret_card]
        if place not in secret or not self._own or view.seen.seat == view.seat:
            return
        if card := Cards(view.rules, self._own.state, view.cast, view.seat).of(place):
            self.app.push_screen(Curtain(view.cast, None))
            self.app.push_screen(paragraphs([strong(card.title), *card.lines]))
            self.app.push_screen(Curtain(view.cast, view.seat))

    def action_group(self, step: int) -> None:
        picker = self.query_one(Picker)
        firsts = [index + 1 for index, place in enumerate(self.places) if not place]
        current = sum(first <= (picker.highlighted or 0) for first in firsts) - 1
        picker.highlighted = firsts[(current + step) % len(firsts)]
        picker.scroll_to(y=picker.highlighted - 1, animate=False)


def _groups(view: View) -> Iterator[tuple[Part, list[Target]]]:
    state = view.state
    offer = [id_ for stacks in state.stacks.values() for id_ in stacks.on_offer]
    projects = [
        era.superproject for era in state.timeline if era.superproject and era.builder is None
    ]
    yield "Buildings on offer", [targets.Tile(id_) for id_ in offer]
    yield "Superprojects", [targets.Tile(id_) for id_ in projects]
    added = [group for each in view.modules for group in each.inspect_groups(view)]

    def section(name: str) -> list[tuple[Part, list[Target]]]:
        return [(group.title, [*group.places]) for group in added if group.section == name]

    yield from section("offers")
    yield from section("cards")
    yield "Collapsing Capital", [targets.Space(space) for space in state.collapsing]
    yield "Timeline", [targets.Era(era.era) for era in state.timeline]
    yield from section("boards")
    yield "Modules", [targets.Tile(id_) for id_ in view.rules.common]
    yield "Endgame Conditions", [targets.Endgame(id_) for id_ in state.endgame]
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
        yield view.cast.title(seat), [*(topic(seat) for topic in topics), *cards]
    if (automa := view.rules.automa_seat) is not None:
        tiles = [targets.Tile(tile.id) for tile in state.players[automa].tiles]
        yield view.cast.title(automa), [targets.Score(automa), *tiles]
    yield "Actions", [targets.Action(id_) for id_ in RULES if id_ in view.ctx.abilities.actions]
