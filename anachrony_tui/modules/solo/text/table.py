"""What is written on the Chronobot's card and board. The longest wording is first."""

from typing import Final

from anachrony_tui.text import glyphs
from anachrony_tui.text.phrase import Span

# Its card.
NEXT_ROLL: Final = "Its next roll"
CHANCE: Final = "{faces} in {sides}"
FAILS: Final = "fails, {chance}"
ODDS_OF_ONE: Final = "{actions} {chance}"
ODDS_OF_EACH: Final = "{actions} {chance} each"
NEXT: Final = "Next roll: {odds}"
WOULD_FAIL: Final = "{action} (fails)"
TO_CONSTRUCT: Final = "It goes to Construct {chance}."
HOLDS: Final = "Holds {goods}"
HOLDS_NOTHING: Final = "It holds nothing."
BUILT: Final = "Built {tiles}"
HAS_PASSED: Final = ("It has passed for this Era.", "It has passed.")
LAST_TRIP: Final = (
    "It is out of Exosuits: next it Time Travels, if it can, and passes.",
    "Next it travels and passes.",
)
PASSES_NEXT: Final = "It passes next."
STOPS_WITH_YOU: Final = ("It stops as soon as you pass.", "It stops when you pass.")
ONE_MORE: Final = (
    "Even if you pass, it takes 1 more Action.",
    "At least 1 more Action.",
)
SOME_MORE: Final = (
    "Even if you pass, it takes {count} more Actions, Exosuits allowing.",
    "Even if you pass, it takes {count} more Actions.",
    "At least {count} more Actions.",
)
EACH_ERA: Final = ("It takes {count} Actions an Era or more.", "")

# Its board.
TAB: Final = "Tokens"
ROUND_AGAIN: Final = ("and round again", "and again")
BOARD: Final = ("The Chronobot's tokens", "Its tokens")
HOW: Final = (
    "Its die names a token. It does the Action under that token, which then follows the arrow.",
    "It rolls a token, does that Action and moves it on.",
    "",
)
JOINS: Final = ("then to {action}", "to {action}")
NOTHING_BUILT: Final = "It has built nothing."
SUPPLY_COSTS: Final = "Supply {price}"

GROUP: Final = "The Chronobot's positions"
LEGEND: Final = (
    (Span(" 2 ", "marker"), "a token of the Chronobot: a roll of 2 does the Action that it is on"),
    (glyphs.ARROW, "on the Chronobot's board, where a token moves after its Action"),
    ("2 in 6", "how many faces of the Chronobot's die lead to that Action"),
    (Span("fails", "bad"), "the Chronobot could not do it as things stand"),
)
