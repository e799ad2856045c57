"""A computer player's reasons, in words."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from anachrony_tui.text.phrase import Phrase, joined, say, sentence
from anachrony_tui.text.words import Table

_AS_GOOD: Final = 0.3  # VP


class Topic(NamedTuple):
    """A topic of the features, and what a rise and a fall in it mean."""

    name: str
    rise: str
    fall: str


_TOPICS: Final[dict[str, Topic]] = {
    "actions": Topic(
        "what you can still do this Era",
        "gives you more to do this Era",
        "leaves you less to do this Era",
    ),
    "water": Topic("Water", "brings in Water", "spends Water"),
    "cores": Topic("Energy Cores", "stores Energy Cores for later Exosuits", "spends Energy Cores"),
    "resources": Topic("Resources", "brings in Resources to build with", "spends Resources"),
    "workers": Topic("Workers", "strengthens your workforce", "costs you a Worker"),
    "rest": Topic(
        "rested Workers",
        "has your Workers ready for next Era",
        "makes next Era's Workers harder to wake",
    ),
    "morale": Topic(
        "Morale", "leaves your Morale better placed", "leaves your Morale worse placed"
    ),
    "order": Topic("turn order", "makes you First Player", "changes who goes first"),
    "buildings": Topic(
        "what your tiles will pay",
        "adds a tile that pays in the Eras left",
        "takes up room on your board",
    ),
    "build": Topic(
        "your next building", "sets up your next building", "puts off your next building"
    ),
    "science": Topic("Breakthroughs", "improves your Breakthroughs", "spends Breakthroughs"),
    "project": Topic(
        "your next Superproject",
        "brings a Superproject within reach",
        "sets back your next Superproject",
    ),
    "debt": Topic(
        "debt to the Timeline",
        "eases your debt to the Timeline",
        "adds to what you must find for the Timeline",
    ),
    "travel": Topic("Time Travel", "sets up Time Travel for VP", "uses up a chance to travel"),
    "paradox": Topic(
        "the risk of Anomalies",
        "lowers the risk of Anomalies",
        "raises the risk of an Anomaly",
    ),
    "endgame": Topic(
        "Endgame Conditions",
        "gains ground in an Endgame Condition",
        "loses ground in an Endgame Condition",
    ),
    "evacuation": Topic(
        "your Evacuation",
        "builds towards your Evacuation",
        "leaves less to gain by evacuating",
    ),
}
TOPICS: Final = Table(
    _TOPICS,
    lambda words: words.advice,
    lambda topic: Topic(topic, f"does well for {topic}", f"does less for {topic}"),
)


def reason(scores: int, gains: Sequence[str], costs: Sequence[str], *, best: bool) -> Phrase:
    good = [f"scores {scores} VP"] * (scores > 0) + [TOPICS[topic].rise for topic in gains]
    if not good:
        return say("Nothing else would gain more than it costs." * best)
    bad = [TOPICS[topic].fall for topic in costs]
    return sentence("it ", joined(good, ", ", " and "), *(f", though it {each}" for each in bad))


def shortfall(behind: float, lacks: str) -> str:
    """How a turn compares with the best. With no topic that it `lacks`, later turns tell."""
    if behind < _AS_GOOD:
        return "About as good."
    where = "VP now" if lacks == "score" else TOPICS[lacks].name if lacks else "what can follow"
    return f"About {behind:g} VP worse, mainly in {where}."
