"""Lessons, puzzles and tips speak as the table does."""

import re

import pytest

from anachrony_tui.learn.coach import tips
from anachrony_tui.learn.lessons import lessons
from anachrony_tui.learn.mentor.script import guide, script
from anachrony_tui.learn.puzzles import puzzles
from anachrony_tui.text.phrase import Span
from anachrony_tui.text.practice import as_on_the_table

TEXTS = {
    **{each.id: [w for step in each.steps for w in (step.say, step.why)] for each in lessons()},
    **{f"puzzle {each.id}": [each.goal, *each.hints] for each in puzzles()},
    "coach": [tip.say for tip in (*tips().tip, *tips().warning)],
    "mentor": [note.say for each in (script(), guide()) if each for note in each.note],
}
CODE = re.compile(r"\b([1-5]\d\d|X\d\d|Sci|Eng|Adm|Gen|Op|Aut|Har|Dom|Pro|Sal)\b|[◎↺▼✗✓→]")


@pytest.mark.parametrize("texts", TEXTS.values(), ids=TEXTS)
def test_nothing_goes_by_a_number_or_a_code(texts):
    assert [text for text in texts if CODE.search(text)] == []


def test_goods_points_and_keys_look_as_they_do_on_the_table():
    assert as_on_the_table("`u` pays 12W or 2T/U/G for 3★, in 3D") == [
        Span("u", "key"),
        Span(" pays "),
        Span("12W", "badge-water"),
        Span(" or "),
        Span("2T/U/G", "badge-titanium"),
        Span(" for "),
        Span("3★", "vp"),
        Span(", in 3D"),
    ]
