"""A computer player's reasons, in words."""

from collections.abc import Sequence
from typing import Final

from anachrony_tui.text.phrase import Phrase, joined, say, sentence

_AS_GOOD: Final = 0.3  # VP
# Each topic of the features: its name, and what a rise and a fall in it mean.
TOPICS: Final = {
    "actions": (
        "what you can still do this Era",
        "gives you more to do this Era",
        "leaves you less to do this Era",
    ),
    "water": ("Water", "brings in Water", "spends Water"),
    "cores": ("Energy Cores", "stores Energy Cores for later Exosuits", "spends Energy Cores"),
    "resources": ("Resources", "brings in Resources to build with", "spends Resources"),
    "workers": ("Workers", "strengthens your workforce", "costs you a Worker"),
    "rest": (
        "rested Workers",
        "has your Workers ready for next Era",
        "makes next Era's Workers harder to wake",
    ),
    "morale": ("Morale", "leaves your Morale better placed", "leaves your Morale worse placed"),
    "order": ("turn order", "makes you First Player", "changes who goes first"),
    "buildings": (
        "what your tiles will pay",
        "adds a tile that pays in the Eras left",
        "takes up room on your board",
    ),
    "build": ("your next building", "sets up your next building", "puts off your next building"),
    "science": ("Breakthroughs", "improves your Breakthroughs", "spends Breakthroughs"),
    "project": (
        "your next Superproject",
        "brings a Superproject within reach",
        "sets back your next Superproject",
    ),
    "debt": (
        "debt to the Timeline",
        "eases your debt to the Timeline",
        "adds to what you must find for the Timeline",
    ),
    "travel": ("Time Travel", "sets up Time Travel for VP", "uses up a chance to travel"),
    "paradox": (
        "the risk of Anomalies",
        "lowers the risk of Anomalies",
        "raises the risk of an Anomaly",
    ),
    "endgame": (
        "Endgame Conditions",
        "gains ground in an Endgame Condition",
        "loses ground in an Endgame Condition",
    ),
    "evacuation": (
        "your Evacuation",
        "builds towards your Evacuation",
        "leaves less to gain by evacuating",
    ),
    "flux": ("Flux Cores", "brings in Flux Cores", "spends a Flux Core"),
    "blink": ("Blinks to come", "sets up a Blink", "leaves fewer Blinks to come"),
    "device": (
        "your Fracture Device",
        "improves your Fracture Device",
        "fills your Fracture Device",
    ),
    "glitches": ("Glitches", "does well for your Glitches", "may bring a Glitch"),
    "technology": ("Technologies", "adds a Technology", "gives up a Technology"),
    "experiment": ("Experiments", "meets this Era's Experiment", "leaves no Experiment to claim"),
    "power": ("Adventures", "improves your odds on Adventures", "lowers your odds on Adventures"),
    "chronobot": (
        "slowing the Chronobot",
        "holds the Chronobot back",
        "gives the Chronobot more time",
    ),
    "draft": ("your start", "helps your start", "suits a rival better"),
    "guardians": ("Guardians", "adds a Guardian", "ties you to a Guardian"),
}


def reason(scores: int, gains: Sequence[str], costs: Sequence[str], *, best: bool) -> Phrase:
    good = [f"scores {scores} VP"] * (scores > 0) + [TOPICS[topic][1] for topic in gains]
    if not good:
        return say("Nothing else would gain more than it costs." * best)
    bad = [TOPICS[topic][2] for topic in costs]
    return sentence("it ", joined(good, ", ", " and "), *(f", though it {each}" for each in bad))


def shortfall(behind: float, lacks: str) -> str:
    """How a turn compares with the best. With no topic that it `lacks`, later turns tell."""
    if behind < _AS_GOOD:
        return "About as good."
    where = "VP now" if lacks == "score" else TOPICS[lacks][0] if lacks else "what can follow"
    return f"About {behind:g} VP worse, mainly in {where}."
