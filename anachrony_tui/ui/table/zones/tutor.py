"""The card on which a lesson, a puzzle or the coach speaks."""

from typing import NamedTuple

from anachrony_tui.text.phrase import Part
from anachrony_tui.ui.kit.blocks import Block, Card, Gap, Text


class Advice(NamedTuple):
    """What is being said, and what to press."""

    title: str
    text: Part
    prompt: Part = ""
    corner: Part = ""
    stays: bool = True  # or else it goes at the next key, where it hides the inspector


def tutor(advice: Advice) -> Block:
    title = Text(advice.title, right=advice.corner)
    return Card(
        title, Text(advice.text), Gap(), Text(advice.prompt), head="head-key", fill="stripe"
    )
