"""The Chronossus with Fractures of Time, in words."""

from typing import Final

from anachrony_tui.engine.events import Event
from anachrony_tui.modules.fractures.rules.technologies import OWNED
from anachrony_tui.modules.fractures.rules.valley import VALLEY
from anachrony_tui.modules.fractures.spec import FLUX, OPERATOR
from anachrony_tui.modules.solo.rules.automa.events import BotPlaced
from anachrony_tui.modules.solo.rules.combinations import fractures as join
from anachrony_tui.modules.solo.text.join import ActionWords, JoinWords, ObjectiveWords
from anachrony_tui.rules.core import RuleContext, Ruleset
from anachrony_tui.text import amounts, glyphs, names, targets
from anachrony_tui.text.answers import Answer
from anachrony_tui.text.effects import Wording
from anachrony_tui.text.log import Line, Tail, Then, Weight
from anachrony_tui.text.phrase import Phrase, Span, dim, each_filled, filled, say
from anachrony_tui.text.questions import Question
from anachrony_tui.text.words import Words

_BAG: Final = (
    "Flux bag {tokens}  {percent}% to Blink",
    "Flux bag {flux} of {all}, Blink {percent}%",
)
_NOT_READY: Final = ("Flux bag {tokens}  none ready to Blink", "Flux bag {flux} of {all}")
_BLINK_ORDER: Final = "it leaves Research first, then Recruit, Construct, Mine and the Council"
_ASSIMILATED: Final = {
    "circle": "an Operator",
    "triangle": "a Technology",
    "square": "an Operator or a Technology, whichever it has fewer of",
}
_FULL: Final = "If the Action is full it goes to the Valley Capital."


def _holdings(ctx: RuleContext) -> list[list[Phrase]]:
    flux, part = ctx.stock[FLUX], ctx.state.part(join.FluxBag)
    bag = each_filled(
        _BAG if join.ready(ctx) else _NOT_READY,
        "dim",
        tokens=say(Span(glyphs.FULL * flux, FLUX), dim(glyphs.EMPTY * part.casings)),
        flux=Span(str(flux), FLUX),
        all=flux + part.casings,
        percent=Span(str(round(100 * join.blink_chance(ctx)))),
    )
    held = [(OPERATOR, part.operators), (OWNED.id, OWNED.count(ctx))]
    valley = amounts.long(tuple(each for each in held if each[1]))
    return [bag, *[[filled("From the Valley {held}", "dim", held=valley), []]] * bool(valley)]


def _line(rules: Ruleset, event: Event) -> Line | None:
    match event.payload:
        case BotPlaced(action) if action == VALLEY:
            return Tail("went by the Valley Capital")
        case join.BotDrewCasing():
            return Tail(dim("(drew an empty casing, so no Blink)"))
        case join.BotReturnedFlux():
            return Tail(dim("(drew a Flux Core and put it back, with nowhere to Blink)"))
        case join.BotBlinked(action, _, token):
            why = f"to free that space for token {token}'s turn" if token else _BLINK_ORDER
            words = say(f"Blinked from {names.short_name(action)}", dim(f" ({why})"))
            return Then(words, besides="Blinked")
        case join.BotAssimilated(shape):
            return Tail(dim(f"(the shape die's {shape} means {_ASSIMILATED[shape]})"))
        case join.BotTookOperator():
            words = say("hired ", amounts.a(OPERATOR), " to stand in for a Worker")
            return Then(words, besides="hired an Operator")
        case join.BotTookTechnology():
            words = say("took a Technology worth ", amounts.vp(join.TECHNOLOGY_VP))
            return Then(words, "took a Technology", weight=Weight.GREAT)
        case join.ObjectiveReturned(id_):
            return Then(f"put the {names.name(id_)} Objective under the deck")
    return None


JOIN: Final = JoinWords(
    rule="Before an Action that needs an Exosuit it draws from its Flux bag, if it has one on the "
    "Main board that has not Blinked. A Flux Core moves that Exosuit to the Action, and frees its "
    "space. An empty casing stays out until Clean Up. It never Glitches.",
    barred="It cannot score while your Glitch is on it.",
    actions={
        "assimilate": ActionWords(
            "Assimilate",
            "Assimilate",
            "It rolls the shape die. Circle: an Operator and a Flux Core. Triangle: a Technology, "
            f"for {join.TECHNOLOGY_VP} VP. Square: whichever it has fewer of. {_FULL}",
        ),
        "extract": ActionWords(
            "Extract", "Extract", f"It gains 2 Flux Cores and 2 Energy Cores. {_FULL}"
        ),
        "extract-more": ActionWords(
            "Extract", "Extract", f"It gains 4 Flux Cores and 2 Energy Cores. {_FULL}"
        ),
    },
    objectives={
        "flux-on-device": ObjectiveWords(
            "Flux on Device", "Flux", "the Flux Cores on your Fracture Device"
        ),
        "technologies": ObjectiveWords("Technologies", "Technologies", "your Technologies"),
    },
    holdings=_holdings,
    words=Words(
        log=(_line,),
        questions={
            join.KEEP_PROMPT: Question(
                "{name}, which Solo Objective will you add?", "", "The other goes under the deck."
            )
        },
        answers={
            join.KEEP_PROMPT: lambda ctx, _, id_: Answer(names.name(id_), card=targets.Endgame(id_))
        },
        effects={
            join.DrawObjective: Wording(
                "one more Solo Objective", "draw two unused Solo Objectives, and add one"
            ),
            join.ObjectiveBonus: Wording(
                say("Objectives score ", amounts.vp(1, signed=True), " each"),
                "each Solo Objective that scores is 1 VP more",
            ),
        },
    ),
)
