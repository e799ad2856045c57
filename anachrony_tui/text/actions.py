"""The Actions that every player has, in words."""

from typing import Final, NamedTuple

from anachrony_tui.model.goods import ADMINISTRATOR, ENGINEER, SCIENTIST, WATER
from anachrony_tui.rules.actions.evacuate import LAST_OUT_PENALTY, MOST_VP
from anachrony_tui.rules.actions.outback import PURIFIED_WATER
from anachrony_tui.rules.actions.recruit import BONUSES
from anachrony_tui.text import glyphs
from anachrony_tui.text.amounts import long, named, short, token
from anachrony_tui.text.phrase import Part, joined, say
from anachrony_tui.text.words import Table

_RULES: Final[dict[str, list[Part]]] = {
    "construct": [
        "Build the top building of a stack, at the price of its spot on your board, "
        "or the Superproject in your Focus.",
        say("An ", named(ENGINEER), " saves 1 Titanium. An ", named(ADMINISTRATOR), " cannot."),
    ],
    "recruit": [
        say(
            "Take a Worker from the pool, Active, with a bonus: ",
            joined(
                (say(token(worker), " ", long(bonus)) for worker, bonus in BONUSES.items()), ", "
            ),
            "; a Genius any of these.",
        ),
        say("A ", named(SCIENTIST), " cannot. An ", named(ENGINEER), " cannot take a Genius."),
    ],
    "research": [
        "Set the shape or the icon die, roll the other, and take that Breakthrough. Each scores "
        "1 VP, a set of three shapes 2 more, and Superprojects cost them.",
        say("It takes a ", named(SCIENTIST), "."),
    ],
    "council": [
        "Copy Construct, Recruit or Research if it has no free space.",
        "The left space also makes you First Player next Era, and needs nothing to copy.",
    ],
    "mine": [
        "Take a Resource from the pool, and the one beside your space.",
        say("An ", named(ENGINEER), " stays Motivated."),
    ],
    "purify": [
        f"Gain {PURIFIED_WATER} Water. It is never full.",
        say("A ", named(SCIENTIST), " gains 1 more."),
    ],
    "trade": [
        "Swap one for the next, either way round: 3 Water, 1 Energy Core, 1 Neutronium, "
        "2 T/U/G, 3 Water. It is never full.",
        say("An ", named(ADMINISTRATOR), " may swap twice."),
    ],
    "evacuate": [
        "Once a game, after the Impact, score your Path's Evacuation if you meet its condition. "
        "It spends nothing, and you play on.",
        f"It gives at most {MOST_VP} VP, and {LAST_OUT_PENALTY} fewer if all the others have gone.",
    ],
    "supply": ["Pay Water to make all your Tired Workers Active and gain 1 Morale."],
    "force": [
        "Free Action: make all your Tired Workers Active and lose 1 Morale. "
        "At the bottom of the track, lose a Worker instead."
    ],
    "pass": ["Take no more turns this Era. Exosuits that you have not used power down."],
}
RULES: Final = Table(_RULES, lambda words: words.action_rules, lambda action: [""])

_SUMMARIES: Final[dict[str, Part]] = {
    "construct": "a tile",
    "recruit": "a Worker",
    "research": "a Breakthrough",
    "council": "copy, go first",
    "mine": "2 Resources",
    "purify": short(((WATER, PURIFIED_WATER),), signed=True),
    "trade": "swap goods",
    "force": f"free: {glyphs.MINUS}Morale",
    "pass": "end your Era",
}
SUMMARIES: Final = Table(_SUMMARIES, lambda words: words.action_summaries)


class Bonus(NamedTuple):
    """What a Worker with a type's training adds to an Action."""

    worker: str
    note: str


BONUSES_AT: Final[dict[str, Bonus]] = {
    "construct": Bonus(ENGINEER, "saves 1T"),
    "recruit": Bonus(ADMINISTRATOR, "may take a Genius"),
    "purify": Bonus(SCIENTIST, "+1W"),
    "trade": Bonus(ADMINISTRATOR, "swaps twice"),
}

_VERBS: Final[dict[str, str]] = {
    "construct": "Constructs",
    "recruit": "Recruits",
    "research": "Researches",
    "council": "visits the Council",
    "mine": "Mines",
    "purify": "Purifies",
    "trade": "Trades",
    "evacuate": "goes to Evacuate",
    "supply": "Supplies",
    "force": "Forces Workers",
    "anomaly": "works on an Anomaly",
}
VERBS: Final = Table(_VERBS, lambda words: words.action_verbs)
