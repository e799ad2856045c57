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


class SlotWords(NamedTuple):
    """A slot's name, what it does, and its mark on the Timeline."""

    name: str
    effect: str
    mark: Span


SLOTS: Final = {
    "inspiring": SlotWords("Inspiring Message", "gain 1 Morale", Span("+M", "good")),
    "glorious": SlotWords("Glorious Future", "gain 1 VP", Span(f"+{glyphs.STAR}", "good")),
    "parallel": SlotWords("Parallel Timeline", "gain the tile's goods twice", Span("x2", "good")),
    "stable": SlotWords("Stable Time Rift", "remove 1 Paradox", Span(f"{glyphs.MINUS}P", "good")),
    "grim": SlotWords("Grim Message", "lose 1 Morale", Span(f"{glyphs.MINUS}M", "bad")),
    "collapsing": SlotWords("Collapsing Time Rift", "gain 1 Paradox", Span("+P", "bad")),
}


@dataclass(frozen=True)
class WarpSlots(Target):
    """The Warp slots of an Era."""

    topic = "slots"
    era: int


def slot_marks(ctx: RuleContext, era: int) -> Phrase:
    taken = filled(ctx) if era == ctx.state.era else 0
    marks = (dim("_") if slot == PLAIN else SLOTS[slot].mark for slot in slots_of(ctx, era)[taken:])
    return joined([*[dim(glyphs.TICK)] * taken, *marks])


def _slots_card(cards: Cards, at: WarpSlots) -> Card:
    slots = enumerate(slots_of(cards.ctx, at.era), 1)
    return card(
        f"Warp slots of Era {at.era}",
        "Tiles fill them in turn order, from the first.",
        *(
            say(f"{n}: ", SLOTS[s].mark, f" {SLOTS[s].name}, {SLOTS[s].effect}.")
            for n, s in slots
            if s != PLAIN
        ),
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
