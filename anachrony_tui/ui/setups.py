"""A set-up in words, and the card with its code."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from anachrony_tui.game.codes import code_of, fingerprint
from anachrony_tui.game.setup import HUMAN, Seat, Setup
from anachrony_tui.modules.registry import MODULES
from anachrony_tui.printed import Printed
from anachrony_tui.text import challenges as words
from anachrony_tui.text import home
from anachrony_tui.text.names import name
from anachrony_tui.text.phrase import Part, Span, dim, filled, joined, strong
from anachrony_tui.ui.kit.block import Block, Gap
from anachrony_tui.ui.kit.groups import Stack
from anachrony_tui.ui.kit.key_hints import KeyHint
from anachrony_tui.ui.kit.overlay import CLOSE, Overlay, inset
from anachrony_tui.ui.kit.scrolling import Scrolling
from anachrony_tui.ui.kit.selectable import Selectable, copy
from anachrony_tui.ui.kit.texts import Text


def seat_in_words(seat: Seat, person: str = words.A_PERSON) -> Part:
    if automa := seat.automa:
        options = ", ".join(choice.label for choice in automa.chosen(seat.options))
        return joined([Span(automa.full_name, automa.path), options], ": ")
    who = person if seat.player == HUMAN else home.COMPUTER.format(level=seat.player)
    path: Part = Span(name(seat.chosen_path), seat.chosen_path) if seat.chosen_path else ""
    if seat.leader:
        path = filled(words.PATH_AND_LEADER, path=path, leader=name(seat.leader))
    return joined([strong(who), path], ": ")


def in_words(setup: Setup) -> list[Part]:
    modules = [spec.title for spec in MODULES.values() if spec.id in setup.modules]
    alone = sum(seat.player == HUMAN for seat in setup.seats) == 1
    options = [home.SIDE.format(side=setup.side.upper()), *_options(setup)]
    return [
        *(seat_in_words(seat, words.YOU if alone else words.A_PERSON) for seat in setup.seats),
        ", ".join(modules) or home.BASE_GAME,
        dim(". ".join([*options, home.SEED.format(seed=setup.seed)])),
    ]


def _options(setup: Setup) -> Iterator[str]:
    for key, told in words.OTHER_OPTIONS.items():
        if getattr(setup, key) != Setup.model_fields[key].default:
            yield told
    for option in (option for spec in MODULES.values() for option in spec.options):
        if (value := setup.options.get(option.key, option.default)) != option.default:
            ids = [value] if isinstance(value, str) else value
            labels = (
                [option.off_on[ids]]
                if isinstance(ids, bool)
                else [option.choices[id_].label for id_ in ids]
            )
            yield f"{option.label or option.key}: {', '.join(labels)}"


class CodeCard(Overlay[None]):
    WIDTH = 76
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("c,C", "copy"),
        Binding("enter,escape,backspace,q,number_sign", "close"),
    ]

    def __init__(self, setup: Setup, printed: Printed | None) -> None:
        """`printed` is None if the game's values are no longer known."""
        super().__init__(words.CODE)
        self.code, self._shown = code_of(setup, printed), Selectable()
        custom = words.CODE_IS_CUSTOM if printed and fingerprint(printed) else ""
        caveat = custom if printed else words.CODE_WITHOUT_SAVE
        self.window = Scrolling(
            [
                *(inset(Text(each)) for each in in_words(setup)),
                Gap(),
                *([inset(Text(Span(caveat, "key"))), Gap()] if caveat else []),
                inset(Text(dim(words.CODE_HELP))),
                Gap(),
            ]
        )

    def compose(self) -> ComposeResult:
        yield from (self.surface, self._shown)

    def body(self, width: int) -> Block:
        return Stack(Gap(), self._shown.block(self.code, max(3, width - 2)), Gap(), self.window)

    def redraw(self) -> None:
        super().redraw()
        self._shown.lay(self.surface)

    def foot(self) -> Sequence[KeyHint]:
        return [KeyHint("c", words.COPY, "c"), CLOSE]

    def action_copy(self) -> None:
        copy(self.app, self.code)
