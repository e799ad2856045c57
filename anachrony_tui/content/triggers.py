"""Powers that do an Effect when something happens."""

from dataclasses import dataclass

from typing_extensions import override

from anachrony_tui.rules.core import Effect, Power, RuleContext, nobody
from anachrony_tui.rules.vocabulary import Trigger


@dataclass
class OnTrigger(Power):
    """Does an effect each time that its owner sets off the trigger."""

    trigger: Trigger
    effect: Effect

    @override
    async def after(self, ctx: RuleContext, trigger: Trigger, about: str = "") -> None:
        if trigger is self.trigger:
            await self.effect.perform(ctx, nobody(self.source))


@dataclass
class AtCleanUp(Power):
    effect: Effect

    @override
    async def at_clean_up(self, ctx: RuleContext) -> None:
        await self.effect.perform(ctx, nobody(self.source))
