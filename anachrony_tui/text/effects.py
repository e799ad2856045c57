"""What tiles do, told from the same data that the rules run, so the two cannot disagree."""

import re
from collections.abc import Callable, Sequence
from typing import Any, Final, NamedTuple

from anachrony_tui.content import boards, buildings, collapsing, leaders, superprojects, triggers
from anachrony_tui.model.goods import (
    CORE,
    CUBE,
    EXOSUIT,
    PARADOX,
    VP,
    WATER,
    WORKER,
    WORKERS,
    Good,
    Goods,
    negated,
    plus,
)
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
from anachrony_tui.text.amounts import a, long, named, short, short_amount, spoken, vp
from anachrony_tui.text.phrase import Part, Phrase, Span, filled, joined, plain, say
from anachrony_tui.text.words import Table


class Wording(NamedTuple):
    """What something does, as a clause of three lengths."""

    brief: Part  # for the smallest card
    full: Part  # for the inspector
    usual: Part = ""  # for a card with room, if that differs from the brief

    @property
    def medium(self) -> Part:
        return self.usual or self.brief


def _eras(count: int) -> str:
    return "1 Era" if count == 1 else f"up to {count} Eras"


def _span_of_eras(count: int) -> str:
    return "1 Era" if count == 1 else f"1-{count} Eras"


def chip(good: Good, count: int = 1) -> Phrase:
    return short_amount(good, count)


def _water(count: int) -> Phrase:
    return long(((WATER, count),))


_FIXED: Final[dict[type, Wording]] = {
    effects.Wake: Wording("wake all your Tired Workers", "make all your Tired Workers Active"),
    recruit.Recruit: Wording("Recruit", "Recruit"),
    council.BecomeFirstPlayer: Wording("go first", "you become First Player from the next Era"),
    research.RollBreakthrough: Wording("roll a Breakthrough", "roll both dice for a Breakthrough"),
    research.Research: Wording("Research", "Research"),
    council.CapitalAction: Wording(
        "do a Capital Action",
        "Construct, Recruit or Research, as in the Capital",
        "Construct, Recruit or Research",
    ),
    supply.Supply: Wording(
        "Supply",
        "pay the Supply cost, wake your Tired Workers and gain 1 Morale",
        "pay Water, wake your Workers, gain 1 Morale",
    ),
    supply.Force: Wording(
        "wake all, lose 1 Morale",
        "wake your Tired Workers and lose 1 Morale, or a Worker if it can go no lower",
        "wake your Workers, lose 1 Morale",
    ),
    buildings.WaterDrive: Wording(
        say("pay ", chip(WATER), " per Era back"),
        "pay 1 Water for each Era that you travel back (Labs lower this, to no less than 1)",
        say("travel back for ", chip(WATER), " an Era"),
    ),
    buildings.CubeDrive: Wording(
        say("pay ", chip(CUBE), " per Era back, ", vp(1, signed=True), " each"),
        "pay 1 T/U/G and gain 1 VP for each Era that you travel back (Labs may lengthen the trip)",
        say("travel back: pay ", chip(CUBE), " and gain ", vp(1), " for each Era"),
    ),
    buildings.HalfSupply: Wording(
        "Supply costs half the Water",
        "Supply costs half, rounded up; with both such tiles it is free",
    ),
    superprojects.Archive: Wording(
        say(vp(1, signed=True), " per Time Travel step"),
        "each step on your Time Travel track scores 1 VP more",
    ),
    superprojects.Clone: Wording(
        "gain a Tired copy of the Worker", "gain a Tired Worker of the same type"
    ),
    superprojects.Reservoir: Wording(
        say("pay ", chip(WATER), " less once a turn"),
        "on each of your turns, your first Water cost is 1 lower (not in Trade or a repayment)",
        say("your first Water cost each turn is ", chip(WATER), " less"),
    ),
    superprojects.Mimic: Wording(
        "use anyone's building",
        "do the Worker Action of anybody's building or Superproject, on that tile's terms",
        "use anyone's building or Superproject, at its price",
    ),
    superprojects.Endorphins: Wording(
        f"no {glyphs.STAR} penalty for low Morale", "at the end you lose no VP for low Morale"
    ),
    collapsing.VpByColumn: Wording(
        say("building: ", Span(f"+1-3{glyphs.STAR}", VP)),
        "a building on the first, second or third spot of its row gives 1, 2 or 3 VP",
        say(vp(1), ", ", vp(2), " or ", vp(3), " for a building on spot 1, 2 or 3"),
    ),
    leaders.Neuroenhancement: Wording(
        "Scientists act as Geniuses",
        "your Scientists count as Geniuses when placed and when retrieved",
    ),
    boards.Sacrifice: Wording(
        "may lose a building to avoid an Anomaly",
        "you may give up a building in place of taking an Anomaly",
    ),
    boards.DrivenScientists: Wording(
        "Scientists stay Motivated on Power Plants, Factories and Labs",
        "Scientists stay Motivated on Power Plants, Factories and Labs",
    ),
}
# The brief and the full wording. {water} is "+1W", {more} "1 more" and {eras} "1 Era further".
_MODIFIERS: Final[dict[Stat, tuple[str, str]]] = {
    Stat.RANGE: ("Power Plants go {eras}", "your Power Plants reach {eras}"),
    Stat.PARADOX_LIMIT: (
        "Anomalies need {more} Paradox",
        "it takes {more} Paradox to give you an Anomaly",
    ),
    Stat.RECRUIT_BONUSES: ("double Recruit bonus", "take the Recruit bonus twice"),
    Stat.SLOT_WATER: (
        "{water} per empty Exosuit slot",
        "each empty Exosuit slot gives {more} Water",
    ),
    Stat.SLOTS_SURVIVE_IMPACT: (
        "Exosuit slots survive the Impact",
        "the Impact destroys none of your Exosuit slots",
    ),
    Stat.SUPERPROJECTS_ANYWHERE: (
        "Superprojects go on any pair of spots",
        "a Superproject may go on any two adjacent spots",
    ),
    Stat.ANOMALIES_ANYWHERE: ("Anomalies go on any spot", "an Anomaly may go on any free spot"),
    Stat.EVACUATION_WAIVED: (
        "Evacuate with no condition",
        "you may Evacuate without meeting your condition",
    ),
    Stat.SLOTS_SPARED: (
        "a destroyed Exosuit slot works",
        "one of your destroyed Exosuit slots works this Era",
    ),
    Stat.WARP_TILES: ("warp {more} tile each Era", "you may warp {more} tile each Era"),
    Stat.NEVER_MOTIVATED: ("none Motivated", "your Workers never stay Motivated"),
    Stat.STAY_TIRED: ("Supply wakes 1 less", "when you Supply, one Worker stays Tired"),
    Stat.EXTRA_CONDITIONS: (
        "score an extra Endgame Condition",
        "at the end you score one more Endgame Condition",
    ),
    Stat.WORKERS_STAY: ("", "you lose no Worker at the bottom of the Morale track"),
}
_TOLD_IN_FULL: Final = (Stat.NEVER_MOTIVATED, Stat.STAY_TIRED, Stat.PARADOX_LIMIT)
_AN_EXOSUIT: Final = ((EXOSUIT, 1),)
_TRIGGERS: Final = {
    Trigger.TOP_MORALE: ("Morale past top", "when you gain Morale at the top of the track"),
    Trigger.TOP_SUPPLY: ("Supply at top Morale", "when you Supply at the top of the Morale track"),
    Trigger.TRAVEL_STEP: ("Time Travel step", "whenever you advance on the Time Travel track"),
    Trigger.PURIFY: ("Purify", "when you Purify Water"),
    Trigger.SUPPLY: ("Supply", "when you Supply"),
    Trigger.FORCE: ("Force Workers", "when you Force Workers"),
}
_GIVE_ALREADY: Final = (Trigger.TOP_MORALE, Trigger.PURIFY)


def wording(thing: Effect | Power) -> Wording:
    for cls in type(thing).__mro__:
        if found := WORDINGS.get(cls):
            return found(thing) if callable(found) else found
    return by_class_name(type(thing))


def by_class_name(cls: type) -> Wording:
    words = re.sub(r"\B(?=[A-Z])", " ", cls.__name__).lower()
    return Wording(words, words)


def rewards(effect: Effect) -> list[Goods]:
    """What an Effect gives, or what it lets one choose from. Nothing, if it does more than give."""
    options = effect.effects.values() if isinstance(effect, effects.OneOf) else [effect]
    gains = [each.reward for each in options if isinstance(each, effects.Gain)]
    return gains if len(gains) == len(options) and gains != [_AN_EXOSUIT] else []


def either(choices: Sequence[Goods], words: Callable[[Goods], Phrase] = short) -> Phrase:
    return joined(map(words, choices), ", ", " or ")


def prices_text(prices: Sequence[Goods]) -> Phrase:
    """Several ways to pay. What they share comes last, so that it is not read as one of them."""
    shared = tuple(item for item in prices[0] if all(item in price for price in prices))
    rest = [tuple(item for item in price if item not in shared) for price in prices]
    return joined([either(rest), short(shared)], ", plus ")


def _gain(gain: effects.Gain) -> Wording:
    if gain.reward == _AN_EXOSUIT:
        return Wording("power up an Exosuit", "power up one of your idle Exosuits")
    powered = " (powered)" * (_AN_EXOSUIT[0] in gain.reward)
    return Wording(
        say("gain ", short(gain.reward)),
        say("gain ", long(gain.reward), powered),
        say("gain ", spoken(gain.reward), powered),
    )


def _paid(paid: effects.Paid) -> Wording:
    then, choices = wording(paid.effect), rewards(paid.effect)
    pay = say("lose " if paid.cost[0][0] == WORKER else "pay ", short(paid.cost))
    if len(choices) == 2 and all(good in WORKERS for (good, _), *_ in choices):
        (first, _), (second, _) = (choice[0] for choice in choices)
        brief = say(pay, " for ", a(first), "/", named(second))
    else:
        brief = say(pay, " for ", either(choices)) if choices else say(pay, ", ", then.brief)
    return Wording(
        brief, say("pay ", long(paid.cost), " to ", then.full), say(pay, ", ", then.medium)
    )


def _twice(effect: Effect) -> Wording:
    if isinstance(effect, effects.May) and isinstance(effect.effect, effects.OneOf):
        effect = effect.effect
    once = wording(effect)
    if effect is outback.EXCHANGE:
        return Wording("Trade twice", "Trade with Nomads up to twice", "Trade with Nomads twice")
    if isinstance(effect, effects.OneOf) and len(effect.effects) > 1:
        return Wording(
            *(say("choose twice: ", way) for way in (once.brief, once.full, once.medium))
        )
    brief = say(once.brief, " twice")
    if isinstance(effect, time_travel.Travel):
        brief = say(f"{_span_of_eras(effect.range)} back twice")
    return Wording(brief, say(once.full, ", twice"), say(once.medium, " twice"))


def _steps(steps: effects.Steps) -> Wording:
    parts: list[Wording] = []
    left = list(steps.effects)
    while left:
        effect = left.pop(0)
        words = wording(effect)
        if left and wording(left[0]).brief == words.brief:
            words = _twice(left.pop(0))
        elif isinstance(effect, effects.Gain):
            words = words._replace(brief=short(effect.reward, signed=True), usual=words.medium)
        parts.append(words)
    return Wording(
        joined((p.brief for p in parts), ", "),
        joined((p.full for p in parts), ", ", ", and "),
        joined((p.medium for p in parts), ", "),
    )


def _swap(first: Effect, second: Effect) -> Phrase:
    """Two exchanges of which each undoes the other, and whatever both give besides."""
    if not (isinstance(first, effects.Paid) and isinstance(second, effects.Paid)):
        return []
    gains = [*rewards(first.effect), *rewards(second.effect)]
    extras = {
        plus(gain, negated(paid.cost)) for gain, paid in zip(gains, (second, first), strict=False)
    }
    if len(gains) != 2 or len(extras) != 1:
        return []
    swap = say("swap ", short(first.cost), " and ", short(second.cost))
    return joined([swap, short(extras.pop(), signed=True)], ", ")


def _one_of(choice: effects.OneOf) -> Wording:
    if choice is outback.EXCHANGE:
        return Wording("Trade", "Trade with Nomads once", "Trade with Nomads")
    options = list(choice.effects.values())
    parts = [wording(effect) for effect in options]
    if len(parts) == 1:
        return parts[0]
    if gains := rewards(choice):
        brief, full, medium = (say("gain ", either(gains, way)) for way in (short, long, spoken))
        return Wording(brief, full, medium)
    return Wording(
        (len(options) == 2 and _swap(*options)) or joined((p.brief for p in parts), ", or "),
        joined((p.full for p in parts), "; or "),
        joined((p.medium for p in parts), "; or "),
    )


def _may(may: effects.May) -> Wording:
    words = wording(may.effect)
    return words._replace(full=say("you may ", words.full))


def _travel(travel: time_travel.Travel) -> Wording:
    full = f"travel back {_eras(travel.range)}"
    return Wording(f"go back {_span_of_eras(travel.range)}", full, full)


def _retrieve_warps(take: time_travel.RetrieveWarps) -> Wording:
    tiles = {0: "one", 1: "up to one"}.get(take.up_to, f"up to {take.up_to}")
    few = f"{take.up_to} Warp tiles" if take.up_to > 1 else "a Warp tile"
    return Wording(
        f"cancel {few}",
        f"take back {tiles} of your Warp tiles from any Era, without paying or scoring",
        f"take back {few} without paying",
    )


def _remove_paradoxes(remove: paradox.RemoveParadoxes) -> Wording:
    if not remove.up_to:
        return Wording("remove a Paradox", "remove 1 Paradox")
    full = f"remove up to {remove.up_to} Paradoxes"
    return Wording(short(((PARADOX, -remove.up_to),)), full, full)


def _remove_anomaly(remove: paradox.RemoveAnomaly) -> Wording:
    if not any(remove.prices):
        return Wording("remove an Anomaly", "remove an Anomaly")
    return Wording(
        say("remove an Anomaly for ", prices_text(remove.prices)),
        say("remove an Anomaly for ", joined(map(long, remove.prices), ", or ")),
    )


def _construct(build: construct.Construct) -> Wording:
    if build.superproject_only:
        return Wording(
            "Construct a Superproject", "Construct the Superproject in your Focus with this Worker"
        )
    return Wording("Construct", "Construct")


def _extra_action(action: extra.ExtraAction) -> Wording:
    if action.main_board:
        full = "send a Worker in an Exosuit to the Main board"
        return Wording("send out a Worker", full, full)
    return Wording(
        "place a Worker on your board", "place a Worker on your Player board and do that Action"
    )


def _modifier(modifier: Modifier) -> Wording:
    size, up = abs(modifier.amount), modifier.amount > 0
    fields: dict[str, Part] = {
        "more": f"{size} {'more' if up else 'less'}",
        "eras": f"{size} Era{'s' * (size > 1)} {'further' if up else 'less'}",
        "water": short(((WATER, modifier.amount),), signed=True),
    }
    brief, full = (filled(template, "", **fields) for template in _MODIFIERS[modifier.of])
    if modifier.of is Stat.RANGE and not up:
        full = say(full, ", but at least 1")
    return Wording(brief, full, full if not brief or modifier.of in _TOLD_IN_FULL else "")


def _anomaly_rebate(rebate: buildings.AnomalyRebate) -> Wording:
    return Wording(
        say("each Anomaly costs ", vp(rebate.vp), " less"),
        f"each of your Anomalies costs {rebate.vp} VP less",
    )


def _second_die(die: buildings.SecondDie) -> Wording:
    if not die.cost:
        return Wording("set both dice", "you may set the second Research die too")
    return Wording(
        say("pay ", short(die.cost), " to set both Research dice"),
        say("when you Research, you may pay ", long(die.cost), " to set the second die too"),
    )


def _build_discount(power: superprojects.BuildDiscount) -> Wording:
    off: Goods = tuple((good, abs(count)) for good, count in power.discount)
    return Wording(
        say("Construct costs ", short(off), " less"), say("Construct costs ", long(off), " less")
    )


def _mine_bonus(power: superprojects.MineBonus) -> Wording:
    return Wording(
        say("when you Mine, gain ", short(power.reward), " more"),
        say("whenever you Mine, gain ", long(power.reward), " more, from the supply"),
    )


def _superproject_bonus(power: superprojects.SuperprojectBonus) -> Wording:
    return Wording(
        say(vp(power.vp, signed=True), " for each Superproject"),
        f"each of your Superprojects, this one too, scores {power.vp} VP more",
    )


def _vp_for_superproject(power: collapsing.VpForSuperproject) -> Wording:
    return Wording(
        say("Superproject: ", vp(power.vp, signed=True)),
        f"building a Superproject gives {power.vp} VP",
    )


def _saving_grace(power: leaders.SavingGrace) -> Wording:
    return Wording(
        say("Clean up: buy a Worker for ", chip(WATER, power.water)),
        say(
            "in Clean up, you may pay ",
            _water(power.water),
            " for a Worker of a type on this Era's Recruit card, without its bonus",
        ),
    )


def _hydrocores(power: leaders.Hydrocores) -> Wording:
    return Wording(
        say("Power up: swap ", chip(CORE), " and ", chip(WATER, power.water)),
        say(
            "in Power up, you may swap ", a(CORE), " for ", _water(power.water), " or back, at will"
        ),
    )


def _treasure_hunt(power: leaders.TreasureHunt) -> Wording:
    brief = say("Clean up: gain ", chip(CUBE), " at random")
    return Wording(
        brief,
        say(
            *("in Clean up, gain a random ", named(CUBE), "; you may then pay "),
            *(_water(power.water), " for another of your choice"),
        ),
        say(brief, ", and may buy another for ", chip(WATER, power.water)),
    )


def _focused_research(power: leaders.FocusedResearch) -> Wording:
    return Wording(
        say("Clean up: pay ", chip(WATER, power.water), " to Research"),
        say("in Clean up, you may pay ", _water(power.water), " to Research"),
    )


def _on_trigger(power: triggers.OnTrigger) -> Wording:
    (short_when, when), then = _TRIGGERS[power.trigger], wording(power.effect)
    may = "may " * plain(then.full).startswith("you may")
    more = " more" * (power.trigger in _GIVE_ALREADY)
    return Wording(
        say(short_when, ": ", may, then.brief, more),
        say(when, ", ", then.full, more),
        say(when, ", ", may, then.medium, more),
    )


def _at_clean_up(power: triggers.AtCleanUp) -> Wording:
    then = wording(power.effect)
    return Wording(
        say("Clean up: ", then.brief),
        say("in Clean up, ", then.full),
        say("each Clean up, ", then.medium),
    )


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
