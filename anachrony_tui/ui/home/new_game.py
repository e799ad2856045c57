"""The set-up form of a hot-seat game."""

from collections.abc import Iterator
from typing import Final

from anachrony_tui.game.errors import SetupError
from anachrony_tui.game.setup import FEWEST_SEATS, HUMAN, MOST_SEATS, Setup
from anachrony_tui.game.setup_choices import SetupChoices
from anachrony_tui.modules.registry import MODULES
from anachrony_tui.printed import Printed
from anachrony_tui.text import home as words
from anachrony_tui.text.phrase import Part, Span
from anachrony_tui.ui.home import presets
from anachrony_tui.ui.home.fields import Field, Group
from anachrony_tui.ui.home.form import SIDES, UNDO, Form

_PRESET_LABELS: Final = {id_: preset.label for id_, preset in presets.PRESETS.items()}
_PLAYED_BY: Final[dict[str, Part]] = {
    HUMAN: "A person",
    **{
        level: Span(words.COMPUTER.format(level=level), "key")
        for level in ("easy", "normal", "hard", "master")
    },
}


class NewGameScreen(Form):
    ID = "new-game"
    heading = "New game"

    def __init__(self, printed: Printed) -> None:
        super().__init__(printed, MODULES.values())

    def cards(self) -> Iterator[Group]:
        counts = {str(count): str(count) for count in range(FEWEST_SEATS, MOST_SEATS + 1)}
        game = [Field("players", "Players", counts), Field("preset", "Preset", _PRESET_LABELS)]
        yield Group("Game", game, head="head-capital")
        for seat in range(MOST_SEATS):
            played_by = Field(f"player-{seat}", "Played by", _PLAYED_BY)
            yield self.seat_card(seat, words.PLAYER.format(number=seat + 1), played_by)
        options = [
            Field("first", "First Player", {"": "Player 1", "random": "At random"}),
            Field("side", "Boards", SIDES),
            Field("undo", "Undo", UNDO),
            Field("paradox", "Paradox", {"die": "Roll the die", "flat": "Always 1"}),
            Field("council", "Council", {"open": "Both spaces", "closed": "Left space only"}),
            self.seed_field(),
        ]
        yield Group("Options", options, 1, "head-outback")

    def restore(self, choices: SetupChoices) -> None:
        setup = choices.setup
        values = {
            "players": str(len(setup.seats)),
            "first": "random" * choices.random_first_player,
            "paradox": "flat" if setup.flat_paradox else "die",
            "council": "closed" if setup.close_council else "open",
            **{f"player-{index}": seat.player for index, seat in enumerate(setup.seats)},
        }
        for id_, value in values.items():
            self.fields[id_].set(value)
        super().restore(choices)

    def chose(self, changed: Field) -> None:
        if changed.id == "preset" and changed.value:
            _, side, modules = presets.PRESETS[changed.value]
            self.fields["side"].set(side)
            for module, options in self.options.items():
                self.fields[f"module-{module}"].set("on" * (module in modules))
                for each in options:
                    if each.option.follows_side:
                        each.set(side)

    def adjust(self) -> None:
        super().adjust()
        count = int(self.value("players"))
        for seat in range(MOST_SEATS):
            for topic in ("name", "path", "leader", "player"):
                self.fields[f"{topic}-{seat}"].shown = seat < count
        chosen = (self.value("side"), frozenset(self.modules()))
        fits = [id_ for id_, each in presets.PRESETS.items() if (each.side, each.modules) == chosen]
        labels = _PRESET_LABELS if fits else {"": "Custom", **_PRESET_LABELS}
        self.fields["preset"].offer(labels, fits[0] if fits else "")
        self.fields["council"].shown = count == FEWEST_SEATS

    def about(self, topic: str, seat: str) -> list[Part]:
        if topic in ("players", "preset"):
            return self.with_warnings(words.FIELD_HELP.get(topic, presets.HELP))
        return super().about(topic, seat)

    def choices(self) -> SetupChoices:
        seats = [
            self.seat(seat, self.value(f"player-{seat}"))
            for seat in range(int(self.value("players")))
        ]
        names = [seat.name for seat in seats]
        if twice := [name for name in names if names.count(name) > 1]:
            raise SetupError(f"two players are called {twice[0]}")
        setup = Setup(
            seats=seats,
            modules=self.modules(),
            side=self.value("side"),
            seed=self.seed(),
            undo=self.value("undo"),
            flat_paradox=self.value("paradox") == "flat",
            close_council=len(seats) == FEWEST_SEATS and self.value("council") == "closed",
            **self.module_options(),
        )
        return SetupChoices(
            setup=setup,
            random_leaders=tuple(filter(self.draws_leader, range(len(seats)))),
            random_first_player=bool(self.value("first")),
        )
