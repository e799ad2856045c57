"""The set-up form of a game against an automa."""

from collections.abc import Iterator
from typing import Any, Final

from textual.widget import Widget

from anachrony_tui.game.setup import Seat, Setup
from anachrony_tui.modules.registry import AUTOMAS, MODULES
from anachrony_tui.modules.spec import AutomaSpec
from anachrony_tui.printed import Printed
from anachrony_tui.storage.preferences import SettingsFile
from anachrony_tui.text.names import PACE_NAMES
from anachrony_tui.text.phrase import Part, say, strong
from anachrony_tui.ui.home.form import SIDES, UNDO, Form

_PACE_HELP: Final = (
    "How its turns are shown: for a moment each, until you press Enter, or only in the log. "
    "P changes this at the table."
)


class SoloScreen(Form):
    HEADING = "Solo"

    def __init__(self, printed: Printed, settings: SettingsFile) -> None:
        modules = (
            MODULES[id_] for spec in AUTOMAS.values() for id_ in spec.modules if id_ in MODULES
        )
        super().__init__(printed, [*AUTOMAS.values(), *modules])
        self.settings = settings

    @property
    def automa(self) -> AutomaSpec:
        return AUTOMAS[self.value("automa")]

    def fields(self) -> Iterator[Widget]:
        name, *others = {spec.name for spec in AUTOMAS.values()}
        labels = {id_: spec.full_name if others else spec.title for id_, spec in AUTOMAS.items()}
        yield self.choice("Opponent" if others else name, "automa", labels)
        for id_ in AUTOMAS:
            for each in self.options[id_]:
                yield from each.rows()
        yield from self.seat_fields(0, "You")
        yield self.choice("Board", "side", SIDES)
        yield self.choice("Pace", "pace", PACE_NAMES, self.settings.values.pace)
        yield self.choice("Undo", "undo", UNDO)
        yield from self.module_fields()

    def allows(self, module: str) -> bool:
        return module in self.automa.modules

    def adjust(self) -> None:
        super().adjust()
        for id_ in AUTOMAS:
            for each in self.options[id_]:
                each.show(id_ == self.automa.id)
        chosen = self.automa.chosen(self._automa_seat().options)
        self.show_field("leader-0", not any(choice.no_leader for choice in chosen))

    def explain(self, topic: str, seat: str) -> list[Part]:
        if topic != "automa":
            return [_PACE_HELP] if topic == "pace" else super().explain(topic, seat)
        lines: list[Part] = [self.automa.summary]
        for spec in AUTOMAS.values():
            if spec.name == self.automa.name and spec.version_note:
                lines += ["", say(strong(spec.title), " ", spec.version_note)]
        return lines

    def setup(self) -> Setup:
        setup = Setup(
            seats=[self._automa_seat(), self.seat(0)],
            modules=self.modules(),
            side=self.value("side"),
            seed=self.seed(),
            undo=self.value("undo"),
            **self.module_options(),
        )
        pace = self.value("pace")
        if pace != self.settings.values.pace and (problem := self.settings.change(pace=pace)):
            self.notify(problem, markup=False)
        return setup

    def _automa_seat(self) -> Seat:
        values: dict[str, Any] = {
            each.option.key: each.value for each in self.options[self.automa.id]
        }
        return Seat(player=self.automa.id, **values)
