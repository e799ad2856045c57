"""Steps through a saved game, which it never changes."""

from typing import ClassVar, Final

from textual.binding import BindingType

from anachrony_tui.game.game import Game
from anachrony_tui.session.replay import Replay
from anachrony_tui.session.session import Session
from anachrony_tui.text import glyphs
from anachrony_tui.ui.table import bindings
from anachrony_tui.ui.table.phase_menus import menu_for
from anachrony_tui.ui.table.screens.review import ReviewScreen
from anachrony_tui.ui.table.screens.viewing import ViewingScreen
from anachrony_tui.ui.table.view import View
from anachrony_tui.ui.table.zones.bars import KeyHint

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
        if self.session.step(way, unit):
            self._show()
        else:
            self.table.highlight("This is the end." if way > 0 else "This is the start.")

    def action_branch(self) -> None:
        if self.session.over:
            self.table.highlight("The game is over here; step back to play on.")
        else:
            self.dismiss(self.session.branch())

    def action_review(self) -> None:
        def try_again(game: Game | None) -> None:
            if game:
                self.dismiss(game)

        if self.session.whole.over:
            self.app.push_screen(ReviewScreen(Session(self.session.whole)), try_again)
        else:  # it would show what is still secret
            self.table.highlight("The review comes once the game is over.")

    def _show(self) -> None:
        self.view, played = View(self.session), self.session.next_answer
        self.menu = menu_for(self.view)
        if self.menu and played:
            self.menu.select(played)
        self.table.show(self.view, self.menu)
