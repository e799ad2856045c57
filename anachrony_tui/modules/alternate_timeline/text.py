"""The words of the Alternate Timeline."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from anachrony_tui.engine.events import Event
from anachrony_tui.modules.alternate_timeline.rules import (
    DOUBLE_PROMPT,
    PLAIN,
    RULES,
    CoveredSlot,
    Slots,
    filled,
    slots_of,
)
from anachrony_tui.rules.core import RuleContext, Ruleset
from anachrony_tui.text import amounts, glyphs
from anachrony_tui.text.answers import Answer
from anachrony_tui.text.cards import Card, Cards, basis_note, card
from anachrony_tui.text.effects import Wording
from anachrony_tui.text.log import Line, Tail
from anachrony_tui.text.phrase import Phrase, Span, dim, joined, say
from anachrony_tui.text.questions import Question
from anachrony_tui.text.targets import Target
from anachrony_tui.text.words import Words

# On the table. The longest wording is first.
TITLE: Final = "Warp slots"
OF_ERA: Final = "Era {era}: {slots}"
ON_TIMELINE: Final = "Warp slots: {slots}"
ORDER: Final = "Tiles fill an Era's slots in turn order. Other slots do nothing."
MORE: Final = "Inspect has the later Eras."
NONE_LEFT: Final = "none left that does anything"
YOURS_FIRST: Final = ("Your tiles fill the first slots: {slots}", "You fill first: {slots}")
AFTER_OTHERS: Final = (
    "Your tiles fill the slots after those of {names}: {slots}",
    "After {names}: {slots}",
)
ORDINALS: Final = ("1st", "2nd", "3rd")
ORDINAL_MEANS: Final = "a Warp slot: what the third tile warped in that Era brings its owner"


class SlotWords(NamedTuple):
    """A slot's name, what it does, and that in short."""

    name: str
    effect: str
    mark: Span


SLOTS: Final = {
    "inspiring": SlotWords("Inspiring Message", "gain 1 Morale", Span("+1 Morale", "good")),
    "glorious": SlotWords("Glorious Future", "gain 1 VP", Span(f"+1{glyphs.STAR}", "good")),
    "parallel": SlotWords(
        "Parallel Timeline", "gain the tile's goods twice", Span("goods twice", "good")
    ),
    "stable": SlotWords(
        "Stable Time Rift", "remove 1 Paradox", Span(f"{glyphs.MINUS}1 Paradox", "good")
    ),
    "grim": SlotWords("Grim Message", "lose 1 Morale", Span(f"{glyphs.MINUS}1 Morale", "bad")),
    "collapsing": SlotWords("Collapsing Time Rift", "gain 1 Paradox", Span("+1 Paradox", "bad")),
}


@dataclass(frozen=True)
class WarpSlots(Target):
    """The Warp slots of an Era."""

    topic = "slots"
    era: int


def _ordinal(index: int) -> str:
    return ORDINALS[index] if index < len(ORDINALS) else f"{index + 1}th"


def open_slots(ctx: RuleContext, era: int) -> Phrase:
    """Those of an Era that help or harm and are not yet filled, each kept in one piece."""
    taken = filled(ctx) if era == ctx.state.era else 0
    told = (
        [
            span._replace(text=span.text.replace(" ", glyphs.NO_BREAK))
            for span in say(dim(_ordinal(index), " "), SLOTS[slot].mark)
        ]
        for index, slot in enumerate(slots_of(ctx, era))
        if index >= taken and slot != PLAIN
    )
    return joined(told, ", ") or dim(NONE_LEFT)


def _slots_card(cards: Cards, at: WarpSlots) -> Card:
    slots = enumerate(slots_of(cards.ctx, at.era))
    return card(
        f"Warp slots of Era {at.era}",
        "Tiles fill them in turn order, from the first.",
        *(f"{_ordinal(n)}, {SLOTS[s].name}: {SLOTS[s].effect}." for n, s in slots if s != PLAIN),
        basis_note(cards.rules, RULES),
    )


def _line(rules: Ruleset, event: Event) -> Line | None:
    match event.payload:
        case CoveredSlot(slot):
            return Tail(f"landed on {SLOTS[slot].name}")
    return None


WORDS: Final = Words(
    questions={
        DOUBLE_PROMPT: Question(
            "{name}, which Warp tile will you take twice?", "", "You repay it only once."
        )
    },
    answers={DOUBLE_PROMPT: lambda ctx, _, tile: Answer(amounts.long(ctx.rules.warp_tiles[tile]))},
    effects={
        Slots: Wording(
            "Warp slots help or harm", "the slot that a Warp tile lands on may help or harm you"
        )
    },
    targets=(WarpSlots,),
    cards={WarpSlots: _slots_card},
    log=(_line,),
)
