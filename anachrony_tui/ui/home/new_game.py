"""The set-up form of a hot-seat game."""

from collections.abc import Iterator
from typing import Final

from textual.widget import Widget

from anachrony_tui.game.errors import SetupError
from anachrony_tui.game.setup import FEWEST_SEATS, HUMAN, MOST_SEATS, Setup
from anachrony_tui.modules.registry import MODULES
from anachrony_tui.printed import Printed
from anachrony_tui.text.phrase import Part, Span
from anachrony_tui.ui.home import presets
from anachrony_tui.ui.home.form import SIDES, UNDO, Form
from anachrony_tui.ui.kit.controls import Choice

_PRESET_LABELS: Final = {id_: preset.label for id_, preset in presets.PRESETS.items()}
_PLAYED_BY: Final[dict[str, Part]] = {
    HUMAN: "A person",
    **{level: Span(f"Computer, {level}", "key") for level in ("easy", "normal", "hard")},
}
_HELP: Final = {
    "player": "A computer player obeys the same rules as a person and knows no more than one. Easy "
    "misjudges its turns, normal weighs each with care, and hard plans several ahead.",
    "players": "People share this keyboard, and any seat can go to the computer. The "
    "first player listed goes first.",
    "preset": presets.HELP,
    "paradox": "The die gives 0, 1 or 2 Paradoxes. For less luck, take 1 each time.",
    "council": "With two players, closing the right World Council space makes a tighter game.",
}


class NewGameScreen(Form):
    HEADING = "New game"

    def __init__(self, printed: Printed) -> None:
        super().__init__(printed, MODULES.values())

    def fields(self) -> Iterator[Widget]:
        counts = {str(count): str(count) for count in range(FEWEST_SEATS, MOST_SEATS + 1)}
        yield self.choice("Players", "players", counts)
        yield self.choice("Preset", "preset", _PRESET_LABELS)
        for seat in range(MOST_SEATS):
            yield from self.seat_fields(seat, f"Player {seat + 1}")
            yield self.choice("  Played by", f"player-{seat}", _PLAYED_BY)
        yield self.choice("Boards", "side", SIDES)
        yield self.choice("Undo", "undo", UNDO)
        yield self.choice("Paradox", "paradox", {"die": "Roll the die", "flat": "Always 1"})
        yield self.choice(
            "Council", "council", {"open": "Both spaces", "closed": "Left space only"}
        )
        yield from self.module_fields()

    def chose(self, choice: Choice) -> None:
        if choice.id == "preset" and choice.value:
            _, side, modules = presets.PRESETS[choice.value]
            values = {f"module-{module}": "on" * (module in modules) for module in MODULES}
            for options in self.options.values():
                values |= {each.id: side for each in options if each.option.follows_side}
            for id_, value in {**values, "side": side}.items():
                self.control(id_).offer(self.control(id_).labels, value)

    def adjust(self) -> None:
        super().adjust()
        count = int(self.value("players"))
        for seat in range(MOST_SEATS):
            for topic in ("name", "path", "leader", "player"):
                self.show_field(f"{topic}-{seat}", seat < count)
        chosen = (self.value("side"), frozenset(self.modules()))
        fits = [id_ for id_, each in presets.PRESETS.items() if (each.side, each.modules) == chosen]
        labels = _PRESET_LABELS if fits else {"": "Custom", **_PRESET_LABELS}
        self.control("preset").offer(labels, fits[0] if fits else "")
        self.show_field("council", count == FEWEST_SEATS)

    def explain(self, topic: str, seat: str) -> list[Part]:
        return self.with_warnings(_HELP[topic]) if topic in _HELP else super().explain(topic, seat)

    def setup(self) -> Setup:
        seats = [
            self.seat(seat, self.value(f"player-{seat}"))
            for seat in range(int(self.value("players")))
        ]
        names = [seat.name for seat in seats]
        if twice := [name for name in names if names.count(name) > 1]:
            raise SetupError(f"two players are called {twice[0]}")
        return Setup(
            seats=seats,
            modules=self.modules(),
            side=self.value("side"),
            seed=self.seed(),
            undo=self.value("undo"),
            flat_paradox=self.value("paradox") == "flat",
            close_council=len(seats) == FEWEST_SEATS and self.value("council") == "closed",
            **self.module_options(),
        )
