"""What is written on the cards that open over the table. The longest wording is first."""

from typing import Final

CLOSE: Final = "close"
BACK: Final = "back"
MORE: Final = "more"
MOVE: Final = "move"
CHOOSE: Final = "choose"
QUIT: Final = "quit"
NO: Final = "No, go back"
NOTE: Final = "Note"
TOO_SMALL: Final = "The game needs {least}; this window is {size}."
ENLARGE: Final = "Enlarge it, or press ctrl+c to quit. Nothing is lost."
TOO_NARROW: Final = "Enlarge the window."

# The curtain.
HAND_OVER: Final = "Pass the keyboard to {name}"
SECRET_NEXT: Final = "What comes next is secret. Others look away, then press {key}."
PUT_AWAY: Final = "The secrets are put away"
ALL_MAY_LOOK: Final = "Let all see the screen, then press {key}."
LIFT: Final = "lift the curtain"

# The log.
LOG: Final = "The whole log"
SET_UP: Final = "Setting up"
OTHER_ERA: Final = "Era"
RULE_BEHIND: Final = "the rule behind this line"

# Inspect.
INSPECT: Final = "Inspect"
IN_QUESTION: Final = "In question"
ON_OFFER: Final = "Buildings on offer"
SUPERPROJECTS: Final = "Superprojects"
COLLAPSING: Final = "Collapsing Capital"
MODULES: Final = "Modules"
ACTIONS: Final = "Actions"
NEXT_GROUP: Final = "next group"
READ_ON: Final = "read on"
READ_SECRET: Final = "read it in secret"
ITS_RULE: Final = "rule"

# Hints.
HINT: Final = "Hint"
THINKING: Final = "Looking for the best turns."
BEST: Final = "Best."
ANY_LEADER: Final = "None is plainly best: take the power that you would enjoy using."
PLAY_IT: Final = "play it"

# The score pad.
SCORE_PAD: Final = "Score pad"
FINAL_COUNT: Final = "The final count"
EARNED: Final = "Earned so far"
CONDITIONS_MET: Final = "Endgame Conditions, {vp} each"
UNPAID: Final = "Unpaid Warp tiles, {vp} each"
IF_IT_ENDED: Final = "If the game ended now"
TOTAL: Final = "Total"
COURSE: Final = "Scores as each Era ended"
WINS_WITH: Final = "{name} wins with {vp}."
YOU_WIN_WITH: Final = "You win with {vp}."
WINS_TIE: Final = "{name} wins with {vp}, on the tie-break: Water, then Resources."
YOU_WIN_TIE: Final = "You win with {vp}, on the tie-break: Water, then Resources."
AUTOMA_WINS_TIE: Final = "{name} wins: you needed more VP than its {vp}."
SHARE_WITH: Final = "{names} share the win with {vp}."
SKIP: Final = "skip"
THE_TABLE: Final = "the table"
TO_REVIEW: Final = "review"
TO_MENU: Final = "menu"
AGAIN: Final = "same set-up, new seed"

# The review.
REVIEW: Final = "Review"
LOOKING_AT: Final = "Looking at turn {number} of {total}"
SCORE: Final = "Score"
EXPECTED_LEAD: Final = "Expected final lead"
ERA_AXIS: Final = "Era"
NO_COSTLY_TURN: Final = "No turn of a person's cost as much as 1 VP, by this estimate."
COSTLIEST: Final = "The turns that cost most, by the computer's estimate"
COSTLY_TURN: Final = "Era {era}, {name}: {turn}"
BETTER: Final = "Better: {turn}"
LESSONS: Final = "The lessons of this game"
LESSONS_FOR: Final = "The lessons of this game for {name}"
TRY_AGAIN: Final = "try again from there"

# The replay.
AT_THE_END: Final = "This is the end."
AT_THE_START: Final = "This is the start."
OVER_HERE: Final = "The game is over here; step back to play on."
REVIEW_LATER: Final = "The review comes once the game is over."

# The keys.
KEYS_AND_MARKS: Final = "Keys and marks"
YOUR_TILES: Final = "Your tiles and cards"
MARKS: Final = "Marks"
TO_MARKS: Final = "keys or marks"
SETTINGS: Final = "Settings"
COMMANDS: Final = "Every command"
