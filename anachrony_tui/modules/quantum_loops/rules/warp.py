"""The Quantum Warp: taking a card for it, Multiverse Hub's second card, and repaying it."""

from typing import Final

from typing_extensions import override

from anachrony_tui.engine.decision import Refusal, named
from anachrony_tui.model.goods import Goods
from anachrony_tui.model.state import Player, Warp
from anachrony_tui.modules.quantum_loops.rules.cards import CARDS, ESPIONAGE
from anachrony_tui.modules.quantum_loops.rules.espionage import put_back
from anachrony_tui.modules.quantum_loops.rules.events import (
    ReturnedCard,
    TookCard,
    TookNoCard,
    UsedSecondCard,
)
from anachrony_tui.modules.quantum_loops.rules.offer import give_back, on_offer, withdraw
from anachrony_tui.modules.quantum_loops.rules.state import QUANTUM, ModulePrompt
from anachrony_tui.rules.core import Loan, Power, RuleContext, nobody
from anachrony_tui.rules.time_travel import lift

UNPAID_VP: Final = -4
NOT_BY_HUB: Final = "not-by-hub"


class SecondCard(Power):
    """Its owner's Quantum Warp resolves a second card, which stays on offer."""


def held_card(player: Player) -> str | None:
    return next((card for card in player.cards if card in CARDS), None)


def refuse_card(ctx: RuleContext, card: str) -> Refusal | None:
    return CARDS[card].effect.refuse(ctx, nobody(card))


class QuantumWarp(Loan):
    unpaid_vp = UNPAID_VP
    is_warp_tile = True

    @override
    def price(self, ctx: RuleContext) -> Goods:
        card = held_card(ctx.player)
        return ((CARDS[card].price, 1),) if card else ()

    @override
    async def on_warp(self, ctx: RuleContext) -> None:
        # Asked first, since a Hub that the first card builds comes too late.
        has_hub = any(isinstance(power, SecondCard) for power in ctx.abilities.powers)
        card = await ctx.offer(
            ModulePrompt.CARD, named(on_offer(ctx.state)), lambda card: refuse_card(ctx, card)
        )
        if card is None:
            lift(ctx, Warp(ctx.state.era, QUANTUM))
            ctx.emit(TookNoCard())
            return
        withdraw(ctx.state, card)
        ctx.own(cards=(*ctx.player.cards, card))
        ctx.emit(TookCard(card))
        await CARDS[card].effect.perform(ctx, nobody(card))
        if has_hub:
            await _resolve_second_card(ctx)

    @override
    def on_repaid(self, ctx: RuleContext) -> None:
        if card := held_card(ctx.player):
            if card == ESPIONAGE:
                put_back(ctx)
            ctx.own(cards=tuple(each for each in ctx.player.cards if each != card))
            give_back(ctx.state, card)
            ctx.emit(ReturnedCard(card))


async def _resolve_second_card(ctx: RuleContext) -> None:
    card = await ctx.offer(
        ModulePrompt.SECOND_CARD,
        named(on_offer(ctx.state)),
        lambda card: Refusal(NOT_BY_HUB) if card == ESPIONAGE else refuse_card(ctx, card),
    )
    if card is not None:
        ctx.emit(UsedSecondCard(card))
        await CARDS[card].effect.perform(ctx, nobody(card))
