"""The words of Pioneers of New Earth."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Final

from anachrony_tui.engine.decision import Decision
from anachrony_tui.engine.events import Event
from anachrony_tui.modules.pioneers.rules import cards, events, results, suits
from anachrony_tui.modules.pioneers.rules.adventure import (
    ADVENTURE,
    DECK_POWERS,
    FEES,
    card_chance,
    deck_chance,
)
from anachrony_tui.modules.pioneers.rules.cards import CARDS
from anachrony_tui.modules.pioneers.rules.suits import ModulePrompt, ModuleRefusal, upgrade_board
from anachrony_tui.modules.pioneers.text import advice, table
from anachrony_tui.rules.core import RuleContext, Ruleset
from anachrony_tui.rules.vocabulary import Prompt
from anachrony_tui.text import amounts, names, targets
from anachrony_tui.text.abilities import tile_faces
from anachrony_tui.text.answers import ANSWERS, Answer
from anachrony_tui.text.cards import Card, Cards, card
from anachrony_tui.text.effects import Wording, wording
from anachrony_tui.text.log import Line, Then
from anachrony_tui.text.phrase import Part, Span, dim, filled, joined, say, strong
from anachrony_tui.text.questions import Question
from anachrony_tui.text.refusals import Reason
from anachrony_tui.text.targets import Target
from anachrony_tui.text.words import Words

_HERE = (None, targets.Action(ADVENTURE))


@dataclass(frozen=True)
class AdventureDeck(Target):
    """One of the two decks."""

    topic = "adventure-deck"
    index: int


@dataclass(frozen=True)
class UpgradeSlot(Target):
    """A slot for a Resource on the Upgrade board of the player in front."""

    number: int


def chance_of(chance: Fraction) -> Span:
    return Span(f"{float(chance):.0%}", "good" if chance >= Fraction(1, 2) else "bad")


def _lose(lose: results.Lose) -> Wording:
    return Wording(say("lose ", amounts.short(lose.goods)), say("lose ", amounts.long(lose.goods)))


def _free_build(build: results.FreeBuild) -> Wording:
    what = say("a building") if build.kinds[1:] else amounts.a(build.kinds[0])
    return Wording(say("build ", what, " free"), say("build ", what, " for nothing"))


def _advance(effect: results.Advance) -> Wording:
    return Wording(
        f"+{effect.steps} Time Travel steps", f"advance {effect.steps} steps in Time Travel"
    )


def _top_morale_bonus(power: results.TopMoraleBonus) -> Wording:
    return Wording(
        say("end on top Morale: ", amounts.vp(power.vp, signed=True)),
        f"ending on top Morale scores {power.vp} VP more",
    )


def _extra_power(power: suits.ExtraPower) -> Wording:
    return Wording(f"+{power.power} Power", f"your Exosuits have {power.power} more Power")


def _note(rules: Ruleset, id_: str) -> Part:
    traits = {f"upgrades-{path}": each for path, each in suits.BOARD_TRAITS.items()}.get(id_)
    if traits and traits.power_per_sensor:
        return f"Each Sensor also adds {traits.power_per_sensor} Power."
    if id_ not in CARDS:
        return ""
    failure = wording(CARDS[id_].failure).full
    return say(strong(f"Below {CARDS[id_].power} Power"), ": ", failure, ".")


def _deck(ctx: RuleContext, decision: Decision, index: int) -> Answer:
    note = say(amounts.price(FEES[index]), ", ", chance_of(deck_chance(ctx, index)), " to succeed")
    label = filled(table.DECK, power=DECK_POWERS[index])
    return Answer(label, note, (AdventureDeck(index),))


def _deck_card(cards: Cards, at: AdventureDeck) -> Card:
    return card(
        filled("The {power}+ Adventure deck", power=DECK_POWERS[at.index]),
        filled(
            "It costs {price}, and you would succeed {chance} of the time with the easiest card "
            "that you draw.",
            price=amounts.price(FEES[at.index]),
            chance=chance_of(deck_chance(cards.ctx, at.index)),
        ),
        filled(
            "Its cards need {power} Power or more. You draw one, and one more for each Sensor.",
            power=DECK_POWERS[at.index],
        ),
    )


def _card(ctx: RuleContext, decision: Decision, id_: str) -> Answer:
    needed, reward = CARDS[id_].power, tile_faces(ctx.rules.components[id_])[-1]
    label = filled(table.DRAWN, name=strong(names.name(id_)), reward=reward)
    chance = chance_of(card_chance(ctx, decision.about, needed))
    note = filled(table.DRAWN_NOTE, "dim", power=needed, chance=chance)
    return Answer(label, note, _HERE, card=targets.Tile(id_))


def _slot(ctx: RuleContext, decision: Decision, slot: int) -> Answer:
    good, power = upgrade_board(ctx).slots[slot]
    return Answer(amounts.long(((good, 1),)), f"+{power} Power", (UpgradeSlot(slot),), card=False)


def _line(rules: Ruleset, event: Event) -> Line | None:
    match event.payload:
        case events.UpgradedPower(power):
            return Then(f"gained {power} Power", "gained Power")
        case events.UpgradedSensor():
            return Then("fitted a Sensor", "fitted a Sensor", changes=True)
        case events.SetOut(deck_power, power):
            return Then(f"drew from the {deck_power}+ deck with {power} Power")
        case events.RolledAdventure(id_, power, roll, needed):
            won = power + roll >= needed
            verdict = Span("succeeded", "good") if won else Span("failed", "bad")
            sums = dim(f"({power}+{roll} against {needed})")
            gist = "won an Adventure" if won else "failed an Adventure"
            return Then(joined([verdict, f"at {names.name(id_)}", sums]), gist)
    return None


WORDS: Final = Words(
    effects={
        results.SureResearch: Wording(
            "Research with both dice set", "you may Research, setting both dice"
        ),
        cards.AnotherAdventure: Wording(
            "go on another Adventure", "you may go on another Adventure"
        ),
        suits.PowerUpgrade: Wording(
            "spend a Resource for Power", "put a Resource on your Upgrade board for its Power"
        ),
        suits.SensorUpgrade: Wording(
            "fit a Breakthrough as a Sensor",
            "fit a Breakthrough of a new shape, to draw one more Adventure card",
        ),
        results.Lose: _lose,
        results.FreeBuild: _free_build,
        results.Advance: _advance,
        results.TopMoraleBonus: _top_morale_bonus,
        suits.ExtraPower: _extra_power,
    },
    questions={
        ModulePrompt.POWER: Question(
            "{name}, which Resource will you spend for Power?",
            "Not now",
            "The Resource is spent; the Power stays.",
        ),
        ModulePrompt.SENSOR: Question(
            "{name}, which Breakthrough will you fit as a Sensor?",
            "",
            "It is spent, and each shape fits once.",
        ),
        ModulePrompt.DECK: Question(
            "{name}, which Adventure deck will you draw from?",
            "No more",
            "You draw, keep one card if you drew more, and then roll.",
        ),
        ModulePrompt.CARD: Question(
            "{name}, which Adventure will you attempt?", "", "The others go under the deck."
        ),
        ModulePrompt.LOSE: Question(
            "{name}, what will you lose?", "", "The Adventure has gone badly."
        ),
    },
    answers={
        ModulePrompt.POWER: _slot,
        ModulePrompt.SENSOR: lambda ctx, _, tile: Answer(
            amounts.named(tile), "", _HERE, card=False
        ),
        ModulePrompt.DECK: _deck,
        ModulePrompt.CARD: _card,
        ModulePrompt.LOSE: ANSWERS[Prompt.PAY],
    },
    refusals={
        ModuleRefusal.SLOTS_FULL: Reason("complete", "every slot of your Upgrade board is filled"),
        ModuleRefusal.NO_NEW_SHAPE: Reason(
            "you lack a new shape",
            "it takes a Breakthrough of a shape not yet fitted",
        ),
    },
    action_rules={
        ADVENTURE: [
            "Pay for a deck, draw one card and one more for each Sensor, and keep one. It "
            "succeeds if your "
            "Power, the next Power slot and a die reach its number. It is never full."
        ]
    },
    action_faces={
        ADVENTURE: (
            "Pay Water, draw a card and roll: reach its Power for a reward, or suffer its penalty.",
            "Pay Water; roll for a reward or a loss",
            "Pay, draw and roll",
        )
    },
    action_verbs={ADVENTURE: "went on an Adventure"},
    names={
        "rogue-ai": "Rogue AI",
        "ice-bound-cryochamber": "Ice-bound Cryochamber",
        "pioneers": "Pioneers of New Earth",
        "most-adventures": "Most Successful Adventures",
        **{f"upgrades-{path}": "Exosuit Upgrade board" for path in (*suits.BOARD_TRAITS, "unity")},
    },
    short_names={"most-adventures": "Most Adventures"},
    cards={AdventureDeck: _deck_card},
    targets=(AdventureDeck,),
    notes=(_note,),
    log=(_line,),
    facts=(advice.upgrades, advice.adventure),
)
