"""The keys that Quantum Loops adds to a described position."""

from typing import Final

from anachrony_tui.engine.deck import Deck
from anachrony_tui.game.positions.keys import (
    Keys,
    ModuleKeys,
    PositionError,
    refuse_twice,
    refuse_unknown,
    without,
)
from anachrony_tui.model.spots import Kind
from anachrony_tui.modules.quantum_loops.rules.cards import CARDS, ESPIONAGE
from anachrony_tui.modules.quantum_loops.rules.offer import FIRST_DECK
from anachrony_tui.modules.quantum_loops.rules.state import DECK, QUANTUM, QuantumLoops
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.phases.opening import ENDGAME_DECK


class SeatKeys(Keys):
    """What a player's cards have brought. The card itself is one of the seat's `cards`."""

    own_conditions: list[str] = []
    spied: str = ""  # the Superproject on Interdimensional Espionage

    def lay_out(self, ctx: RuleContext) -> None:
        state, player = ctx.state, ctx.player
        tiles = sum(warp.tile == QUANTUM for warp in player.warps)
        if tiles != sum(card in CARDS for card in player.cards):
            raise PositionError("a Quantum Warp on the Timeline goes with one Quantum Loop card")
        refuse_unknown("Endgame Condition", self.own_conditions, ctx.rules.endgame)
        part = state.part(QuantumLoops)
        own = [*part.conditions]
        own[ctx.seat] = tuple(self.own_conditions)
        state.put(part._replace(conditions=tuple(own), spied=self.spied or part.spied))
        if self.spied:
            refuse_unknown("Superproject", [self.spied], ctx.rules.of_kind(Kind.SUPERPROJECT))
            built = (tile.id for each in state.players for tile in each.tiles)
            refuse_twice([self.spied, *{*built, *(era.superproject for era in state.timeline)}])
            if ESPIONAGE not in player.cards:
                raise PositionError(f"a spied Superproject needs the card {ESPIONAGE!r}")
            state.decks = {name: without(deck, [self.spied]) for name, deck in state.decks.items()}


class TableKeys(Keys):
    """The cards on offer. All that are neither there nor held are in the deck."""

    quantum_offer: list[str] | None = None  # from the deck outward

    def lay_out(self, ctx: RuleContext) -> None:
        state, part = ctx.state, ctx.state.part(QuantumLoops)
        held = [card for player in state.players for card in player.cards]
        dealt = [card for card in part.offer if card not in held]
        offer = dealt if self.quantum_offer is None else self.quantum_offer
        refuse_unknown("Quantum Loop card", offer, CARDS)
        refuse_twice([*offer, *(card for card in held if card in CARDS)])
        state.put(part._replace(offer=tuple(offer)))
        rest = tuple(card for card in CARDS if card not in (*offer, *held))
        drawn = [*state.endgame, *(id_ for own in part.conditions for id_ in own)]
        refuse_twice(drawn)
        state.decks = {
            **state.decks,
            FIRST_DECK: Deck(FIRST_DECK, ()),
            DECK: Deck(DECK, rest),
            ENDGAME_DECK: without(state.decks[ENDGAME_DECK], drawn),
        }


KEYS: Final = ModuleKeys(SeatKeys, TableKeys)
