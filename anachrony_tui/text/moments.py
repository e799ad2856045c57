"""What is written on the cards for rolls and reveals. The longest wording is first."""

from typing import Final

RESEARCH: Final = "Research"
SET: Final = "kept"
ROLLED: Final = "rolled"
ANY_ICON: Final = "Any icon"
DISCOVERS: Final = "{name} discovered {breakthrough}."
CHOOSES_ICON: Final = "{name} may choose the icon."
ROLL_AGAIN: Final = "No such tile is left, so a die is rolled again."

WARP: Final = "The Warp tiles are revealed"
WARPED: Final = "{name} warped {goods}."
WARPED_NOTHING: Final = "{name} warped nothing."
WARPED_TILES: Final = ("{name} placed {count} Warp tile.", "{name} placed {count} Warp tiles.")

PARADOX: Final = "Paradox rolls"
AN_ERA: Final = "Era {era}"
PARADOXES: Final = (
    "{name} got {count} Paradox for {reason}.",
    "{name} got {count} Paradoxes for {reason}.",
)
NO_PARADOX: Final = "{name} got no Paradox for {reason}."
PARADOXES_IN_SHORT: Final = "{name} got {count} for {reason}."
ANOMALY: Final = "{name} suffered an Anomaly."

IMPACT: Final = "The asteroid strikes"
EVACUATION_OPENS: Final = "Evacuation is now open."
CAPITAL_COLLAPSES: Final = (
    "Each Capital space now has a bonus tile, good for one use.",
    "Capital spaces get used up.",
)
SLOTS_LOST: Final = ("You lose {count} Exosuit slot.", "You lose {count} Exosuit slots.")
END_NEARS: Final = (
    "The game ends in the Era that uses up all {count}, or else after Era {era}.",
    "It all ends by Era {era}.",
)
