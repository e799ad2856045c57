"""The words of Guardians of the Council."""

from dataclasses import dataclass
from typing import Final

from anachrony_tui.engine.decision import Decision
from anachrony_tui.engine.events import Event
from anachrony_tui.model.goods import WATER
from anachrony_tui.modules.guardians.rules import (
    GUARDIAN,
    NO_POST,
    POST,
    RULES,
    Enlisted,
    Guardians,
    ModulePrompt,
    PowersUpGuardians,
    price_of,
)
from anachrony_tui.rules.core import RuleContext, Ruleset
from anachrony_tui.text import amounts, targets
from anachrony_tui.text.amounts import Noun
from anachrony_tui.text.answers import Answer
from anachrony_tui.text.cards import Card, Cards, basis_note, card
from anachrony_tui.text.effects import Wording, chip
from anachrony_tui.text.log import Line, Then
from anachrony_tui.text.phrase import filled, say
from anachrony_tui.text.questions import Question
from anachrony_tui.text.refusals import Reason
from anachrony_tui.text.targets import Target
from anachrony_tui.text.words import Words

# On the Guardian board. The longest wording is first.
TITLE: Final = "Guardians"
FOR_HIRE: Final = ("Guardians for hire", "For hire")
PRICE: Final = ("costs {price}", "{price}")
ENLISTED_BY: Final = "enlisted by {name}"
WHERE: Final = ("Enlist one at the World Council: {key}", "At the Council: {key}")
SPACES: Final = "Yours: {free} free of {count}"
NO_SPACES: Final = "Each Guardian that you enlist brings you one."
HAS_ENLISTED: Final = ("{count} Guardian enlisted", "{count} Guardians enlisted")
AMONG_WORKERS: Final = "among the Active Workers: a powered Guardian, one of that player's Exosuits"


@dataclass(frozen=True)
class GuardianSpace(Target):
    """One of the Guardians on the Guardian board."""

    topic = "guardian"
    index: int


def _enlist(ctx: RuleContext, decision: Decision, index: int) -> Answer:
    label, price = f"Guardian {index + 1}", amounts.short(price_of(ctx, index))
    return Answer(label, price, (GuardianSpace(index),))


def _guardian_card(cards: Cards, at: GuardianSpace) -> Card:
    owner = cards.ctx.state.part(Guardians).owners[at.index]
    price = amounts.long(price_of(cards.ctx, at.index))
    return card(
        filled("Guardian {number}", number=at.index + 1),
        filled("Enlist it at the World Council for {price}.", price=price)
        if owner is None
        else filled("{name} enlisted it.", name=cards.cast.name(owner)),
        "It powers up like an Exosuit, needs no Worker, acts as a Genius, and has a space of "
        "its own.",
        basis_note(cards.rules, RULES),
    )


def _power(ctx: RuleContext, decision: Decision, count: int) -> Answer:
    return Answer(amounts.long(((GUARDIAN, count),)), card=targets.Tile(RULES))


def _line(rules: Ruleset, event: Event) -> Line | None:
    match event.payload:
        case Enlisted():
            return Then("enlisted a Guardian", "enlisted a Guardian")
    return None


WORDS: Final = Words(
    effects={
        PowersUpGuardians: Wording(
            "enlist Guardians at the Council",
            "a visit to the World Council may also enlist a Guardian, even with nothing "
            "to copy; it powers up like an Exosuit, needs no Worker, acts as a Genius, "
            "and has a space of its own",
        )
    },
    questions={
        ModulePrompt.ENLIST: Question(
            "{name}, will you enlist a Guardian?",
            "None",
            "It is yours for good, and arrives unpowered. A Worker in its price is lost.",
        ),
        ModulePrompt.POWER: Question(
            "{name}, how many of those you power up are Guardians?",
            "",
            "They take the place of ordinary Exosuits.",
        ),
    },
    answers={ModulePrompt.ENLIST: _enlist, ModulePrompt.POWER: _power},
    refusals={
        NO_POST: Reason("no Guardian", "you have enlisted no Guardian, so you have no such space")
    },
    action_rules={
        POST: [
            "A Guardian pays 1 Water to Construct, Recruit or Research, even if the "
            "Capital is full. You have one such space for each Guardian that you have enlisted."
        ]
    },
    action_faces={
        POST: (
            say("A Guardian pays ", chip(WATER), " to Construct, Recruit or Research."),
            say(chip(WATER), ": Capital Action"),
        )
    },
    action_verbs={POST: "used a Guardian space"},
    names={POST: "Guardian Space", RULES: "Guardians of the Council"},
    short_names={"most-guardians": "Most Guardians"},
    goods={GUARDIAN: Noun("Guardian", "Guardians", role="gold")},
    targets=(GuardianSpace,),
    cards={GuardianSpace: _guardian_card},
    log=(_line,),
)
