"""The Adventure Action and its odds."""

from dataclasses import dataclass
from fractions import Fraction
from math import comb
from typing import Final

from typing_extensions import override

from anachrony_tui.engine.decision import Refusal, Secret, named
from anachrony_tui.engine.deck import Deck
from anachrony_tui.model.goods import WATER, Goods
from anachrony_tui.modules.pioneers.rules.cards import CARDS
from anachrony_tui.modules.pioneers.rules.events import RolledAdventure, SetOut
from anachrony_tui.modules.pioneers.rules.suits import (
    ModulePrompt,
    Pioneers,
    config,
    power_of,
    upgrade_state,
)
from anachrony_tui.rules.core import (
    Actor,
    Effect,
    RuleContext,
    nobody,
)
from anachrony_tui.rules.effects import NOTHING_ON_OFFER
from anachrony_tui.rules.paying import pay, refuse_cost

ADVENTURE: Final = "adventure"
DECK_POWERS: Final = (5, 10)
FEES: Final[tuple[Goods, ...]] = (((WATER, 1),), ((WATER, 2),))
NO_SLOT_LEFT: Final = -3


def next_slot(ctx: RuleContext) -> int:
    slots = config(ctx).power_slots[len(ctx.state.part(Pioneers).markers) :]
    return slots[0] if slots else NO_SLOT_LEFT


def take_slot(ctx: RuleContext) -> None:
    part = ctx.state.part(Pioneers)
    ctx.state.put(part._replace(markers=(*part.markers, ctx.seat)))


def card_chance(ctx: RuleContext, power: int, needed: int) -> Fraction:
    die = config(ctx).die
    return Fraction(sum(power + face >= needed for face in die), len(die))


def deck_chance(ctx: RuleContext, index: int) -> Fraction:
    """Of success with the easiest card drawn, from what is known to be left in the deck."""
    deck, draws = deck_at(ctx, index), 1 + len(upgrade_state(ctx).sensors)
    power = power_of(ctx) + next_slot(ctx)
    sure = [deck.top] if deck.top else []
    unknown = min(draws - len(sure), len(deck.pool))
    sure += deck.under[: draws - len(sure) - unknown]
    floor = max((card_chance(ctx, power, CARDS[id_].power) for id_ in sure), default=Fraction(0))
    if not unknown:
        return floor
    pool = sorted(CARDS[id_].power for id_ in deck.pool)
    # The card at each place is the easiest drawn if the others all come from those after it.
    ways = (
        comb(len(pool) - place, unknown - 1) * max(floor, card_chance(ctx, power, needed))
        for place, needed in enumerate(pool, 1)
    )
    return sum(ways, Fraction(0)) / comb(len(pool), unknown)


def put_deck(ctx: RuleContext, index: int, deck: Deck) -> None:
    part = ctx.state.part(Pioneers)
    ctx.state.put(part._replace(decks=(*part.decks[:index], deck, *part.decks[index + 1 :])))


def deck_at(ctx: RuleContext, index: int) -> Deck:
    return ctx.state.part(Pioneers).decks[index]


async def _choose_card(ctx: RuleContext, index: int, power: int) -> str:
    """Only the card that is kept is shown; the others go under the deck unseen."""
    count = 1 + len(upgrade_state(ctx).sensors)
    deck, hand = deck_at(ctx, index).dealt_to(ctx.driver.chance, count, ctx.seat)
    put_deck(ctx, index, deck)
    kept = await ctx.ask(ModulePrompt.CARD, named(hand), about=power, secret=Secret.OPTIONS)
    for other in hand:
        deck = deck if other == kept else deck.over(other)
    put_deck(ctx, index, deck.showing(kept))
    return kept


@dataclass(frozen=True)
class Adventure(Effect):
    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        checks = (self._refuse(ctx, index, actor.committed) for index in range(len(FEES)))
        return ctx.nearest(checks, NOTHING_ON_OFFER)

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        index = await ctx.offer(
            ModulePrompt.DECK,
            {str(power): index for index, power in enumerate(DECK_POWERS)},
            lambda index: self._refuse(ctx, index, ()),
            optional=actor.optional,
        )
        if index is None:
            return
        power = power_of(ctx) + next_slot(ctx)
        take_slot(ctx)
        ctx.emit(SetOut(DECK_POWERS[index], power))
        await pay(ctx, FEES[index], ADVENTURE)
        id_ = await _choose_card(ctx, index, power)
        roll = ctx.roll(ADVENTURE, config(ctx).die)
        card = CARDS[id_]
        ctx.emit(RolledAdventure(id_, power, roll, card.power))
        if power + roll < card.power:
            put_deck(ctx, index, deck_at(ctx, index).over(id_))
            await card.failure.perform(ctx, nobody(id_))
            return
        ctx.own(cards=(*ctx.player.cards, id_))
        if card.success.once:
            await card.success.once.perform(ctx, nobody(id_))

    def _refuse(self, ctx: RuleContext, index: int, committed: Goods) -> Refusal | None:
        if not deck_at(ctx, index).size:
            return NOTHING_ON_OFFER
        return refuse_cost(ctx, FEES[index], committed)


def clear_slots(table: RuleContext) -> None:
    table.state.put(table.state.part(Pioneers)._replace(markers=()))
