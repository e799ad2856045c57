"""The Morale track and its two ends."""

from anachrony_tui.model.goods import MORALE, VP, WORKER
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.paying import pay_any, refuse_cost
from anachrony_tui.rules.vocabulary import Prompt, Purpose, Stat, Trigger


def at_top(ctx: RuleContext) -> bool:
    return ctx.stock[MORALE] >= len(ctx.abilities.board.morale_vp)


async def gain_morale(ctx: RuleContext, cause: str) -> None:
    board = ctx.abilities.board
    if not at_top(ctx):
        ctx.change(((MORALE, 1),), cause)
        return
    if board.top_morale_vp:
        ctx.change(((VP, board.top_morale_vp),), cause)
    await ctx.trigger(Trigger.TOP_MORALE)


async def lose_morale(ctx: RuleContext, cause: str) -> None:
    desertion = ((WORKER, 1),)
    if ctx.stock[MORALE] > 1:
        ctx.change(((MORALE, -1),), cause)
    elif not ctx.stat(Stat.WORKERS_STAY) and refuse_cost(ctx, desertion) is None:
        await pay_any(ctx, [desertion], cause, Purpose.UPKEEP, Prompt.LOSE_WORKER)
