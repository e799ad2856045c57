"""Supply and Force Workers: the two ways to put Tired Workers back to work."""

from dataclasses import dataclass

from anachrony_tui.engine.decision import Refusal, named
from anachrony_tui.model.goods import MORALE, WATER, Goods
from anachrony_tui.rules.actor import Actor
from anachrony_tui.rules.hooks import Deed, Effect, Stat
from anachrony_tui.rules.morale import at_top, gain_morale, lose_morale
from anachrony_tui.rules.paying import pay, refuse_cost
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.vocabulary import Prompt
from anachrony_tui.rules.workers import wake


def supply_cost(turn: Turn) -> Goods:
    water = turn.kit.board.supply_water[turn.stock[MORALE] - 1]
    for power in turn.kit.powers:
        water = power.supply_water(turn, water)
    return ((WATER, water),) if water else ()


@dataclass(frozen=True)
class Supply(Effect):
    impersonal = True

    def refuse(self, turn: Turn, actor: Actor) -> Refusal | None:
        return refuse_cost(turn, supply_cost(turn))

    async def perform(self, turn: Turn, actor: Actor) -> None:
        await pay(turn, supply_cost(turn), actor.source)
        asleep = ""
        if turn.stat(Stat.STAY_TIRED):
            resting = tuple(w for w, tired in turn.rules.tired.items() if turn.stock[tired])
            asleep = await turn.ask(Prompt.STAY_TIRED, named(resting)) if resting else ""
        wake(turn, actor.source, but_one=asleep)
        was_at_top = at_top(turn)
        await gain_morale(turn, actor.source)
        if was_at_top:
            await turn.did(Deed.TOP_SUPPLY)
        await turn.did(Deed.SUPPLY)


@dataclass(frozen=True)
class Force(Effect):
    async def perform(self, turn: Turn, actor: Actor) -> None:
        wake(turn, actor.source)
        await lose_morale(turn, actor.source)
        await turn.did(Deed.FORCE)
