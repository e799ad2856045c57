"""What the Chronobot is likely to do next."""

from collections import Counter
from fractions import Fraction

from anachrony_tui.model import goods as g
from anachrony_tui.modules.solo.rules.automa.actions import tried_out
from anachrony_tui.modules.solo.rules.chronobot.actions import ACTIONS, cannot_supply
from anachrony_tui.modules.solo.rules.chronobot.board import (
    Chronobot,
)
from anachrony_tui.modules.solo.rules.chronobot.versions import Version
from anachrony_tui.rules.core import RuleContext


def forecast(ctx: RuleContext, version: Version) -> list[tuple[str, Fraction]]:
    """What its next roll would have it try as things stand, likeliest first."""
    tokens = dict(ctx.state.part(Chronobot).tokens)
    genius = g.GENIUS in ctx.state.recruit_pool
    settled = {
        "supply-or-recruit": "recruit" if cannot_supply(ctx, version) else "supply",
        "genius-or-research": "recruit" if genius else "research",
    }
    actions = (version.positions[tokens[face]][0] for face in version.die)
    counts = Counter(settled.get(action, action) for action in actions)
    return [(action, Fraction(count, len(version.die))) for action, count in counts.most_common()]


def would_fail(ctx: RuleContext, version: Version, action: str) -> bool:
    if action not in ACTIONS or not ctx.stock[g.EXOSUIT]:
        return False
    return tried_out(ctx, lambda trial: ACTIONS[action](trial, version)) is not None
