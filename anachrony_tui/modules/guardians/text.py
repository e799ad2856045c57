"""The words of Guardians of the Council."""

from dataclasses import dataclass

from anachrony_tui.engine.decision import Decision
from anachrony_tui.modules.guardians.rules import (
    ENLISTED,
    GUARDIAN,
    NO_POST,
    POST,
    RULES,
    ModulePrompt,
    PowersUpGuardians,
    price_of,
)
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.text import actions, amounts, log, names, targets
from anachrony_tui.text.answers import ANSWERS, Answer
from anachrony_tui.text.effects import FIXED, Wording
from anachrony_tui.text.questions import QUESTIONS
from anachrony_tui.text.refusals import REASONS
from anachrony_tui.text.targets import Target


@dataclass(frozen=True)
class GuardianSpace(Target):
    """One of the Guardians on the Guardian board."""

    topic = "guardian"
    index: int


def _enlist(ctx: RuleContext, decision: Decision, index: int) -> Answer:
    label, price = f"Guardian {index + 1}", amounts.short(price_of(ctx, index))
    return Answer(label, price, (GuardianSpace(index),), card=targets.Tile(RULES))


def _power(ctx: RuleContext, decision: Decision, count: int) -> Answer:
    return Answer(amounts.long(((GUARDIAN, count),)), card=targets.Tile(RULES))


FIXED[PowersUpGuardians] = Wording(
    "",
    "a visit to the World Council may also enlist a Guardian, even with nothing to copy; it powers "
    "up like an Exosuit, needs no Worker, acts as a Genius, and has a space of its own",
)
QUESTIONS[ModulePrompt.ENLIST] = (
    "enlist a Guardian?",
    "None",
    "It is yours for good, and arrives unpowered. A Worker in its price is lost.",
)
QUESTIONS[ModulePrompt.POWER] = (
    "how many are Guardians?",
    "",
    "They take the place of ordinary Exosuits.",
)
ANSWERS.update({ModulePrompt.ENLIST: _enlist, ModulePrompt.POWER: _power})
REASONS[NO_POST] = ("no Guardian", "you have enlisted no Guardian, so you have no such space")
actions.RULES[POST] = [
    "A Guardian pays 1 Water to Construct, Recruit or Research, even if the Capital is full. "
    "You have one such space for each Guardian that you have enlisted."
]
actions.SUMMARIES[POST] = "a Capital Action"
actions.VERBS[POST] = "uses a Guardian space"
log.HEADS[ENLISTED] = lambda rules, event, about: "enlists a Guardian"
names.NAMES.update({POST: "Guardian Space", RULES: "Guardians of the Council"})
names.SHORT_NAMES["most-guardians"] = "Guardians"
amounts.WORDS[GUARDIAN] = ("Guardian", "Guardians", "Grd")
amounts.ROLES[GUARDIAN] = "gold"
