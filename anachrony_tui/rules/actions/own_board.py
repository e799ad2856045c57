"""The Worker spaces and Free Actions of a player's own board, tiles and Leader."""

from typing import Final

from typing_extensions import override

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.model.goods import WORKER
from anachrony_tui.model.state import Fate, Placement
from anachrony_tui.rules.actions.main_board import NO_WORKER, NOT_ACTIVE, refuse_every_worker
from anachrony_tui.rules.core import Ability, Actor, RuleContext, nobody
from anachrony_tui.rules.events import Used, UsedFreeAction
from anachrony_tui.rules.vocabulary import Prompt, RefusalKind

_USED: Final = Refusal(RefusalKind.USED)


class OwnAction(Ability):
    """Which Worker, unless it is a Free Action, and then the Effect."""

    @override
    def refuse(self, ctx: RuleContext) -> Refusal | None:
        if self.id in ctx.abilities.covered:
            return Refusal(RefusalKind.COVERED)
        if self.id in ctx.player.frozen:
            return Refusal(RefusalKind.FROZEN)
        if self.id in ctx.player.spaces:
            return _USED
        if self.free:
            return self.effect.refuse(ctx, nobody(self.id))
        if self.effect.impersonal and not self.workers:
            awake = any(map(ctx.stock.get, ctx.abilities.actors))
            return self.effect.refuse(ctx, nobody(self.id)) if awake else NO_WORKER
        return refuse_every_worker(ctx, ctx.abilities.actors, _refuse_worker, self)

    @override
    async def take(self, ctx: RuleContext) -> None:
        if self.free:
            ctx.player.spaces[self.id] = Placement(ctx.seat, None)
            ctx.emit(UsedFreeAction(self.id))
            await self.effect.perform(ctx, nobody(self.id))
            return
        actor = await ctx.ask(
            Prompt.WORKER,
            ctx.abilities.actors,
            lambda actor: _refuse_worker(ctx, actor, self),
            about=self,
            always=True,
        )
        worker = actor.worker or ""
        ctx.emit(Used(self.id, worker), changes=((worker, -1),))
        await self.work(ctx, Actor(worker, actor.training, space=self.id))

    @override
    async def work(self, ctx: RuleContext, actor: Actor) -> None:
        ctx.player.spaces[actor.space] = Placement(ctx.seat, actor.worker, self.fate(ctx, actor))
        await self.effect.perform(ctx, actor.again(source=self.id))

    @override
    def fate(self, ctx: RuleContext, actor: Actor) -> Fate:
        if self.dies:
            return Fate.DIES
        motivated = self.motivated == WORKER or self.motivated in actor.training.bonuses
        fate = Fate.MOTIVATED if motivated else Fate.TIRED
        for power in ctx.abilities.powers:
            fate = power.fate(self.kind, actor, fate)
        return fate


def _refuse_worker(ctx: RuleContext, actor: Actor, ability: Ability) -> Refusal | None:
    worker = actor.worker or ""
    if not ctx.stock[worker]:
        return (ctx.driver.explaining and actor.refuse_entry(ability.workers)) or NOT_ACTIVE
    if ability.effect.impersonal:
        return ability.refuse_work(ctx, actor)
    return ability.refuse_work(ctx, Actor(worker, actor.training, ability.id, "", ((worker, 1),)))
