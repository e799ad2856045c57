"""The general Effects that plain tiles are written in."""

from dataclasses import dataclass
from typing import Final

from typing_extensions import override

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.model.goods import EXOSUIT, Goods
from anachrony_tui.rules.core import Actor, Effect, RuleContext
from anachrony_tui.rules.gaining import can_power, gain
from anachrony_tui.rules.paying import pay, refuse_cost
from anachrony_tui.rules.vocabulary import Prompt, Purpose, RefusalKind
from anachrony_tui.rules.workers import tired_count, wake

NOTHING_ON_OFFER: Final = Refusal(RefusalKind.NOTHING_ON_OFFER)


@dataclass(frozen=True)
class Gain(Effect):
    impersonal = True
    reward: Goods

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        if self.reward == ((EXOSUIT, 1),) and not can_power(ctx):
            return Refusal(RefusalKind.NO_IDLE_EXOSUIT)
        return None

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        await gain(ctx, self.reward, actor.source)


@dataclass(frozen=True)
class Paid(Effect):
    """Pay, then do."""

    cost: Goods
    effect: Effect
    purpose: Purpose = Purpose.ACTION

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        refusal = refuse_cost(ctx, self.cost, actor.committed, self.purpose)
        if self.effect.always_possible or (refusal and not ctx.driver.explaining):
            return refusal
        # The price is no obstacle worth naming if paying it would not help.
        return self.effect.refuse(ctx, actor.promising(self.cost)) or refusal

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        await pay(ctx, self.cost, actor.source, self.purpose)
        await self.effect.perform(ctx, actor)


@dataclass(frozen=True)
class Steps(Effect):
    """Several Effects in order. The first must be possible; a later one that is not lapses."""

    effects: tuple[Effect, ...]

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        return self.effects[0].refuse(ctx, actor)

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        await self.effects[0].perform(ctx, actor)
        for effect in self.effects[1:]:
            if effect.refuse(ctx, actor) is None:
                await effect.perform(ctx, actor)


@dataclass(frozen=True, eq=False)
class OneOf(Effect):
    """The player picks one Effect. The keys become move ids."""

    effects: dict[str, Effect]
    prompt: Prompt = Prompt.EFFECT

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        checks = (effect.refuse(ctx, actor) for effect in self.effects.values())
        return ctx.nearest(checks, NOTHING_ON_OFFER)

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        effect = await ctx.offer(
            self.prompt,
            self.effects,
            lambda effect: effect.refuse(ctx, actor),
            about=actor.source,
            optional=actor.optional,
        )
        if effect is not None:
            await effect.perform(ctx, actor.again())


@dataclass(frozen=True)
class May(Effect):
    """An Effect that can be declined at its first question."""

    effect: Effect

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        actor = actor.again(optional=True)
        if self.effect.refuse(ctx, actor) is None:
            await self.effect.perform(ctx, actor)


def maybe(effect: Effect) -> May:
    """An Effect that is offered whole, to take or leave."""
    return May(OneOf({"yes": effect}))


@dataclass(frozen=True)
class Wake(Effect):
    """Every Tired Worker becomes Active."""

    @override
    def is_idle(self, ctx: RuleContext) -> bool:
        return not tired_count(ctx)

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        wake(ctx, actor.source)
