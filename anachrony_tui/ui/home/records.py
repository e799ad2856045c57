"""Finished games: wins, best scores and trends, and a rematch of any of them."""

from collections.abc import Callable
from statistics import fmean
from typing import ClassVar, Final

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import Screen
from textual.widgets import Static

from anachrony_tui.game.setup import HUMAN, Setup
from anachrony_tui.modules.registry import MODULES
from anachrony_tui.storage.places import records_folder
from anachrony_tui.storage.records import Finished, Tally, read_records, tallies
from anachrony_tui.text import amounts, glyphs
from anachrony_tui.text.names import name, path_badge
from anachrony_tui.text.phrase import Part, Phrase, Span, dim, joined, printable, say, strong
from anachrony_tui.ui import legends
from anachrony_tui.ui.drawing import clip, fit
from anachrony_tui.ui.kit.dialogs import Confirm, lines_of
from anachrony_tui.ui.kit.scrolling_text import ScrollingText
from anachrony_tui.ui.theme import content

_RECENT = 5
_MOST_GROUPS = 9


def _levels(game: Finished) -> str:
    return ", ".join(sorted({seat.player for seat in game.setup.seats} - {HUMAN}))


def _opponent(game: Finished, seat: int) -> str:
    for each in game.setup.seats:
        if each.automa:
            return each.automa.full_name
    if levels := _levels(game):
        return f"Computer: {levels}"
    return f"Hot-seat: {printable(game.setup.seats[seat].name or '')}"


def _difficulty(game: Finished, seat: int) -> str:
    for each in game.setup.seats:
        if each.automa:
            return each.automa.described(each.options)
    return f"{_levels(game).capitalize() or 'Hot-seat'}, {len(game.setup.seats)} players"


_GROUPINGS: Final[dict[str, Callable[[Finished, int], str]]] = {
    "Opponent": _opponent,
    "Difficulty": _difficulty,
    "Path": lambda game, seat: name(game.setup.seats[seat].path or "unknown"),
}


class RecordsScreen(Screen[Setup | None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,backspace,q", "dismiss(None)"),
        Binding("tab,right", "group(1)"),
        Binding("shift+tab,left", "group(-1)"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.records = read_records()
        self.games = self.records.games[::-1]
        self._grouping = 0

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            yield Static(id="tallies")
            if self.games:
                yield ScrollingText(len(self.games), lambda index: _game_line(self.games[index]))
            if problems := self.records.problems:
                count = f"{len(problems)} record{'s' * (len(problems) > 1)}"
                rest = f"; and {len(problems) - 3} more" if problems[3:] else ""
                causes = "; ".join(problems[:3]) + rest
                text = f"{count} in {records_folder()} cannot be read. {causes}."
                yield Static(content(self.app, Span(printable(text), "bad")))
        hints = ("tab", "group by"), ("enter", "rematch, same seed"), ("esc", "back")
        dialog.border_title = content(self.app, strong("Records"))
        dialog.border_subtitle = content(self.app, legends.hints(*hints[0 if self.games else 2 :]))

    def on_mount(self) -> None:
        self.action_group(0)

    def action_group(self, step: int) -> None:
        self._grouping = (self._grouping + step) % len(_GROUPINGS)
        chosen = list(_GROUPINGS)[self._grouping]
        lines: list[Part] = ["", "Finish a game, and it will be here."]
        if self.games:
            tabs = (Span(f" {each} ", "marker" if each == chosen else "dim") for each in _GROUPINGS)
            groups = tallies(self.records.games, _GROUPINGS[chosen])
            most_played = sorted(groups, key=lambda group: -len(group.scores))[:_MOST_GROUPS]
            heading = dim(f"{'':<28}{'won':>7}{'best':>6}{'mean':>6}  latest scores")
            lines = [
                joined(tabs),
                heading,
                *(_tally_line(g) for g in groups if g in most_played),
                "",
            ]
        self.query_one("#tallies", Static).update(content(self.app, lines_of(lines)))

    def on_scrolling_text_chosen(self, message: ScrollingText.Chosen) -> None:
        game = self.games[message.index]
        setup = game.setup
        people = (
            f"{setup.seats[n].name} ({name(setup.seats[n].path or '?')})" for n in game.people
        )
        modules = (MODULES[module].title for module in setup.modules)
        rest = [_difficulty(game, 0), f"side {setup.side.upper()}", *modules]
        about = f"{', '.join(people)}. {', '.join(rest)}, seed {setup.seed}."

        def start(yes: bool | None) -> None:
            if yes:
                self.dismiss(setup)

        self.app.push_screen(Confirm("Play this game again?", about, "Start the rematch"), start)


def _tally_line(tally: Tally) -> Phrase:
    scores = tally.scores
    return say(
        fit(tally.label, 28),
        f"{f'{tally.wins}/{len(scores)}':>7}",
        Span(f"{amounts.number(max(scores)):>5}{glyphs.STAR}", "vp"),
        f"{amounts.number(round(fmean(scores))):>6}  ",
        dim(" ".join(map(amounts.number, scores[-_RECENT:]))),
        " ",
        _trend(scores[-2 * _RECENT :]),
    )


def _trend(scores: list[int]) -> Part:
    """The later half of the last games against the earlier half."""
    half = len(scores) // 2
    change = round(fmean(scores[-half:]) - fmean(scores[:half])) if half else 0
    if not change:
        return ""
    return (
        Span(f"{glyphs.UP}{change}", "good")
        if change > 0
        else Span(f"{glyphs.DOWN}{-change}", "bad")
    )


def _game_line(game: Finished) -> Phrase:
    def result(seat: int) -> Phrase:
        score = Span(amounts.number(game.scores[seat]), "vp" if seat in game.winners else "")
        mark = Span(glyphs.STAR if seat in game.winners else "", "vp")
        path = game.setup.seats[seat].chosen_path
        return say(path_badge(path) if path else "?", " ", score, mark)

    seats = range(len(game.scores))
    against = _difficulty(game, 0) if _levels(game) else ""
    notes = joined([against, "undid a roll" if game.roll_undone else ""], ", ")
    return clip(
        say(
            dim(f"{game.date:%Y-%m-%d %H:%M}  "), joined(map(result, seats), "  "), "  ", dim(notes)
        ),
        72,
    )
