"""The words of the three variants and of the 2017 edition."""

from dataclasses import dataclass
from typing import Final

from anachrony_tui.engine.decision import Decision
from anachrony_tui.engine.events import Event
from anachrony_tui.modules.alternate_timeline.rules import (
    DOUBLE_PROMPT,
    PLAIN,
    RULES,
    SLOT_EVENT,
    Slots,
    filled,
    slots_of,
)
from anachrony_tui.modules.drafts.rules import Assets, Draft, Happened, ModulePrompt
from anachrony_tui.modules.first_edition import rules as first_edition
from anachrony_tui.rules.core import RuleContext, Ruleset
from anachrony_tui.text import amounts, glyphs, log, names
from anachrony_tui.text.answers import ANSWERS, Answer
from anachrony_tui.text.cards import TOPICS, Card, Cards, basis_note, card
from anachrony_tui.text.effects import FIXED, Wording, wording
from anachrony_tui.text.phrase import Part, Phrase, Span, dim, joined, say
from anachrony_tui.text.questions import QUESTIONS
from anachrony_tui.text.targets import Target

# A slot's name, what it does, and its mark on the Timeline.
SLOTS: Final = {
    "inspiring": ("Inspiring Message", "gain 1 Morale", Span("+M", "good")),
    "glorious": ("Glorious Future", "gain 1 VP", Span(f"+{glyphs.STAR}", "good")),
    "parallel": ("Parallel Timeline", "gain the tile's goods twice", Span("x2", "good")),
    "stable": ("Stable Time Rift", "remove 1 Paradox", Span(f"{glyphs.MINUS}P", "good")),
    "grim": ("Grim Message", "lose 1 Morale", Span(f"{glyphs.MINUS}M", "bad")),
    "collapsing": ("Collapsing Time Rift", "gain 1 Paradox", Span("+P", "bad")),
}


@dataclass(frozen=True)
class WarpSlots(Target):
    """The Warp slots of an Era."""

    topic = "slots"
    era: int


def slot_marks(ctx: RuleContext, era: int) -> Phrase:
    taken = filled(ctx) if era == ctx.state.era else 0
    marks = (dim("_") if slot == PLAIN else SLOTS[slot][2] for slot in slots_of(ctx, era)[taken:])
    return joined([*[dim(glyphs.TICK)] * taken, *marks])


def _slots_card(cards: Cards, at: WarpSlots) -> Card:
    slots = enumerate(slots_of(cards.ctx, at.era), 1)
    return card(
        f"Warp slots of Era {at.era}",
        "Tiles fill them in turn order, from the first.",
        *(
            say(f"{n}: ", SLOTS[s][2], f" {SLOTS[s][0]}, {SLOTS[s][1]}.")
            for n, s in slots
            if s != PLAIN
        ),
        basis_note(cards.rules, RULES),
    )


def _asset(ctx: RuleContext, decision: Decision, number: str) -> Answer:
    cards = ctx.rules.config(Assets).cards
    kept = joined(
        (amounts.short(cards[each]) for each in ctx.state.part(Draft).picks[ctx.seat]), ", "
    )
    total = sum(map(int, (*ctx.state.part(Draft).picks[ctx.seat], number)))
    detail = say(
        say("You have kept ", kept, ". ") if kept else "",
        f"With this one, your card numbers add up to {total}.",
    )
    return Answer(amounts.short(cards[number]), dim(f"card {number}"), (), detail)


def _conditions(ctx: RuleContext, decision: Decision, cards: tuple[str, ...]) -> Answer:
    return Answer(
        " and ".join(map(names.short_name, cards)), "", (), ". ".join(map(names.name, cards)) + "."
    )


def _drafted(rules: Ruleset, event: Event, about: list[str]) -> Part:
    return f"drafts cards that add up to {about[0]}" + (
        ", and goes first" if event.about[1] else ""
    )


@wording.register
def _(take: first_edition.TakeLeftover) -> Wording:
    return Wording(amounts.short(((take.good, 1),)), say("take ", amounts.long(((take.good, 1),))))


@wording.register
def _(power: first_edition.LateRecruit) -> Wording:
    full = f"in Clean up, you may pay {power.water} Water for a Worker left in the Recruit pool"
    return Wording("buys a Worker", f"{full}, without its bonus")


@wording.register
def _(power: first_edition.Scavenging) -> Wording:
    full = "in Clean up, you may take a T/U/G left in the Mine pool"
    return Wording("scavenges", f"{full}, and a second for {power.water} Water")


FIXED.update(
    {
        first_edition.Engage: Wording(
            "autopilot",
            "this turn you may send an Exosuit with no Worker, and it acts as a Scientist",
        ),
        first_edition.Disengage: Wording("", ""),
        Slots: Wording("", "the slot that a Warp tile lands on may help or harm you"),
    }
)
TOPICS[WarpSlots] = _slots_card
QUESTIONS.update(
    {
        DOUBLE_PROMPT: ("double which tile?", "", "You repay it only once."),
        ModulePrompt.ASSET: (
            "keep which card?",
            "",
            "You keep four in all, and pass the rest on. The lowest sum of card numbers starts.",
        ),
        ModulePrompt.CONDITIONS: (
            "keep which?",
            "",
            "What you keep scores 3 VP for whoever leads in it.",
        ),
    }
)
ANSWERS.update(
    {
        DOUBLE_PROMPT: lambda ctx, _, tile: Answer(amounts.long(ctx.rules.warp_tiles[tile])),
        ModulePrompt.ASSET: _asset,
        ModulePrompt.CONDITIONS: _conditions,
    }
)
log.HEADS.update(
    {
        SLOT_EVENT: lambda rules, event, about: f"lands on {SLOTS[about[0]][0]}",
        Happened.ASSETS: _drafted,
        Happened.CONDITIONS: lambda rules, event, about: (
            "picks " + " and ".join(map(names.name, about))
        ),
    }
)
amounts.WORDS[first_edition.AUTOPILOT] = ("Autopilot", "Autopilots", "Aut")
