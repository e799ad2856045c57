"""A deck that holds no order nobody has seen."""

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

    def over(self, card: str) -> "Deck":
        """This deck with a card put underneath."""
        if not self.size:
            return Deck(self.name, (), card)
        return Deck(self.name, self.pool, self.top, (*self.under, card))
