"""The events of Quantum Loops."""

from anachrony_tui.engine.events import Payload


class OfferedCard(Payload, kind="quantum-offer"):
    """A card joined the offer from the deck."""

    card: str


class TookCard(Payload, kind="quantum-card"):
    """A player took a card for their Quantum Warp."""

    card: str


class TookNoCard(Payload, kind="quantum-none"):
    """A player wanted no card, or found none, and took the Quantum Warp back."""


class UsedSecondCard(Payload, kind="hub-card"):
    """The owner of Multiverse Hub resolved a card that stays on offer."""

    card: str


class ReturnedCard(Payload, kind="quantum-return"):
    """A Quantum Warp was repaid, so its card is on offer again."""

    card: str


class ReplacedSuperproject(Payload, kind="hub-replaces"):
    """A Superproject left the game to make room for Multiverse Hub."""

    superproject: str


class Spied(Payload, kind="spy"):
    """A player kept an unused Superproject on Interdimensional Espionage."""

    superproject: str


class LookedUnder(Payload, kind="blueprints"):
    """A player looked at the bottom of a stack of buildings."""

    row: str


class DrewConditions(Payload, kind="data-leak"):
    """A player drew Endgame Conditions that only they can score."""

    conditions: tuple[str, ...]
