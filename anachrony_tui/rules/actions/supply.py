"""Supply and Force Workers: the two ways to put Tired Workers back to work."""

from dataclasses import dataclass

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.model.goods import MORALE, WATER, Goods
from anachrony_tui.rules.actor import Actor
from anachrony_tui.rules.hooks import Effect
from anachrony_tui.rules.morale import gain_morale, lose_morale
from anachrony_tui.rules.paying import pay, refuse_cost
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.workers import wake


def supply_cost(turn: Turn) -> Goods:
    water = turn.kit.board.supply_water[turn.stock[MORALE] - 1]
    for power in turn.kit.powers:
        water = power.supply_water(turn, water)
    return ((WATER, water),) if water else ()


@dataclass(frozen=True)
class Supply(Effect):
    def refuse(self, turn: Turn, actor: Actor) -> Refusal | None:
        return refuse_cost(turn, supply_cost(turn))

    async def perform(self, turn: Turn, actor: Actor) -> None:
        await pay(turn, supply_cost(turn), actor.source)
        wake(turn, actor.source)
        gain_morale(turn, actor.source)


@dataclass(frozen=True)
class Force(Effect):
    async def perform(self, turn: Turn, actor: Actor) -> None:
        wake(turn, actor.source)
        await lose_morale(turn, actor.source)
