"""What is written on the Doomsday board. The longest wording is first."""

from typing import Final

from anachrony_tui.text import glyphs
from anachrony_tui.text.phrase import Span

TITLE: Final = "Doomsday"
TRACK: Final = ("Doomsday track", "Doomsday")
SAVE: Final = "Save Earth"
SEAL: Final = "Seal Fate"
YOURS: Final = "{marker}, yours"
SAVED: Final = ("its last step ends the game", "")
SEALED: Final = ("its last step brings the Impact", "")
MOVE: Final = ("Move {marker} a step: {gives}", "Move it: {gives}")
NO_VP: Final = "no VP"
ENDS_GAME: Final = "{vp}, and the game ends"
BRINGS_IMPACT: Final = "{vp}, and the Impact comes"

HAS_COME: Final = "The Impact has come."
EARTH_SAVED: Final = "Earth is saved this Era."
FATE_SEALED: Final = "The Impact comes this Era."
ODDS: Final = ("This Era's roll for the Impact: {odds}.", "Impact: {odds}")
CHANCES: Final = {-1: "sooner {chance}", 0: "stays {chance}", 1: "later {chance}"}

ON_TIMELINE: Final = "Experiment {vp}: {needs}"
ONLY_NAMED: Final = "Experiment {vp}"
IN_ERA: Final = "Era {era}: {terms}"
IN_FOCUS: Final = ("In your Focus, {name}: {terms}", "In Focus: {terms}")
NONE_IN_FOCUS: Final = "No Experiment is in your Focus."
CLAIMED: Final = "Experiment claimed"
PLANNED: Final = "Next to come: {terms}"
MET: Final = Span(glyphs.TICK, "good")
COMPLETED: Final = ("{count} Experiment", "{count} Experiments")

TRAJECTORY: Final = "Trajectory roll"
DIE: Final = "die"
MARKERS: Final = "markers"
OUTCOMES: Final = {
    -1: "The Impact comes sooner: after Era {era}.",
    0: "The Impact stays after Era {era}.",
    1: "The Impact comes later: after Era {era}.",
}

LEGEND: Final = (
    (MET, "you have what this Experiment needs; its price is still to pay"),
    (Span(glyphs.POWERED, "good"), "a marker on the Doomsday track; your steps show their VP"),
)
WANTED: Final = "Experiments want {breakthroughs}"
