"""What tiles do, told from the same data that the rules run, so the two cannot disagree."""

import re
from collections.abc import Callable
from typing import Any, Final, NamedTuple

from anachrony_tui.content import boards, buildings, collapsing, leaders, superprojects, triggers
from anachrony_tui.model.goods import CORE, CUBE, WATER, Goods, negated
from anachrony_tui.rules import effects, paradox, time_travel
from anachrony_tui.rules.actions import (
    construct,
    council,
    extra,
    outback,
    recruit,
    research,
    supply,
)
from anachrony_tui.rules.core import Effect, Modifier, Power
from anachrony_tui.rules.vocabulary import Stat, Trigger
from anachrony_tui.text import glyphs
from anachrony_tui.text.amounts import a, long, named, number, short, token, vp
from anachrony_tui.text.phrase import Part, Phrase, Span, joined, say
from anachrony_tui.text.words import Table

TO: Final = f" {glyphs.ARROW} "


class Wording(NamedTuple):
    """A few symbols for the table, and a clause for the inspector."""

    brief: Part
    full: Part


class _Template(NamedTuple):
    """The two halves of a `Wording`, as plain text."""

    brief: str
    full: str


def _eras(count: int) -> str:
    return "1 Era" if count == 1 else f"up to {count} Eras"


def _water(count: int) -> Phrase:
    return long(((WATER, count),))


_FIXED: Final[dict[type, Wording]] = {
    effects.Wake: Wording("wake Workers", "make all your Tired Workers Active"),
    recruit.Recruit: Wording("Recruit", "Recruit"),
    council.BecomeFirstPlayer: Wording("first", "you become First Player from the next Era"),
    research.RollBreakthrough: Wording("a Breakthrough", "roll both dice for a Breakthrough"),
    research.Research: Wording("Research", "Research"),
    council.CapitalAction: Wording(
        "Capital Action", "Construct, Recruit or Research, as in the Capital"
    ),
    supply.Supply: Wording(
        "Supply", "pay the Supply cost, wake your Tired Workers and gain 1 Morale"
    ),
    supply.Force: Wording("Force", "wake your Tired Workers and lose 1 Morale"),
    buildings.WaterDrive: Wording(
        say(Span("xW", WATER), TO, "range x"),
        "pay 1 Water for each Era that you travel back (Labs lower this, to no less than 1)",
    ),
    buildings.CubeDrive: Wording(
        say("x T/U/G", TO, "x Eras, ", Span(f"x{glyphs.STAR}", "vp")),
        "pay x T/U/G to travel back exactly x Eras and gain x VP (Labs may lengthen the trip)",
    ),
    buildings.HalfSupply: Wording(
        "Supply costs half", "Supply costs half, rounded up; with both such tiles it is free"
    ),
    superprojects.Archive: Wording(
        say(vp(1, signed=True), " a travel"), "each step on your Time Travel track scores 1 VP more"
    ),
    superprojects.Clone: Wording("clone the Worker", "gain a Tired Worker of the same type"),
    superprojects.Reservoir: Wording(
        say(short(((WATER, -1),), signed=True), " a turn"),
        "on each of your turns, your first Water cost is 1 lower (not in Trade or a repayment)",
    ),
    superprojects.Mimic: Wording(
        "copy any tile",
        "do the Worker Action of anybody's building or Superproject, on that tile's terms",
    ),
    superprojects.Endorphins: Wording("no Morale penalty", "low Morale costs you no VP"),
    collapsing.VpByColumn: Wording(
        Span(f"1-3{glyphs.STAR}", "vp"),
        "a building on the first, second or third spot of its row gives 1, 2 or 3 VP",
    ),
    leaders.Neuroenhancement: Wording(
        "Sci act as Gen", "your Scientists count as Geniuses when placed and when retrieved"
    ),
    boards.Sacrifice: Wording(
        "building for Anomaly", "you may give up a building in place of taking an Anomaly"
    ),
    boards.DrivenScientists: Wording(
        f"Sci {glyphs.MOTIVATED}", "Scientists stay Motivated on Power Plants, Factories and Labs"
    ),
}
_MODIFIERS: Final[dict[Stat, _Template]] = {
    Stat.RANGE: _Template("range {n}", "the range of your Power Plants is {n}"),
    Stat.PARADOX_LIMIT: _Template(
        "Paradox limit {n}",
        "the number of Paradoxes that make an Anomaly is {n}",
    ),
    Stat.RECRUIT_BONUSES: _Template("Recruit bonus x2", "take the Recruit bonus twice"),
    Stat.SLOT_WATER: _Template("slot Water {n}", "the Water from each empty Exosuit slot is {n}"),
    Stat.SLOTS_SURVIVE_IMPACT: _Template(
        "keeps slots", "the Impact destroys none of your Exosuit slots"
    ),
    Stat.SUPERPROJECTS_ANYWHERE: _Template(
        "any pair", "a Superproject may go on any two adjacent spots"
    ),
    Stat.ANOMALIES_ANYWHERE: _Template("any spot", "an Anomaly may go on any free spot"),
    Stat.EVACUATION_WAIVED: _Template(
        "may Evacuate", "you may Evacuate without meeting your condition"
    ),
    Stat.SLOTS_SPARED: _Template(
        "reopens a slot", "one of your destroyed Exosuit slots works this Era"
    ),
    Stat.WARP_TILES: _Template("Warp {n}", "the number of tiles that you may warp is {n}"),
    Stat.NEVER_MOTIVATED: _Template("never Motivated", "your Workers never stay Motivated"),
    Stat.STAY_TIRED: _Template("", "when you Supply, one Worker stays Tired"),
    Stat.EXTRA_CONDITIONS: _Template(
        "+1 Condition", "at the end you score one more Endgame Condition"
    ),
    Stat.WORKERS_STAY: _Template("", "you lose no Worker at the bottom of the Morale track"),
}

_TRIGGERS: Final = {
    Trigger.TOP_MORALE: _Template("top Morale", "when you gain Morale at the top of the track"),
    Trigger.TOP_SUPPLY: _Template("top Supply", "when you Supply at the top of the Morale track"),
    Trigger.TRAVEL_STEP: _Template("travel", "whenever you advance on the Time Travel track"),
    Trigger.PURIFY: _Template("Purify", "when you Purify Water"),
    Trigger.SUPPLY: _Template("Supply", "when you Supply"),
    Trigger.FORCE: _Template("Force", "when you Force Workers"),
}
# What fits on a hex.
_COLLAPSING_LABELS: Final[dict[str, str]] = {
    "construct-cube-off": f"{glyphs.MINUS}T/U/G",
    "construct-neutronium-off": f"{glyphs.MINUS}1N",
    "construct-column-vp": f"1-3{glyphs.STAR}",
    "construct-superproject-vp": f"Super2{glyphs.STAR}",
    "construct-again": "twice",
    "recruit-double-bonus": "bonusx2",
    "recruit-exosuit": "Exosuit",
    "recruit-morale": "Morale",
    "recruit-wake": "wake",
    "recruit-again": "twice",
    "research-second-die": "2 dice",
    "research-vp": f"+2{glyphs.STAR}",
    "research-superproject": "+Super",
    "research-paradoxes": f"{glyphs.MINUS}2 Par",
    "research-again": "twice",
}
COLLAPSING_LABELS: Final = Table(
    _COLLAPSING_LABELS, lambda words: words.collapsing_labels, lambda tile: "bonus"
)


def wording(thing: Effect | Power) -> Wording:
    for cls in type(thing).__mro__:
        if found := WORDINGS.get(cls):
            return found(thing) if callable(found) else found
    return by_class_name(type(thing))


def by_class_name(cls: type) -> Wording:
    words = re.sub(r"\B(?=[A-Z])", " ", cls.__name__).lower()
    return Wording(words, words)


def _gain(gain: effects.Gain) -> Wording:
    return Wording(short(gain.reward), say("gain ", long(gain.reward)))


def _paid(paid: effects.Paid) -> Wording:
    brief, full = wording(paid.effect)
    return Wording(
        joined([short(paid.cost), brief], TO), say("pay ", long(paid.cost), " to ", full)
    )


def _steps(steps: effects.Steps) -> Wording:
    parts = [wording(effect) for effect in steps.effects]
    if len(parts) == 2 and parts[0] == parts[1]:
        return Wording(say(parts[0].brief, " x2"), say(parts[0].full, ", twice"))
    return Wording(
        joined((p.brief for p in parts), ", "), joined((p.full for p in parts), ", and ")
    )


def _one_of(choice: effects.OneOf) -> Wording:
    if choice is outback.EXCHANGE:
        return Wording("Trade", "Trade with Nomads once")
    parts = [wording(effect) for effect in choice.effects.values()]
    return Wording(
        joined((p.brief for p in parts), " or "), joined((p.full for p in parts), ", or ")
    )


def _may(may: effects.May) -> Wording:
    brief, full = wording(may.effect)
    return Wording(brief, say("you may ", full))


def _travel(travel: time_travel.Travel) -> Wording:
    return Wording(f"range {travel.range}", f"travel back {_eras(travel.range)}")


def _retrieve_warps(take: time_travel.RetrieveWarps) -> Wording:
    tiles = {0: "one", 1: "up to one"}.get(take.up_to, f"up to {take.up_to}")
    return Wording(
        f"{glyphs.MINUS}{take.up_to or 1} Warp",
        f"take back {tiles} of your Warp tiles from any Era, without paying or scoring",
    )


def _remove_paradoxes(remove: paradox.RemoveParadoxes) -> Wording:
    what = f"up to {remove.up_to} Paradoxes" if remove.up_to else "1 Paradox"
    return Wording(Span(f"{glyphs.MINUS}{remove.up_to or 1} Paradox", "paradox"), f"remove {what}")


def _remove_anomaly(remove: paradox.RemoveAnomaly) -> Wording:
    if not any(remove.prices):
        return Wording(f"{glyphs.MINUS}Anomaly", "remove an Anomaly")
    return Wording(
        say(joined(map(short, remove.prices), " or "), TO, f"{glyphs.MINUS}Anomaly"),
        say("pay ", joined(map(long, remove.prices), ", or "), ", to remove an Anomaly"),
    )


def _construct(build: construct.Construct) -> Wording:
    if build.superproject_only:
        return Wording("Superproject", "Construct the Superproject in your Focus with this Worker")
    return Wording("Construct", "Construct")


def _extra_action(action: extra.ExtraAction) -> Wording:
    if action.main_board:
        return Wording("extra Exosuit Action", "send a Worker in an Exosuit to the Main board")
    return Wording("extra board Action", "place a Worker on your Player board and do that Action")


def _modifier(modifier: Modifier) -> Wording:
    change = f"{abs(modifier.amount)} {'higher' if modifier.amount > 0 else 'lower'}"
    brief, full = _MODIFIERS[modifier.of]
    return Wording(brief.format(n=number(modifier.amount, signed=True)), full.format(n=change))


def _anomaly_rebate(rebate: buildings.AnomalyRebate) -> Wording:
    return Wording(
        say(vp(rebate.vp, signed=True), " an Anomaly"),
        f"each of your Anomalies costs {rebate.vp} VP less",
    )


def _second_die(die: buildings.SecondDie) -> Wording:
    if not die.cost:
        return Wording("set 2 dice", "you may set the second Research die too")
    return Wording(
        say(short(die.cost), TO, "set 2 dice"),
        say("when you Research, you may pay ", long(die.cost), " to set the second die too"),
    )


def _build_discount(power: superprojects.BuildDiscount) -> Wording:
    off: Goods = tuple((good, abs(count)) for good, count in power.discount)
    return Wording(short(negated(off), signed=True), say("Construct costs ", long(off), " less"))


def _mine_bonus(power: superprojects.MineBonus) -> Wording:
    return Wording(
        say("Mine +", short(power.reward)), say("whenever you Mine, gain ", long(power.reward))
    )


def _superproject_bonus(power: superprojects.SuperprojectBonus) -> Wording:
    return Wording(
        say(vp(power.vp, signed=True), " a Superproject"),
        f"each of your Superprojects, this one too, scores {power.vp} VP more",
    )


def _vp_for_superproject(power: collapsing.VpForSuperproject) -> Wording:
    return Wording(say("Super ", vp(power.vp)), f"building a Superproject gives {power.vp} VP")


def _saving_grace(power: leaders.SavingGrace) -> Wording:
    return Wording(
        "buys a Worker",
        say(
            "in Clean up, you may pay ",
            _water(power.water),
            " for a Worker of a type on this Era's Recruit card, without its bonus",
        ),
    )


def _hydrocores(power: leaders.Hydrocores) -> Wording:
    return Wording(
        say(token(CORE), " = ", short(((WATER, power.water),))),
        say(
            "in Power up, you may swap ", a(CORE), " for ", _water(power.water), " or back, at will"
        ),
    )


def _treasure_hunt(power: leaders.TreasureHunt) -> Wording:
    return Wording(
        "finds a T/U/G",
        say(
            *("in Clean up, gain a random ", named(CUBE), "; you may then pay "),
            *(_water(power.water), " for another of your choice"),
        ),
    )


def _focused_research(power: leaders.FocusedResearch) -> Wording:
    return Wording(
        "buys Research", say("in Clean up, you may pay ", _water(power.water), " to Research")
    )


def _on_trigger(power: triggers.OnTrigger) -> Wording:
    (short_when, when), (brief, full) = _TRIGGERS[power.trigger], wording(power.effect)
    return Wording(say(short_when, TO, brief), say(when, ", ", full))


def _at_clean_up(power: triggers.AtCleanUp) -> Wording:
    brief, full = wording(power.effect)
    return Wording(say("Clean up: ", brief), say("in Clean up, ", full))


_WORDINGS: Final[dict[type, Wording | Callable[[Any], Wording]]] = {
    **_FIXED,
    effects.Gain: _gain,
    effects.Paid: _paid,
    effects.Steps: _steps,
    effects.OneOf: _one_of,
    effects.May: _may,
    time_travel.Travel: _travel,
    time_travel.RetrieveWarps: _retrieve_warps,
    paradox.RemoveParadoxes: _remove_paradoxes,
    paradox.RemoveAnomaly: _remove_anomaly,
    construct.Construct: _construct,
    extra.ExtraAction: _extra_action,
    Modifier: _modifier,
    buildings.AnomalyRebate: _anomaly_rebate,
    buildings.SecondDie: _second_die,
    superprojects.BuildDiscount: _build_discount,
    superprojects.MineBonus: _mine_bonus,
    superprojects.SuperprojectBonus: _superproject_bonus,
    collapsing.VpForSuperproject: _vp_for_superproject,
    leaders.SavingGrace: _saving_grace,
    leaders.Hydrocores: _hydrocores,
    leaders.TreasureHunt: _treasure_hunt,
    leaders.FocusedResearch: _focused_research,
    triggers.OnTrigger: _on_trigger,
    triggers.AtCleanUp: _at_clean_up,
}
WORDINGS: Final = Table(_WORDINGS, lambda words: words.effects)
