"""A deck that holds no order nobody has seen."""

from collections.abc import Iterable
from typing import NamedTuple

from anachrony_tui.engine.chance import Chance


class Glimpse(NamedTuple):
    """A card that has left the pool, and the only seats that know it."""

    card: str
    seats: tuple[int, ...]


class Deck(NamedTuple):
    """Its top card, an unordered pool, and what lies underneath in a known order."""

    name: str
    pool: tuple[str, ...]
    top: str | None = None
    under: tuple[str, ...] = ()
    secrets: tuple[Glimpse, ...] = ()  # wherever those cards are now

    @property
    def size(self) -> int:
        return len(self.pool) + len(self.under) + (self.top is not None)

    def revealed(self, chance: Chance) -> "Deck":
        """This deck with a card face up, if it has any."""
        if self.top is not None:
            return self
        deck = self._with_top(chance)
        if deck.secrets and (shown := deck.showing(deck.top or "")) != deck:
            chance.reveal(f"{self.name}-seen#{self.size}", "seen")
            return shown
        return deck

    def without_top(self) -> "Deck":
        return Deck(self.name, self.pool, None, self.under, self.secrets)

    def without(self, card: str) -> "Deck":
        """This deck without a card that everyone has now seen, on top or underneath."""
        if card == self.top:
            return self.without_top()
        under = tuple(other for other in self.under if other != card)
        return self.showing(card)._replace(under=under)

    def over(self, card: str) -> "Deck":
        """This deck with a card put underneath."""
        if not self.size:
            return self._replace(top=card)
        return self._replace(under=(*self.under, card))

    def showing(self, card: str) -> "Deck":
        """This deck once everyone knows a card."""
        return self._replace(secrets=tuple(each for each in self.secrets if each.card != card))

    def seen_from_below(self, chance: Chance, count: int, seat: int) -> "Deck":
        """This deck after one seat has looked at its bottom cards: the last of `under`."""
        pool, under = self.pool, self.under
        while pool and len(under) < count:
            card = chance.draw(self.name, pool, bottom=True)
            pool, under = tuple(other for other in pool if other != card), (card, *under)
        secrets = self._secrets_after(chance, reversed(under[-count:]), seat)
        return Deck(self.name, pool, self.top, under, secrets)

    def dealt_to(self, chance: Chance, count: int, seat: int) -> tuple["Deck", tuple[str, ...]]:
        """What is left once a seat has drawn in secret, and the cards that it drew."""
        deck, hand = self, []
        for _ in range(min(count, self.size)):
            deck = deck if deck.top else deck._with_top(chance)
            hand.append(deck.top or "")
            deck = deck.without_top()
        return deck._replace(secrets=self._secrets_after(chance, hand, seat)), tuple(hand)

    def _with_top(self, chance: Chance) -> "Deck":
        if self.pool:
            card = chance.draw(self.name, self.pool)
            index = self.pool.index(card)
            pool = self.pool[:index] + self.pool[index + 1 :]
            return Deck(self.name, pool, card, self.under, self.secrets)
        if self.under:
            return Deck(self.name, (), self.under[0], self.under[1:], self.secrets)
        return self

    def _secrets_after(self, chance: Chance, seen: Iterable[str], seat: int) -> tuple[Glimpse, ...]:
        known_to = dict(self.secrets)
        for card in seen:
            if card in self.pool:
                known_to[card] = (seat,)
            elif seat not in known_to.get(card, (seat,)):
                # No draw marks this, since another seat's look has already fixed the card.
                chance.reveal(f"{self.name}-seen#{self.size}", "seen")
                known_to[card] += (seat,)
        return tuple(Glimpse(*each) for each in known_to.items())
