"""The small dialogs: a question to confirm, a message, and the list of keys."""

from collections.abc import Callable, Iterable
from typing import ClassVar

from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import OptionList, Static

from anachrony_tui.text import glyphs
from anachrony_tui.text.phrase import Part, Phrase, Span, dim, joined, printable, say, strong
from anachrony_tui.ui import legends
from anachrony_tui.ui.drawing import fit, side_by_side
from anachrony_tui.ui.kit.controls import Picker
from anachrony_tui.ui.theme import content


class Confirm(ModalScreen[bool]):
    """No is highlighted, so that a held Enter changes nothing."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("y", "dismiss(True)"),
        Binding("n,escape,backspace", "dismiss(False)"),
    ]

    def __init__(self, question: str, why: str, verb: str) -> None:
        super().__init__()
        self.question, self.why, self.verb = question, why, verb

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield Static(
                content(self.app, strong(self.question), "\n\n", printable(self.why), "\n")
            )
            yield Picker([legends.key("n", "No, go back"), legends.key("y", self.verb)])

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(event.option_index == 1)


def ask_first(app: App[None], question: str, why: str, verb: str, then: Callable[[], None]) -> None:
    app.push_screen(Confirm(question, why, verb), lambda yes: then() if yes else None)


class Sheet(ModalScreen[None]):
    """Something to read. Any key or click closes it."""

    def __init__(self, lines: Iterable[Part] = ()) -> None:
        super().__init__()
        self.lines = list(lines)

    def compose(self) -> ComposeResult:
        yield Static(content(self.app, lines_of(self.lines)), classes="dialog")

    def on_key(self, event: events.Key) -> None:
        event.stop()
        self.on_click()

    def on_click(self) -> None:
        if self.is_active:
            self.dismiss()


def lines_of(lines: Iterable[Part]) -> Phrase:
    return joined((say(line) or say(" ") for line in lines), "\n")


def paragraphs(parts: Iterable[Part]) -> Sheet:
    return Sheet([line for part in parts for line in ("", part)][1:])


def notice(title: str, text: str) -> Sheet:
    return Sheet([strong(title), "", printable(text), "", dim("Press any key.")])


class KeyHelp(Sheet):
    """Built from the bindings, so it cannot fall out of date."""

    def __init__(self, bindings: Iterable[Binding], symbols: Iterable[Part]) -> None:
        groups: dict[str, dict[str, Part]] = {}
        for binding in bindings:
            if binding.group:
                title = binding.group.description
                key = fit(Span(binding.key_display or binding.key, "key"), 6)
                lines = groups.setdefault(title, {"": strong(title)})
                lines.setdefault(binding.description, say(key, binding.description))

        def column(*titles: str) -> list[Part]:
            return [line for title in titles for line in groups.get(title, {}).values()]

        legend: list[Part] = [
            strong("Symbols"),
            say(Span(glyphs.STAR, "vp"), " Victory Points"),
            say(Span(glyphs.POWERED, "core"), " powered Exosuit"),
            dim(glyphs.IDLE, " idle Exosuit"),
            say(Span(glyphs.MOTIVATED, "good"), " stays Motivated"),
            say(Span(glyphs.DIES, "bad"), " Worker is lost"),
            say(Span("".join(glyphs.SHAPES.values()), "science"), " Breakthroughs"),
            say(Span(glyphs.POINTER, "key"), " new in the log"),
            say(Span(glyphs.FOCUS, "key"), " Focus  ", Span("!", "paradox"), " must roll"),
            *symbols,
            say(Span("H", "badge-harmony"), " a Path's initial"),
            "",
            *(say(Span(good[0].upper(), good), f" {good.capitalize()}") for good in _LETTERED),
            "T/U/G any of the three",
            "",
            legends.hints((",", "settings")),
            legends.hints((":", "every command")),
        ]
        columns = [
            (column("Main board", "Your board", "Modules", "Replay"), 28),
            (column("Answering", "Looking", "The game"), 24),
            (legend, 22),
        ]
        super().__init__(side_by_side(columns))


_LETTERED = ("water", "titanium", "uranium", "gold", "neutronium")
