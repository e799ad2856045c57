"""Puts numbered blanks in the place of the cards that a seat cannot know, and deals them anew."""

from collections.abc import Mapping
from typing import Final, TypeAlias

from anachrony_tui.engine.chance import deck_of, rank
from anachrony_tui.engine.deck import Deck
from anachrony_tui.engine.nested import mapped

HIDDEN: Final = "?"

Piles: TypeAlias = Mapping[str, tuple[str, ...]]
"""Each set of cards that the seat cannot tell apart, sorted. A deck's own has the deck's name."""


def _blank(pile: str, number: int) -> str:
    return f"{HIDDEN}{pile}#{number}"


def is_hidden(card: str) -> bool:
    return card.startswith(HIDDEN)


class Mask:
    """It learns what is hidden from the present position, and is then `closed`.

    After that it hides those same cards in what led up to the position. `seat` is None for
    somebody who knows only what everyone does.
    """

    def __init__(self, seat: int | None) -> None:
        self.seat = seat
        self.closed = False
        self._blanks: dict[str, dict[str, str]] = {}

    @property
    def piles(self) -> Piles:
        return {pile: tuple(sorted(cards)) for pile, cards in self._blanks.items()}

    def hide(self, pile: str, card: str) -> str:
        """A blank for a card that, for all the seat knows, might be any of its pile."""
        if not self.closed:
            blanks = self._blanks.setdefault(pile, {})
            blanks.setdefault(card, _blank(pile, len(blanks)))
        return self._blanks.get(pile, {}).get(card, card)

    def deck(self, deck: Deck) -> Deck:
        """With a blank for each hidden card, those of the pool too, so that none is missed."""
        for card, seats in deck.secrets:
            if self.seat not in seats:
                self.hide(deck.name, card)
        blanks = self._blanks.get(deck.name)
        if blanks is None:
            return deck
        pool = tuple(sorted(self.hide(deck.name, card) for card in deck.pool))
        masked = mapped(deck, str, lambda card: blanks.get(card, card))
        return masked._replace(name=deck.name, pool=pool)

    def outcome(self, name: str, result: str) -> str:
        return self._blanks.get(deck_of(name), {}).get(result, result)

    def answer(self, key: str) -> str:
        """The blank of the card that a secret answer names."""
        return next((cards[key] for cards in self._blanks.values() if key in cards), HIDDEN)


def as_known(deck: Deck, piles: Piles) -> Deck:
    """A masked deck as its seat thinks of it: whatever is hidden might be in the pool."""
    if deck.name not in piles:
        return deck
    return Deck(
        deck.name,
        piles[deck.name],
        None if is_hidden(deck.top or "") else deck.top,
        tuple(card for card in deck.under if not is_hidden(card)),
        tuple(each for each in deck.secrets if not is_hidden(each.card)),
    )


def deal(piles: Piles, seed: int, attempt: int) -> dict[str, str]:
    """A card for each blank."""
    return {
        _blank(pile, number): card
        for pile, cards in piles.items()
        for number, card in enumerate(sorted(cards, key=lambda c: rank(seed, f"{attempt}:{c}")))
    }
