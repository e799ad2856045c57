"""The Actions that every player has, in words."""

from functools import cache
from typing import Final, NamedTuple

from anachrony_tui.model.goods import ADMINISTRATOR, ENGINEER, SCIENTIST, TITANIUM, WATER
from anachrony_tui.rules.actions.evacuate import LAST_OUT_PENALTY, MOST_VP
from anachrony_tui.rules.actions.outback import PURIFIED_WATER
from anachrony_tui.rules.actions.recruit import BONUSES
from anachrony_tui.text import glyphs
from anachrony_tui.text.abilities import faces
from anachrony_tui.text.amounts import a, long, named
from anachrony_tui.text.effects import chip
from anachrony_tui.text.names import name
from anachrony_tui.text.phrase import Part, Phrase, joined, say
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
                (say(long(bonus), " for ", a(worker)) for worker, bonus in BONUSES.items()), ", "
            ),
            ", and any one of these for a Genius.",
        ),
        say(
            "A ",
            named(SCIENTIST),
            " cannot Recruit. An ",
            named(ENGINEER),
            " cannot take a Genius.",
        ),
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

_FACES: Final[dict[str, tuple[Part, ...]]] = {
    "construct": (
        say(
            "Buy a building or a Superproject. An Engineer saves ",
            chip(TITANIUM),
            "; no Administrator can go.",
        ),
        say("Buy a building; Engineers save ", chip(TITANIUM)),
        "Buy a building",
    ),
    "recruit": (
        "Take a Worker and its bonus. A Scientist cannot go; an Engineer cannot take a Genius.",
        "Take a Worker; no Scientist can go",
        "Take a Worker",
    ),
    "research": (
        "A Scientist sets one die and rolls the other for a Breakthrough.",
        "Scientist: roll a Breakthrough",
        "Needs a Scientist",
    ),
    "council": (
        "Construct, Recruit or Research, if full. The left space also makes you First Player.",
        "Construct, Recruit or Research, if full",
        "Copy a full Action",
    ),
    "mine": (
        "Take a Resource from the pool and the one by your space. An Engineer stays Motivated.",
        "Take 2 Resources; an Engineer stays Motivated",
        "Take 2 Resources",
    ),
    "purify": (
        f"Gain {PURIFIED_WATER} Water, or {PURIFIED_WATER + 1} with a Scientist.",
        say(
            "Gain ",
            chip(WATER, PURIFIED_WATER),
            ", ",
            chip(WATER, PURIFIED_WATER + 1),
            " with a Scientist",
        ),
        f"Gain {PURIFIED_WATER} Water",
    ),
    "trade": (
        "Swap Water, Energy Cores and Resources. An Administrator swaps twice.",
        "Swap goods; an Administrator twice",
        "Swap goods",
    ),
    "evacuate": (
        "Once, after the Impact, score your Path's Evacuation if you meet its condition.",
        "After the Impact, score your Path's goal",
        "Score your goal",
    ),
    "supply": (
        "Pay Water to wake your Tired Workers and gain 1 Morale.",
        "Pay Water: wake Workers, +1 Morale",
        "Pay to wake Workers",
    ),
    "force": (
        "Free Action: wake your Tired Workers and lose 1 Morale, or a Worker if it is lowest.",
        f"Wake Workers, {glyphs.MINUS}1 Morale",
        f"Wake all, {glyphs.MINUS}1 Morale",
    ),
    "pass": ("Take no more turns this Era.", "End your Era"),
}
FACES: Final = Table(_FACES, lambda words: words.action_faces, lambda action: (name(action),))


@cache
def action_faces(id_: str) -> tuple[Phrase, ...]:
    """What an Action does and who is better at it, longest first."""
    return faces(*FACES[id_])


class Bonus(NamedTuple):
    """What a Worker with a type's training adds to an Action."""

    worker: str
    note: Part


BONUSES_AT: Final[dict[str, Bonus]] = {
    "construct": Bonus(ENGINEER, say("saves ", chip(TITANIUM))),
    "recruit": Bonus(ADMINISTRATOR, "may take a Genius"),
    "purify": Bonus(SCIENTIST, say("gains ", chip(WATER), " more")),
    "trade": Bonus(ADMINISTRATOR, "swaps twice"),
}

# In the past tense, and short enough to be the gist of a turn.
_VERBS: Final[dict[str, str]] = {
    "construct": "went to Construct",
    "recruit": "recruited",
    "research": "researched",
    "council": "visited the Council",
    "mine": "mined",
    "purify": "purified Water",
    "trade": "traded",
    "evacuate": "went to Evacuate",
    "supply": "supplied Workers",
    "force": "forced Workers",
    "anomaly": "worked on an Anomaly",
}
VERBS: Final = Table(_VERBS, lambda words: words.action_verbs)
