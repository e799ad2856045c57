"""The words of the two drafts."""

from typing import Final

from anachrony_tui.engine.decision import Decision
from anachrony_tui.engine.events import Event
from anachrony_tui.modules.drafts.rules import (
    Assets,
    Draft,
    DraftedAssets,
    DraftedConditions,
    ModulePrompt,
)
from anachrony_tui.rules.core import RuleContext, Ruleset
from anachrony_tui.text import amounts, names
from anachrony_tui.text.answers import Answer
from anachrony_tui.text.log import Line
from anachrony_tui.text.phrase import dim
from anachrony_tui.text.questions import Question
from anachrony_tui.text.words import Words

# Under the cards in the picker. The longest wording is first.
KEPT: Final = (
    "You have kept {cards}. Their numbers add up to {total}, with {left} to pick.",
    "Kept: {cards}",
)
NONE_KEPT: Final = "You keep {count} cards, one at a time."
IN_HAND: Final = "In your hand"


def _asset(ctx: RuleContext, decision: Decision, number: str) -> Answer:
    cards = ctx.rules.config(Assets).cards
    total = sum(map(int, (*ctx.state.part(Draft).picks[ctx.seat], number)))
    detail = f"With this one, your card numbers add up to {total}."
    return Answer(amounts.short(cards[number]), dim(f"card {number}"), (), detail)


def _conditions(ctx: RuleContext, decision: Decision, cards: tuple[str, ...]) -> Answer:
    return Answer(" and ".join(map(names.name, cards)))


def _line(rules: Ruleset, event: Event) -> Line | None:
    match event.payload:
        case DraftedAssets(total, goes_first):
            return (
                f"drafted cards that add up to {total}" + ", and became First Player" * goes_first
            )
        case DraftedConditions(conditions):
            return "picked " + " and ".join(map(names.name, conditions))
    return None


WORDS: Final = Words(
    questions={
        ModulePrompt.ASSET: Question(
            "{name}, which card will you keep?",
            "",
            "You keep four in all, and pass the rest on. The lowest sum of card numbers starts.",
        ),
        ModulePrompt.CONDITIONS: Question(
            "{name}, which Endgame Conditions will you keep?",
            "",
            "What you keep scores 3 VP for whoever leads in it.",
        ),
    },
    answers={ModulePrompt.ASSET: _asset, ModulePrompt.CONDITIONS: _conditions},
    log=(_line,),
)
