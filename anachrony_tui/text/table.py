"""What is written on the table itself. Where there are several wordings, the longest is first."""

from typing import Final

# The status line, the question and the keys.
ERA_OF: Final = "Era {era} of {last}"
ERA_ZERO: Final = "Era Zero"
GAME_OVER: Final = "Game over"
LAST_ERA: Final = "Last Era"
CAPITAL_LEFT: Final = ("Capital uses left: {count}", "Capital: {count} left")
IMPACT_NEXT: Final = "Impact after this Era"
IMPACT_AFTER: Final = "Impact after Era {era}"
NOT_SAVED: Final = "NOT SAVED"
MEANS: Final = ("You have {workers} and {suits} left.", "{workers}, {suits} left.")
ACTIVE_WORKERS: Final = ("{count} Active Worker", "{count} Active Workers")
EXOSUITS: Final = ("{count} Exosuit", "{count} Exosuits")
THINKING: Final = "{name} is thinking"
WAITING: Final = "{name} is ready to move. Enter lets it."
AUTOMA_TURN: Final = "It is the {name}'s turn."
NEXT_MOVE: Final = "Next move, by {name}: {answer}"
SECRET_QUESTION: Final = "{name} is choosing in secret. That stays hidden until the game is over."
WINS: Final = "{names} wins."
YOU_WIN: Final = "You win."
SHARE_THE_WIN: Final = "{names} share the win."

# The boards' names.
MAIN_BOARD: Final = "Main board"
OFFER: Final = "Buildings"
TIMELINE: Final = "Timeline"
OWN_BOARD: Final = "Your board"
RIVALS: Final = "Rivals"
ENDGAME: Final = "Endgame"

# The Timeline.
ERA: Final = "Era {era}"
NOW: Final = "now"
IMPACT: Final = "Impact"
FACE_DOWN: Final = ("Its Superproject is face down.", "face down", "?")
BUILT_BY: Final = ("{name} built it", "built")
PRICE: Final = (
    "Costs {goods} and {breakthroughs}",
    "Costs {goods}\nand\u00a0{breakthroughs}",
    "{goods}\n+\u00a0{breakthroughs}",
    "{goods} +\u00a0{breakthroughs}",
)
OWES: Final = "{name} owes {goods}"
YOU_OWE: Final = "You owe {goods}"
WARP_TILE_COUNTS: Final = "Warp tiles: {counts}"
TILE_COUNTS: Final = "Tiles: {counts}"  # if some are no Warp tiles
WARP_TILES_OF: Final = ("{name} has {count} Warp tile", "{name} has {count} Warp tiles")
ROLLERS: Final = ("{names} will roll for Paradox", "Paradox roll: {names}", "Paradox: {names}")
FOCUS: Final = "Focus: {names}"

# The Main board.
FREE: Final = "free"
OPEN: Final = "open"
SHUT: Final = "shut"
COSTS: Final = "costs {goods}"
GO_FIRST: Final = ("{goods}, go first", "{goods} first", "{goods} 1st")
COLLAPSED: Final = ("collapsed", "gone")
TAKE_ONE: Final = ("and take one of {pool}", "take {pool}")
HIRE_ONE: Final = ("Left to recruit: {pool}", "left: {pool}")
POOL_EMPTY: Final = "none left to take"
OPENS_LATER: Final = ("Opens after the Impact", "after the Impact")
EVACUATED: Final = "Evacuated: {names}"
YOU_PAY: Final = ("you pay {goods}", "pay {goods}", "{goods}")
NONE_ON_OFFER: Final = "none left"

# A player's board.
PATH_OF: Final = "Path of {path}"
ACTIVE: Final = "Active"
TIRED: Final = "Tired"
NO_GOODS: Final = "no goods"
NOBODY: Final = "none"
EXOSUIT: Final = "Exosuit"
TIRED_COUNT: Final = "{count} Tired"
DEBT: Final = "{goods} to\u00a0Era\u00a0{era}"
YOUR_DEBTS: Final = ("You owe {debts}", "Owe {debts}")
MANY_DEBTS: Final = "You owe for {count} tiles on the Timeline"
NO_DEBTS: Final = "You owe nothing"
NO_BREAKTHROUGHS: Final = "No Breakthroughs"
BREAKTHROUGHS: Final = ("Breakthroughs {tiles}", "{tiles}")
EVACUATION_SCORES: Final = ("{state}. It scores {reward}.", "{state}. {reward}")
EVACUATION_NEEDS: Final = "To Evacuate: {need}, has {have}"
YOUR_EVACUATION_NEEDS: Final = "To Evacuate: {need}, you have {have}"
EVACUATION_SO_FAR: Final = "Evacuate: {have}/{need}. {reward}"
EVACUATION_WORTH: Final = "Evacuation met ({need}): worth {vp}"
HAS_EVACUATED: Final = "Evacuated for {vp}"
NEXT_SPOT: Final = ("Next {kind}\n{price}", "{kind} {price}", "next {price}", "{price}")
LATER_SPOT: Final = "then {price}"
GOES_HERE: Final = ("{kind} spot {number}", "{kind} spot", "{kind}")
USED: Final = ("used by {worker}", "used")
BLOCKS: Final = ("Anomaly: blocks this spot", "Anomaly")
COVERS: Final = ("Anomaly: covers a building", "Anomaly")
ANOMALY_THAT: Final = "Anomaly: {does}"
LEADER: Final = "Leader"
OWN_TILES: Final = "Your tiles"
TIME_TRAVEL: Final = "Time Travel"
ERAS: Final = ("{count} Era", "{count} Eras")
NO_EFFECT: Final = "no effect"
WARP_TILES: Final = ("{count} Warp tile", "{count} Warp tiles")
TILES_OWED: Final = ("{count} tile owed", "{count} tiles owed")
PASSED: Final = "has passed"
FIRST_NEXT: Final = "goes first next Era"
ALSO_AT_THE_END: Final = "At the end: {endgame} Endgame, {debts} unpaid Warp tiles"

# Endgame Conditions.
ENDGAME_TITLE: Final = ("Endgame Conditions", "Endgame")
EACH: Final = "{vp} each"
LEADS: Final = ("{name} leads by {margin}", "{name} by {margin}")
YOU_LEAD: Final = ("You lead by {margin}", "You by {margin}")
HOLDS: Final = ("{name} would score", "{name}")  # without being ahead on the count
TIED: Final = ("{names} tie", "{names}")
ALL_TIED: Final = "all tie"
NOBODY_LEADS: Final = "nobody"

# The inspector and the digest.
INSPECTOR: Final = "Inspector"
POINT_AT_ANYTHING: Final = "Point at anything, or press i, to read about it."
WHO_CAN_GO: Final = "Who can go"
IT_CHANGES: Final = "If you choose it"
SCORE: Final = "Score"
MORE_TO_READ: Final = "tells more"
SINCE: Final = ("Since your last turn", "Since then")
EARLIER: Final = "Before that"
NOTHING_SINCE: Final = "Nobody else has moved."
TIMES: Final = "{gist} {count} times"
MORE_IN_LOG: Final = "has {count} more"
WHOLE_LOG: Final = "has the whole log"

# The pickers.
MORE_ANSWERS: Final = "{count} more: use the arrows"
PAY_ANOTHER_WAY: Final = "{keys} pay another way"
WAY_OF: Final = "way {number} of {count}"
WARP: Final = "Warp these"
WARP_NOTHING: Final = "Warp nothing"
WARP_HOW: Final = "Keys tick tiles, and Enter confirms."
WARP_GIVES: Final = "You get {goods} when all have picked."
WARP_ERA_ZERO: Final = "Era Zero has only this Warp, and its Paradox roll is next."
WARP_TOO_MANY: Final = "You can warp at most {most} tiles; untick one first."
WARP_RISK: Final = (
    "Most tiles on an Era means a Paradox roll. You have {have} of {limit} Paradoxes."
)
TRIPS_REACH: Final = "You can travel back {reach}."
AS_FAR_AS_PAID: Final = "You can travel back as far as you pay for."
NO_PLANT: Final = "You have no Power Plant to repay with yet."
POWER_UP_FOR: Final = "Each Main board Action takes an Exosuit and a Worker. You have {workers}."
WANTED: Final = "{project} wants {breakthroughs}"

# What a key that does nothing says.
PASS_QUESTION: Final = "Pass for the rest of this Era?"
UNDO_QUESTION: Final = "Undo past a roll or a reveal?"
ANYWAY_QUESTION: Final = "Do it anyway?"
DO_IT: Final = "Do it"
NOTHING_CHOSEN: Final = "Nothing is chosen: use the arrows, or p to pass."
NOT_YOUR_TURN: Final = "It is not your turn yet."
IS_OVER: Final = "The game is over."
PASSIVE_LEADER: Final = "Your Leader's power is not an Action; it comes up when it applies."
NO_SUCH_ANSWER: Final = "There is no answer {key} here."
ANSWER_FIRST: Final = "Answer this question first."
ANSWER_OR_BACK: Final = "Answer this question first, or esc to step back."
NO_TILE_ACTION: Final = "You have no tile with an Action yet."
IDLE_KEY: Final = "{key} does nothing here; ? lists the keys."
REFUSED: Final = "{answer}: {reason}."
ALL_IN_VIEW: Final = "Every board is in view at this size."
