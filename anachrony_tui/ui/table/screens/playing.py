"""A table to play at: it turns keys and clicks into moves, and shows what follows from them."""

from collections.abc import Callable, Hashable, Sequence
from functools import cache
from typing import ClassVar, TypeVar

from textual.binding import BindingType
from textual.geometry import Offset
from textual.timer import Timer

from anachrony_tui.engine.events import Event
from anachrony_tui.rules.vocabulary import Prompt
from anachrony_tui.session.session import Session
from anachrony_tui.storage.preferences import PACES, SettingsFile
from anachrony_tui.text import table as words
from anachrony_tui.text.names import PACE_NAMES
from anachrony_tui.text.phrase import plain, printable
from anachrony_tui.text.refusals import explain
from anachrony_tui.ui.table import bindings, keys
from anachrony_tui.ui.table.looks import changed_by
from anachrony_tui.ui.table.menu import Choice, Menu
from anachrony_tui.ui.table.phase_menus import menu_for
from anachrony_tui.ui.table.screens.viewing import ViewingScreen
from anachrony_tui.ui.table.view import View

R = TypeVar("R")


class PlayingScreen(ViewingScreen[R]):
    """What a real game, a lesson and a puzzle share."""

    BINDINGS: ClassVar[list[BindingType]] = bindings.ANSWERING

    def __init__(self, session: Session, settings: SettingsFile) -> None:
        super().__init__(session)
        self.settings = settings
        self._beat: Timer | None = None
        self._wishes: Sequence[Hashable] = ()  # clicked before the question about them came

    def play(self, move: str) -> None:
        """A legal move has been chosen."""

    def step_back(self) -> None:
        """Take back the last answer of the Action under way."""

    def prepare(self) -> None:
        """The view and the menu are new, and are about to be drawn."""

    def present(self, happened: list[Event]) -> None:
        """Show whatever must come before the next question."""

    def on_screen_resume(self) -> None:
        self._keep_time()

    def action_pace(self) -> None:
        pace = PACES[(PACES.index(self.settings.values.pace) + 1) % len(PACES)]
        problem = self.settings.change(pace=pace)
        self._keep_time()
        self.table.tell(f"The opponents' pace: {PACE_NAMES[pace]}. {printable(problem)}")

    def action_cursor(self, x: int, y: int) -> None:
        if self.caught_up() and self.menu:
            self.refused = None
            if x and self.menu.shift(x):
                self.table.highlight()
            else:
                self.table.move_cursor(Offset(x, y))

    def action_more_answers(self) -> None:
        self.table.show_more_answers()

    def action_tick(self) -> None:
        menu = self.menu
        if self.session.playback:
            self._next_frame()
        elif menu and menu.choice and menu.choice.tick:
            cursor, problem = menu.cursor, menu.toggle(menu.choice)
            menu.cursor = cursor
            self.table.highlight(problem)

    def action_confirm(self) -> None:
        if self.session.playback:
            self._next_frame()
        elif self.menu is None:
            self.present([])
        elif self.menu.choice is None:
            self.table.highlight(words.NOTHING_CHOSEN)
        elif self.table.hides_picker:  # nobody confirms what they cannot see
            self.table.show_page(0)
        else:
            self._choose(self.menu, self.menu.choice)

    def action_key(self, key: str) -> None:
        if not self.caught_up():
            return
        menu = self.menu
        if menu is None:
            self.table.highlight(words.IS_OVER if self.session.over else words.NOT_YOUR_TURN)
            return
        key, menu.group = (menu.group if key.isdigit() else "") + key, ""
        if (index := menu.find_key(key)) is not None:
            menu.cursor = index
            self._choose(menu, menu.choices[index])
        elif members := menu.in_group(key):
            menu.group = key
            menu.cursor = next((n for n in members if not menu.choices[n].refusal), members[0])
            self.table.highlight()
        elif key[-1].isdigit():
            self.table.highlight(words.NO_SUCH_ANSWER.format(key=key))
        elif menu.decision.prompt != Prompt.ACTION and self._is_an_actions_key(key):
            self._refuse_action()
        elif key == keys.LEADER:
            self.table.highlight(words.PASSIVE_LEADER)
        else:
            super().action_key(key)

    def action_tiles(self) -> None:
        """Use the one tile that can be used, or else step through them."""
        if not self.caught_up():
            return
        menu = self.menu
        if menu is None or not (tiles := menu.tiles()):
            acting = menu is not None and menu.decision.prompt == Prompt.ACTION
            self._refuse_action(words.NO_TILE_ACTION if acting else "")
            return
        usable = [index for index in tiles if menu.choices[index].refusal is None]
        cursor = -1 if menu.cursor is None else menu.cursor
        menu.cursor = next((n for n in usable or tiles if n > cursor), (usable or tiles)[0])
        if len(usable) <= 1:
            self._choose(menu, menu.choices[menu.cursor])
        else:
            self.table.highlight()

    def action_back(self) -> None:
        if self.session.playback:
            self.caught_up()
        elif self.menu and self.menu.group:
            self.menu.group, self.menu.cursor = "", None
            self.menu.return_to(self.session.default_move)
            self.table.highlight()
        else:
            self.step_back()

    def point_at(self, places: Sequence[Hashable], *, clicked: bool) -> None:
        menu = self.menu
        index = menu.find_place(places) if menu else None
        if menu is None:
            return super().point_at(places, clicked=clicked)
        if index is None and clicked:
            index = menu.find_way_to(places)
        # Within an Action's card, the mouse still reads about the space or the piece under it.
        if index is None or not (clicked or menu.choices[index].place == places[0]):
            return super().point_at(places, clicked=clicked)
        menu.cursor, menu.group = index, ""
        if clicked:
            self.table.flash(())
            self._wishes = places if menu.lettered else self._wishes
            return self._choose(menu, menu.choices[index])
        return self.table.highlight(follow=False)

    def _is_an_actions_key(self, key: str) -> bool:
        return any(each.startswith(key) for each in self.view.action_keys.values())

    def _refuse_action(self, reason: str = "") -> None:
        answer = words.ANSWER_OR_BACK if self.session.mid_action else words.ANSWER_FIRST
        self.table.highlight(reason or answer)

    def _choose(self, menu: Menu, choice: Choice) -> None:
        self.refused = choice if choice.refusal else None
        if not self.table.playable:
            return
        if choice.tick:
            if self.table.hides_picker:  # nobody ticks what they cannot see
                self.table.show_page(0)
            self.table.highlight(menu.toggle(choice))
        elif choice.refusal:
            label, reason = plain(choice.answer.label), explain(choice.refusal)
            self.table.highlight(words.REFUSED.format(answer=label, reason=reason))
        else:
            self.play(choice.move)

    def advance(self, move: Callable[[], list[Event]]) -> None:
        at_once = self.session.start_playback(move(), self.settings.values.pace)
        self.redraw()
        self.table.glow(changed_by(self.view, at_once))
        self.present(at_once)
        self._keep_time()

    def _keep_time(self) -> None:
        if self._beat:
            self._beat.stop()
        if self.session.playback and self.settings.values.pace != "step" and self.is_active:
            self._beat = self.set_timer(self.session.playback.seconds, self._on_beat)

    def _on_beat(self) -> None:
        if self.session.playback and self.is_active:
            self._next_frame()

    def _next_frame(self) -> None:
        if self.session.playback and self.session.playback.step():
            self.redraw()
            self._keep_time()
        else:
            self.caught_up()

    def caught_up(self) -> bool:
        """Skip to the present. False if the key that asked was meant for another question."""
        playback = self.session.playback
        if playback is None:
            return True
        if self.settings.values.pace == "step" and playback.step():  # no turn goes by unseen
            self.redraw()
            return False
        later = self.session.end_playback()
        self.redraw()
        self.present(later)
        return not playback.ends_the_rounds

    def redraw(self, highlighted: str = "") -> None:
        self.view = View(self.session)
        menu = self.menu = menu_for(self.view)
        self.refused = None
        if not self.session.mid_action:
            self._wishes = ()
        if menu:
            menu.return_to(self.session.default_move)
            menu.return_to(highlighted)
            if (wished := menu.find_place(self._wishes)) is not None:
                menu.return_to(menu.choices[wished].move)
        self.table.caution = cache(self.session.only_costs)
        self.prepare()
        self.table.show(self.view, menu)
