"""What is written on the automas' cards and boards. The longest wording is first."""

from typing import Final

from anachrony_tui.text import glyphs
from anachrony_tui.text.phrase import Span

# An automa's card.
NEXT_ROLL: Final = "Its next roll"
CHANCE: Final = "{faces} in {sides}"
FAILS: Final = "fails"
ODDS_OF_ONE: Final = "{actions} {chance}"
ODDS_OF_EACH: Final = "{actions} {chance} each"
NEXT: Final = "Next roll: {odds}"
NEXT_BRIEFLY: Final = "Next: {actions}"
IN_TROUBLE: Final = "{action} ({trouble})"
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

# The Chronobot's board.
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

# The Chronossus's card.
PASSES: Final = "passes"
MAY_PASS: Final = "may pass"
PLAYS_ON: Final = (
    "It plays on after you pass, until it needs an Exosuit and has none.",
    "It plays on after you pass.",
    "",
)
OUT_OF_EXOSUITS: Final = (
    "It passes when it next rolls an Action that needs an Exosuit.",
    "It is about to pass.",
)
NEEDS_A_DRAW: Final = (
    "It passes at an Action that needs an Exosuit, unless it Blinks.",
    "It passes unless it Blinks.",
)
ENERGY_BAG: Final = (
    "Energy bag {tokens}  {live} live of {all}",
    "Energy bag {live} live of {all}",
)
WILL_POWER: Final = ("Exosuits next: {odds}", "")
POWER_CHANCE: Final = "{count} ({percent}%)"

# The Chronossus's board.
LOOPS: Final = ("The Chronossus's four loops", "Its loops")
LOOPS_TAB: Final = "Loops"
LOOPS_GROUP: Final = "The Chronossus's board"
LOOPS_HOW: Final = (
    "It rolls a token, does the lit step, and moves the token on, round its own loop.",
    "It rolls a token and does the lit step.",
    "",
)
AUTOLEAP: Final = "Autoleap"
LEAP: Final = glyphs.POINTER * 2
LOOPS_LEGEND: Final = (
    (Span(" 2 ", "marker"), "a token of the Chronossus: a roll of 2 does the step that it is on"),
    ("2 in 6", "how many faces of the Chronossus's die lead there"),
    (Span(LEAP, "key"), "Autoleap: the Chronossus does this step in passing, in the same turn"),
    (Span(FAILS, "bad"), "the Chronossus could not do it as things stand"),
    (Span(PASSES, "bad"), "the Chronossus has no Exosuit for it, and would pass"),
    (Span(MAY_PASS, "bad"), "the Chronossus would pass, unless its draw is a Blink"),
)

# Solo Objectives.
OBJECTIVES: Final = ("Your Solo Objectives", "Objectives")
OBJECTIVES_TAB: Final = "Objectives"
LEVEL: Final = "{vp} at {need}"
TO_NEXT: Final = "{have} of {need}"
HAVE: Final = "{name}: you have {have}"
BARRED: Final = "scores nothing"
