"""One turn of the Chronossus."""

from typing import Final

from anachrony_tui.modules.solo.rules.automa.events import BotFailed, BotPassed, BotRolled
from anachrony_tui.modules.solo.rules.automa.reasons import Reason
from anachrony_tui.modules.solo.rules.chronossus.board import as_tile, move_on, step_of
from anachrony_tui.modules.solo.rules.chronossus.config import config, next_suit
from anachrony_tui.modules.solo.rules.chronossus.events import BotLeapt, BotScrapped
from anachrony_tui.rules.core import RuleContext

DIE: Final = "chronossus"


def take_turn(ctx: RuleContext) -> None:
    token = ctx.roll(DIE, config(ctx).die)
    step = step_of(ctx, token)
    ctx.emit(BotRolled(token, step))
    if not _resolve(ctx, step):
        ctx.emit(BotPassed(Reason.NEEDS_EXOSUIT))
        return
    while as_tile(ctx, step := move_on(ctx, token)).leaps:
        ctx.emit(BotLeapt(token, step))
        _resolve(ctx, step)
    ctx.state.waiting += (ctx.seat,)


def _resolve(ctx: RuleContext, step: str) -> bool:
    """False if the step needs an Exosuit and it has none."""
    automa, tile = config(ctx), as_tile(ctx, step)
    failure = automa.actions[tile.action](ctx, automa) if tile.action else None
    if failure is Reason.NEEDS_EXOSUIT:
        return False
    if failure:
        ctx.emit(BotFailed(failure), changes=automa.consolation)
    if failure is Reason.NO_SPACE:
        ctx.emit(BotScrapped(), changes=((next_suit(ctx), -1),))
    ctx.change(tile.gains)
    return True
