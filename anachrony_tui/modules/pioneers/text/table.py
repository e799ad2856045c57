"""What is written on the Adventure and Upgrade boards. The longest wording is first."""

from typing import Final

from anachrony_tui.text import glyphs
from anachrony_tui.text.phrase import Span

ADVENTURE: Final = "Adventure"
UPGRADES: Final = "Upgrades"
GROUP: Final = "Pioneers of New Earth"

# The Adventure board.
SLOTS: Final = ("Power slots {slots}", "Slots {slots}")
YOU_BRING: Final = (
    "You would have {total} Power ({power} and the slot's {slot}), plus a die.",
    "You: {total} Power, plus a die",
)
DECK: Final = "The {power}+ deck"
DECK_FACE: Final = ("{deck} {price}, {count} left", "{deck} {price}")
TO_WIN: Final = "{chance} to win"
EMPTY: Final = "empty"
RIVAL: Final = ("Power {power}, {count} Adventure won", "Power {power}, {count} Adventures won")
RIVALS: Final = "Rivals' Power: {powers}"

# The Upgrade board.
BOARD: Final = ("Your Upgrade board", "Upgrades")
POWER: Final = "Power {power}"
OPEN_SLOT: Final = "{good} {power}"
SENSORS: Final = ("Sensors {shapes}: you draw {count} cards", "{shapes}: draw {count} cards")
NO_SENSOR: Final = "No Sensor: you draw 1 card"

# The drawn cards and the roll.
DRAWN: Final = "{name}: {reward}"
DRAWN_NOTE: Final = "needs {power}: {chance}".replace(" ", glyphs.NO_BREAK)
ROLLING: Final = "You have {power} Power, and add a die."
POWER_DIE: Final = "Power"
ROLLED: Final = "rolled"
NEEDED: Final = "needed"
SUCCEEDS: Final = "{name}: success, with {total}."
FAILS: Final = "{name}: failure, with {total}."

LEGEND: Final = (
    (Span(" +1 ", "marker"), "the next Power slot, which the next Adventure adds to its Power"),
    (Span(glyphs.TICK + "+2", "good"), "a filled slot of your Upgrade board, and its Power"),
)
