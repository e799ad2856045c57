"""The Chronossus in the rivals' place."""

from collections import Counter
from typing import Final

from anachrony_tui.model.spots import ROWS
from anachrony_tui.modules.solo.rules.chronossus.board import as_tile
from anachrony_tui.modules.solo.rules.chronossus.config import next_suit
from anachrony_tui.modules.solo.rules.chronossus.forecast import (
    Outcome,
    Prospect,
    forecast,
    may_lift,
)
from anachrony_tui.modules.solo.text import table as words
from anachrony_tui.modules.solo.text.chronossus import Step, step_title
from anachrony_tui.modules.solo.ui import automa
from anachrony_tui.modules.solo.ui.chronossus.bags import briefly
from anachrony_tui.rules.phases.action_rounds import ACTIONS_STAGE
from anachrony_tui.text.phrase import Phrase, each_filled
from anachrony_tui.ui.kit.block import Block
from anachrony_tui.ui.table.view import View

TROUBLE: Final = {
    Outcome.ACTS: "",
    Outcome.FAILS: words.FAILS,
    Outcome.PASSES: words.PASSES,
    Outcome.MAY_PASS: words.MAY_PASS,
}


def card(view: View) -> Block:
    return automa.card(view, Step(), _chances(view), _when_it_stops(view), *briefly(view))


def in_brief(view: View) -> Block:
    return automa.in_brief(view, Step(), _chances(view), _when_it_stops(view))


def prospects(view: View) -> list[Prospect]:
    """Outside the Action rounds nothing is said to fail, since so much will change first."""
    ahead = forecast(automa.context(view))
    if view.state.stage == ACTIONS_STAGE and not view.has_passed(automa.context(view).seat):
        return ahead
    return [each._replace(outcome=Outcome.ACTS) for each in ahead]


def _chances(view: View) -> list[automa.Chance]:
    ctx = automa.context(view)
    if view.state.over or view.has_passed(ctx.seat):
        return []
    faces: Counter[tuple[str, Outcome]] = Counter()
    for each in prospects(view):
        faces[each.step, each.outcome] += each.faces
    return [
        automa.Chance(
            step_title(as_tile(ctx, step)),
            count,
            TROUBLE[outcome],
            builds=step in (*ROWS, "superproject") and outcome is not Outcome.PASSES,
        )
        for (step, outcome), count in faces.most_common()
    ]


def _when_it_stops(view: View) -> list[Phrase]:
    ctx = automa.context(view)
    if view.state.over:
        return [[]]
    if view.has_passed(ctx.seat):
        return each_filled(words.HAS_PASSED, "dim")
    if view.state.stage == ACTIONS_STAGE and not next_suit(ctx):
        return each_filled(words.NEEDS_A_DRAW if may_lift(ctx) else words.OUT_OF_EXOSUITS)
    return each_filled(words.PLAYS_ON, "dim")
