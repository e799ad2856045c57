"""Steps through a saved game, which it never changes."""

from typing import ClassVar, Final

from textual.binding import BindingType

from anachrony_tui.game.game import Game
from anachrony_tui.session.replay import Replay
from anachrony_tui.session.session import Session
from anachrony_tui.text import dialogs as words
from anachrony_tui.text import glyphs
from anachrony_tui.text.answers import summary
from anachrony_tui.text.phrase import filled
from anachrony_tui.text.table import NEXT_MOVE
from anachrony_tui.ui.kit.key_hints import KeyHint
from anachrony_tui.ui.table import bindings
from anachrony_tui.ui.table.looks import changed_by
from anachrony_tui.ui.table.moments import moments
from anachrony_tui.ui.table.phase_menus import menu_for
from anachrony_tui.ui.table.screens.review import ReviewScreen
from anachrony_tui.ui.table.screens.viewing import ViewingScreen
from anachrony_tui.ui.table.tabletop import Spotlight
from anachrony_tui.ui.table.view import View

_KEYS: Final = (
    ("/", "rules", "slash"),
    (glyphs.LEFT + glyphs.ARROW, "move", "right"),
    (glyphs.UP + glyphs.DOWN, "turn", "down"),
    ("[]", "Era", "right_square_bracket"),
    ("b", "play from here", "b"),
    ("R", "review", "R"),
    ("q", "leave", "q"),
)


class ReplayScreen(ViewingScreen[Game | None]):
    """It is dismissed with a game to play on, or with none."""

    BINDINGS: ClassVar[list[BindingType]] = bindings.REPLAY
    session: Replay

    def __init__(self, game: Game) -> None:
        super().__init__(Replay(game))
        self.table.key_hints = [KeyHint(*each) for each in _KEYS]

    def on_mount(self) -> None:
        self._show()

    def action_step(self, way: int, unit: str) -> None:
        told = len(self.view.log)
        if self.session.step(way, unit):
            # A long jump would light the whole table, so it lights only its last move.
            self._show(told if way > 0 and unit in ("move", "turn") else None)
        else:
            self.table.highlight(words.AT_THE_END if way > 0 else words.AT_THE_START)

    def action_branch(self) -> None:
        if self.session.over:
            self.table.highlight(words.OVER_HERE)
        else:
            self.dismiss(self.session.branch())

    def action_review(self) -> None:
        def try_again(game: Game | None) -> None:
            if game:
                self.dismiss(game)

        if self.session.whole.over:
            self.app.push_screen(ReviewScreen(Session(self.session.whole)), try_again)
        else:  # it would show what is still secret
            self.table.highlight(words.REVIEW_LATER)

    def _show(self, told: int | None = None) -> None:
        """What the log has gained since it was `told` long is lit, or else the last move."""
        self.view, played = View(self.session), self.session.next_answer
        self.menu = menu_for(self.view)
        self.table.caption = ""
        if self.menu and played:
            self.menu.select(played)
            who, answer = (
                self.view.cast.name(self.view.actor),
                summary(self.view.ctx, self.menu.decision, played),
            )
            self.table.caption = filled(NEXT_MOVE, "strong", name=who, answer=answer)
        happened = self.view.seen.last_move if told is None else self.view.log[told:]
        self.table.spotlight = Spotlight(targets=changed_by(self.view, happened))
        self.table.show(self.view, self.menu)
        self.table.flash(moments(self.view, happened))
