"""The words of Quantum Loops."""

from dataclasses import dataclass
from typing import Final

from anachrony_tui.engine.decision import Decision
from anachrony_tui.engine.events import Event
from anachrony_tui.model import goods as g
from anachrony_tui.modules.quantum_loops.rules import events
from anachrony_tui.modules.quantum_loops.rules.blueprints import Blueprints, blueprint_price
from anachrony_tui.modules.quantum_loops.rules.cards import (
    CARDS,
    ESPIONAGE,
    AsGenius,
    HireAbroad,
    Leak,
    RemoveAnomalies,
    RoundTrips,
)
from anachrony_tui.modules.quantum_loops.rules.espionage import Spy, StolenPlans
from anachrony_tui.modules.quantum_loops.rules.install import HUB, RULES, OwnConditions
from anachrony_tui.modules.quantum_loops.rules.state import QUANTUM, ModulePrompt
from anachrony_tui.modules.quantum_loops.rules.warp import (
    NOT_BY_HUB,
    UNPAID_VP,
    SecondCard,
    held_card,
)
from anachrony_tui.rules.core import Component, RuleContext, Ruleset
from anachrony_tui.rules.scoring import ENDGAME_VP, as_if_ended
from anachrony_tui.text import amounts, glyphs, targets
from anachrony_tui.text.amounts import Noun
from anachrony_tui.text.answers import Answer
from anachrony_tui.text.cards import Card, Cards, breakthrough_price, card
from anachrony_tui.text.effects import Wording, chip, wording
from anachrony_tui.text.log import Did, Line, Tail, Then
from anachrony_tui.text.names import name, short_name
from anachrony_tui.text.phrase import Part, Phrase, Span, capitalised, dim, filled, joined, say
from anachrony_tui.text.questions import Question
from anachrony_tui.text.refusals import Reason
from anachrony_tui.text.targets import Target
from anachrony_tui.text.words import Words

# On the board. The longest wording is first.
TITLE: Final = "Quantum Loops"
TAB: Final = "Quantum"
REPAY_WITH: Final = "repay with"
REPAID_WITH: Final = "{card} is repaid with {price}"
NONE_ON_OFFER: Final = "No card is on offer."
HOW: Final = (
    "Your Quantum Warp takes one. Repay it with such a Breakthrough, or score {vp}.",
    "Your Quantum Warp takes one.",
)
HELD: Final = "{name}: {card}"
KEPT: Final = ("{name} may build {project} too, for {price}", "{project}: {price}")
OWN_CONDITION: Final = ("Only for {name}: {condition}", "{name}: {condition}")
MET: Final = "met"
NOT_MET: Final = "not met"
ON_OFFER: Final = ("Quantum Loop cards on offer: {cards}.", "Quantum debts: {cards}")
PRICED: Final = ("{card} (repay with {price})", "{card} ({price})")
ONE_ON_OFFER: Final = "Quantum: {card}. {does}"
STILL_TO_PLACE: Final = "{name} is next to warp: {tiles}"
RIVAL_CARD: Final = "Quantum Warp: {card}"
PRICE_MEANS: Final = "on a Quantum Loop card: the icon or shape of the Breakthrough that repays it"


@dataclass(frozen=True)
class OwnCondition(Target):
    """An Endgame Condition that only one player can score."""

    topic = "own-condition"
    seat: int
    id: str


def price_mark(id_: str, *, brief: bool = False) -> Span:
    """The icon or the shape that repays a card. If `brief`, a shape is only drawn."""
    good = CARDS[id_].price
    if good in g.SHAPES:
        face = amounts.face(good)
        return face._replace(text=face.text[0]) if brief else face
    return amounts.face(g.ICON_OF[g.OF_ICON[good][0]])


def card_faces(tile: Component) -> list[Phrase]:
    """A usual wording and a short one. On the board it goes without saying when a card works."""
    if tile.id in _FACES:
        return [say(_FACES[tile.id][0]), say(_FACES[tile.id][-1])]
    told = wording(CARDS[tile.id].effect)
    return [capitalised(told.medium), capitalised(told.brief)]


def project_price(ctx: RuleContext, id_: str, cost: g.Goods) -> Phrase:
    return say(amounts.short(cost), " and ", breakthrough_price(ctx.rules.components[id_]))


def _hire_abroad(hire: HireAbroad) -> Wording:
    return Wording(
        say(amounts.short(hire.cost), f", {glyphs.MINUS}1 Morale: {hire.count} Workers"),
        say(
            *("pay ", amounts.long(hire.cost), " and lose 1 Morale to gain "),
            f"{hire.count} Workers of different types, Active",
        ),
        say("pay ", amounts.short(hire.cost), f" and 1 Morale for {hire.count} different Workers"),
    )


def _spy(spy: Spy) -> Wording:
    return Wording(
        "keep an unused Superproject",
        f"look at {spy.look} unused Superprojects, and keep one on this card",
        f"keep one of {spy.look} unused Superprojects",
    )


def _blueprints(plans: Blueprints) -> Wording:
    return Wording(
        say("build from under a stack, ", chip(g.TITANIUM), " off"),
        f"look at the bottom {plans.look} tiles of one primary stack, and build one of them for "
        "1 Titanium less",
        say(f"build one of a stack's bottom {plans.look} tiles, ", chip(g.TITANIUM), " off"),
    )


def _round_trips(trips: RoundTrips) -> Wording:
    return Wording(
        f"{trips.count} trips to repay",
        f"make {trips.count} trips of up to {trips.trip.range} Eras, each of which may repay a "
        "Warp tile, after which your Focus returns to the present",
        f"make {trips.count} trips of up to {trips.trip.range} Eras to repay Warp tiles",
    )


def _leak(leak: Leak) -> Wording:
    return Wording(
        f"{leak.count} Endgame Conditions of your own",
        f"draw {leak.count} unused Endgame Conditions that only you can score; they stay when "
        "this card goes back",
        f"draw {leak.count} Endgame Conditions that only you score",
    )


def _remove_anomalies(removals: RemoveAnomalies) -> Wording:
    words = f"remove up to {len(removals.effects)} Anomalies"
    return Wording(words, words)


_FOUR_CUBES: Final = chip(g.CUBE, 4)
_NEUTRALIZING: Final = amounts.short(g.goods("1N, 2W"))
# Where the Effects tell it clumsily. The longest is first.
_FACES: Final[dict[str, tuple[Part, ...]]] = {
    ESPIONAGE: (
        say(
            "Keep one of 5 unused Superprojects. Any Construct may build it too, ",
            *(chip(g.TITANIUM), " off."),
        ),
        "Keep a Superproject to build as an extra",
        "A Superproject of your own",
    ),
    "high-density-universe": (
        say("You may give up a Worker, even a Tired one, for ", _FOUR_CUBES, "."),
        say("Lose a Worker for ", _FOUR_CUBES),
    ),
    "timewave-neutralizer": (
        say("You may pay ", _NEUTRALIZING, " to remove up to 2 Anomalies."),
        say(_NEUTRALIZING, ": remove 2 Anomalies"),
    ),
}


def _repaid_with(rules: Ruleset, id_: str) -> Part:
    if id_ not in CARDS:
        return ""
    return filled("Its Quantum Warp is repaid with {price}.", price=amounts.a(CARDS[id_].price))


def _warp_card(cards: Cards, seat: int) -> Card:
    held = held_card(cards.state.players[seat])
    return card(
        amounts.noun(QUANTUM),
        filled(
            "It brought {card}. Send {price} back with a Power Plant to advance on the Time "
            "Travel track and return the card.",
            card=name(held),
            price=amounts.a(CARDS[held].price),
        )
        if held
        else "Warp it to take a Quantum Loop card on offer and do what it says. Each card names "
        "the Breakthrough that repays it.",
        dim(
            "It counts for Paradox rolls, and no effect takes it back for free. At the end it is "
            f"repaid if it can be, and otherwise costs {-UNPAID_VP} VP."
        ),
    )


def _condition_card(cards: Cards, at: OwnCondition) -> Card:
    count = cards.rules.endgame[at.id].count
    seats = as_if_ended(cards.rules, cards.state)
    return card(
        name(at.id),
        filled(
            "{vp} VP at the end for {name} alone, if nobody has more.",
            vp=ENDGAME_VP,
            name=cards.cast.name(at.seat),
        ),
        joined((say(cards.cast.name(ctx.seat), f" {count(ctx)}") for ctx in seats), ", "),
    )


def _card_answer(ctx: RuleContext, decision: Decision, id_: str) -> Answer:
    owed = say(dim(REPAY_WITH, " "), price_mark(id_))
    return Answer(
        name(id_), owed if decision.prompt == ModulePrompt.CARD else "", (targets.Tile(id_),)
    )


def _crew_answer(ctx: RuleContext, decision: Decision, crew: g.Goods) -> Answer:
    return Answer(joined((amounts.named(worker) for worker, _ in crew), ", ", " and "))


def _spy_answer(ctx: RuleContext, decision: Decision, id_: str) -> Answer:
    tile = ctx.rules.components[id_]
    label = say(short_name(id_), " ", amounts.vp(tile.vp))
    return Answer(label, project_price(ctx, id_, tile.cost), (None, targets.Tile(id_)))


def _stack_answer(ctx: RuleContext, decision: Decision, row: str) -> Answer:
    cost = blueprint_price(ctx, row)
    return Answer(amounts.noun(row, 2), "" if cost is None else amounts.price(cost))


def _line(rules: Ruleset, event: Event) -> Line | None:
    match event.payload:
        case events.OfferedCard(id_):
            return dim(f"{name(id_)} joined the Quantum Loop cards on offer")
        case events.TookCard(id_):
            return Did(f"took {name(id_)}", f"took {short_name(id_)}", action=id_)
        case events.TookNoCard():
            return Did("took no card, and the Quantum Warp back", "took the Quantum Warp back")
        case events.UsedSecondCard(id_):
            return Did(f"used {name(id_)} by {name(HUB)}", f"used {short_name(id_)}", action=id_)
        case events.ReturnedCard(id_):
            return Tail(f"returned {name(id_)}")
        case events.ReplacedSuperproject(id_):
            return dim(f"{name(HUB)} took the place of {name(id_)}")
        case events.Spied(id_):
            return Then(f"kept {name(id_)}")
        case events.LookedUnder(row):
            return Then(f"looked under the {amounts.noun(row, 2)}")
        case events.DrewConditions(ids):
            return Then(say("drew ", joined(map(name, ids), ", ", " and ")))
    return None


WORDS: Final = Words(
    effects={
        HireAbroad: _hire_abroad,
        Spy: _spy,
        Blueprints: _blueprints,
        RoundTrips: _round_trips,
        Leak: _leak,
        RemoveAnomalies: _remove_anomalies,
        AsGenius: Wording(
            "a Capital Action, as a Genius",
            "Construct, Recruit or Research as a Genius would, with no Worker or Exosuit",
            "Construct, Recruit or Research, as a Genius",
        ),
        StolenPlans: Wording(
            "build it as an extra",
            "any Construct may also build the Superproject on this card, for 1 Titanium less",
        ),
        SecondCard: Wording(
            "use a second Quantum card",
            "when you place your Quantum Warp, you may also use a second card on offer, other "
            "than Interdimensional Espionage; it stays on offer and is never repaid",
            "your Quantum Warp also uses a second card, for nothing",
        ),
        OwnConditions: Wording(
            "warp for a card",
            "you have one more Warp tile, the Quantum Warp, which takes a card on offer and is "
            "repaid with a Breakthrough",
        ),
    },
    faces={id_: lambda tile: _FACES[tile.id] for id_ in _FACES},
    notes=(_repaid_with,),
    questions={
        ModulePrompt.CARD: Question(
            "{name}, which Quantum Loop card will you take?",
            "Take the tile back",
            "You do what it says at once, and owe a Breakthrough with its icon or shape.",
        ),
        ModulePrompt.SECOND_CARD: Question(
            "{name}, which second card will you use?",
            "No second card",
            "By Multiverse Hub it stays on offer, and you owe nothing for it.",
        ),
        ModulePrompt.LABOR: Question(
            "{name}, which Workers will you take?", "", "They come from the supply, Active."
        ),
        ModulePrompt.SPY: Question(
            "{name}, which Superproject will you keep?",
            "",
            "While you hold the card, any Construct may build it too, for 1 Titanium less.",
        ),
        ModulePrompt.BLUEPRINTS: Question(
            "{name}, which stack will you look under?",
            "",
            "You may build one of the tiles that you find, at the price shown.",
        ),
    },
    answers={
        ModulePrompt.CARD: _card_answer,
        ModulePrompt.SECOND_CARD: _card_answer,
        ModulePrompt.LABOR: _crew_answer,
        ModulePrompt.SPY: _spy_answer,
        ModulePrompt.BLUEPRINTS: _stack_answer,
    },
    refusals={NOT_BY_HUB: Reason("not by the Hub", "Multiverse Hub cannot use this card")},
    names={RULES: TITLE, QUANTUM: "Quantum Warp"},
    short_names={
        ESPIONAGE: "Espionage",
        "future-blueprints": "Blueprints",
        "privileges-of-the-multiverse": "Privileges",
        "time-loop-amplifier": "Amplifier",
        "cosmic-data-leak": "Data Leak",
        "high-density-universe": "High Density",
        "timewave-neutralizer": "Neutralizer",
        HUB: "Hub",
        QUANTUM: "Quantum",
    },
    goods={QUANTUM: Noun("Quantum Warp", "Quantum Warps", "science")},
    loans={QUANTUM: _warp_card},
    targets=(OwnCondition,),
    cards={OwnCondition: _condition_card},
    log=(_line,),
)
