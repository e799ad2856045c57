"""What the tutor says around a lesson's, a puzzle's or a tip's own words, and how those look."""

import re
from typing import Final

from anachrony_tui.text import amounts, glyphs
from anachrony_tui.text.phrase import Phrase, Span, say

GO_ON: Final = "Press {keys} to go on"
FINISH: Final = "Press {keys} to finish"
PRESS_FOR: Final = "Press {keys} {answer}"
THEN: Final = " then "
ANY_ANSWER: Final = "Choose any answer"
YOUR_CHOICE: Final = "Your choice. {keys} helps if you are stuck."
CHOOSE_FIRST: Final = "Choose an answer first, by its key or with the arrows."
TAKEN_BACK: Final = "A fair try, but I took it back. {prompt}"
ONLY_READ: Final = "Nothing to play just yet. {prompt}"
WATCH: Final = "Watch your opponent take its turn."
STEP_OF: Final = "{number}/{count}"
AT_THE_START: Final = "This is the start."
SKIPPED: Final = "Skipped: {title}"
NEXT_LESSON: Final = "Next: {title}"
START_IT: Final = "start it"
TO_THE_LIST: Final = "the list"

SOLVED: Final = "Solved! {explanation}"
NEXT_PUZZLE: Final = "Press {keys} for the next"
OUT_OF_TIME: Final = "Time is up, and the goal is not met. {goal}"
TRY_AGAIN: Final = "Press {keys} to try again"
TRY_IS_OVER: Final = "This try is over: R starts again, and N opens the next puzzle."
HINTS: Final = "Hints"
ANOTHER_HINT: Final = "Press h again for another."
GIVE_UP: Final = "Press h again to give up, and see the solution."
SOLUTION: Final = "Solution"

KEPT_TURNS: Final = "Your own turns"
KEPT_TURN: Final = "Your turn in Era {era}"
KEPT_ABOUT: Final = "It cost about {loss} VP, by the review. Find a better one."
UNREADABLE: Final = "Cannot be read"
WHY_NOT: Final = "Its file cannot be read. Enter says why, and d deletes it."
CANNOT_OPEN: Final = "This turn cannot be opened"
DELETE_QUESTION: Final = "Delete this turn?"
DELETE_MEANS: Final = "It leaves your puzzles. The game that it came from stays."
DELETE: Final = "Delete"
NOT_DELETED: Final = "It was not deleted"
FIND_BETTER: Final = "You played {turn}, which cost about {loss} VP. Find a better turn."
TURN_IS_OVER: Final = "Your turn is over."
JUDGING: Final = "The computer is weighing it"
GOOD_ENOUGH: Final = "Solved! That is about as good as the best turn found. h shows the review's."
STILL_BEHIND: Final = "That is about {loss} VP behind the best turn found, which h gives away."
BETTER_WAS: Final = "The review found: {turn}"

_MARKED: Final = re.compile(rf"`([^`]+)`|\b(\d+)([A-Z](?:/[A-Z])*\b|{glyphs.STAR})")
_BEFORE_AN_ICON: Final = re.compile(rf"(?<=[{''.join(glyphs.SHAPES.values())}]) (?=[A-Z])")


def as_on_the_table(text: str) -> Phrase:
    """`2T` becomes a chip, `3★` takes its colour, and a key between backquotes looks like one."""
    chips = {noun.chip: noun for noun in amounts.NOUNS.values() if noun.chip}
    text = _BEFORE_AN_ICON.sub(glyphs.NO_BREAK, text)
    spans, start = [], 0
    for found in _MARKED.finditer(text):
        key, count, letters = found.groups()
        if key:
            span = Span(key, "key")
        elif letters == glyphs.STAR:
            span = amounts.vp(int(count))
        elif letters in chips:
            span = chips[letters].on_chip(int(count))
        else:
            continue
        spans += [Span(text[start : found.start()]), span]
        start = found.end()
    return say(spans, text[start:])
