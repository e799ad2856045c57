"""The set-up form of a hot-seat game."""

from collections.abc import Iterator
from typing import Final

from textual.widget import Widget

from anachrony_tui.game.errors import SetupError
from anachrony_tui.game.setup import FEWEST_SEATS, MOST_SEATS, Setup
from anachrony_tui.text.phrase import Part
from anachrony_tui.ui.screens.form import SIDES, UNDO, Form

_HELP: Final = {
    "players": "Everyone shares this keyboard. The first player listed goes first.",
    "paradox": "The die gives 0, 1 or 2 Paradoxes. For less luck, take 1 each time.",
    "council": "With two players, closing the right World Council space makes a tighter game.",
}


class NewGameScreen(Form):
    HEADING = "New game"

    def fields(self) -> Iterator[Widget]:
        counts = {str(count): str(count) for count in range(FEWEST_SEATS, MOST_SEATS + 1)}
        yield self.choice("Players", "players", counts)
        for seat in range(MOST_SEATS):
            yield from self.seat_fields(seat, f"Player {seat + 1}")
        yield self.choice("Boards", "side", SIDES)
        yield self.choice("Undo", "undo", UNDO)
        yield self.choice("Paradox", "paradox", {"die": "Roll the die", "flat": "Always 1"})
        yield self.choice(
            "Council", "council", {"open": "Both spaces", "closed": "Left space only"}
        )

    def adjust(self) -> None:
        count = int(self.value("players"))
        for seat in range(MOST_SEATS):
            for topic in ("name", "path", "leader"):
                self.show_field(f"{topic}-{seat}", seat < count)
        self.show_field("council", count == FEWEST_SEATS)

    def explain(self, topic: str, seat: str) -> list[Part]:
        return [_HELP[topic]] if topic in _HELP else super().explain(topic, seat)

    def setup(self) -> Setup:
        seats = [self.seat(seat) for seat in range(int(self.value("players")))]
        names = [seat.name for seat in seats]
        if twice := [name for name in names if names.count(name) > 1]:
            raise SetupError(f"two players are called {twice[0]}")
        return Setup(
            seats=seats,
            side=self.value("side"),
            seed=self.seed(),
            undo=self.value("undo"),
            flat_paradox=self.value("paradox") == "flat",
            close_council=len(seats) == FEWEST_SEATS and self.value("council") == "closed",
        )
