"""Everything on the table, to read at leisure."""

from collections.abc import Iterator
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import OptionList, Static

from anachrony_tui.engine.mask import is_hidden
from anachrony_tui.game.view import SeatView
from anachrony_tui.modules.doomsday.rules.state import Doomsday
from anachrony_tui.modules.doomsday.text import TRACK_TARGET
from anachrony_tui.modules.fractures.rules.state import Fractures, device_state
from anachrony_tui.modules.fractures.rules.valley import on_offer
from anachrony_tui.modules.fractures.text.questions import Device, GlitchMark, SecretCondition
from anachrony_tui.modules.fractures.ui.marks import in_play
from anachrony_tui.modules.solo.text import Position
from anachrony_tui.modules.variable_anomalies.ui import anomalies_on_offer
from anachrony_tui.text import glyphs, targets
from anachrony_tui.text.actions import RULES
from anachrony_tui.text.cards import Cards
from anachrony_tui.text.modules.variants import WarpSlots
from anachrony_tui.text.phrase import Part, strong
from anachrony_tui.text.targets import Target
from anachrony_tui.ui import legends
from anachrony_tui.ui.drawing import clip
from anachrony_tui.ui.modules.timeline_marks import has_experiments, has_slots
from anachrony_tui.ui.screens.curtain import Curtain
from anachrony_tui.ui.screens.dialogs import lines_of, paragraphs
from anachrony_tui.ui.theme import content
from anachrony_tui.ui.view import View
from anachrony_tui.ui.widgets.controls import Picker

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
        if place != SecretCondition(view.seat) or not self._own or view.seen.seat == view.seat:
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
    fractures = in_play(view.ctx)
    yield (
        "Technologies on offer",
        [targets.Tile(id_) for id_ in on_offer(view.ctx)] if fractures else [],
    )
    yield "Anomalies on offer", [targets.Tile(id_) for id_ in anomalies_on_offer(view)]
    envoys = state.part(Fractures).envoys if fractures else ()
    yield "Thalia's Leaders", [targets.Tile(id_) for id_ in envoys]
    yield "Collapsing Capital", [targets.Space(space) for space in state.collapsing]
    yield "Timeline", [targets.Era(era.era) for era in state.timeline]
    if has_experiments(view):
        part = state.part(Doomsday)
        experiments = [id_ for id_ in (*part.cards, part.planned) if id_ in view.rules.components]
        yield "Doomsday", [TRACK_TARGET, *map(targets.Tile, experiments)]
    if has_slots(view):
        yield "Alternate Timeline", [WarpSlots(era) for era in view.rules.eras if era]
    yield "Modules", [targets.Tile(id_) for id_ in view.rules.common]
    yield "Endgame Conditions", [targets.Endgame(id_) for id_ in state.endgame]
    for seat in (view.seat, *view.others(view.seat)):
        player = state.players[seat]
        owned = [tile.id for tile in (*player.tiles, *player.anomalies)]
        cards: list[Target] = [
            targets.Tile(id_) for id_ in (player.leader, player.board, *owned) if id_
        ]
        cards += [targets.Tile(id_) for id_ in player.cards if not id_.startswith("device-")]
        if fractures:
            now = device_state(view.contexts[seat])
            cards += [Device(seat)]
            cards += (GlitchMark(*glitch) for glitch in now.glitches)
            asked = seat == view.seat and not view.status.onlooker
            known = asked or not is_hidden(now.secret_condition)
            cards += [SecretCondition(seat)] if now.secret_condition and known else []
        topics = (
            targets.Score,
            targets.Evacuation,
            targets.Exosuits,
            targets.Morale,
            targets.Travel,
            targets.Paradox,
        )
        yield view.cast.title(seat), [*(topic(seat) for topic in topics), *cards]
    if view.bot:
        actions = dict.fromkeys(action for action, _ in view.bot.positions)
        score = targets.Score(view.bot.seat)
        tiles = [targets.Tile(tile.id) for tile in state.players[view.bot.seat].tiles]
        yield view.cast.title(view.bot.seat), [score, *map(Position, ["", *actions]), *tiles]
    yield "Actions", [targets.Action(id_) for id_ in RULES if id_ in view.ctx.abilities.actions]
