"""The cards on offer, in order from the deck outward. Nothing here asks a question."""

from typing import Final

from anachrony_tui.engine.deck import Deck
from anachrony_tui.model.state import State
from anachrony_tui.modules.quantum_loops.rules.events import OfferedCard
from anachrony_tui.modules.quantum_loops.rules.state import DECK, QuantumLoops
from anachrony_tui.rules.core import RuleContext

OFFER_SIZE: Final = 3
FIRST_DECK: Final = "first-quantum-card"


def on_offer(state: State) -> tuple[str, ...]:
    return state.part(QuantumLoops).offer


def put_offer(state: State, cards: tuple[str, ...]) -> None:
    state.put(state.part(QuantumLoops)._replace(offer=cards))


def deal(table: RuleContext) -> None:
    """The first offer comes from some of the cards, and the rest of those join the others."""
    state = table.state
    refill(table, FIRST_DECK)
    rest = (*state.decks[FIRST_DECK].pool, *state.decks[DECK].pool)
    state.decks = {**state.decks, FIRST_DECK: Deck(FIRST_DECK, ()), DECK: Deck(DECK, rest)}


def refill(table: RuleContext, deck: str = DECK) -> None:
    """New cards join next to the deck."""
    state = table.state
    while len(on_offer(state)) < OFFER_SIZE and state.decks[deck].size:
        card = table.draw(deck)
        put_offer(state, (card, *on_offer(state)))
        table.announce(OfferedCard(card))


def withdraw(state: State, card: str) -> None:
    put_offer(state, tuple(each for each in on_offer(state) if each != card))


def give_back(state: State, card: str) -> None:
    """A returned card goes to the far end."""
    put_offer(state, (*on_offer(state), card))


def drop_farthest(state: State) -> str | None:
    """The card farthest from the deck leaves the game. The result is that card, if there is one."""
    cards = on_offer(state)
    put_offer(state, cards[:-1])
    return cards[-1] if cards else None
