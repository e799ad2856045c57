"""The log, drawn afresh from the events so that it re-wraps and follows undo."""

from textual import events

from anachrony_tui.text import glyphs
from anachrony_tui.text.log import Entry, entries
from anachrony_tui.text.names import Cast
from anachrony_tui.text.phrase import Phrase, Span, dim, say, strong
from anachrony_tui.ui.drawing import fit, wrap
from anachrony_tui.ui.view import View
from anachrony_tui.ui.widgets.panel import Border, Panel

_EVENTS_PER_LINE = 8  # more than any line has, so that a tail of the events fills the panel


class Log(Panel):
    back = 0  # lines scrolled up from the end

    def draw(self, view: View, width: int, height: int) -> list[Phrase]:
        wanted = height + self.back
        recent = entries(view.rules, view.log[-_EVENTS_PER_LINE * (wanted + 4) :])
        fresh = range(0) if view.game.over else _since_last_turn(recent, view.seat)
        lines: list[Phrase] = []
        for index in reversed(range(len(recent))):
            mark = Span(glyphs.POINTER if index in fresh else " ", "key")
            lines[:0] = entry_lines(view.cast, recent[index], width, mark)
            if len(lines) >= wanted:
                break
        self.back = min(self.back, max(0, len(lines) - height))
        self.frame = Border(
            strong("Log"), footer=dim(f"{glyphs.DOWN}{self.back}") if self.back else ""
        )
        return lines[: len(lines) - self.back][-height:]

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.post_message(self.Pointed("key:pagedown", clicked=True))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.post_message(self.Pointed("key:pageup", clicked=True))


def entry_lines(cast: Cast, entry: Entry, width: int, mark: Span) -> list[Phrase]:
    if entry.heading:
        rule = Span(glyphs.RULE, "frame")
        return [fit(say(rule, rule, " ", dim(entry.head), " "), width, rule)]
    if entry.seat is None:
        return wrap(entry.text, width, 4)
    return wrap(say(cast.badge(entry.seat), mark, entry.text), width, 4)


def _since_last_turn(log: list[Entry], seat: int) -> range:
    end = len(log)
    while end and log[end - 1].seat == seat:
        end -= 1
    start = end
    while start and log[start - 1].seat != seat:
        start -= 1
    return range(start, end)
