"""Powers that do an Effect when something happens."""

from dataclasses import dataclass

from anachrony_tui.rules.actor import nobody
from anachrony_tui.rules.hooks import Deed, Effect, Power
from anachrony_tui.rules.turn import Turn


@dataclass
class OnDeed(Power):
    deed: Deed
    effect: Effect

    async def after(self, turn: Turn, deed: Deed, about: str = "") -> None:
        if deed is self.deed:
            await self.effect.perform(turn, nobody(self.source))


@dataclass
class AtCleanUp(Power):
    effect: Effect

    async def at_clean_up(self, turn: Turn) -> None:
        await self.effect.perform(turn, nobody(self.source))
