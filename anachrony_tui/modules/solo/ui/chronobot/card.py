"""The Chronobot in the rivals' place: what it has, what it may do next, and when it stops."""

from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import ROWS
from anachrony_tui.modules.solo.rules.chronobot.board import Chronobot
from anachrony_tui.modules.solo.rules.chronobot.era import stops, turns_owed
from anachrony_tui.modules.solo.rules.chronobot.forecast import forecast, would_fail
from anachrony_tui.modules.solo.rules.chronobot.versions import Version
from anachrony_tui.modules.solo.text import table as words
from anachrony_tui.modules.solo.text.automa import title
from anachrony_tui.modules.solo.text.chronobot import Position
from anachrony_tui.modules.solo.ui import automa
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.phases.action_rounds import ACTIONS_STAGE
from anachrony_tui.text.phrase import (
    Phrase,
    each_filled,
    say,
)
from anachrony_tui.ui.kit.block import Block
from anachrony_tui.ui.table.view import View


def card(view: View) -> Block:
    version = view.rules.config(Version)
    ctx = view.contexts[version.seat]
    return automa.card(view, Position(), _chances(view), _when_it_stops(view, ctx, version))


def in_brief(view: View) -> Block:
    version = view.rules.config(Version)
    stopping = _when_it_stops(view, view.contexts[version.seat], version)
    return automa.in_brief(view, Position(), _chances(view), stopping)


def _rolls_again(view: View, ctx: RuleContext, version: Version) -> bool:
    if view.state.stage != ACTIONS_STAGE:
        return not view.state.over
    waits = not view.has_passed(ctx.seat) and not stops(ctx, version)
    return waits and ctx.stock[g.EXOSUIT] > 0


def _when_it_stops(view: View, ctx: RuleContext, version: Version) -> list[Phrase]:
    if view.state.over:
        return [[]]
    if view.state.stage != ACTIONS_STAGE:
        return each_filled(words.EACH_ERA, "dim", count=version.least_actions)
    if view.has_passed(ctx.seat):
        return each_filled(words.HAS_PASSED, "dim")
    if stops(ctx, version):
        return [say(words.PASSES_NEXT)]
    if not ctx.stock[g.EXOSUIT]:
        return each_filled(words.LAST_TRIP)
    owed = turns_owed(view.state.part(Chronobot), version)
    wordings = {0: words.STOPS_WITH_YOU, 1: words.ONE_MORE}.get(owed, words.SOME_MORE)
    return each_filled(wordings, count=owed)


def _chances(view: View) -> list[automa.Chance]:
    version = view.rules.config(Version)
    ctx, sides = view.contexts[version.seat], len(version.die)
    if not _rolls_again(view, ctx, version):
        return []
    sites = (*ROWS, "superproject") if version.revised or ctx.state.impacted else ROWS
    return [
        automa.Chance(
            title(action),
            int(chance * sides),
            words.FAILS if would_fail(ctx, version, action) else "",
            builds=action in sites,
        )
        for action, chance in forecast(ctx, version)
    ]
