"""The Chronossus with Pioneers of New Earth, in words."""

from typing import Final

from anachrony_tui.engine.events import Event
from anachrony_tui.modules.solo.rules.combinations import pioneers as join
from anachrony_tui.modules.solo.text.join import ActionWords, JoinWords, ObjectiveWords
from anachrony_tui.rules.core import RuleContext, Ruleset
from anachrony_tui.text import amounts, names
from anachrony_tui.text.effects import Wording
from anachrony_tui.text.log import Line, Then
from anachrony_tui.text.phrase import Phrase, Span, dim, each_filled, say
from anachrony_tui.text.words import Words

_POWER: Final = (
    "Power {power}, or {total} with its slot: the {deck}+ deck",
    "Power {total} with slot: {deck}+ deck",
)


def _holdings(ctx: RuleContext) -> list[list[Phrase]]:
    total = join.power_with_slot(ctx)
    power, deck = (
        Span(str(join.power_of(ctx)), "strong"),
        10 if total >= join.HARD_DECK_POWER else 5,
    )
    return [each_filled(_POWER, "dim", power=power, total=total, deck=deck)]


def _line(rules: Ruleset, event: Event) -> Line | None:
    match event.payload:
        case join.BotAdventured(power, roll, ""):
            why = dim(f" (Power {power} and a roll of {roll})")
            return Then(say("met neither card", why), "came back from an Adventure")
        case join.BotAdventured(power, roll, card):
            why = dim(f" (the hardest that Power {power} and a roll of {roll} met)")
            return Then(say(f"won {names.name(card)}", why), "won an Adventure")
        case join.BotUpgraded(good, power):
            what = amounts.short(((good, 1),)) if good else "a VP token"
            return Then(say("fitted ", what, f" for {power} more Power"))
    return None


JOIN: Final = JoinWords(
    rule="Each Adventure adds to its Power, by a Resource or else a VP token. From a card, 2 Water "
    "become 1 VP, and a step of Morale 2 VP. A card with a lasting effect gives it 3 VP and an "
    "Energy Core instead.",
    actions={
        "adventure": ActionWords(
            "Adventure",
            "Adventure",
            f"It takes the best free Power slot, and draws two cards: 10+ with Power "
            f"{join.HARD_DECK_POWER} or more, and otherwise 5+. It rolls, and takes the hardest "
            "that it meets, or 1 VP. Then it upgrades its Power.",
            can_fail=False,
        )
    },
    objectives={
        "adventures": ObjectiveWords("Adventures", "Adventures", "your successful Adventures")
    },
    holdings=_holdings,
    words=Words(
        log=(_line,),
        effects={
            join.ScoresNothing: Wording(
                "scores nothing in solo",
                "this scores nothing in a solo game, but counts as a successful Adventure",
            )
        },
    ),
)
