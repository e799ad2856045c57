"""The words of Variable Anomalies."""

from typing import Final

from anachrony_tui.engine.decision import Decision
from anachrony_tui.engine.events import Event
from anachrony_tui.model.goods import CORE, WATER, Goods
from anachrony_tui.modules.variable_anomalies.rules import tiles
from anachrony_tui.modules.variable_anomalies.rules.events import TookAnomaly
from anachrony_tui.modules.variable_anomalies.rules.stacks import REMOVER, returns_a_tile
from anachrony_tui.modules.variable_anomalies.rules.tiles import (
    ANOMALIES,
    ModulePrompt,
    Returns,
)
from anachrony_tui.rules.components import Slot
from anachrony_tui.rules.core import RuleContext, Ruleset
from anachrony_tui.text import amounts, targets
from anachrony_tui.text.abilities import a_tile, tile_faces
from anachrony_tui.text.answers import Answer
from anachrony_tui.text.effects import Wording, chip
from anachrony_tui.text.log import Line, Tail
from anachrony_tui.text.phrase import Part, Span, dim, joined, say
from anachrony_tui.text.questions import Question
from anachrony_tui.text.words import Words

TAB: Final = "Anomalies"
ON_OFFER: Final = "Anomalies on offer"
WARP_BACK: Final = ("Taking it brings a Warp tile back", "Brings a Warp tile back")
NO_WARP_BACK: Final = "Brings no Warp tile back"
YOUR_REMOVER: Final = "Your Anomaly Remover"

_RETURNS: Final = {
    Returns.BEFORE_IMPACT: "It brings a Warp tile back only if taken before the Impact.",
    Returns.AFTER_IMPACT: "It brings a Warp tile back only if taken after the Impact.",
    Returns.ALWAYS: "It does nothing, but taking it lets you take a Warp tile back.",
    Returns.NEVER: "Taking it brings no Warp tile back.",
}


def _leak(leak: tiles.Leak) -> Wording:
    return Wording(
        say("Clean up: lose all but ", chip(WATER, leak.keep)),
        f"as Clean up begins, lose all but {leak.keep} Water",
    )


def _toll_wording(toll: tiles.Toll) -> Wording:
    full = f"as Clean up begins, pay {toll.water} Water or lose 1 Morale"
    return Wording(say("each Era, lose ", chip(WATER, toll.water), " or 1 Morale"), full)


def _strain(strain: tiles.Strain) -> Wording:
    return Wording(
        f"owe {strain.tiles}+ tiles: a Paradox each Era",
        f"as the Paradox phase begins, gain 1 Paradox if {strain.tiles} or more of your Warp "
        "tiles are on the Timeline",
    )


def _anomaly(ctx: RuleContext, decision: Decision, id_: str) -> Answer:
    back = Span(", and a Warp tile back", "good") if returns_a_tile(ctx, id_) else ""
    note = say(amounts.vp(ctx.rules.components[id_].vp), back)
    return Answer(tile_faces(ctx.rules.components[id_])[-1], note, (targets.Tile(id_),))


def _toll(ctx: RuleContext, decision: Decision, cost: Goods) -> Answer:
    label = say("Pay ", amounts.long(cost)) if cost else "Lose 1 Morale"
    return Answer(label, card=targets.Tile(decision.about))


def slot_name(slot: Slot) -> Part:
    """An Exosuit slot, by what it costs."""
    price = joined(map(amounts.price, slot.prices), " or ")
    return say(f"Slot {slot.number + 1}: ", price)


def _slot(ctx: RuleContext, decision: Decision, slot: Slot) -> Answer:
    doomed = dim("falls in the Impact") if slot.lost_in_impact and not ctx.state.impacted else ""
    return Answer(slot_name(slot), doomed, card=targets.Tile(decision.about))


def _note(rules: Ruleset, id_: str) -> Part:
    return _RETURNS[ANOMALIES[id_][1]] if id_ in ANOMALIES else ""


def _line(rules: Ruleset, event: Event) -> Line | None:
    match event.payload:
        case TookAnomaly(tile):
            return Tail(say("took ", a_tile(rules.components[tile])))
    return None


WORDS: Final = Words(
    short_names={"most-anomalies": "Most Anomalies", REMOVER: "the Remover"},
    effects={
        tiles.GeniusTax: Wording(
            say("a Genius in an Exosuit costs ", amounts.vp(1)),
            "putting a Genius in an Exosuit costs you 1 VP",
        ),
        tiles.ClosedSlot: Wording(
            "closes an Exosuit slot", "one of your Exosuit slots does not work"
        ),
        tiles.CloseSlot: Wording("", "choose the slot"),
        tiles.CoreTax: Wording(
            say("spending ", chip(CORE), " costs ", chip(WATER), " too"),
            "each Energy Core that you spend costs 1 Water too",
        ),
        tiles.Leak: _leak,
        tiles.Toll: _toll_wording,
        tiles.Strain: _strain,
    },
    questions={
        ModulePrompt.ANOMALY: Question(
            "{name}, which Anomaly will you take?", "", "The top of either stack."
        ),
        ModulePrompt.TOLL: Question(
            "{name}, will you pay your Anomaly's toll or lose Morale?",
            "",
            "It takes Water or Morale every Era.",
        ),
        ModulePrompt.SLOT: Question(
            "{name}, which Exosuit slot will the Anomaly close?",
            "",
            "It reopens when the Anomaly is removed.",
        ),
    },
    answers={ModulePrompt.ANOMALY: _anomaly, ModulePrompt.TOLL: _toll, ModulePrompt.SLOT: _slot},
    shortest_faces={"x03": "No Motivation; Supply wakes 1 less"},
    notes=(_note,),
    names={id_: f"Anomaly {id_.upper()}" for id_ in ANOMALIES},
    log=(_line,),
)
