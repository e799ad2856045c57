"""Supply and Force Workers: the two ways to put Tired Workers back to work."""

from dataclasses import dataclass

from typing_extensions import override

from anachrony_tui.engine.decision import Refusal, named
from anachrony_tui.model.goods import MORALE, WATER, Goods
from anachrony_tui.rules.core import Actor, Effect, RuleContext
from anachrony_tui.rules.morale import at_top, gain_morale, lose_morale
from anachrony_tui.rules.paying import pay, price, refuse_cost
from anachrony_tui.rules.vocabulary import Prompt, Stat, Trigger
from anachrony_tui.rules.workers import wake


def supply_cost(ctx: RuleContext) -> Goods:
    water = ctx.abilities.board.supply_water[ctx.stock[MORALE] - 1]
    for power in ctx.abilities.powers:
        water = power.supply_water(ctx, water)
    return ((WATER, water),) if water else ()


def supply_price(ctx: RuleContext) -> Goods:
    """What would be paid now, after any discount on all Actions."""
    return price(ctx, supply_cost(ctx))


@dataclass(frozen=True)
class Supply(Effect):
    impersonal = True

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        return refuse_cost(ctx, supply_cost(ctx))

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        await pay(ctx, supply_cost(ctx), actor.source)
        asleep = ""
        if ctx.stat(Stat.STAY_TIRED):
            resting = tuple(w for w, tired in ctx.rules.tired.items() if ctx.stock[tired])
            asleep = await ctx.ask(Prompt.STAY_TIRED, named(resting)) if resting else ""
        wake(ctx, actor.source, but_one=asleep)
        was_at_top = at_top(ctx)
        await gain_morale(ctx, actor.source)
        if was_at_top:
            await ctx.trigger(Trigger.TOP_SUPPLY)
        await ctx.trigger(Trigger.SUPPLY)


@dataclass(frozen=True)
class Force(Effect):
    """Force Workers: wake the Tired ones, and lose a step of Morale."""

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        wake(ctx, actor.source)
        await lose_morale(ctx, actor.source)
        await ctx.trigger(Trigger.FORCE)
