"""The title menu."""

from collections.abc import Callable
from typing import Final, NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.containers import Center
from textual.screen import Screen
from textual.widgets import OptionList, Static

from anachrony_tui.modules.registry import AUTOMAS
from anachrony_tui.storage.listing import Summary, is_newcomer, to_continue
from anachrony_tui.text.phrase import Part, Phrase, Span, dim, joined, printable, say
from anachrony_tui.ui import legends
from anachrony_tui.ui.drawing import clip, first_that_fits, fit
from anachrony_tui.ui.home.sky import Sky
from anachrony_tui.ui.theme import INKS, content
from anachrony_tui.ui.widgets.controls import Picker

_CREDIT = (
    "An unofficial fan project. Anachrony is by Dávid Turczi, Viktor Peter\n"
    "and Richard Amann, and is published by Mindclash Games."
)
_NAMED: Final = ("human", *AUTOMAS)  # players whose name says it all


def describe(summary: Summary, width: int) -> Phrase:
    if summary.problem:
        return first_that_fits(
            width, Span(f"Cannot be read: {summary.problem}", "bad"), Span("Cannot be read", "bad")
        )
    names = [
        say(
            clip(Span(printable(who), path if path in INKS else ""), 12),
            dim("" if player in _NAMED else f" ({printable(player)})"),
        )
        for who, path, player in summary.seats
    ]
    line = say(dim("finished  " if summary.over else f"Era {summary.era}  "), joined(names, ", "))
    modules = dim("  ", printable(", ".join(summary.modules))) if summary.modules else []
    if width <= 40:
        return clip(line, width)
    return first_that_fits(
        width, say(line, modules, dim(f"  seed {summary.seed}")), say(line, modules)
    )


class Door(NamedTuple):
    """An entry of the menu."""

    key: str
    label: str
    note: str


_OPPONENTS: Final = " or ".join(dict.fromkeys(spec.name for spec in AUTOMAS.values()))
DOORS: Final = (
    Door("c", "Continue", "no game under way"),
    Door("n", "New game", "friends or computer players"),
    *([Door("s", "Solo", f"against the {_OPPONENTS}")] if AUTOMAS else []),
    Door("e", "Learn", "lessons and puzzles"),
    Door("/", "Rules", "look anything up"),
    Door("l", "Load", "any saved game"),
    Door("p", "Replay", "step through a game"),
    Door("r", "Records", "wins, best scores, rematches"),
    Door(",", "Settings", ""),
    Door("q", "Quit", ""),
)


class TitleScreen(Screen[None]):
    """It needs none of the rules, so that it is up before they are loaded."""

    def __init__(self, enter: Callable[[str], None]) -> None:
        super().__init__()
        self._enter = enter

    def compose(self) -> ComposeResult:
        yield Sky()
        yield Center(Picker([]))
        yield Static(content(self.app, dim(_CREDIT)), id="credit")

    def on_screen_resume(self) -> None:
        latest = to_continue()
        notes: dict[str, Part] = {door.label: dim(door.note) for door in DOORS}
        start = "Continue" if latest else "New game"
        if latest:
            notes[start] = describe(latest, 30)
        elif is_newcomer():
            start = "Learn"
            notes[start] = Span("new to Anachrony? start here", "good")
        labels = [legends.key(d.key, say(fit(d.label, 11), notes[d.label])) for d in DOORS]
        self.query_one(Picker).offer(labels, (), list(notes).index(start))
        self.query_one("#credit", Static).update(content(self.app, dim(_CREDIT)))

    def on_key(self, event: events.Key) -> None:
        for door in DOORS:
            if door.key == event.character and self.is_active:
                event.stop()
                self._enter(door.label)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.is_active:
            self._enter(DOORS[event.option_index].label)
