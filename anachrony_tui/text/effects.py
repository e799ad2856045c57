"""What tiles do, told from the same data that the rules run, so the two cannot disagree."""

from functools import singledispatch
from typing import Final, NamedTuple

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
from anachrony_tui.rules.hooks import Deed, Effect, Modifier, Power, Stat
from anachrony_tui.text import glyphs
from anachrony_tui.text.amounts import a, long, named, number, short, token, vp
from anachrony_tui.text.phrase import Part, Phrase, Span, joined, say

TO: Final = f" {glyphs.ARROW} "


class Told(NamedTuple):
    """A few symbols for the table, and a clause for the inspector."""

    brief: Part
    full: Part


def _eras(count: int) -> str:
    return "1 Era" if count == 1 else f"up to {count} Eras"


def _water(count: int) -> Phrase:
    return long(((WATER, count),))


FIXED: Final[dict[type, Told]] = {
    effects.Wake: Told("wake Workers", "make all your Tired Workers Active"),
    recruit.Recruit: Told("Recruit", "Recruit"),
    council.BecomeFirstPlayer: Told("first", "you become First Player from the next Era"),
    research.RollBreakthrough: Told("a Breakthrough", "roll both dice for a Breakthrough"),
    research.Research: Told("Research", "Research"),
    council.CapitalAction: Told(
        "Capital Action", "Construct, Recruit or Research, as in the Capital"
    ),
    supply.Supply: Told("Supply", "pay the Supply cost, wake your Tired Workers and gain 1 Morale"),
    supply.Force: Told("Force", "wake your Tired Workers and lose 1 Morale"),
    buildings.WaterDrive: Told(
        say(Span("xW", WATER), TO, "range x"),
        "pay 1 Water for each Era that you travel back (Labs lower this, to no less than 1)",
    ),
    buildings.CubeDrive: Told(
        say("x T/U/G", TO, "x Eras, ", Span(f"x{glyphs.STAR}", "vp")),
        "pay x T/U/G to travel back exactly x Eras and gain x VP (Labs may lengthen the trip)",
    ),
    buildings.HalfSupply: Told(
        "Supply costs half", "Supply costs half, rounded up; with both such tiles it is free"
    ),
    superprojects.Archive: Told(
        say(vp(1, signed=True), " a travel"), "each step on your Time Travel track scores 1 VP more"
    ),
    superprojects.Clone: Told("clone the Worker", "gain a Tired Worker of the same type"),
    superprojects.Reservoir: Told(
        say(short(((WATER, -1),), signed=True), " a turn"),
        "on each of your turns, your first Water cost is 1 lower (not in Trade or a repayment)",
    ),
    superprojects.Mimic: Told(
        "copy any tile",
        "do the Worker Action of anybody's building or Superproject, on that tile's terms",
    ),
    superprojects.Endorphins: Told("no Morale penalty", "low Morale costs you no VP"),
    collapsing.VpByColumn: Told(
        Span(f"1-3{glyphs.STAR}", "vp"),
        "a building on the first, second or third spot of its row gives 1, 2 or 3 VP",
    ),
    leaders.Neuroenhancement: Told(
        "Sci act as Gen", "your Scientists count as Geniuses when placed and when retrieved"
    ),
    boards.Sacrifice: Told(
        "building for Anomaly", "you may give up a building in place of taking an Anomaly"
    ),
    boards.DrivenScientists: Told(
        f"Sci {glyphs.MOTIVATED}", "Scientists stay Motivated on Power Plants, Factories and Labs"
    ),
}
_MODIFIERS: Final[dict[Stat, tuple[str, str]]] = {
    Stat.RANGE: ("range {n}", "the range of your Power Plants is {n}"),
    Stat.PARADOX_LIMIT: (
        "Paradox limit {n}",
        "the number of Paradoxes that make an Anomaly is {n}",
    ),
    Stat.RECRUIT_BONUSES: ("Recruit bonus x2", "take the Recruit bonus twice"),
    Stat.SLOT_WATER: ("slot Water {n}", "the Water from each empty Exosuit slot is {n}"),
    Stat.SLOTS_SURVIVE_IMPACT: ("keeps slots", "the Impact destroys none of your Exosuit slots"),
    Stat.SUPERPROJECTS_ANYWHERE: ("any pair", "a Superproject may go on any two adjacent spots"),
    Stat.ANOMALIES_ANYWHERE: ("any spot", "an Anomaly may go on any free spot"),
    Stat.EVACUATION_WAIVED: ("may Evacuate", "you may Evacuate without meeting your condition"),
    Stat.SLOTS_SPARED: ("reopens a slot", "one of your destroyed Exosuit slots works this Era"),
    Stat.WARP_TILES: ("Warp {n}", "the number of tiles that you may warp is {n}"),
    Stat.NEVER_MOTIVATED: ("never Motivated", "your Workers never stay Motivated"),
    Stat.STAY_TIRED: ("", "when you Supply, one Worker stays Tired"),
    Stat.EXTRA_CONDITIONS: ("+1 Condition", "at the end you score one more Endgame Condition"),
    Stat.WORKERS_STAY: ("", "you lose no Worker at the bottom of the Morale track"),
}

_DEEDS: Final = {
    Deed.TOP_MORALE: ("top Morale", "when you gain Morale at the top of the track"),
    Deed.TOP_SUPPLY: ("top Supply", "when you Supply at the top of the Morale track"),
    Deed.TRAVEL_STEP: ("travel", "whenever you advance on the Time Travel track"),
    Deed.PURIFY: ("Purify", "when you Purify Water"),
    Deed.SUPPLY: ("Supply", "when you Supply"),
    Deed.FORCE: ("Force", "when you Force Workers"),
}
# What fits on a hex.
COLLAPSING_LABELS: Final = {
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


@singledispatch
def told(thing: Effect | Power) -> Told:
    return FIXED[type(thing)]


@told.register
def _(gain: effects.Gain) -> Told:
    return Told(short(gain.reward), say("gain ", long(gain.reward)))


@told.register
def _(paid: effects.Paid) -> Told:
    brief, full = told(paid.effect)
    return Told(joined([short(paid.cost), brief], TO), say("pay ", long(paid.cost), " to ", full))


@told.register
def _(steps: effects.Steps) -> Told:
    parts = [told(effect) for effect in steps.effects]
    if len(parts) == 2 and parts[0] == parts[1]:
        return Told(say(parts[0].brief, " x2"), say(parts[0].full, ", twice"))
    return Told(joined((p.brief for p in parts), ", "), joined((p.full for p in parts), ", and "))


@told.register
def _(choice: effects.OneOf) -> Told:
    if choice is outback.EXCHANGE:
        return Told("Trade", "Trade with Nomads once")
    parts = [told(effect) for effect in choice.effects.values()]
    return Told(joined((p.brief for p in parts), " or "), joined((p.full for p in parts), ", or "))


@told.register
def _(may: effects.May) -> Told:
    brief, full = told(may.effect)
    return Told(brief, say("you may ", full))


@told.register
def _(travel: time_travel.Travel) -> Told:
    return Told(f"range {travel.range}", f"travel back {_eras(travel.range)}")


@told.register
def _(take: time_travel.RetrieveWarps) -> Told:
    tiles = {0: "one", 1: "up to one"}.get(take.up_to, f"up to {take.up_to}")
    return Told(
        f"{glyphs.MINUS}{take.up_to or 1} Warp",
        f"take back {tiles} of your Warp tiles from any Era, without paying or scoring",
    )


@told.register
def _(remove: paradox.RemoveParadoxes) -> Told:
    what = f"up to {remove.up_to} Paradoxes" if remove.up_to else "1 Paradox"
    return Told(Span(f"{glyphs.MINUS}{remove.up_to or 1} Paradox", "paradox"), f"remove {what}")


@told.register
def _(remove: paradox.RemoveAnomaly) -> Told:
    if not any(remove.prices):
        return Told(f"{glyphs.MINUS}Anomaly", "remove an Anomaly")
    return Told(
        say(joined(map(short, remove.prices), " or "), TO, f"{glyphs.MINUS}Anomaly"),
        say("pay ", joined(map(long, remove.prices), ", or "), ", to remove an Anomaly"),
    )


@told.register
def _(build: construct.Construct) -> Told:
    if build.superproject_only:
        return Told("Superproject", "Construct the Superproject in your Focus with this Worker")
    return Told("Construct", "Construct")


@told.register
def _(action: extra.ExtraAction) -> Told:
    if action.main_board:
        return Told("extra Exosuit Action", "send a Worker in an Exosuit to the Main board")
    return Told("extra board Action", "place a Worker on your Player board and do that Action")


@told.register
def _(modifier: Modifier) -> Told:
    change = f"{abs(modifier.amount)} {'higher' if modifier.amount > 0 else 'lower'}"
    brief, full = _MODIFIERS[modifier.of]
    return Told(brief.format(n=number(modifier.amount, signed=True)), full.format(n=change))


@told.register
def _(rebate: buildings.AnomalyRebate) -> Told:
    return Told(
        say(vp(rebate.vp, signed=True), " an Anomaly"),
        f"each of your Anomalies costs {rebate.vp} VP less",
    )


@told.register
def _(die: buildings.SecondDie) -> Told:
    if not die.cost:
        return Told("set 2 dice", "you may set the second Research die too")
    return Told(
        say(short(die.cost), TO, "set 2 dice"),
        say("when you Research, you may pay ", long(die.cost), " to set the second die too"),
    )


@told.register
def _(power: superprojects.BuildDiscount) -> Told:
    off: Goods = tuple((good, abs(count)) for good, count in power.discount)
    return Told(short(negated(off), signed=True), say("Construct costs ", long(off), " less"))


@told.register
def _(power: superprojects.MineBonus) -> Told:
    return Told(
        say("Mine +", short(power.reward)), say("whenever you Mine, gain ", long(power.reward))
    )


@told.register
def _(power: superprojects.SuperprojectBonus) -> Told:
    return Told(
        say(vp(power.vp, signed=True), " a Superproject"),
        f"each of your Superprojects, this one too, scores {power.vp} VP more",
    )


@told.register
def _(power: collapsing.VpForSuperproject) -> Told:
    return Told(say("Super ", vp(power.vp)), f"building a Superproject gives {power.vp} VP")


@told.register
def _(power: leaders.SavingGrace) -> Told:
    return Told(
        "buys a Worker",
        say(
            "in Clean up, you may pay ",
            _water(power.water),
            " for a Worker of a type on this Era's Recruit card, without its bonus",
        ),
    )


@told.register
def _(power: leaders.Hydrocores) -> Told:
    return Told(
        say(token(CORE), " = ", short(((WATER, power.water),))),
        say(
            "in Power up, you may swap ", a(CORE), " for ", _water(power.water), " or back, at will"
        ),
    )


@told.register
def _(power: leaders.TreasureHunt) -> Told:
    return Told(
        "finds a T/U/G",
        say(
            *("in Clean up, gain a random ", named(CUBE), "; you may then pay "),
            *(_water(power.water), " for another of your choice"),
        ),
    )


@told.register
def _(power: leaders.FocusedResearch) -> Told:
    return Told(
        "buys Research", say("in Clean up, you may pay ", _water(power.water), " to Research")
    )


@told.register
def _(power: triggers.OnDeed) -> Told:
    (short_when, when), (brief, full) = _DEEDS[power.deed], told(power.effect)
    return Told(say(short_when, TO, brief), say(when, ", ", full))


@told.register
def _(power: triggers.AtCleanUp) -> Told:
    brief, full = told(power.effect)
    return Told(say("Clean up: ", brief), say("in Clean up, ", full))
