"""The Worker spaces and Free Actions of a player's own board, tiles and Leader."""

from dataclasses import dataclass
from typing import Final

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.model.goods import WORKER, Good
from anachrony_tui.model.spots import Kind
from anachrony_tui.model.state import Fate, Placement
from anachrony_tui.rules.actions.main_board import NO_WORKER, NOT_ACTIVE, refuse_every_worker
from anachrony_tui.rules.actor import Actor, nobody
from anachrony_tui.rules.hooks import Action, Effect
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.vocabulary import Did, Prompt, Why

_USED: Final = Refusal(Why.USED)


@dataclass(eq=False)
class Ability(Action):
    """A space that works once an Era."""

    id: str
    kind: Kind
    effect: Effect
    workers: tuple[Good, ...] = ()  # none named: any Worker
    motivated: Good | None = None  # the type that stays Motivated; WORKER for all
    dies: bool = False
    free: bool = False
    side_board: bool = False  # it is on a board of its own, not the Player board

    def refuse(self, turn: Turn) -> Refusal | None:
        if self.id in turn.kit.covered:
            return Refusal(Why.COVERED)
        if self.id in turn.player.frozen:
            return Refusal(Why.FROZEN)
        if self.id in turn.player.spaces:
            return _USED
        if self.free:
            return self.effect.refuse(turn, nobody(self.id))
        if self.effect.impersonal and not self.workers:
            awake = any(map(turn.stock.get, turn.kit.actors))
            return self.effect.refuse(turn, nobody(self.id)) if awake else NO_WORKER
        return refuse_every_worker(turn, turn.kit.actors, _refuse_worker, self)

    async def take(self, turn: Turn) -> None:
        if self.free:
            turn.player.spaces[self.id] = Placement(turn.seat, None)
            turn.tell(Did.USE, self.id)
            await self.effect.perform(turn, nobody(self.id))
            return
        actor = await turn.ask(
            Prompt.WORKER,
            turn.kit.actors,
            lambda actor: _refuse_worker(turn, actor, self),
            about=self,
            always=True,
        )
        worker = actor.worker or ""
        turn.tell(Did.USE, self.id, worker, changes=((worker, -1),))
        await self.work(turn, Actor(worker, actor.training, space=self.id))

    def refuse_work(self, turn: Turn, actor: Actor) -> Refusal | None:
        """Whether a Worker can do this, wherever it stands."""
        return actor.refuse_entry(self.workers) or self.effect.refuse(turn, actor)

    async def work(self, turn: Turn, actor: Actor) -> None:
        """Have the Worker on `actor.space` do this, and come back by this space's rule."""
        turn.player.spaces[actor.space] = Placement(turn.seat, actor.worker, self.fate(turn, actor))
        await self.effect.perform(turn, actor.again(source=self.id))

    def fate(self, turn: Turn, actor: Actor) -> Fate:
        if self.dies:
            return Fate.DIES
        motivated = self.motivated == WORKER or self.motivated in actor.training.bonuses
        fate = Fate.MOTIVATED if motivated else Fate.TIRED
        for power in turn.kit.powers:
            fate = power.fate(self.kind, actor, fate)
        return fate


def _refuse_worker(turn: Turn, actor: Actor, ability: Ability) -> Refusal | None:
    worker = actor.worker or ""
    if not turn.stock[worker]:
        return NOT_ACTIVE
    if ability.effect.impersonal:
        return ability.refuse_work(turn, actor)
    return ability.refuse_work(turn, Actor(worker, actor.training, ability.id, "", ((worker, 1),)))
