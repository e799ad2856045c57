"""What the Chronossus's next roll would come to."""

from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from anachrony_tui.model.goods import GENIUS
from anachrony_tui.modules.solo.rules.automa.actions import tried_out
from anachrony_tui.modules.solo.rules.automa.reasons import Reason
from anachrony_tui.modules.solo.rules.chronossus.board import as_tile, step_of
from anachrony_tui.modules.solo.rules.chronossus.config import config
from anachrony_tui.rules.core import RuleContext


class Outcome(Enum):
    ACTS = auto()
    FAILS = auto()
    PASSES = auto()
    MAY_PASS = auto()  # unless a draw lets it move an Exosuit that is out


class Prospect(NamedTuple):
    """What a token's step would lead to, and how many faces of the die show the token."""

    token: int
    faces: int
    step: str
    outcome: Outcome


def forecast(ctx: RuleContext) -> list[Prospect]:
    """One for each token that the die can show, lowest first."""
    die = config(ctx).die
    steps = {token: settled(ctx, step_of(ctx, token)) for token in sorted(set(die))}
    return [
        Prospect(token, die.count(token), step, _outcome(ctx, as_tile(ctx, step).action))
        for token, step in steps.items()
    ]


def settled(ctx: RuleContext, step: str) -> str:
    """A step with two Actions, as the one that it would be now."""
    if step != "genius-or-research":
        return step
    return "recruit" if GENIUS in ctx.state.recruit_pool else "research"


def may_lift(ctx: RuleContext) -> bool:
    """Whether a draw could let it move an Exosuit that is out."""
    lift = config(ctx).lift
    return bool(lift and lift.ready(ctx, ()) and lift.chance(ctx))


def _outcome(ctx: RuleContext, action: str) -> Outcome:
    if not action:
        return Outcome.ACTS
    lift = config(ctx).lift
    chance = lift.chance(ctx) if lift else 0
    outcomes = {_tried(ctx, action, lifts=each) for each in {chance > 0, chance == 1}}
    if len(outcomes) == 1:
        return outcomes.pop()
    return Outcome.MAY_PASS if Outcome.PASSES in outcomes else Outcome.ACTS


def _tried(ctx: RuleContext, action: str, *, lifts: bool) -> Outcome:
    """With its draw settled, and no Exosuit taken off, since either could end the trial early."""
    automa = config(ctx)
    if automa.lift:
        lift = automa.lift._replace(draw=lambda _: lifts, take_off=lambda *_: None)
        automa = replace(automa, lift=lift)
    failure = tried_out(ctx, lambda trial: automa.actions[action](trial, automa))
    if failure is Reason.NEEDS_EXOSUIT:
        return Outcome.PASSES
    return Outcome.FAILS if failure else Outcome.ACTS
