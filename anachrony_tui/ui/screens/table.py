"""The table of a real game: undo, curtains, computer players, hints and the coach."""

import asyncio
from collections.abc import Callable, Iterator
from functools import partial
from time import monotonic
from typing import ClassVar, Final

from textual import work
from textual.binding import BindingType
from textual.screen import Screen

from anachrony_tui.engine.decision import Decision
from anachrony_tui.engine.events import Event
from anachrony_tui.game.game import Game
from anachrony_tui.learn.coach import Coach
from anachrony_tui.learn.entries import Entry
from anachrony_tui.learn.reference import Reference
from anachrony_tui.model.goods import EXOSUIT
from anachrony_tui.rules.gaining import powered_suits
from anachrony_tui.rules.phases.action_rounds import PASS
from anachrony_tui.session.pace import least_seconds
from anachrony_tui.session.saved import SavedSession
from anachrony_tui.session.thinker import ThinkerError, ThinkerProcess
from anachrony_tui.session.undo import Undo
from anachrony_tui.storage.preferences import ProgressFile, SettingsFile
from anachrony_tui.storage.records import any_kept
from anachrony_tui.text import amounts
from anachrony_tui.text.phrase import Part, dim, plain, printable
from anachrony_tui.ui import bindings, legends
from anachrony_tui.ui.screens.curtain import Curtain
from anachrony_tui.ui.screens.dialogs import ask_first
from anachrony_tui.ui.screens.hints import Hints
from anachrony_tui.ui.screens.moments import moments
from anachrony_tui.ui.screens.playing import PlayingScreen
from anachrony_tui.ui.screens.review import ReviewScreen
from anachrony_tui.ui.screens.score_pad import ScorePad
from anachrony_tui.ui.view import View
from anachrony_tui.ui.widgets.tutor import Advice

_PULSE: Final = 0.15


class TableScreen(PlayingScreen[Game | None]):
    """It is dismissed with a game if the player wants to go on with that one instead."""

    BINDINGS: ClassVar[list[BindingType]] = bindings.TABLE
    session: SavedSession

    def __init__(
        self, session: SavedSession, settings: SettingsFile, progress: ProgressFile
    ) -> None:
        super().__init__(session, settings)
        self.progress = progress
        self._thinker, self._coach = ThinkerProcess(), Coach()
        self._first_game = not any_kept()
        self._tip_rule = ""
        self._go_on = asyncio.Event()

    def on_mount(self) -> None:
        self.present([])

    async def on_unmount(self) -> None:
        self.workers.cancel_node(self)
        await self._thinker.close()
        self.session.autosave.release()

    def play(self, move: str) -> None:
        unused = powered_suits(self.view.ctx)
        if move == PASS and unused and (self.settings.values.confirmations or self._coaching):
            why = f"You still have {plain(amounts.long(((EXOSUIT, unused),)))}"
            why += ". What you do not use this Era is wasted." if self._coaching else "."
            ask_first(
                self.app, "Pass for the rest of this Era?", why, "Pass", lambda: self._make(move)
            )
        else:
            self._make(move)

    def action_confirm(self) -> None:
        if self.session.computer_to_act and not self.session.playback:
            self._go_on.set()
            if not any(
                worker.group == "computer" and not worker.is_finished for worker in self.workers
            ):
                self._think()
        else:
            super().action_confirm()

    def action_back(self) -> None:
        if self.table.advice and not self.session.mid_action:
            self.table.advise(None)
        else:
            super().action_back()

    def action_undo(self) -> None:
        verdict, why = self.session.check_undo(Undo.ANSWER)
        if not verdict.is_possible:
            self.table.highlight(why)
        elif why and self.settings.values.confirmations:
            ask_first(self.app, "Undo past a roll or a reveal?", why, "Undo", self._undo)
        else:
            self._undo()

    def action_redo(self) -> None:
        if not self.caught_up():
            return
        if self.session.status.can_redo:
            self.advance(self.session.redo)
        else:
            self.table.highlight("There is nothing to redo.")

    def action_hint(self) -> None:
        if not self.caught_up():
            return
        if self.menu is None:
            self.table.highlight("There is nothing for you to decide now.")
        else:
            self.app.push_screen(
                Hints(self.view, partial(self._thinker.hints, self.session)),
                lambda moves: self._make(*moves) if moves else None,
            )

    def action_review(self) -> None:
        if not self.session.over:
            self.table.highlight("The review comes once the game is over.")
            return
        review = ReviewScreen(self.session)
        self.app.push_screen(review, lambda game: self._leave_for(game) if game else None)

    def action_leave(self, quit_app: bool) -> None:
        leave: Callable[[], None] = self.app.exit if quit_app else self._leave_for
        self.session.save_if_due()
        if self.session.problem:
            ask_first(self.app, "Leave without saving?", self.session.problem, "Leave", leave)
        else:
            leave()

    def rules_in_view(self, book: Reference) -> Iterator[tuple[Part, Entry | None]]:
        if self.table.advice and not self.refused:
            yield "", book.find(self._tip_rule)
        yield from super().rules_in_view(book)

    def prepare(self) -> None:
        self.table.advice = None

    def present(self, happened: list[Event]) -> None:
        queue: list[Screen[None]] = list(moments(self.view, happened))
        if handover := self.session.next_curtain():
            curtain = Curtain(self.view.cast, handover.seat)
            queue.insert(0 if handover.seat is None else len(queue), curtain)
        if self.session.over and not self.session.playback:
            menu = partial(self.action_leave, False)
            queue.append(ScorePad(self.view, review=self.action_review, menu=menu))
            self.table.highlight(self.session.record_problem)
        # Stacked all at once, so that no key can reach the table between two of them.
        for screen in reversed(queue):
            self.app.push_screen(screen)
        self._warn_of_saving()
        if self._coaching:
            self._coach_on(happened)
        if self.session.computer_to_act and not self.session.playback:
            self._think()

    def _warn_of_saving(self) -> None:
        for warning in self.session.new_warnings():
            self.app.notify(printable(warning), severity="warning", markup=False, timeout=12)

    @property
    def _coaching(self) -> bool:
        coach = self.settings.values.coach
        return coach == "on" or (coach == "first-game" and self._first_game)

    def _coach_on(self, happened: list[Event]) -> None:
        self._coach.notice(happened)
        tip = self._coach.advice(self.view.seen, self.progress.values.tips) if self.menu else None
        if tip is None:
            return
        self._tip_rule = tip.rule
        prompt = legends.hints(("/", "the rule"), (",", "settings"))
        self.table.advise(Advice(tip.title, tip.say, prompt, dim("Coach"), leads=False))
        if tip.when and (problem := self.progress.add("tips", tip.id)):
            self.table.highlight(problem, follow=False)

    @work(exclusive=True, group="computer")
    async def _think(self) -> None:
        question = self.table.question
        if not self.session.computer_to_act:
            return
        asked = self.view
        start, question.beat = monotonic(), 0
        self._go_on.clear()
        pulse = self.set_interval(_PULSE, self._pulse)
        try:
            moves = await self._thinker.moves(self.session)
            while not self.is_active or self._holds_back(asked.seen.decision, monotonic() - start):
                await asyncio.sleep(_PULSE / 3)
        except ThinkerError as error:
            self.table.highlight(f"Enter tries again. {error}")
            return
        finally:
            pulse.stop()
        self.call_later(self._make_for_computer, asked, moves)

    def _holds_back(self, decision: Decision, seconds: float) -> bool:
        least = least_seconds(self.settings.values.pace, decision)
        if self._go_on.is_set():
            return False
        if least is None:
            self.table.question.beat = None
        return least is None or seconds < least

    def _pulse(self) -> None:
        question = self.table.question
        if question.beat is not None:
            question.beat += 1
        question.show(self.view)

    def _make_for_computer(self, asked: View, moves: list[str]) -> None:
        if self.session.computer_to_act and self.view is asked:  # not undone since
            self._make(*moves)

    def _make(self, *moves: str) -> None:
        self.advance(lambda: self.session.play(*moves))

    def _leave_for(self, game: Game | None = None) -> None:
        self.session.leave()
        self._warn_of_saving()
        self.dismiss(game)

    def _undo(self) -> None:
        self.workers.cancel_group(self, "computer")
        self.redraw(self.session.undo(Undo.ANSWER))
        self.present([])
