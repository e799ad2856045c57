"""What is said of codes, the daily game and the ladder."""

from typing import Final

# A set-up in words.
YOU: Final = "You"
A_PERSON: Final = "A person"
PATH_AND_LEADER: Final = "{path}, led by {leader}"
OTHER_OPTIONS: Final = {
    "undo": "No undo past a roll",
    "flat_paradox": "Always 1 Paradox",
    "close_council": "The right World Council space is closed",
}

# Codes.
CODE: Final = "This game's code"
CODE_HELP: Final = (
    "Whoever enters it, under Code on the menu or after anachrony code, gets the same set-up and "
    "the same deal. Names do not travel."
)
CODE_IS_CUSTOM: Final = "This game has customised printed values, and its code says so."
CODE_WITHOUT_SAVE: Final = "Its save is gone, so the code assumes the shipped printed values."
TO_CODE: Final = "code"
ITS_CODE: Final = "its code, for a friend"
COPY: Final = "copy"
COPIED: Final = "Copied. If your terminal lets no program copy, hold Shift and drag over the text."
ENTER_CODE: Final = "Type or paste a code, or the whole line that it came in"
WHAT_CODES_ARE: Final = (
    "A code holds a game's set-up and seed, so that friends can play the same deal.",
    "Press # at any table, or in Records, to see and copy a game's code.",
)
ITS_GAME: Final = "Its game"
IS_DAILY: Final = "The daily game of {day}"
OWN_PRINTED_UNUSED: Final = (
    "It was made with the shipped printed values, so your printed.toml is not used."
)
OTHER_PRINTED: Final = (
    "It was made with a customised printed.toml that is not yours. Ask for that file, or play "
    "with your own values: the deal may then differ."
)

# The daily game.
DAILY: Final = "Daily"
TODAY: Final = "Today"
UNDER_WAY: Final = "Under way"
OUTCOMES: Final = ("lost {score} to {against}", "won {score} to {against}")
YOU_FINISHED: Final = "You {outcome}."
PAR: Final = "Par is {par}: the computer, on {level}, {outcome} on this deal."
ABOVE_PAR: Final = "You are {vp} above par."
BELOW_PAR: Final = "You are {vp} below par."
AT_PAR: Final = "You are level with par."
PAR_COMING: Final = "Par is on its way: the computer is in Era {era} of this deal."
PAR_FAILED: Final = "Par is not known yet. {cause}"
STREAK: Final = "Streak: {days}"
BEST_STREAK: Final = "best {count}"
DAY_COUNTS: Final = ("{count} day", "{count} days")
FIRST_COUNTS: Final = "Your first finish is the one that counts."
LATE: Final = "A game that is begun after its day does not count for the streak."
DAILY_HELP: Final = (
    "Everyone gets this deal today. Your first finish counts, against the computer's score as par."
)
UNREADABLE_DAY: Final = "Cannot read {cause}."
SHARED_LINE: Final = "Anachrony daily {day}: {facts}. {code}"
SHARED_PAR: Final = "par {score}"
SHARED_STREAK: Final = "streak {count}"
SHARED_LATE: Final = "played late"
SHARED_UNDONE: Final = "roll undone"
COPY_LINE: Final = "copy the line"

# The ladder.
LADDER: Final = "Ladder"
RUNG: Final = "{number}. {name}"
WITH_TWIST: Final = "{opponent}: {twist}"
NEXT: Final = "next"
WON_WITH: Final = "Won with {paths}."
NOT_WON: Final = "Not won yet."
LADDER_ORDER: Final = "The rungs are ranked by how the computer fares on them."
LADDER_HELP: Final = (
    "Take the rungs in any order. Any solo win without modules counts, if the opponent was the "
    "same and its options at least as hard."
)
HEIGHT: Final = "{height} of {count}"
NO_RUNG: Final = "No rung yet"
RUNG_WON: Final = "You have won {rung}, with {path}."
NEXT_RUNG: Final = "Next on the ladder: {rung}"
LADDER_CLIMBED: Final = "The ladder: you have reached the top"
TOP_RUNG: Final = "That Path has reached the top of the ladder."
TO_NEXT_RUNG: Final = "next rung"
