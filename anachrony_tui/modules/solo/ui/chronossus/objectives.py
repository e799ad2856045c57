"""How the person stands in each Solo Objective."""

from collections.abc import Iterator
from typing import Final

from anachrony_tui.modules.solo.rules.chronossus.config import config
from anachrony_tui.modules.solo.rules.chronossus.objectives import (
    OBJECTIVES_LINE,
    Progress,
    progress,
)
from anachrony_tui.modules.solo.rules.chronossus.state import Chronossus
from anachrony_tui.modules.solo.text import table as words
from anachrony_tui.text import amounts, glyphs, targets
from anachrony_tui.text.names import name, short_name
from anachrony_tui.text.phrase import Phrase, Span, dim, filled, joined, say
from anachrony_tui.ui.kit.block import Block
from anachrony_tui.ui.kit.cards import Box, Card, flush
from anachrony_tui.ui.kit.groups import Either, Stack
from anachrony_tui.ui.kit.texts import Text, line
from anachrony_tui.ui.kit.wrapping import unbroken
from anachrony_tui.ui.table.module_view import ModuleBoard
from anachrony_tui.ui.table.view import View

_PAST_THE_FIGURES: Final = 18  # the score pad's two columns


def zone(view: View) -> ModuleBoard | None:
    if not view.state.part(Chronossus).objectives:
        return None
    return ModuleBoard("objectives", words.OBJECTIVES_TAB, _card)


def _person(view: View) -> int:
    return 1 - config(view.ctx).seat


def _standing(view: View) -> list[Progress]:
    return progress(view.at_the_end[_person(view)])


def _card(view: View) -> Block:
    standing = _standing(view)
    forms = zip(*(_objective(view, each, n) for n, each in enumerate(standing)), strict=True)
    return Card(
        line(*words.OBJECTIVES, right=amounts.vp(sum(each.vp for each in standing))),
        flush(Either(*(Stack(*form) for form in forms))),
    )


def _objective(view: View, now: Progress, number: int) -> list[Box]:
    """With its levels, and without."""
    target, fill = targets.Endgame(now.id), ("card", "stripe")[number % 2]
    marks = view.marks(_person(view), target)
    labels = [
        view.keyed(target, Span(each(now.id), "strong"), marks) for each in (name, short_name)
    ]
    told = Either(line(*labels, right=_so_far(now)), Text(joined([labels[-1], _so_far(now)])))
    return [
        Box(told, Text(_levels(now)), fill=fill, target=target),
        Box(told, fill=fill, target=target),
    ]


def _so_far(now: Progress) -> Phrase:
    count = say(str(now.have), " ", Span(glyphs.TICK, "good"))
    if now.next_level:
        count = filled(words.TO_NEXT, "dim", have=Span(str(now.have)), need=now.next_level[0])
    return unbroken(count, dim(f" {glyphs.DOT} "), amounts.vp(now.vp))


def _levels(now: Progress) -> Phrase:
    if now.barred:
        return say(Span(words.BARRED, "bad"))
    levels = (
        unbroken(
            filled(words.LEVEL, "good" if now.have >= need else "dim", need=need, vp=amounts.vp(vp))
        )
        for need, vp in now.levels
    )
    return joined(levels, "  ")


def score_notes(view: View, of: str) -> Iterator[Block]:
    for now in _standing(view) if of == OBJECTIVES_LINE else ():
        text = filled(words.HAVE, "dim", name=dim(name(now.id)), have=Span(str(now.have)))
        yield Box(Text(text, right=_levels(now)), margins=(2, _PAST_THE_FIGURES))
