"""The table of a real game: undo, curtains, computer players, hints and the coach."""

import asyncio
from collections.abc import Callable, Iterator
from functools import partial
from time import monotonic
from typing import ClassVar, Final

from textual import work
from textual.binding import BindingType

from anachrony_tui.engine.decision import Decision
from anachrony_tui.engine.events import Event
from anachrony_tui.game.game import Game
from anachrony_tui.game.setup_choices import same_setup_with_new_seed
from anachrony_tui.learn.coach import Coach, Tip, introduction
from anachrony_tui.learn.entries import Entry
from anachrony_tui.learn.reference import Reference
from anachrony_tui.rules.phases.action_rounds import PASS
from anachrony_tui.session.blunders import Blunder, Slip
from anachrony_tui.session.pace import least_seconds
from anachrony_tui.session.saved import SavedSession
from anachrony_tui.session.thinker import ThinkerError, ThinkerProcess
from anachrony_tui.session.undo import Undo
from anachrony_tui.storage.preferences import ProgressFile, SettingsFile
from anachrony_tui.storage.records import any_kept
from anachrony_tui.text import table as words
from anachrony_tui.text.blunders import COACH_ASKS
from anachrony_tui.text.phrase import Part, dim, printable
from anachrony_tui.text.practice import as_on_the_table
from anachrony_tui.ui import legends
from anachrony_tui.ui.daily_result import Pars
from anachrony_tui.ui.kit.dialogs import ask_first
from anachrony_tui.ui.setups import CodeCard
from anachrony_tui.ui.table import bindings
from anachrony_tui.ui.table.moments import moments
from anachrony_tui.ui.table.screens.curtain import Curtain
from anachrony_tui.ui.table.screens.hints import Hints
from anachrony_tui.ui.table.screens.playing import PlayingScreen
from anachrony_tui.ui.table.screens.review import ReviewScreen
from anachrony_tui.ui.table.screens.score_pad import ScorePad
from anachrony_tui.ui.table.screens.sequel import Sequel
from anachrony_tui.ui.table.view import View
from anachrony_tui.ui.table.zones.tutor import Advice

_POLL_SECONDS: Final = 0.05


class TableScreen(PlayingScreen[Game | None]):
    """It is dismissed with a game if the player wants to go on with that one instead."""

    BINDINGS: ClassVar[list[BindingType]] = bindings.TABLE
    session: SavedSession

    def __init__(
        self, session: SavedSession, settings: SettingsFile, progress: ProgressFile, pars: Pars
    ) -> None:
        super().__init__(session, settings)
        self.progress, self.pars = progress, pars
        self._thinker, self._coach = ThinkerProcess(), Coach()
        self._first_game = not any_kept()
        self._tip_rule = ""
        self._overruled: set[tuple[Slip, int]] = set()  # by each seat, and so not raised again
        self._go_on = asyncio.Event()
        if self._coaching:
            self._coach.catch_up(session.game.rules, session.game.history, session.people)

    def on_mount(self) -> None:
        self.advance(self.session.play)  # an automatic answer may be due

    async def on_unmount(self) -> None:
        self.workers.cancel_node(self)
        await self._thinker.close()
        self.session.autosave.release()

    def play(self, move: str) -> None:
        asks = self.settings.values.confirmations or self._coaching
        if move == PASS and asks and (warnings := self.session.pass_warnings.sentences):
            why = " ".join(warnings)
            ask_first(self.app, words.PASS_QUESTION, why, "Pass", partial(self._make, move))
        elif asks and (caution := self.table.caution(move)):
            ask_first(
                self.app, words.ANYWAY_QUESTION, caution, words.DO_IT, partial(self._make, move)
            )
        elif found := self._blunder(move):
            overrule = partial(self._overrule, found.slip, move)
            ask_first(self.app, COACH_ASKS, found.why, words.DO_IT, overrule)
        else:
            self._make(move)

    def _blunder(self, move: str) -> Blunder | None:
        found = self.session.blunders(move) if self._coaching else ()
        seat = self.view.seen.decision.seat
        return next((each for each in found if (each.slip, seat) not in self._overruled), None)

    def _overrule(self, slip: Slip, move: str) -> None:
        self._overruled.add((slip, self.view.seen.decision.seat))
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

    def step_back(self) -> None:
        if self.table.advice and not self.session.mid_action:
            self.table.advise(None)
        else:
            self._take_back(Undo.QUESTION)

    def action_undo(self) -> None:
        self._take_back(Undo.ACTION)

    def action_restart_turn(self) -> None:
        self._take_back(Undo.TURN)

    def action_score_pad(self) -> None:
        game = self.session.game
        sequel = Sequel(game, self.pars)
        ways_on: dict[str, Callable[[], None]] = {
            "review": self.action_review,
            "again": self._play_again,
            "menu": partial(self.action_leave, False),
        }
        if rung := sequel.next_rung:
            ways_on["rung"] = lambda: self._leave_for(Game(rung, printed=game.printed))
        self.app.push_screen(ScorePad(self.view, sequel, **ways_on))

    def action_code(self) -> None:
        self.app.push_screen(CodeCard(self.session.game.setup, self.session.game.printed))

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
        self.advise()  # first, so that a moment keeps clear of the tip
        shown = moments(self.view, happened)
        if handover := self.session.next_curtain():
            curtain = Curtain(self.view.cast, handover.seat)
            self.app.push_screen(curtain, lambda _: self.table.flash(shown))
        elif shown or self.table.advice:  # an earlier moment would cover the tip
            self.table.flash(shown)
        if self.session.over and not self.session.playback:
            self.action_score_pad()
            self.table.highlight(self.session.record_problem)
        self._warn_of_saving()
        if self.session.computer_to_act and not self.session.playback:
            self._think()

    def _warn_of_saving(self) -> None:
        for warning in self.session.new_warnings():
            self.app.notify(printable(warning), severity="warning", markup=False, timeout=12)

    @property
    def _coaching(self) -> bool:
        coach = self.settings.values.coach
        return coach == "on" or (coach == "first-game" and self._first_game)

    def advise(self) -> None:
        if not self.menu or self.settings.values.coach == "off":
            return
        speak = self._coach.advice if self._coaching else introduction
        if tip := speak(self.view.seen, self.progress.values.tips):
            self._say(tip, "Coach", (",", "settings"))

    def _say(self, tip: Tip, speaker: str, key: tuple[str, str]) -> None:
        self._tip_rule = tip.rule
        prompt = legends.hints(("/", "the rule"), key)
        said = as_on_the_table(tip.say)
        self.table.advise(Advice(tip.title, said, prompt, dim(speaker), stays=False))
        if tip.once_ever and (problem := self.progress.add("tips", tip.id)):
            self.table.highlight(problem, follow=False)

    @work(exclusive=True, group="computer")
    async def _think(self) -> None:
        if not self.session.computer_to_act:
            return
        asked = self.view
        start = monotonic()
        self._go_on.clear()
        try:
            moves = await self._thinker.moves(self.session)
            while not self.is_active or self._holds_back(asked.seen.decision, monotonic() - start):
                await asyncio.sleep(_POLL_SECONDS)
        except ThinkerError as error:
            self.table.highlight(f"Enter tries again. {error}")
            return
        self.call_later(self._make_for_computer, asked, moves)

    def _holds_back(self, decision: Decision, seconds: float) -> bool:
        least = least_seconds(self.settings.values.pace, decision)
        if self._go_on.is_set():
            return False
        if least is None:
            self.table.wait_for_key()
        return least is None or seconds < least

    def _make_for_computer(self, asked: View, moves: list[str]) -> None:
        if self.session.computer_to_act and self.view is asked:  # not undone since
            self._make(*moves)

    def _make(self, *moves: str) -> None:
        self.advance(lambda: self.session.play(*moves))

    def _play_again(self) -> None:
        game = self.session.game
        self._leave_for(Game(same_setup_with_new_seed(game.setup), printed=game.printed))

    def _leave_for(self, game: Game | None = None) -> None:
        self.session.leave()
        self._warn_of_saving()
        self.dismiss(game)

    def _take_back(self, how_much: Undo) -> None:
        verdict, sentence = self.session.check_undo(how_much)
        undo = partial(self._undo, how_much)
        if not verdict.is_possible:
            self.table.highlight(sentence)
        elif sentence and self.settings.values.confirmations:
            ask_first(self.app, words.UNDO_QUESTION, sentence, "Undo", undo)
        else:
            undo()

    def _undo(self, how_much: Undo) -> None:
        self.workers.cancel_group(self, "computer")
        self.redraw(self.session.undo(how_much))
        self.present([])
