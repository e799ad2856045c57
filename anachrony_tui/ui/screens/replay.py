"""Steps through a saved game, which it never changes."""

from typing import ClassVar, Final

from textual.binding import BindingType

from anachrony_tui.ai.review import turn_starts
from anachrony_tui.game.game import Game
from anachrony_tui.text import glyphs
from anachrony_tui.ui import bindings
from anachrony_tui.ui.menus import menu_for, menu_showing
from anachrony_tui.ui.screens.looking import Looking
from anachrony_tui.ui.screens.review import ReviewScreen
from anachrony_tui.ui.session import Sitting
from anachrony_tui.ui.view import View
from anachrony_tui.ui.widgets.panel import Panel

_KEYS: Final = (
    ("/", "rules", "slash"),
    ("tab", "boards", "tab"),
    (glyphs.LEFT + glyphs.ARROW, "move", "right"),
    (glyphs.UP + glyphs.DOWN, "turn", "down"),
    ("[]", "Era", "right_square_bracket"),
    ("b", "play from here", "b"),
    ("R", "review", "R"),
    ("q", "leave", "q"),
)


class ReplayScreen(Looking[Game | None]):
    """It is dismissed with a game to play on, or with none."""

    BINDINGS: ClassVar[list[BindingType]] = bindings.REPLAY

    def __init__(self, game: Game) -> None:
        sitting = Sitting(game.after(0), "", range(len(game.setup.seats)))
        sitting.onlooker = not game.over
        super().__init__(sitting)
        self.game, self.at = game, 0
        eras = [move.checkpoint.state.era for move in game.history]
        self._stops = {
            "move": list(range(len(eras))),
            "turn": turn_starts(game),
            "era": [eras.index(era) for era in dict.fromkeys(eras)],
            "game": [0],
        }
        self.table.key_bar.offered = _KEYS

    def on_mount(self) -> None:
        self._go_to(0)

    def on_panel_pointed(self, message: Panel.Pointed) -> None:
        self.point_at(message.target, clicked=message.clicked)

    def action_step(self, way: int, unit: str) -> None:
        stops = [*self._stops[unit], len(self.game.history)]
        ahead = [stop for stop in stops[::way] if (stop - self.at) * way > 0]
        if ahead:
            self._go_to(ahead[0])
        else:
            self.table.highlight("This is the end." if way > 0 else "This is the start.")

    def action_branch(self) -> None:
        if self.sitting.game.over:
            self.table.highlight("The game is over here; step back to play on.")
        else:
            self.dismiss(self.game.branch(self.at))

    def action_review(self) -> None:
        def try_again(game: Game | None) -> None:
            if game:
                self.dismiss(game)

        if self.game.over:
            self.app.push_screen(ReviewScreen(Sitting(self.game, "")), try_again)
        else:  # it would show what is still secret
            self.table.highlight("The review comes once the game is over.")

    def _go_to(self, count: int) -> None:
        self.at, self.sitting.game = count, self.game.after(count)
        self.sitting.status = f"move {count}/{len(self.game.history)}"
        self.view = View(self.sitting)
        game = self.sitting.game
        self.menu = None if game.over else menu_for(self.view)
        coming = self.game.history[count : count + 1]
        for move in coming if self.menu and not self.view.hides_question else ():
            self.menu = menu_showing(self.view, move.option)
        self.table.show(self.view, self.menu)
