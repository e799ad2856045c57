"""The panel in which a lesson, a puzzle or the coach speaks."""

from typing import NamedTuple

from anachrony_tui.text.phrase import Part, Phrase, Span, say
from anachrony_tui.ui.drawing import wrap
from anachrony_tui.ui.view import View
from anachrony_tui.ui.widgets.panel import Border, Panel


class Advice(NamedTuple):
    title: str
    text: Part
    prompt: Part = ""  # what to press
    corner: Part = ""
    leads: bool = True  # it stands above the question, and stays


class Tutor(Panel):
    advice = Advice("", "")

    def draw(self, view: View, width: int, height: int) -> list[Phrase]:
        title, text, prompt, corner, _ = self.advice
        lines = wrap(text, width)
        inside = len(lines) < height
        self.frame = Border(Span(title, "key"), corner, role="key", note="" if inside else prompt)
        return [*lines, *[[]] * (height - len(lines) - 1), say(prompt)] if inside else lines
