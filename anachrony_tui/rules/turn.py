"""One player's view of a running step: all that a rule may touch."""

from __future__ import annotations

from collections.abc import Awaitable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Final, TypeVar

from anachrony_tui.engine.chance import Chance
from anachrony_tui.engine.decision import Refusal, Secret
from anachrony_tui.engine.driver import Check, Driver
from anachrony_tui.engine.events import Event
from anachrony_tui.rules.hooks import Deed, Modifier, Stat
from anachrony_tui.rules.vocabulary import Did

if TYPE_CHECKING:
    from anachrony_tui.model.goods import Goods
    from anachrony_tui.model.state import State
    from anachrony_tui.rules.actor import Actor
    from anachrony_tui.rules.ruleset import Ruleset

T = TypeVar("T")
_new_tuple: Final = tuple.__new__  # twice as fast as calling a NamedTuple
_NO_OUTCOMES: Final[Mapping[str, str]] = {}


class Turn:
    __slots__ = ("driver", "kit", "player", "rules", "seat", "state", "stock")

    def __init__(self, rules: Ruleset, state: State, driver: Driver, seat: int) -> None:
        self.rules = rules
        self.state = state
        self.driver = driver
        self.seat = seat
        self.player = state.players[seat]
        self.stock = self.player.stock
        self.kit = rules.kit(self.player)
        driver.touched.add(seat)

    @classmethod
    def looking(cls, rules: Ruleset, state: State, seat: int) -> Turn:
        """A Turn outside any game, for asking the rules about a position."""
        driver = Driver(Chance(0, _NO_OUTCOMES))
        driver.chance.blind = driver.explaining = True
        return cls(rules, state, driver, seat)

    def of(self, seat: int) -> Turn:
        return Turn(self.rules, self.state, self.driver, seat)

    def everyone(self) -> list[Turn]:
        return [self.of(seat) for seat in self.state.turn_order()]

    def refit(self) -> None:
        """Call after changing the player's tiles or Leader."""
        self.kit = self.rules.kit(self.player)

    def stat(self, stat: Stat, actor: Actor | None = None) -> int:
        value = self.kit.stats[stat]
        for power in actor.powers if actor else ():
            if isinstance(power, Modifier) and power.of is stat:
                value += power.amount
        for power in self.kit.adjust:
            value = power.adjust(self, stat, value)
        return value

    async def did(self, deed: Deed, about: str = "") -> None:
        for power in self.kit.listening:
            await power.after(self, deed, about)

    def ask(
        self,
        prompt: str,
        choices: Mapping[str, T],
        check: Check[T] | None = None,
        *,
        about: object = None,
        always: bool = False,
        secret: Secret = Secret.NOTHING,
    ) -> Awaitable[T]:
        """Ask for one of the choices that pass the check. One answer alone is not asked for."""
        return self.driver.ask(self.seat, prompt, choices, check, about, False, always, secret)

    def offer(
        self,
        prompt: str,
        choices: Mapping[str, T],
        check: Check[T] | None = None,
        *,
        about: object = None,
        optional: bool = True,
        secret: Secret = Secret.NOTHING,
    ) -> Awaitable[T | None]:
        """Like `ask`, but the player may decline."""
        return self.driver.ask(self.seat, prompt, choices, check, about, optional, False, secret)

    def nearest(self, checks: Iterable[Refusal | None], empty: Refusal) -> Refusal | None:
        """None if any check passes; otherwise the refusal that came closest."""
        best = None
        for refusal in checks:
            if refusal is None:
                return None
            if best is None or (self.driver.explaining and refusal.distance < best.distance):
                best = refusal
        return best or empty

    def roll(self, die: str, faces: Sequence[T]) -> T:
        count = self.state.rolls.get(die, 0) + 1
        face = self.driver.chance.roll(f"{die}#{count}", faces)
        self.state.rolls = {**self.state.rolls, die: count}
        return face

    def draw(self, name: str) -> str:
        """Take the top card of a face-down deck."""
        deck = self.state.decks[name].revealed(self.driver.chance)
        if deck.top is None:
            raise LookupError(f"the {name} deck is empty")
        self.state.decks = {**self.state.decks, name: deck.without_top()}
        return deck.top

    def draw_secretly(self, name: str, count: int) -> tuple[str, ...]:
        """Take cards from a face-down deck without showing them."""
        deck, hand = self.state.decks[name].dealt_to(self.driver.chance, count, self.seat)
        self.state.decks = {**self.state.decks, name: deck}
        return hand

    def tell(self, kind: str, *about: str | int, changes: Goods = (), cause: str = "") -> None:
        """Report an event and apply its changes. No stock changes in any other way."""
        stock = self.stock
        for good, count in changes:
            stock[good] += count
        self.driver.events.append(_new_tuple(Event, (kind, self.seat, about, changes, cause)))

    def change(self, changes: Goods, cause: str = "") -> None:
        if changes:
            self.tell(Did.CHANGE, changes=changes, cause=cause)

    def announce(self, kind: str, *about: str | int) -> None:
        """Report an event that is nobody's doing."""
        self.driver.events.append(Event(kind, None, about))
