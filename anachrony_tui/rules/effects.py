"""The general Effects that plain tiles are written in."""

from dataclasses import dataclass
from typing import Final

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.model.goods import EXOSUIT, Goods
from anachrony_tui.rules.actor import Actor
from anachrony_tui.rules.gaining import can_power, gain
from anachrony_tui.rules.hooks import Effect
from anachrony_tui.rules.paying import pay, refuse_cost
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.vocabulary import Prompt, Purpose, Why
from anachrony_tui.rules.workers import wake

NOTHING_ON_OFFER: Final = Refusal(Why.NOTHING_ON_OFFER)


@dataclass(frozen=True)
class Gain(Effect):
    impersonal = True
    reward: Goods

    def refuse(self, turn: Turn, actor: Actor) -> Refusal | None:
        if self.reward == ((EXOSUIT, 1),) and not can_power(turn):
            return Refusal(Why.NO_IDLE_EXOSUIT)
        return None

    async def perform(self, turn: Turn, actor: Actor) -> None:
        await gain(turn, self.reward, actor.source)


@dataclass(frozen=True)
class Paid(Effect):
    """Pay, then do."""

    cost: Goods
    effect: Effect
    purpose: Purpose = Purpose.ACTION

    def refuse(self, turn: Turn, actor: Actor) -> Refusal | None:
        refusal = refuse_cost(turn, self.cost, actor.committed, self.purpose)
        if refusal or self.effect.always_possible:
            return refusal
        return self.effect.refuse(turn, actor.promising(self.cost))

    async def perform(self, turn: Turn, actor: Actor) -> None:
        await pay(turn, self.cost, actor.source, self.purpose)
        await self.effect.perform(turn, actor)


@dataclass(frozen=True)
class Steps(Effect):
    """Several Effects in order. The first must be possible; a later one that is not lapses."""

    effects: tuple[Effect, ...]

    def refuse(self, turn: Turn, actor: Actor) -> Refusal | None:
        return self.effects[0].refuse(turn, actor)

    async def perform(self, turn: Turn, actor: Actor) -> None:
        await self.effects[0].perform(turn, actor)
        for effect in self.effects[1:]:
            if effect.refuse(turn, actor) is None:
                await effect.perform(turn, actor)


@dataclass(frozen=True, eq=False)
class OneOf(Effect):
    """The player picks one Effect. The keys become move ids."""

    effects: dict[str, Effect]
    prompt: Prompt = Prompt.EFFECT

    def refuse(self, turn: Turn, actor: Actor) -> Refusal | None:
        checks = (effect.refuse(turn, actor) for effect in self.effects.values())
        return turn.nearest(checks, NOTHING_ON_OFFER)

    async def perform(self, turn: Turn, actor: Actor) -> None:
        effect = await turn.offer(
            self.prompt,
            self.effects,
            lambda effect: effect.refuse(turn, actor),
            about=actor.source,
            optional=actor.optional,
        )
        if effect is not None:
            await effect.perform(turn, actor.again())


@dataclass(frozen=True)
class May(Effect):
    """An Effect that can be declined at its first question."""

    effect: Effect

    async def perform(self, turn: Turn, actor: Actor) -> None:
        actor = actor.again(optional=True)
        if self.effect.refuse(turn, actor) is None:
            await self.effect.perform(turn, actor)


def maybe(effect: Effect) -> May:
    """An Effect that is offered whole, to take or leave."""
    return May(OneOf({"yes": effect}))


@dataclass(frozen=True)
class Wake(Effect):
    """Every Tired Worker becomes Active."""

    async def perform(self, turn: Turn, actor: Actor) -> None:
        wake(turn, actor.source)
