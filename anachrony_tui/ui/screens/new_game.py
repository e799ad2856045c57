"""The set-up form. Enter starts the game from any field."""

from collections.abc import Iterator
from typing import ClassVar, Final

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Input, Static

from anachrony_tui.content.boards import SIDE_A, board_id
from anachrony_tui.game.assembly import assemble
from anachrony_tui.game.errors import SetupError
from anachrony_tui.game.setup import FEWEST_SEATS, MOST_SEATS, SAMPLE_NAMES, Seat, Setup
from anachrony_tui.printed import Printed
from anachrony_tui.text import amounts, glyphs
from anachrony_tui.text.cards import evacuation_text, tile_card
from anachrony_tui.text.names import name, path_badge
from anachrony_tui.text.phrase import Part, Span, dim, joined, say, strong
from anachrony_tui.ui.screens.dialogs import lines_of
from anachrony_tui.ui.theme import content
from anachrony_tui.ui.widgets import figures
from anachrony_tui.ui.widgets.controls import Choice

_OPTIONS: Final[dict[str, tuple[str, dict[str, Part]]]] = {
    "side": ("Boards", {"a": "Side A, all alike", "b": "Side B, each its own"}),
    "undo": ("Undo", {"any": "Always", "until-roll": "Not past a roll"}),
    "paradox": ("Paradox", {"die": "Roll the die", "flat": "Always 1"}),
    "council": ("Council", {"open": "Both spaces", "closed": "Left space only"}),
}
_HELP: Final = {
    "players": "Everyone shares this keyboard. The first player listed goes first.",
    "name": "Type a name, or leave the one shown.",
    "side": "Side A is the same for all, and best for a first game. On side B each Path has its "
    "own prices and powers, shown with the Path.",
    "undo": "Undo never changes a roll. Going back past a roll or a reveal asks first and is "
    "noted in the log, or can be forbidden here.",
    "paradox": "The die gives 0, 1 or 2 Paradoxes. For less luck, take 1 each time.",
    "council": "With two players, closing the right World Council space makes a tighter game.",
    "seed": "A whole number. The same seed deals the same game; leave it empty for a new one.",
}


class NewGameScreen(Screen[Setup | None]):
    AUTO_FOCUS = "#players"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "start", priority=True),
        Binding("escape", "dismiss(None)"),
        Binding("down", "app.focus_next", priority=True),
        Binding("up", "app.focus_previous", priority=True),
    ]

    def __init__(self, printed: Printed) -> None:
        super().__init__()
        self.rules = assemble(Setup(seats=[Seat(), Seat()]), printed)

    def compose(self) -> ComposeResult:
        with Horizontal(classes="dialog") as dialog:
            dialog.border_title = content(self.app, strong("New game"))
            with VerticalScroll(id="form", can_focus=False):
                yield from self._fields()
            yield Static(id="help")
        hints = [
            (glyphs.UP + glyphs.DOWN, "field"),
            (glyphs.LEFT + glyphs.ARROW, "change"),
            ("enter", "start"),
            ("esc", "back"),
        ]
        dialog.border_subtitle = content(
            self.app, joined((figures.key(key, dim(label)) for key, label in hints), "  ")
        )

    def _fields(self) -> Iterator[Widget]:
        def field(label: Part, control: Widget, classes: str = "") -> Widget:
            caption = Static(content(self.app, label), classes="label")
            return Horizontal(caption, control, classes=f"field {classes}")

        counts = {str(count): str(count) for count in range(FEWEST_SEATS, MOST_SEATS + 1)}
        yield field(strong("Players"), Choice(counts, "players"))
        paths: dict[str, Part] = {
            path: say(path_badge(path), " ", name(path)) for path in self.rules.paths
        }
        for seat, (sample, path) in enumerate(zip(SAMPLE_NAMES, paths, strict=False)):
            entry = Input(placeholder=sample, id=f"name-{seat}", compact=True, max_length=40)
            yield field(strong(f"Player {seat + 1}"), entry, f"seat-{seat}")
            yield field(
                dim("  Path"),
                Choice({**paths, "": "At random"}, f"path-{seat}", path),
                f"seat-{seat}",
            )
            yield field(
                dim("  Leader"), Choice(self._leaders(path), f"leader-{seat}"), f"seat-{seat}"
            )
        for id_, (label, values) in _OPTIONS.items():
            yield field(strong(label), Choice(values, id_), id_)
        yield field(strong("Seed"), Input(placeholder="at random", id="seed", compact=True))
        yield Static(content(self.app, Span(" Start ", "marker")), id="start")

    def on_mount(self) -> None:
        self._show_seats()

    def on_click(self, event: events.Click) -> None:
        if event.widget and event.widget.id == "start":
            self.action_start()

    def on_descendant_focus(self) -> None:
        self._explain()

    def on_choice_changed(self, message: Choice.Changed) -> None:
        choice = message.choice
        if (choice.id or "").startswith("path-"):
            for seat in range(MOST_SEATS):
                other = self._choice(f"path-{seat}")
                if other is not choice and choice.value and other.value == choice.value:
                    other.offer(other.labels, message.previous)
                leader = self._choice(f"leader-{seat}")
                leader.offer(self._leaders(other.value), leader.value)
        self._show_seats()
        self._explain()

    def action_start(self) -> None:
        seed = self.query_one("#seed", Input)
        text = seed.value.strip()
        try:
            if text and not text.removeprefix("-").isdecimal():
                raise SetupError("the seed must be a whole number, or empty")
            self.dismiss(self._setup(int(text[:40]) if text else None))
        except SetupError as error:
            problem = Span(f"{glyphs.REFUSED} Cannot start: {error}.", "bad")
            self.query_one("#help", Static).update(content(self.app, problem))

    def _setup(self, seed: int | None) -> Setup:
        count = int(self._choice("players").value)
        seats = [
            Seat(
                name=self.query_one(f"#name-{seat}", Input).value.strip() or SAMPLE_NAMES[seat],
                path=self._choice(f"path-{seat}").value or None,
                leader=self._choice(f"leader-{seat}").value or None,
            )
            for seat in range(count)
        ]
        return Setup(
            seats=seats,
            side=self._choice("side").value,
            seed=seed,
            undo=self._choice("undo").value,
            flat_paradox=self._choice("paradox").value == "flat",
            close_council=count == FEWEST_SEATS and self._choice("council").value == "closed",
        )

    def _choice(self, id_: str) -> Choice:
        return self.query_one(f"#{id_}", Choice)

    def _leaders(self, path: str) -> dict[str, Part]:
        leaders = self.rules.paths[path].leaders if path else ()
        return {"": "Choose at the table", **{leader: name(leader) for leader in leaders}}

    def _show_seats(self) -> None:
        count = int(self._choice("players").value)
        for seat in range(MOST_SEATS):
            self.query(f".seat-{seat}").set(display=seat < count)
        self.query(".council").set(display=count == FEWEST_SEATS)

    def _explain(self) -> None:
        topic, _, seat = (self.focused.id or "" if self.focused else "players").partition("-")
        lines: list[Part] = [
            _HELP.get(topic, "The Path is drawn, and its Leader chosen at the table.")
        ]
        if topic in ("path", "leader") and (path := self._choice(f"path-{seat}").value):
            lines = self._about_path(path) if topic == "path" else self._about_leaders(path)
        self.query_one("#help", Static).update(content(self.app, lines_of(lines)))

    def _about_path(self, id_: str) -> list[Part]:
        path = self.rules.paths[id_]
        side = self._choice("side").value
        board = [] if side == SIDE_A else tile_card(self.rules, board_id(id_)).lines[:-2]
        return [
            Span(f"The Path of {name(id_)}", id_),
            say(dim("Starts with "), amounts.short(path.goods)),
            say(
                dim("Active "),
                amounts.short(path.active),
                dim("  Tired "),
                amounts.short(path.tired),
            ),
            "",
            strong("Side B" if board else "One of two Evacuations"),
            *(
                board
                or (
                    say(dim(f"{name(e)}: "), evacuation_text(self.rules.evacuations[e]), ".")
                    for e in path.evacuations
                )
            ),
        ]

    def _about_leaders(self, path: str) -> list[Part]:
        cards = [tile_card(self.rules, leader) for leader in self.rules.paths[path].leaders]
        return [line for card in cards for line in (strong(card.title), *card.lines, say())]
