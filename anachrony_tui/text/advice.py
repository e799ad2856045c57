"""A computer player's reasons, in words."""

from collections.abc import Sequence
from typing import Final

from anachrony_tui.text.phrase import Phrase, joined, say, sentence

# What a rise and a fall in each topic of the features mean.
TOPICS: Final = {
    "actions": ("gives you more to do this Era", "leaves you less to do this Era"),
    "water": ("brings in Water", "spends Water"),
    "cores": ("stores Energy Cores for later Exosuits", "spends Energy Cores"),
    "resources": ("brings in Resources to build with", "spends Resources"),
    "workers": ("strengthens your workforce", "costs you a Worker"),
    "rest": ("has your Workers ready for next Era", "makes next Era's Workers harder to wake"),
    "morale": ("leaves your Morale better placed", "leaves your Morale worse placed"),
    "order": ("makes you First Player", "changes who goes first"),
    "buildings": ("adds a tile that pays in the Eras left", "takes up room on your board"),
    "build": ("sets up your next building", "puts off your next building"),
    "science": ("improves your Breakthroughs", "spends Breakthroughs"),
    "project": ("brings a Superproject within reach", "sets back your next Superproject"),
    "debt": ("eases your debt to the Timeline", "adds to what you must find for the Timeline"),
    "travel": ("sets up Time Travel for VP", "uses up a chance to travel"),
    "paradox": ("lowers the risk of Anomalies", "raises the risk of an Anomaly"),
    "endgame": ("gains ground in an Endgame Condition", "loses ground in an Endgame Condition"),
    "evacuation": ("builds towards your Evacuation", "leaves less to gain by evacuating"),
    "flux": ("brings in Flux Cores", "spends a Flux Core"),
    "blink": ("sets up a Blink", "leaves fewer Blinks to come"),
    "device": ("improves your Fracture Device", "fills your Fracture Device"),
    "glitches": ("does well for your Glitches", "may bring a Glitch"),
    "technology": ("adds a Technology", "gives up a Technology"),
    "experiment": ("meets this Era's Experiment", "leaves no Experiment to claim"),
    "power": ("improves your odds on Adventures", "lowers your odds on Adventures"),
    "chronobot": ("holds the Chronobot back", "gives the Chronobot more time"),
    "draft": ("helps your start", "suits a rival better"),
    "guardians": ("adds a Guardian", "ties you to a Guardian"),
}


def reason(scores: int, gains: Sequence[str], costs: Sequence[str]) -> Phrase:
    good = [f"scores {scores} VP"] * (scores > 0) + [TOPICS[topic][0] for topic in gains]
    if not good:
        return say("It costs less than anything else would gain.")
    bad = [TOPICS[topic][1] for topic in costs]
    return sentence("it ", joined(good, ", ", " and "), *(f", though it {each}" for each in bad))
