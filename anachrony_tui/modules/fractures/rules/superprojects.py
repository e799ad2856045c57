"""The 5 Superprojects."""

from dataclasses import dataclass
from typing import Final

from typing_extensions import override

from anachrony_tui.content.rows import Row, doing, get, passive
from anachrony_tui.content.triggers import OnTrigger
from anachrony_tui.engine.decision import Refusal, Secret, named
from anachrony_tui.model import goods as g
from anachrony_tui.model.state import Placement
from anachrony_tui.modules.fractures.rules.blink import Blink, Suit, suits, swap
from anachrony_tui.modules.fractures.rules.events import Reentered
from anachrony_tui.modules.fractures.rules.glitches import Stabilizer
from anachrony_tui.modules.fractures.rules.state import ModulePrompt, ModuleRefusal
from anachrony_tui.modules.fractures.rules.valley import (
    NO_PRICE,
    acquire,
    costs_of,
    put_technology_deck,
    technology_deck,
)
from anachrony_tui.rules.actions.main_board import NOT_ACTIVE, action_at, refuse_every_worker
from anachrony_tui.rules.core import Actor, Effect, RuleContext
from anachrony_tui.rules.paying import pay, refuse_all, refuse_cost
from anachrony_tui.rules.vocabulary import Prompt, RefusalKind, Trigger


@dataclass(frozen=True)
class Excavate(Effect):
    """Look at the bottom Technologies, and gain some for their extra cost alone."""

    look: int
    keep: int

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        deck = technology_deck(ctx).seen_from_below(ctx.driver.chance, self.look, ctx.seat)
        put_technology_deck(ctx, deck)
        cards = (*filter(None, [deck.top]), *deck.under)[-self.look :]
        for _ in range(self.keep):
            id_ = await ctx.offer(
                ModulePrompt.TECHNOLOGY,
                named(tuple(card for card in cards if card not in ctx.player.cards)),
                lambda id_: refuse_all(ctx, costs_of(ctx, id_, NO_PRICE)),
                about=NO_PRICE,
                secret=Secret.OPTIONS,
            )
            if id_ is None:
                return
            put_technology_deck(ctx, technology_deck(ctx).showing(id_))
            await acquire(ctx, id_, NO_PRICE)


@dataclass(frozen=True)
class Reenter(Effect):
    """A Worker gets into an empty Exosuit and does that Action, without its fee or bonus."""

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        checks = (_refuse_suit(ctx, suit, actor.committed) for suit in _empty(ctx).values())
        actions = (action_at(ctx, space).id for space in _empty(ctx))
        return ctx.nearest(checks, Refusal(ModuleRefusal.NO_EMPTY_EXOSUIT), actions)

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        suit = await ctx.ask(
            ModulePrompt.REENTER, _empty(ctx), lambda suit: _refuse_suit(ctx, suit, ())
        )
        action = action_at(ctx, suit.space)
        crew = await ctx.ask(
            Prompt.WORKER,
            ctx.abilities.actors,
            lambda crew: _refuse_crew(ctx, crew, (suit, ())),
            about=action,
            always=True,
        )
        worker = crew.worker or ""
        swap(ctx, suit, Placement(ctx.seat, worker, action.fate(crew), moved=True))
        ctx.emit(Reentered(action.id, worker, suit.space), changes=((worker, -1),))
        await pay(ctx, ctx.abilities.boarding.get(worker, ()), actor.source)
        await action.effect.perform(ctx, Actor(worker, crew.training, action.id, suit.space))


def _empty(ctx: RuleContext) -> dict[str, Suit]:
    return {suit.space: suit for suit in suits(ctx) if not suit.placement.worker}


def _refuse_suit(ctx: RuleContext, suit: Suit, committed: g.Goods) -> Refusal | None:
    if action_at(ctx, suit.space).gate:
        return Refusal(RefusalKind.EVACUATED)
    return refuse_every_worker(ctx, ctx.abilities.actors, _refuse_crew, (suit, committed))


def _refuse_crew(ctx: RuleContext, crew: Actor, context: tuple[Suit, g.Goods]) -> Refusal | None:
    (suit, committed), worker = context, crew.worker or ""
    if not ctx.stock[worker]:
        return NOT_ACTIVE
    owed = g.plus(committed, (*ctx.abilities.boarding.get(worker, ()), (worker, 1)))
    effect = action_at(ctx, suit.space).effect
    return refuse_cost(ctx, owed) or effect.refuse(ctx, crew.promising(owed))


SUPERPROJECTS: Final[dict[str, Row]] = {
    "amethynia-technology-center": Row(once=Excavate(look=5, keep=2)),
    "blink-stabilizer": passive(Stabilizer(2)),
    "far-future-plantations": passive(OnTrigger(Trigger.TRAVEL_STEP, get("1 flux"))),
    "fracture-duplicator": Row(Blink(safe=True), free=True),
    "fracture-inverter": Row(doing(Reenter(), pay="2W"), free=True),
}
