"""The 5 Superprojects."""

from dataclasses import dataclass
from typing import Final

from anachrony_tui.content.rows import Row, doing, get, passive
from anachrony_tui.content.triggers import OnDeed
from anachrony_tui.engine.decision import Refusal, Secret, named
from anachrony_tui.model import goods as g
from anachrony_tui.model.state import Placement
from anachrony_tui.modules.fractures.blink import Blink, Suit, suits, swap
from anachrony_tui.modules.fractures.glitches import Stabilizer
from anachrony_tui.modules.fractures.state import Ask, Cannot, Happened
from anachrony_tui.modules.fractures.valley import (
    NO_PRICE,
    acquire,
    costs_of,
    put_technology_deck,
    technology_deck,
)
from anachrony_tui.rules.actions.main_board import NOT_ACTIVE, action_at, refuse_every_worker
from anachrony_tui.rules.actor import Actor
from anachrony_tui.rules.hooks import Deed, Effect
from anachrony_tui.rules.paying import pay, refuse_all, refuse_cost
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.vocabulary import Prompt, Why


@dataclass(frozen=True)
class Excavate(Effect):
    """Look at the bottom Technologies, and gain some for their extra cost alone."""

    look: int
    keep: int

    async def perform(self, turn: Turn, actor: Actor) -> None:
        deck = technology_deck(turn).seen_from_below(turn.driver.chance, self.look, turn.seat)
        put_technology_deck(turn, deck)
        cards = (*filter(None, [deck.top]), *deck.under)[-self.look :]
        for _ in range(self.keep):
            id_ = await turn.offer(
                Ask.TECHNOLOGY,
                named(tuple(card for card in cards if card not in turn.player.cards)),
                lambda id_: refuse_all(turn, costs_of(turn, id_, NO_PRICE)),
                about=NO_PRICE,
                secret=Secret.OPTIONS,
            )
            if id_ is None:
                return
            put_technology_deck(turn, technology_deck(turn).showing(id_))
            await acquire(turn, id_, NO_PRICE)


@dataclass(frozen=True)
class Reenter(Effect):
    """A Worker gets into an empty Exosuit and does that Action, without its fee or bonus."""

    def refuse(self, turn: Turn, actor: Actor) -> Refusal | None:
        checks = (_refuse_suit(turn, suit, actor.committed) for suit in _empty(turn).values())
        return turn.nearest(checks, Refusal(Cannot.NO_EMPTY_EXOSUIT))

    async def perform(self, turn: Turn, actor: Actor) -> None:
        suit = await turn.ask(Ask.REENTER, _empty(turn), lambda suit: _refuse_suit(turn, suit, ()))
        action = action_at(turn, suit.space)
        crew = await turn.ask(
            Prompt.WORKER,
            turn.kit.actors,
            lambda crew: _refuse_crew(turn, crew, (suit, ())),
            about=action,
            always=True,
        )
        worker = crew.worker or ""
        swap(turn, suit, Placement(turn.seat, worker, action.fate(crew), moved=True))
        turn.tell(Happened.REENTER, action.id, worker, suit.space, changes=((worker, -1),))
        await pay(turn, turn.kit.boarding.get(worker, ()), actor.source)
        await action.effect.perform(turn, Actor(worker, crew.training, action.id, suit.space))


def _empty(turn: Turn) -> dict[str, Suit]:
    return {suit.space: suit for suit in suits(turn) if not suit.placement.worker}


def _refuse_suit(turn: Turn, suit: Suit, committed: g.Goods) -> Refusal | None:
    if action_at(turn, suit.space).gate:
        return Refusal(Why.EVACUATED)
    return refuse_every_worker(turn, turn.kit.actors, _refuse_crew, (suit, committed))


def _refuse_crew(turn: Turn, crew: Actor, context: tuple[Suit, g.Goods]) -> Refusal | None:
    (suit, committed), worker = context, crew.worker or ""
    if not turn.stock[worker]:
        return NOT_ACTIVE
    owed = g.plus(committed, (*turn.kit.boarding.get(worker, ()), (worker, 1)))
    effect = action_at(turn, suit.space).effect
    return refuse_cost(turn, owed) or effect.refuse(turn, crew.promising(owed))


SUPERPROJECTS: Final[dict[str, Row]] = {
    "amethynia-technology-center": Row(once=Excavate(look=5, keep=2)),
    "blink-stabilizer": passive(Stabilizer(2)),
    "far-future-plantations": passive(OnDeed(Deed.TRAVEL_STEP, get("1 flux"))),
    "fracture-duplicator": Row(Blink(safe=True), free=True),
    "fracture-inverter": Row(doing(Reenter(), pay="2W"), free=True),
}
