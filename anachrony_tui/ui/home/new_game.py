"""The set-up form of a hot-seat game."""

from collections.abc import Iterator
from typing import Final

from textual.widget import Widget

from anachrony_tui.game.errors import SetupError
from anachrony_tui.game.mixing import advice_on
from anachrony_tui.game.setup import FEWEST_SEATS, HUMAN, MOST_SEATS, Setup
from anachrony_tui.text import glyphs
from anachrony_tui.text.phrase import Part, Span, in_role, sentence
from anachrony_tui.ui.home.form import SIDES, UNDO, Form
from anachrony_tui.ui.widgets.controls import Choice

STAND_INS: Final = "Some numbers are stand-ins; run anachrony printed to list them."
_OFF_ON: Final[dict[str, Part]] = {"": "Off", "on": Span("On", "good")}
# The label of each module, and what it adds.
_MODULES: Final[dict[str, tuple[str, str]]] = {
    "fractures": (
        "Fractures",
        "Fractures of Time: Blink your Exosuits to act twice, at the risk of Glitches. It adds the "
        "Valley, Technologies, a fifth Path and more Leaders, in a game of five Eras.",
    ),
    "variable-anomalies": ("Anomalies", "Variable Anomalies: 16, each with its own effect."),
    "doomsday": ("Doomsday", "Experiments that hasten the Impact, put it off, or stop it."),
    "planned-experiments": (
        "  Planned",
        "Planned Experiments: with Doomsday, the next card is known and comes at once.",
    ),
    "pioneers": ("Pioneers", "Pioneers of New Earth: upgrade Exosuits and go on Adventures."),
    "guardians": ("Guardians", "Guardians of the Council: Exosuits that need no Worker."),
    "alternate-timeline": ("Alt. time", "Alternate Timeline: Warp slots that help or harm."),
    "asset-draft": ("Asset draft", "Draft what you start with, and who goes first."),
    "endgame-draft": ("End draft", "The Endgame draft: pick the Endgame Conditions."),
    "first-edition": ("1st edition", "The 2017 box's four Leaders and three Evacuations."),
}
_EXPERT: Final = (
    "fractures",
    "variable-anomalies",
    "pioneers",
    "alternate-timeline",
)
# The label of each preset, its side and its modules.
_PRESETS: Final[dict[str, tuple[str, str, tuple[str, ...]]]] = {
    "first": ("First game", "a", ()),
    "standard": ("Standard", "b", ()),
    "fractures": ("Fractures of Time", "a", ("fractures",)),
    "expert": ("Expert", "b", (*_EXPERT, "asset-draft")),
}
_PRESET_LABELS: Final = {id_: label for id_, (label, *_) in _PRESETS.items()}
_PLAYED_BY: Final[dict[str, Part]] = {
    HUMAN: "A person",
    **{level: Span(f"Computer, {level}", "key") for level in ("easy", "normal", "hard")},
}
_HELP: Final = {
    "player": "A computer player obeys the same rules as a person and knows no more than one. Easy "
    "misjudges its turns, normal weighs each with care, and hard plans several ahead.",
    "players": "People share this keyboard, and any seat can go to the computer. The "
    "first player listed goes first.",
    "preset": "First game is the base game on side A, and Standard on side B. Expert has Fractures "
    "of Time, Pioneers and more, all on side B. Change anything below afterwards.",
    "device": "On side B each Path's Fracture Device has its own costs, rewards and Actions.",
    "extras": "The replacement and Interlocking buildings of Fractures of Time, on their own.",
    "paradox": "The die gives 0, 1 or 2 Paradoxes. For less luck, take 1 each time.",
    "council": "With two players, closing the right World Council space makes a tighter game.",
}


class NewGameScreen(Form):
    HEADING = "New game"
    _forbidden = ""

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
        for module, (label, _) in _MODULES.items():
            yield self.choice(label, f"module-{module}", _OFF_ON)
            if module == "fractures":
                yield self.choice("  Device", "device", SIDES)
                yield self.choice(
                    "  Buildings", "extras", {"": "Base game only", "on": "With its new ones"}
                )

    def chose(self, choice: Choice) -> None:
        if choice.id == "preset":
            _, side, modules = _PRESETS[choice.value]
            values = {f"module-{module}": "on" * (module in modules) for module in _MODULES}
            for id_, value in {**values, "side": side, "device": side}.items():
                self.control(id_).offer(self.control(id_).labels, value)

    def adjust(self) -> None:
        count, modules = int(self.value("players")), self._modules()
        for seat in range(MOST_SEATS):
            for topic in ("name", "path", "leader", "player"):
                self.show_field(f"{topic}-{seat}", seat < count)
        chosen = (self.value("side"), set(modules))
        fits = [id_ for id_, (_, side, mix) in _PRESETS.items() if (side, set(mix)) == chosen]
        labels = _PRESET_LABELS if fits else {"": "Custom", **_PRESET_LABELS}
        self.control("preset").offer(labels, fits[0] if fits else "")
        self.show_field("device", "fractures" in modules)
        self.show_field("extras", "fractures" not in modules)
        self.show_field("council", count == FEWEST_SEATS)
        try:
            self.use_modules(modules)
            self._forbidden = ""
        except SetupError as error:
            self._forbidden = str(error)

    def explain(self, topic: str, seat: str) -> list[Part]:
        if topic not in ("module", *_HELP):
            return super().explain(topic, seat)
        lines: list[Part] = [_MODULES[seat][1] if topic == "module" else _HELP[topic]]
        if self._forbidden:
            return [*lines, "", in_role("bad", f"{glyphs.REFUSED} ", sentence(self._forbidden))]
        for advice in advice_on(self._modules()):
            lines += ["", in_role("bad", sentence(advice))]
        return (
            [*lines, "", Span(STAND_INS, "key")]
            if "stand-in" in self.rules.basis.values()
            else lines
        )

    def setup(self) -> Setup:
        seats = [
            self.seat(seat, self.value(f"player-{seat}"))
            for seat in range(int(self.value("players")))
        ]
        names = [seat.name for seat in seats]
        if twice := [name for name in names if names.count(name) > 1]:
            raise SetupError(f"two players are called {twice[0]}")
        fractured = "fractures" in self._modules()
        return Setup(
            seats=seats,
            modules=self._modules(),
            device_side=self.value("device") if fractured else "a",
            fractures_buildings=bool(self.value("extras")) and not fractured,
            side=self.value("side"),
            seed=self.seed(),
            undo=self.value("undo"),
            flat_paradox=self.value("paradox") == "flat",
            close_council=len(seats) == FEWEST_SEATS and self.value("council") == "closed",
        )

    def _modules(self) -> list[str]:
        return [str(module) for module in _MODULES if self.value(f"module-{module}")]
