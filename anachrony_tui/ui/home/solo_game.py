"""The set-up form of a game against the Chronobot."""

from collections.abc import Iterator
from typing import Final

from textual.widget import Widget

from anachrony_tui.game.setup import Seat, Setup
from anachrony_tui.modules.solo.spec import BEGINNER, DIFFICULTIES, EXPERT, NORMAL, ORIGINAL, Harder
from anachrony_tui.modules.solo.text import HARDER_OPTIONS, PACE_NAMES, VERSION_NAMES
from anachrony_tui.printed import Printed
from anachrony_tui.storage.preferences import SettingsFile
from anachrony_tui.text.phrase import Part, Span, say, strong
from anachrony_tui.ui.home.form import SIDES, UNDO, Form

_HELP: Final[dict[str, list[Part]]] = {
    "version": [
        "The Chronobot rolls for an Action each turn, pays for nothing, and gets in your way. "
        "You need more VP than it has.",
        "",
        say(strong("Original"), " is the one in the rulebook, with six tokens."),
        "",
        say(
            strong("Revised"), " is the one in current boxes, with four tokens and harder options."
        ),
    ],
    "difficulty": [
        say(strong(BEGINNER.capitalize()), ": an Action that fails gives it no VP."),
        say(strong(NORMAL.capitalize()), ": the rules as written."),
        say(strong(EXPERT.capitalize()), ": you have no Leader's power."),
    ],
    "pace": [
        "How its turns are shown: for a moment each, until you press Enter, or only in the log. "
        "P changes this at the table."
    ],
}
_ON_OFF: Final[dict[str, Part]] = {"": "Off", "on": Span("On", "bad")}


class SoloScreen(Form):
    HEADING = "Solo"

    def __init__(self, printed: Printed, settings: SettingsFile) -> None:
        super().__init__(printed)
        self.settings = settings

    def fields(self) -> Iterator[Widget]:
        yield self.choice("Chronobot", "version", VERSION_NAMES)
        levels = {level: level.capitalize() for level in DIFFICULTIES}
        yield self.choice("  Level", "difficulty", levels, NORMAL)
        for option, (label, _) in HARDER_OPTIONS.items():
            yield self.choice(f"  {label}", f"harder-{option}", _ON_OFF)
        yield from self.seat_fields(0, "You")
        yield self.choice("Board", "side", SIDES)
        yield self.choice("Pace", "pace", PACE_NAMES, self.settings.values.pace)
        yield self.choice("Undo", "undo", UNDO)

    def adjust(self) -> None:
        bot = self._bot()
        self.show_field("difficulty", bot.player == ORIGINAL)
        for option in HARDER_OPTIONS:
            self.show_field(f"harder-{option}", bot.player != ORIGINAL)
        self.show_field("leader-0", bot.difficulty != EXPERT and Harder.NO_LEADER not in bot.harder)

    def explain(self, topic: str, seat: str) -> list[Part]:
        if topic == "harder":
            return [HARDER_OPTIONS[seat][1], "", "The five harder options mix freely."]
        return _HELP.get(topic) or super().explain(topic, seat)

    def setup(self) -> Setup:
        setup = Setup(
            seats=[self._bot(), self.seat(0)],
            side=self.value("side"),
            seed=self.seed(),
            undo=self.value("undo"),
        )
        pace = self.value("pace")
        if pace != self.settings.values.pace and (problem := self.settings.change(pace=pace)):
            self.notify(problem, markup=False)
        return setup

    def _bot(self) -> Seat:
        if (player := self.value("version")) == ORIGINAL:
            return Seat(player=player, difficulty=self.value("difficulty"))
        harder = [str(option) for option in HARDER_OPTIONS if self.value(f"harder-{option}")]
        return Seat(player=player, harder=harder)
