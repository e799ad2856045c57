"""What the set-up forms share: the seats, the modules, the seed, and Enter to start."""

from collections.abc import Iterable, Iterator
from typing import Any, ClassVar, Final

from textual import events
from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Input, Static

from anachrony_tui.content.boards import SIDE_A, board_id
from anachrony_tui.game.assembly import assemble
from anachrony_tui.game.errors import SetupError
from anachrony_tui.game.mixing import advice_on
from anachrony_tui.game.setup import HUMAN, SAMPLE_NAMES, Seat, Setup
from anachrony_tui.modules.registry import MODULES
from anachrony_tui.modules.spec import Spec
from anachrony_tui.printed import Printed
from anachrony_tui.text import amounts, glyphs
from anachrony_tui.text.cards import basis_note, evacuation_faces, tile_card
from anachrony_tui.text.names import name, path_badge
from anachrony_tui.text.phrase import Part, Span, dim, in_role, printable, say, sentence, strong
from anachrony_tui.ui.home.fields import Fields
from anachrony_tui.ui.home.option_fields import OptionFields
from anachrony_tui.ui.kit.controls import Choice
from anachrony_tui.ui.theme import content

_HELP: Final = {
    "name": "Type a name, or leave the one shown.",
    "path": "The Path is drawn, and its Leader chosen at the table.",
    "leader": "The Path is drawn, so its Leader is chosen at the table.",
    "side": "Side A is the same for all, and best for a first game. On side B each Path has its "
    "own prices and powers, shown with the Path.",
    "undo": "Undo never changes a roll. Going back past a roll or a reveal asks first and is "
    "noted in the log, or can be forbidden here.",
    "seed": "A whole number. The same seed deals the same game; leave it empty for a new one.",
}
STAND_INS: Final = "Some numbers are stand-ins; run anachrony printed to list them."
_OFF_ON: Final[dict[str, Part]] = {"": "Off", "on": Span("On", "good")}
SIDES: Final = {"a": "Side A, all alike", "b": "Side B, each its own"}
UNDO: Final = {"any": "Always", "until-roll": "Not past a roll"}


class Form(Fields[Setup]):
    """A set-up form. The fields of modules and automas are made from their specs."""

    KEYS = (("enter", "start"),)
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "start", priority=True)]

    def __init__(self, printed: Printed, specs: Iterable[Spec]) -> None:
        super().__init__()
        self.printed = printed
        self.options = {
            spec.id: [OptionFields(self, option) for option in spec.options] for spec in specs
        }
        self._offered = [spec for spec in MODULES.values() if spec.id in self.options]
        self._forbidden = ""
        self._use_modules([])

    def _use_modules(self, modules: list[str]) -> None:
        self.rules = assemble(Setup(seats=[Seat(), Seat()], modules=modules), self.printed)

    def fields(self) -> Iterator[Widget]:
        yield Static()

    def setup(self) -> Setup:
        raise SetupError("this form sets up nothing")

    def chose(self, choice: Choice) -> None:
        """A field has changed, and may set others."""

    def adjust(self) -> None:
        """Show the fields that apply to what is chosen so far."""
        for spec in self._offered:
            self.show_field(f"module-{spec.id}", self.allows(spec.id))
            for each in self.options[spec.id]:
                each.show(self._applies(spec.id, each))
        try:
            self._use_modules(self.modules())
            self._forbidden = ""
        except SetupError as error:
            self._forbidden = str(error)

    def allows(self, module: str) -> bool:
        return True

    def module_fields(self) -> Iterator[Widget]:
        for spec in self._offered:
            label = "  " * bool(spec.needs) + (spec.label or spec.title)
            yield self.choice(label, f"module-{spec.id}", _OFF_ON)
            for each in self.options[spec.id]:
                yield from each.rows()

    def modules(self) -> list[str]:
        ids = (spec.id for spec in self._offered)
        return [id_ for id_ in ids if self.allows(id_) and self.value(f"module-{id_}")]

    def module_options(self) -> dict[str, Any]:
        return {
            each.option.key: each.value
            for spec in self._offered
            for each in self.options[spec.id]
            if self._applies(spec.id, each)
        }

    def _applies(self, module: str, fields: OptionFields) -> bool:
        """An option that installs part of a module is for games without the module."""
        return self.allows(module) and (module in self.modules()) != bool(fields.option.installs)

    def with_warnings(self, *lines: Part) -> list[Part]:
        """Help, and then whatever is wrong with the mix of modules."""
        if self._forbidden:
            return [*lines, "", in_role("bad", f"{glyphs.REFUSED} ", sentence(self._forbidden))]
        warnings: list[Part] = [
            in_role("bad", sentence(each)) for each in advice_on(self.modules())
        ]
        if "stand-in" in self.rules.basis.values():
            warnings.append(Span(STAND_INS, "key"))
        return [*lines, *(line for warning in warnings for line in ("", warning))]

    def explain(self, topic: str, seat: str) -> list[Part]:
        if topic in ("path", "leader") and (path := self.value(f"path-{seat}")):
            return self._about_path(path) if topic == "path" else self._about_leaders(path)
        if topic == "module":
            return self.with_warnings(strong(MODULES[seat].title), MODULES[seat].summary)
        for owner, options in self.options.items():
            for each in options:
                if (id_ := f"{topic}-{seat}") in each.ids:
                    lines = each.explain(id_)
                    return self.with_warnings(*lines) if owner in MODULES else lines
        return [_HELP[topic]]

    def rows(self) -> Iterator[Widget]:
        yield from self.fields()
        yield self.field(strong("Seed"), Input(placeholder="at random", id="seed", compact=True))
        yield Static(content(self.app, Span(" Start ", "marker")), id="start")

    def seat_fields(self, seat: int, label: str) -> Iterator[Widget]:
        entry = Input(
            placeholder=SAMPLE_NAMES[seat], id=f"name-{seat}", compact=True, max_length=40
        )
        path = list(self.rules.paths)[seat]
        yield self.field(strong(label), entry)
        yield self.choice("  Path", f"path-{seat}", self.path_labels(), path)
        yield self.choice("  Leader", f"leader-{seat}", self.leader_labels(path))

    def path_labels(self) -> dict[str, Part]:
        paths = {path: say(path_badge(path), " ", name(path)) for path in self.rules.paths}
        return {**paths, "": "At random"}

    def leader_labels(self, path: str) -> dict[str, Part]:
        leaders = self.rules.paths[path].leaders if path else ()
        return {"": "Choose at the table", **{leader: name(leader) for leader in leaders}}

    def seat(self, seat: int, player: str = HUMAN) -> Seat:
        return Seat(
            player=player,
            name=self.query_one(f"#name-{seat}", Input).value.strip() or SAMPLE_NAMES[seat],
            path=self.value(f"path-{seat}") or None,
            leader=self.value(f"leader-{seat}") or None,
        )

    def seed(self) -> int | None:
        text = self.query_one("#seed", Input).value.strip()
        if text and not text.removeprefix("-").isdecimal():
            raise SetupError("the seed must be a whole number, or empty")
        return int(text[:40]) if text else None

    def on_mount(self) -> None:
        self.adjust()

    def on_click(self, event: events.Click) -> None:
        if event.widget and event.widget.id == "start":
            self.action_start()

    def on_choice_changed(self, message: Choice.Changed) -> None:
        changed = message.choice
        self.chose(changed)
        paths = [each for each in self.query(Choice) if (each.id or "").startswith("path-")]
        for other in paths:
            if changed in paths and other is not changed and other.value == changed.value != "":
                other.offer(other.labels, message.previous)
        self.adjust()
        for path in paths:
            path.offer(self.path_labels(), path.value if path.value in self.rules.paths else "")
            leader = self.control((path.id or "").replace("path", "leader"))
            leader.offer(self.leader_labels(path.value), leader.value)
        self.show_help()

    def action_start(self) -> None:
        try:
            self.dismiss(self.setup())
        except SetupError as error:
            self.tell([Span(f"{glyphs.REFUSED} Cannot start: {printable(str(error))}.", "bad")])

    def _about_path(self, id_: str) -> list[Part]:
        path = self.rules.paths[id_]
        board = [] if self.value("side") == SIDE_A else tile_card(self.rules, board_id(id_)).lines
        evacuations = [
            say(dim(f"{name(each)}: "), evacuation_faces(self.rules.evacuations[each])[0])
            for each in path.evacuations
        ]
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
            *(board[:-2] or evacuations),
            basis_note(self.rules, id_),
        ]

    def _about_leaders(self, path: str) -> list[Part]:
        cards = [tile_card(self.rules, leader) for leader in self.rules.paths[path].leaders]
        return [line for card in cards for line in (strong(card.title), *card.lines[1:], say())]
