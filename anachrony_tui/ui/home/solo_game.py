"""The set-up form of a game against an automa."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from typing import Any, ClassVar

from textual.binding import Binding, BindingType
from textual.geometry import Size

from anachrony_tui.game.challenges import rungs
from anachrony_tui.game.setup import Seat, Setup
from anachrony_tui.game.setup_choices import SetupChoices
from anachrony_tui.modules.registry import AUTOMAS, MODULES
from anachrony_tui.modules.spec import AutomaSpec
from anachrony_tui.printed import Printed
from anachrony_tui.storage.ladder import Climb
from anachrony_tui.storage.preferences import SettingsFile
from anachrony_tui.text import challenges
from anachrony_tui.text.names import PACE_NAMES
from anachrony_tui.text.phrase import Part, Span, filled, pointing_at, say, strong
from anachrony_tui.text.targets import Target
from anachrony_tui.ui import legends
from anachrony_tui.ui.home.fields import Field, Group
from anachrony_tui.ui.home.form import SIDES, UNDO, Form
from anachrony_tui.ui.home.ladder import rung_name


@dataclass(frozen=True)
class _Ladder(Target):
    """Not its key, which a click would type into a name."""


class SoloScreen(Form):
    ID = "solo"
    heading = "Solo"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("a", "ladder")]

    def __init__(
        self, printed: Printed, settings: SettingsFile, climb: Climb, to_ladder: Callable[[], None]
    ) -> None:
        self._to_ladder = to_ladder
        rung = filled(challenges.NEXT_RUNG, rung=Span(rung_name(climb.next_rung()), "key"))
        told = rung if climb.height() < len(rungs()) else challenges.LADDER_CLIMBED
        self.aside = pointing_at(_Ladder(), legends.key("a", told))
        modules = (
            MODULES[id_] for spec in AUTOMAS.values() for id_ in spec.modules if id_ in MODULES
        )
        self.settings = settings
        super().__init__(printed, [*AUTOMAS.values(), *modules])

    @property
    def automa(self) -> AutomaSpec:
        return AUTOMAS[self.value("automa")]

    def clicked(self, target: Hashable) -> None:
        if isinstance(target, _Ladder):
            self.action_ladder()
        else:
            super().clicked(target)

    def action_ladder(self) -> None:
        if self.is_active:
            self.dismiss(None)
            self._to_ladder()

    def cards(self) -> Iterator[Group]:
        name, *others = {spec.name for spec in AUTOMAS.values()}
        labels = {id_: spec.full_name if others else spec.title for id_, spec in AUTOMAS.items()}
        opponent = [Field("automa", "Opponent" if others else name, labels), *self._levels(False)]
        yield Group("Opponent", opponent, head="head-capital")
        yield self.seat_card(0, "You")
        options = [
            Field("side", "Board", SIDES),
            Field("pace", "Pace", PACE_NAMES, self.settings.values.pace),
            Field("undo", "Undo", UNDO),
            self.seed_field(),
        ]
        yield Group("Options", options, head="head-outback")

    def last_cards(self) -> Iterator[Group]:
        yield Group("Difficulty", self._levels(True), 1, "head-capital")

    def _levels(self, with_modules: bool) -> list[Field]:
        """The options of an automa that plays with modules depend on those, so come after them."""
        specs = (spec for spec in AUTOMAS.values() if bool(spec.modules) == with_modules)
        return [field for spec in specs for each in self.options[spec.id] for field in each.fields]

    def rival(self) -> Seat:
        return Seat(player=self.automa.id) if self.fields else Seat()

    def restore(self, choices: SetupChoices) -> None:
        seats = [seat for seat in choices.setup.seats if seat.automa]
        for seat in seats:
            self.fields["automa"].set(seat.player)
        super().restore(choices)  # the modules decide which of its options there are
        for seat in seats:
            for each in self.options[seat.player]:
                each.set(seat.options[each.option.key])

    def lines_wanted(self, size: Size) -> int:
        return 21 + 7 * bool(self.automa.modules)

    def allows(self, module: str) -> bool:
        return module in self.automa.modules and module not in self.automa.included

    def adjust(self) -> None:
        super().adjust()
        for id_ in AUTOMAS:
            for each in self.options[id_]:
                each.show(id_ == self.automa.id)
                if id_ == self.automa.id:
                    each.fit(self.modules())
        chosen = self.automa.chosen(self._automa_seat().options)
        self.fields["leader-0"].shown = not any(choice.no_leader for choice in chosen)

    def about(self, topic: str, seat: str) -> list[Part]:
        if topic != "automa":
            return super().about(topic, seat)
        lines: list[Part] = [self.automa.summary]
        for spec in AUTOMAS.values():
            if spec.name == self.automa.name and spec.version_note:
                lines += ["", say(strong(spec.title), " ", spec.version_note)]
        return lines

    def choices(self) -> SetupChoices:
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
        return SetupChoices(setup=setup, random_leaders=(1,) * self.draws_leader(0))

    def _automa_seat(self) -> Seat:
        values: dict[str, Any] = {
            each.option.key: each.value for each in self.options[self.automa.id]
        }
        return Seat(player=self.automa.id, **values)
