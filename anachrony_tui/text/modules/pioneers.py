"""The words of Pioneers of New Earth."""

from fractions import Fraction

from anachrony_tui.engine.decision import Decision
from anachrony_tui.engine.events import Event
from anachrony_tui.modules.pioneers import cards, results, suits
from anachrony_tui.modules.pioneers.cards import CARDS
from anachrony_tui.modules.pioneers.module import (
    ADVENTURE,
    DECK_POWERS,
    FEES,
    card_chance,
    deck_chance,
)
from anachrony_tui.modules.pioneers.suits import Ask, Cannot, Happened, model
from anachrony_tui.rules.ruleset import Ruleset
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.vocabulary import Prompt
from anachrony_tui.text import actions, amounts, glyphs, log, names, targets
from anachrony_tui.text.answers import ANSWERS, Answer
from anachrony_tui.text.cards import NOTES
from anachrony_tui.text.effects import FIXED, Told, told
from anachrony_tui.text.phrase import Part, Span, dim, joined, say, strong
from anachrony_tui.text.questions import QUESTIONS
from anachrony_tui.text.refusals import REASONS

_HERE = ("", targets.action(ADVENTURE))


def chance_of(chance: Fraction) -> Span:
    return Span(f"{float(chance):.0%}", "good" if chance >= Fraction(1, 2) else "bad")


@told.register
def _(lose: results.Lose) -> Told:
    return Told(
        say(glyphs.MINUS, amounts.short(lose.goods)), say("lose ", amounts.long(lose.goods))
    )


@told.register
def _(build: results.FreeBuild) -> Told:
    what = say("a building") if build.kinds[1:] else amounts.a(build.kinds[0])
    return Told(say(what, " free"), say("build ", what, " for nothing"))


@told.register
def _(effect: results.Advance) -> Told:
    return Told(f"+{effect.steps} Travel", f"advance {effect.steps} steps in Time Travel")


@told.register
def _(power: results.TopMoraleBonus) -> Told:
    return Told("top Morale", f"ending on top Morale scores {power.vp} VP more")


@told.register
def _(power: suits.Might) -> Told:
    return Told(f"+{power.power} Power", f"your Exosuits have {power.power} more Power")


def _note(rules: Ruleset, id_: str) -> Part:
    if id_ not in CARDS:
        return ""
    failure = told(CARDS[id_].failure).full
    return say(strong(f"Below {CARDS[id_].power} Power"), ": ", failure, ".")


def _deck(turn: Turn, decision: Decision, index: int) -> Answer:
    note = say(amounts.short(FEES[index]), "  ", chance_of(deck_chance(turn, index)))
    detail = "The chance is for the easiest card drawn."
    return Answer(f"The {DECK_POWERS[index]}+ deck", note, _HERE, detail)


def _card(turn: Turn, decision: Decision, id_: str) -> Answer:
    needed = CARDS[id_].power
    note = say(dim(f"{needed} "), chance_of(card_chance(turn, decision.about, needed)))
    return Answer(names.name(id_), note, _HERE, card=targets.tile(id_))


def _slot(turn: Turn, decision: Decision, slot: int) -> Answer:
    good, power = model(turn).slots[slot]
    return Answer(amounts.long(((good, 1),)), f"+{power} Power", _HERE, card="")


def _outcome(rules: Ruleset, event: Event, about: list[str]) -> Part:
    power, roll, needed = map(int, about[1:])
    verdict = Span("succeeds", "good") if power + roll >= needed else Span("fails", "bad")
    return joined(
        [verdict, f"at {names.name(about[0])}", dim(f"({power}+{roll} against {needed})")]
    )


NOTES.append(_note)
FIXED.update(
    {
        results.SureResearch: Told("Research", "you may Research, setting both dice"),
        cards.AnotherAdventure: Told("Adventure", "you may go on another Adventure"),
        suits.PowerUpgrade: Told("+Power", "put a Resource on your Upgrade board for its Power"),
        suits.SensorUpgrade: Told(
            "+Sensor", "fit a Breakthrough of a new shape, to draw one more Adventure card"
        ),
    }
)
QUESTIONS.update(
    {
        Ask.POWER: ("upgrade with what?", "Not now", "The Resource is spent; the Power stays."),
        Ask.SENSOR: ("fit which?", "", "It is spent, and each shape fits once."),
        Ask.DECK: (
            "which deck?",
            "No more",
            "You draw, keep one card if you drew more, and then roll.",
        ),
        Ask.CARD: ("attempt which?", "", "The others go under the deck."),
        Ask.LOSE: ("lose what?", "", "The Adventure has gone badly."),
    }
)
ANSWERS.update(
    {
        Ask.POWER: _slot,
        Ask.SENSOR: lambda turn, _, tile: Answer(amounts.named(tile), "", _HERE, card=""),
        Ask.DECK: _deck,
        Ask.CARD: _card,
        Ask.LOSE: ANSWERS[Prompt.PAY],
    }
)
REASONS[Cannot.SLOTS_FULL] = ("complete", "every slot of your Upgrade board is filled")
REASONS[Cannot.NO_NEW_SHAPE] = (
    "lacks Breakthrough",
    "it takes a Breakthrough of a shape not yet fitted",
)
actions.RULES[ADVENTURE] = [
    "Pay for a deck, draw one card and one more for each Sensor, and keep one. It succeeds if your "
    "Power, the next Power slot and a die reach its number. It is never full."
]
actions.SUMMARIES[ADVENTURE] = "a card, a roll"
actions.VERBS[ADVENTURE] = "Adventures"
log.SHOW_CHANGES.add(Happened.SENSOR)
log.HEADS.update(
    {
        Happened.POWER: lambda rules, event, about: f"gains {about[0]} Power",
        Happened.SENSOR: lambda rules, event, about: "fits a Sensor",
        Happened.SET_OUT: lambda rules, event, about: (
            f"takes the {about[0]}+ deck at Power {about[1]}"
        ),
        Happened.ADVENTURE: _outcome,
    }
)
names.NAMES.update(
    {
        "rogue-ai": "Rogue AI",
        "ice-bound-cryochamber": "Ice-bound Cryochamber",
        "pioneers": "Pioneers of New Earth",
        "most-adventures": "Most Successful Adventures",
        **{f"upgrades-{path}": "Exosuit Upgrade board" for path in (*suits.STYLES, "unity")},
    }
)
names.SHORT_NAMES["most-adventures"] = "Adventures"
