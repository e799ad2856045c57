"""A deck that holds no order nobody has seen."""

from collections.abc import Collection
from typing import NamedTuple

from anachrony_tui.engine.chance import Chance


class Deck(NamedTuple):
    """Its face-up top, an unordered pool, and what was put underneath."""

    name: str
    pool: tuple[str, ...]
    top: str | None = None
    under: tuple[str, ...] = ()

    @property
    def size(self) -> int:
        return len(self.pool) + len(self.under) + (self.top is not None)

    def revealed(self, chance: Chance) -> "Deck":
        """This deck with a card face up, if it has any."""
        if self.top is not None:
            return self
        if self.pool:
            card = chance.draw(self.name, self.pool)
            index = self.pool.index(card)
            return Deck(self.name, self.pool[:index] + self.pool[index + 1 :], card, self.under)
        if self.under:
            return Deck(self.name, (), self.under[0], self.under[1:])
        return self

    def without_top(self) -> "Deck":
        return Deck(self.name, self.pool, None, self.under)

    def without(self, card: str) -> "Deck":
        """This deck without a card that has been seen, on top or underneath."""
        if card == self.top:
            return self.without_top()
        return self._replace(under=tuple(other for other in self.under if other != card))

    def seen_from_below(self, chance: Chance, count: int) -> "Deck":
        """This deck with its bottom cards known: they are the last of `under`."""
        pool, under = self.pool, self.under
        while pool and len(under) < count:
            card = chance.draw(self.name, pool, bottom=True)
            pool, under = tuple(other for other in pool if other != card), (card, *under)
        return Deck(self.name, pool, self.top, under)

    def forgetting(self, cards: Collection[str]) -> "Deck":
        """This deck as it is to someone who never saw these cards underneath."""
        hidden = [card for card in self.under if card in cards]
        under = tuple(card for card in self.under if card not in cards)
        return Deck(self.name, tuple(sorted((*self.pool, *hidden))), self.top, under)

    def over(self, card: str) -> "Deck":
        """This deck with a card put underneath."""
        if not self.size:
            return Deck(self.name, (), card)
        return Deck(self.name, self.pool, self.top, (*self.under, card))
