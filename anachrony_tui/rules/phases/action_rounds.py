"""Action rounds: any Free Actions, then one placement or a pass, until all have passed."""

from operator import methodcaller
from typing import Final

from typing_extensions import override

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.rules.core import Action, RuleContext
from anachrony_tui.rules.events import Passed
from anachrony_tui.rules.vocabulary import Prompt, Trigger

ACTIONS_STAGE: Final = "actions"
PASS: Final = f"{Prompt.ACTION}:pass"


class Pass(Action):
    id = "pass"
    free = False

    @override
    def refuse(self, ctx: RuleContext) -> Refusal | None:
        return None

    @override
    async def take(self, ctx: RuleContext) -> None:
        ctx.emit(Passed())


async def act(ctx: RuleContext) -> None:
    """One Action or Free Action. The schedule then drops the first seat of `waiting`."""
    state = ctx.state
    check = methodcaller("refuse", ctx)
    action = await ctx.ask(Prompt.ACTION, ctx.abilities.actions, check, always=True)
    await action.take(ctx)
    if action.free:
        state.waiting = (ctx.seat, *state.waiting)
        return
    if ctx.abilities.listening:
        await ctx.trigger(Trigger.TURN_END)
    state.used_this_turn = ()
    if action is not ctx.rules.pass_action:
        state.waiting += (ctx.seat,)
