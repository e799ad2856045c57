"""The set-up form of a hot-seat game."""

from collections.abc import Iterator
from typing import Final

from textual.widget import Widget

from anachrony_tui.game.errors import SetupError
from anachrony_tui.game.modules import Module
from anachrony_tui.game.setup import FEWEST_SEATS, FRACTURES, MOST_SEATS, Setup
from anachrony_tui.text.phrase import Part, Span
from anachrony_tui.ui.screens.form import SIDES, UNDO, Form

STAND_INS: Final = "Some numbers are stand-ins; `anachrony printed` lists them."
_OFF_ON: Final = {"": "Off", "on": "On"}
_HELP: Final = {
    "fractures": "Fractures of Time: Blink your Exosuits to act twice, at the risk of Glitches. "
    "It adds the Valley, Technologies, a fifth Path and more Leaders, "
    "in a game of five Eras.",
    "device": "On side B each Path's Fracture Device has its own costs, rewards and Actions.",
    "extras": "The replacement and Interlocking buildings of Fractures of Time, on their own.",
    "anomalies": "Variable Anomalies: choose from 16, each with its own effect and VP.",
    "players": "Everyone shares this keyboard. The first player listed goes first.",
    "paradox": "The die gives 0, 1 or 2 Paradoxes. For less luck, take 1 each time.",
    "council": "With two players, closing the right World Council space makes a tighter game.",
}


class NewGameScreen(Form):
    HEADING = "New game"

    def fields(self) -> Iterator[Widget]:
        counts = {str(count): str(count) for count in range(FEWEST_SEATS, MOST_SEATS + 1)}
        yield self.choice("Players", "players", counts)
        yield self.choice("Fractures", "fractures", _OFF_ON)
        yield self.choice("  Device", "device", SIDES)
        yield self.choice(
            "  Buildings", "extras", {"": "Base game only", "on": "With its new ones"}
        )
        yield self.choice("Anomalies", "anomalies", {"": "All alike", "on": "Variable"})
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
        self.use_modules(self._modules())
        self.show_field("device", FRACTURES in self._modules())
        self.show_field("extras", FRACTURES not in self._modules())
        self.show_field("council", count == FEWEST_SEATS)

    def explain(self, topic: str, seat: str) -> list[Part]:
        lines = [_HELP[topic]] if topic in _HELP else super().explain(topic, seat)
        warn = topic in _HELP and "stand-in" in self.rules.basis.values()
        return [*lines, "", Span(STAND_INS, "key")] if warn else list(lines)

    def _modules(self) -> list[str]:
        chosen = {
            FRACTURES: self.value("fractures"),
            Module.VARIABLE_ANOMALIES: self.value("anomalies"),
        }
        return [module for module, value in chosen.items() if value]

    def setup(self) -> Setup:
        seats = [self.seat(seat) for seat in range(int(self.value("players")))]
        names = [seat.name for seat in seats]
        if twice := [name for name in names if names.count(name) > 1]:
            raise SetupError(f"two players are called {twice[0]}")
        return Setup(
            seats=seats,
            modules=self._modules(),
            device_side=self.value("device") if self.value("fractures") else "a",
            fractures_buildings=bool(self.value("extras")) and not self.value("fractures"),
            side=self.value("side"),
            seed=self.seed(),
            undo=self.value("undo"),
            flat_paradox=self.value("paradox") == "flat",
            close_council=len(seats) == FEWEST_SEATS and self.value("council") == "closed",
        )
