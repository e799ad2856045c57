"""What the title, the forms and the lists say. It is only words, so that it loads no rules."""

from typing import Final

CREDIT: Final = (
    "An unofficial fan project. Anachrony is by Dávid Turczi, Viktor Peter and Richard Amann, "
    "and is published by Mindclash Games."
)
DOORS: Final = {
    "Continue": ("No game is under way.",),
    "New game": (
        "Friends at this keyboard, or computer players.",
        "Friends or computer players.",
        "With friends or the computer.",
    ),
    "Code": ("Play the same deal as a friend.", "Play a friend's deal."),
    "Solo": ("You against the {opponents}.", "You against an automa."),
    "Daily": ("One deal for everybody, with a par and a streak.", "Today's deal, for everybody."),
    "Ladder": (
        "Solo challenges, from the easiest to the hardest.",
        "Solo challenges, easiest first.",
    ),
    "Learn": ("Lessons played at the table, and puzzles.", "Lessons and puzzles."),
    "Rules": ("Look up any rule, tile or question.", "Look up any rule or tile."),
    "Guided game": (
        "A whole first game, with a mentor at your side.",
        "A first game, with a mentor.",
    ),
    "Load": ("Go on with any saved game.",),
    "Replay": ("Step through a game, or branch from it.", "Step through a game."),
    "Records": ("Finished games, best scores and rematches.", "Wins, scores and rematches."),
}
NEWCOMER: Final = "New to Anachrony? Start here."
UNDER_WAY: Final = ("Era {era}: {players}", "Era {era}, {count} players")

# The set-up forms.
STAND_INS: Final = "Some numbers are stand-ins; run anachrony printed to list them."
CANNOT_START: Final = "Cannot start: {cause}."
PLAYER: Final = "Player {number}"
PATH_OF: Final = "The Path of {path}"
STARTS_WITH: Final = "Starts with {goods}"
ACTIVE: Final = "Active: {workers}"
TIRED: Final = "Tired: {workers}"
EVACUATIONS: Final = "One of two Evacuations"
NAMED: Final = "{name}: {text}"
FIELD_HELP: Final = {
    "players": "People share this keyboard, and any seat can go to the computer.",
    "player": "A computer player obeys the same rules as a person and knows no more than one. Easy "
    "misjudges its turns, normal weighs each, hard plans ahead, and master is the strongest.",
    "name": "Type a name, or leave the one shown.",
    "path": "The Path is drawn from those that nobody has taken.",
    "leader": "The Path is drawn, so its Leader is chosen at the table, or drawn too.",
    "first": "Who goes first in Era 1. The others follow in the order of their seats.",
    "side": "Side A is the same for all, and best for a first game. On side B each Path has its "
    "own prices and powers, shown with the Path.",
    "undo": "Undo never changes a roll. Going back past a roll or a reveal asks first and is "
    "noted in the log, or can be forbidden here.",
    "paradox": "The die gives 0, 1 or 2 Paradoxes. For less luck, take 1 each time.",
    "council": "With two players, closing the right World Council space makes a tighter game.",
    "pace": "How its turns are shown: for a moment each, until you press Enter, or only in the "
    "log. P changes this at the table.",
    "seed": "A whole number. The same seed deals the same game; leave it empty for a new one.",
}
SETTING_HELP: Final = {
    "theme": "The colours of the table.",
    "ascii": "Plain characters only, for a font that lacks the symbols.",
    "animation": "Off shows rolls, reveals and the final count at once.",
    "pace": "How the turns of a solo opponent and of computer players are shown: for a moment "
    "each, until you press Enter, or only in the log.",
    "confirmations": "Confirmations: before you pass with something left to do, or undo past a "
    "roll or a reveal.",
    "coach": "The coach explains each thing once, when it first matters, and asks before a "
    "plain blunder. After a first game it only introduces new opponents and modules, unless it "
    "is On.",
}
KEPT_IN: Final = "Kept in {path}"

# Saves and records.
NO_SAVES: Final = "There are no saved games yet."
NO_RECORDS: Final = "Finish a game, and it will be here."
ERA: Final = "Era {era}"
SETTING_UP: Final = "Set-up"
FINISHED: Final = "Finished"
BRANCH: Final = "Branch"
BRANCHED: Final = "A branch: it went on from a replay or a review."
ROLL_UNDONE: Final = "A roll or a reveal was undone."
BASE_GAME: Final = "Base game"
COMPUTER: Final = "Computer, {level}"
SEED: Final = "Seed {seed}"
SIDE: Final = "Player boards on side {side}"
WON: Final = "won"
LOST: Final = "lost"
UNREADABLE: Final = "Cannot be read"
UNREADABLE_WHY: Final = "Cannot be read: {cause}."
PLACE_IN_LIST: Final = "{number} of {count}"
BAD_RECORD: Final = "A record in {folder} cannot be read. {causes}."
BAD_RECORDS: Final = "{count} records in {folder} cannot be read. {causes}."
FIRST_BAD_RECORD: Final = "Records that cannot be read: {count}. {cause}."
MORE_GROUPS: Final = "A taller terminal shows more."
AGAINST_COMPUTER: Final = "Computer: {levels}"
HOT_SEAT_AS: Final = "Hot-seat: {name}"
LEVEL_AND_SEATS: Final = "{level}, {count} players"
REMATCH: Final = "Play this game again?"
SAME_SEED: Final = "The same players, Paths and options, and the same tiles from seed {seed}."
NEW_SEED: Final = "The same players, Paths and options, with the tiles dealt anew."
GAME_GONE: Final = "This game cannot be opened"

# Lessons and the reference.
STEPS: Final = "{count} steps"
DONE: Final = "Done"
ADVICE: Final = (
    "Take them in any order, and as often as you like.",
    "“Playing well” ends in a whole game with a mentor: Guided game, on the menu.",
)
SEARCH: Final = "Type a word, a tile's name or a question"
MATCHES: Final = "Matches"
NO_MATCH: Final = "No match. The nearest:"
