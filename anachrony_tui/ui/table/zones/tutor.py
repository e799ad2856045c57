"""The card on which a lesson, a puzzle, the coach or the mentor speaks."""

from collections.abc import Sequence
from typing import NamedTuple

from anachrony_tui.text import glyphs
from anachrony_tui.text.phrase import Part, Phrase, Span, dim, say, strong
from anachrony_tui.ui.kit.block import Block, Gap
from anachrony_tui.ui.kit.cards import Card
from anachrony_tui.ui.kit.groups import Either, Stack
from anachrony_tui.ui.kit.texts import Text
from anachrony_tui.ui.kit.wrapping import unbroken


class Advice(NamedTuple):
    """What is being said, and what to press."""

    title: str
    text: Part
    prompt: Part = ""
    corner: Part = ""
    stays: bool = True  # or else it goes at the next key, where it hides the inspector
    beside: Sequence[str] = ()  # `inspector` or `digest`, to keep even on a short screen


def tutor(advice: Advice, *, strip: bool) -> Block:
    """As a `strip` across a narrow screen, it may run its prompt on to save a line."""
    title = Text(advice.title, right=advice.corner)
    told: Block = Text(advice.text)
    if advice.prompt:
        run_on = [Text(say(advice.text, "  ", unbroken(advice.prompt)))] * strip
        told = Either(Stack(told, Gap(), Text(advice.prompt)), *run_on)
    return Card(title, told, head="head-key", fill="stripe")


def goal_line(title: str, *, met: bool, over: bool = False) -> Phrase:
    """With `over`, its Era has ended."""
    if met:
        return say(Span(f"{glyphs.TICK} {title}", "good"))
    return say(dim(glyphs.EMPTY), " ", strong(title), dim(": not this time") * over)
