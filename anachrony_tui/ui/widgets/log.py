"""The log, drawn afresh from the events so that it re-wraps and follows undo."""

from collections.abc import Sequence
from itertools import takewhile

from textual import events

from anachrony_tui.text import glyphs, targets
from anachrony_tui.text.log import Entry, entries
from anachrony_tui.text.names import Cast
from anachrony_tui.text.phrase import Phrase, Span, dim, joined, pointing_at, say, strong
from anachrony_tui.ui.drawing import first_that_fits, fit, wrap
from anachrony_tui.ui.view import View
from anachrony_tui.ui.widgets.panel import Border, Panel

_EVENTS_PER_LINE = 8  # more than any line has, so that a tail of the events fills the panel


class Log(Panel):
    shown: Sequence[Entry] = ()  # newest first
    back = 0  # lines scrolled up from the end

    def draw(self, view: View, width: int, height: int) -> list[Phrase]:
        wanted = height + self.back
        recent = entries(view.rules, view.log[-_EVENTS_PER_LINE * (wanted + 4) :])
        fresh = range(0) if view.seen.over else _since_last_turn(recent, view.seat)
        lines: list[Phrase] = []
        shown: list[Entry] = []
        self.shown = shown
        for index in reversed(range(len(recent))):
            mark = Span(glyphs.POINTER if index in fresh else " ", "key")
            drawn = entry_lines(view.cast, recent[index], width, mark)
            if len(lines) + len(drawn) > self.back:
                drawn = [pointing_at(targets.LogLine(len(shown)), line) for line in drawn]
                shown.append(recent[index])
            lines[:0] = drawn
            if len(lines) >= wanted:
                break
        self.back = min(self.back, max(0, len(lines) - height))
        self.frame = Border(
            strong("Log"), footer=dim(f"{glyphs.DOWN}{self.back}") if self.back else ""
        )
        return lines[: len(lines) - self.back][-height:]

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.post_message(self.Pointed(targets.Key("pagedown"), clicked=True))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.post_message(self.Pointed(targets.Key("pageup"), clicked=True))


def entry_lines(cast: Cast, entry: Entry, width: int, mark: Span) -> list[Phrase]:
    if entry.heading:
        rule = Span(glyphs.RULE, "frame")
        return [fit(say(rule, rule, " ", dim(entry.head), " "), width, rule)]
    if entry.seat is None:
        return wrap(entry.text, width, 4)
    return wrap(say(cast.badge(entry.seat), mark, entry.text), width, 4)


def latest_turn(view: View, width: int) -> Phrase:
    """What an opponent has just done, until a person has finished a step of their own."""
    log = entries(view.rules, view.seen.last_step)
    if not log or (seat := log[-1].seat) is None or seat in view.status.people:
        return []
    own = [*takewhile(lambda entry: entry.seat == seat, reversed(log))][
        : 1 if view.automa else None
    ]
    told = joined((entry.text for entry in reversed(own)), ", ")
    return first_that_fits(
        width, *(say(view.cast.badge(seat), " ", t) for t in (told, own[0].text))
    )


def _since_last_turn(log: list[Entry], seat: int) -> range:
    end = len(log)
    while end and log[end - 1].seat == seat:
        end -= 1
    start = end
    while start and log[start - 1].seat != seat:
        start -= 1
    return range(start, end)
