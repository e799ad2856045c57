"""Mine Resource, Purify Water and Trade with Nomads."""

from dataclasses import dataclass
from typing import Final

from anachrony_tui.engine.decision import Choices, Refusal, named
from anachrony_tui.model.goods import ADMINISTRATOR, SCIENTIST, WATER, code, goods
from anachrony_tui.rules.actions.recruit import without
from anachrony_tui.rules.actor import Actor
from anachrony_tui.rules.effects import Gain, May, OneOf, Paid
from anachrony_tui.rules.gaining import gain
from anachrony_tui.rules.hooks import Deed, Effect
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.vocabulary import Prompt, Purpose

PURIFIED_WATER: Final = 3
_RATES: Final = (("3W", "1 core"), ("1 core", "1N"), ("1N", "2 T/U/G"), ("2 T/U/G", "3W"))
EXCHANGE: Final = OneOf(
    Choices[Effect](
        {
            f"{code(give)}-for-{code(take)}": Paid(give, Gain(take), Purpose.TRADE)
            for one, other in _RATES
            for give, take in [(goods(one), goods(other)), (goods(other), goods(one))]
        }
    ),
    Prompt.TRADE,
)


@dataclass(frozen=True)
class Mine(Effect):
    async def perform(self, turn: Turn, actor: Actor) -> None:
        if pool := turn.state.mine_pool:
            resource = await turn.ask(Prompt.MINE, named(pool))
            turn.state.mine_pool = without(pool, resource)
            await gain(turn, ((resource, 1),), actor.source)
        await turn.did(Deed.MINE)


@dataclass(frozen=True)
class Purify(Effect):
    async def perform(self, turn: Turn, actor: Actor) -> None:
        await gain(turn, ((WATER, PURIFIED_WATER + actor.earns(SCIENTIST)),), actor.source)
        await turn.did(Deed.PURIFY)


@dataclass(frozen=True)
class Trade(Effect):
    def refuse(self, turn: Turn, actor: Actor) -> Refusal | None:
        return EXCHANGE.refuse(turn, actor)

    async def perform(self, turn: Turn, actor: Actor) -> None:
        await EXCHANGE.perform(turn, actor)
        if actor.earns(ADMINISTRATOR):
            await May(EXCHANGE).perform(turn, actor)
