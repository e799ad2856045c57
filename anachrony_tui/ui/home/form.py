"""What the set-up forms share: the seats, the modules, the seed, and Enter to start."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, ClassVar, Final

from textual.binding import Binding, BindingType
from textual.geometry import Size
from textual.widgets import Input

from anachrony_tui.content.boards import SIDE_A, board_id
from anachrony_tui.game.assembly import assemble
from anachrony_tui.game.errors import SetupError
from anachrony_tui.game.mixing import advice_on, title_of, way_out
from anachrony_tui.game.setup import HUMAN, SAMPLE_NAMES, Seat, Setup
from anachrony_tui.game.setup_choices import SetupChoices
from anachrony_tui.modules.registry import MODULES
from anachrony_tui.modules.spec import Spec
from anachrony_tui.printed import Printed
from anachrony_tui.storage import last_choices
from anachrony_tui.text import amounts, glyphs
from anachrony_tui.text import home as words
from anachrony_tui.text.cards import basis_note, evacuation_faces, tile_card
from anachrony_tui.text.names import name
from anachrony_tui.text.phrase import Part, Span, dim, filled, in_role, printable, sentence, strong
from anachrony_tui.ui.home.fields import Field, Fields, Group
from anachrony_tui.ui.home.option_fields import OptionFields
from anachrony_tui.ui.kit.block import Block, Gap
from anachrony_tui.ui.kit.cards import Card
from anachrony_tui.ui.kit.groups import Several, Stack
from anachrony_tui.ui.kit.texts import Text

_OFF_ON: Final[dict[str, Part]] = {"": "Off", "on": Span("On", "good")}
_RANDOM: Final = "random"
SIDES: Final = {"a": "Side A, all alike", "b": "Side B, each its own"}
UNDO: Final = {"any": "Always", "until-roll": "Not past a roll"}


class Form(Fields[SetupChoices]):
    """A set-up form. The fields of modules and automas are made from their specs."""

    ID: ClassVar[last_choices.Form]
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "start")]

    def __init__(self, printed: Printed, specs: Iterable[Spec]) -> None:
        super().__init__()
        self.printed = printed
        self.options = {
            spec.id: [OptionFields(each, spec.id * spec.own_options) for each in spec.options]
            for spec in specs
        }
        self._offered = [spec for spec in MODULES.values() if spec.id in self.options]
        self._seats: list[Group] = []
        self._forbidden = ""
        self._trouble: Part = ""  # shown until the next change
        self._use_modules([])
        modules = Group("Modules", [*self._module_fields()], 1, "head-module")
        self.add([*self.cards(), modules, *self.last_cards()])

    def _use_modules(self, modules: list[str]) -> None:
        self.rules = assemble(Setup(seats=[Seat(), self.rival()], modules=modules), self.printed)

    def rival(self) -> Seat:
        """A second seat, with which to try the mix of modules."""
        return Seat()

    def cards(self) -> Iterator[Group]:
        yield from ()

    def last_cards(self) -> Iterator[Group]:
        """Those that come after the modules."""
        yield from ()

    def choices(self) -> SetupChoices:
        raise SetupError("this form sets up nothing")

    def chose(self, changed: Field) -> None:
        """A field has changed, and may set others."""

    def restore(self, choices: SetupChoices) -> None:
        setup = choices.setup
        for spec in self._offered:
            self.fields[f"module-{spec.id}"].set("on" * (spec.id in setup.modules))
            for each in self.options[spec.id]:
                each.set(setup.options[each.option.key])
        self.fields["side"].set(setup.side)
        self.fields["undo"].set(setup.undo)
        self.adjust()  # the modules decide which Paths and Leaders there are
        people = [(index, seat) for index, seat in enumerate(setup.seats) if not seat.automa]
        for number, (index, seat) in enumerate(people[: len(self._seats)]):
            entry, path = self.fields[f"name-{number}"].entry, self.fields[f"path-{number}"]
            if entry and seat.name != entry.placeholder:
                entry.value = printable(seat.name or "")
            previous = path.value
            path.set(seat.chosen_path or "")
            self._swap_paths(path, previous)
            leader = _RANDOM if index in choices.random_leaders else seat.leader or ""
            self.fields[f"leader-{number}"].offer(self._leader_labels(path.value), leader)

    def adjust(self) -> None:
        """Show the fields and the values that apply to what is chosen so far."""
        for spec in self._offered:
            self.fields[f"module-{spec.id}"].shown = self.allows(spec.id)
            for each in self.options[spec.id]:
                each.show(self._applies(spec.id, each))
        try:
            self._use_modules(self.modules())
            self._forbidden = ""
        except SetupError as error:
            self._forbidden = way_out(self.modules(), self.rival().automa) or str(error)
        for card in self._seats:
            path, leader = card.fields[1:3]
            path.offer(self._path_labels(), path.value if path.value in self.rules.paths else "")
            leader.offer(self._leader_labels(path.value), leader.value)
            card.head = f"bright-{path.value}" if path.value else "head"

    def allows(self, module: str) -> bool:
        return True

    def _module_fields(self) -> Iterator[Field]:
        for spec in self._offered:
            yield Field(f"module-{spec.id}", spec.title, _OFF_ON, indented=bool(spec.needs))
            for each in self.options[spec.id]:
                yield from each.fields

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
        """Whatever is wrong with the mix of modules, and then help."""
        if self._forbidden:
            return [in_role("bad", f"{glyphs.REFUSED} ", sentence(self._forbidden)), "", *lines]
        warnings: list[Part] = [
            in_role("bad", sentence(each)) for each in advice_on(self.modules(), title_of)
        ]
        stand_ins: list[Part] = ["", Span(words.STAND_INS, "key")]
        return [
            *(line for warning in warnings for line in (warning, "")),
            *lines,
            *(stand_ins if "stand-in" in self.rules.basis.values() else []),
        ]

    def explain(self, topic: str, seat: str) -> list[Part]:
        return [self._trouble] if self._trouble else self.about(topic, seat)

    def about(self, topic: str, seat: str) -> list[Part]:
        if topic in ("path", "leader") and (path := self.value(f"path-{seat}")):
            return self._about_path(path) if topic == "path" else self._about_leaders(path)
        if topic == "module":
            return self.with_warnings(MODULES[seat].summary)
        for owner, options in self.options.items():
            for each in options:
                if self.fields[self.cursor] in each.fields:
                    lines = each.explain(self.cursor)
                    return self.with_warnings(*lines) if owner in MODULES else lines
        return [words.FIELD_HELP[topic]]

    def beside(self, width: int) -> Block:
        paths = (card.fields[1] for card in self._seats)
        cards = (
            Card(
                Text(filled(words.PATH_OF, path=name(path.value))),
                *map(Text, self._start_of(path.value)),
                head=f"head-{path.value}",
            )
            for path in paths
            if path.shown and path.value and not self.cursor.startswith("path")
        )
        return Several([Stack(Gap(), card) for card in cards], least=0)

    def lines_wanted(self, size: Size) -> int:
        return 28

    def keys(self) -> Sequence[tuple[str, str, str]]:
        return [("enter", "start the game", "enter"), *super().keys()]

    def seed_field(self) -> Field:
        return Field("seed", "Seed", entry=Input(placeholder="At random", compact=True))

    def seat_card(self, seat: int, title: str, *more: Field) -> Group:
        entry = Input(placeholder=SAMPLE_NAMES[seat], compact=True, max_length=40)
        path = list(self.rules.paths)[seat]
        fields = [
            Field(f"name-{seat}", "Name", entry=entry),
            Field(f"path-{seat}", "Path", self._path_labels(), path),
            Field(f"leader-{seat}", "Leader", self._leader_labels(path)),
        ]
        self._seats.append(Group(title, [*fields, *more]))
        return self._seats[-1]

    def _path_labels(self) -> dict[str, Part]:
        return {**{path: Span(name(path), path) for path in self.rules.paths}, "": "At random"}

    def _leader_labels(self, path: str) -> dict[str, Part]:
        leaders = self.rules.paths[path].leaders if path else ()
        named = {leader: name(leader) for leader in leaders}
        return {"": "Choose at the table", **named, _RANDOM: "At random"}

    def draws_leader(self, seat: int) -> bool:
        return self.fields[f"leader-{seat}"].shown and self.value(f"leader-{seat}") == _RANDOM

    def seat(self, seat: int, player: str = HUMAN) -> Seat:
        leader = self.value(f"leader-{seat}")
        return Seat(
            player=player,
            name=self.value(f"name-{seat}") or SAMPLE_NAMES[seat],
            path=self.value(f"path-{seat}") or None,
            leader=None if leader in ("", _RANDOM) else leader,
        )

    def seed(self) -> int | None:
        text = self.value("seed")
        if text and not text.removeprefix("-").isdecimal():
            raise SetupError("the seed must be a whole number, or empty")
        return int(text[:40]) if text else None

    def on_mount(self) -> None:
        last, problem = last_choices.recall(self.ID)
        self._trouble = Span(printable(problem), "bad") if problem else ""
        if last:
            self.restore(last)
        self.adjust()

    def go_to(self, id_: str) -> None:
        self._trouble = ""
        super().go_to(id_)

    def changed(self, changed: Field, previous: str) -> None:
        self.chose(changed)
        self._swap_paths(changed, previous)
        self.adjust()

    def _swap_paths(self, changed: Field, previous: str) -> None:
        """Whoever had the Path that a seat has taken gets that seat's old one."""
        paths = [card.fields[1] for card in self._seats]
        for other in paths:
            if changed in paths and other is not changed and other.value == changed.value != "":
                other.set(previous)

    def on_input_submitted(self) -> None:
        self.action_start()

    def action_start(self) -> None:
        try:
            choices = self.choices()
        except SetupError as error:
            refusal = filled(words.CANNOT_START, cause=printable(self._forbidden or str(error)))
            self._trouble = in_role("bad", f"{glyphs.REFUSED} ", refusal)
            self.redraw()
            return
        if self.is_active:
            if problem := last_choices.remember(self.ID, choices):
                self.notify(problem, markup=False)
            self.dismiss(choices)

    def _start_of(self, id_: str) -> list[Part]:
        path = self.rules.paths[id_]
        return [
            filled(words.STARTS_WITH, "dim", goods=amounts.short(path.goods)),
            filled(words.ACTIVE, "dim", workers=amounts.listed(path.active)),
            *[filled(words.TIRED, "dim", workers=amounts.listed(path.tired))] * bool(path.tired),
        ]

    def _about_path(self, id_: str) -> list[Part]:
        board = [] if self.value("side") == SIDE_A else tile_card(self.rules, board_id(id_)).lines
        evacuations = [
            filled(
                words.NAMED,
                name=dim(name(each)),
                text=evacuation_faces(self.rules.evacuations[each])[0],
            )
            for each in self.rules.paths[id_].evacuations
        ]
        return [
            filled(words.PATH_OF, id_, path=Span(name(id_), id_)),
            *self._start_of(id_),
            "",
            strong("Side B" if board else words.EVACUATIONS),
            *(board[:-2] or evacuations),
            basis_note(self.rules, id_),
        ]

    def _about_leaders(self, path: str) -> list[Part]:
        chosen, leaders = self.value(self.cursor), self.rules.paths[path].leaders
        cards = [tile_card(self.rules, id_) for id_ in sorted(leaders, key=chosen.__ne__)]
        return [line for card in cards for line in (strong(card.title), *card.lines[1:], [])]
