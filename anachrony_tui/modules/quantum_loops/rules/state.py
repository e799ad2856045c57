"""What Quantum Loops adds to a position, and the names of its questions."""

from enum import StrEnum
from typing import Final, NamedTuple

QUANTUM: Final = "quantum"  # the Warp tile
DECK: Final = "quantum-card"


class QuantumLoops(NamedTuple):
    """The module's state. A card that has been taken is among its holder's `cards`."""

    conditions: tuple[tuple[str, ...], ...]  # the Endgame Conditions that each seat has to itself
    offer: tuple[str, ...] = ()  # from the deck outward
    spied: str = ""  # the Superproject on Interdimensional Espionage
    to_shuffle: tuple[str, ...] = ()  # the stacks that Future Blueprints has just looked under


class ModulePrompt(StrEnum):
    CARD = "quantum-card"
    SECOND_CARD = "hub-card"
    LABOR = "foreign-labor"
    SPY = "spy"
    BLUEPRINTS = "blueprints"
