"""The names and texts of the components of Fractures of Time."""

from collections.abc import Callable
from typing import Final

from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import ROWS
from anachrony_tui.modules.fractures.rules import (
    blink,
    buildings,
    collapsing,
    devices,
    glitches,
    interlocking,
    leaders,
    superprojects,
    technologies,
    track,
    unity,
    valley,
)
from anachrony_tui.modules.fractures.rules.common import Expansion
from anachrony_tui.modules.fractures.spec import FLUX, OPERATOR
from anachrony_tui.rules.time_travel import Travel
from anachrony_tui.text import amounts, glyphs, names
from anachrony_tui.text.amounts import Noun, long, noun, short
from anachrony_tui.text.effects import Wording, chip, either, rewards, wording
from anachrony_tui.text.names import Leader
from anachrony_tui.text.phrase import Part, joined, say
from anachrony_tui.text.words import Words

ARROWS: Final = {"left": glyphs.LEFT, "up": glyphs.UP, "down": glyphs.DOWN, "right": glyphs.ARROW}
FLUX_CORE: Final = Noun("Flux Core", "Flux Cores", role="flux", chip="F")
# The table draws a row of the Player board as a column, so "left" or "above" would mislead.
_ALONG_THE_ROW: Final = {"left": "the spot before", "right": "the spot after"}
_IN_ANOTHER_ROW: Final = "the {kind} spot beside it"
_TECHNOLOGIES: Final = (
    *("Neurostimulation", "Advanced Time Processor", "Byproduct Converter", "Nano-Filters"),
    *("Fusion Reactor", "Valley Outpost", "Exosuit Bay Extension", "Glitch Absorber"),
    *("Secret Project", "Eco-Charger", "Covert Operations HQ", "Anomaly Neutralizer"),
    *("Fracture Device Capacitor", "Flux Scrubber", "Blink Suppression Bypass", "Compound Warp"),
    *("Rift Power Transmitter", "Workforce Augmentation"),
)


def _fluxes(count: int) -> str:
    return "1 Flux Core" if count == 1 else f"up to {count} Flux Cores"


def _remove_flux(remove: track.RemoveFlux) -> Wording:
    full = f"take {_fluxes(remove.up_to)} off your Device"
    return Wording(say(chip(FLUX, remove.up_to), " off Device"), full, full)


def _clear_glitches(clear: glitches.ClearGlitches) -> Wording:
    if clear.up_to == 1:
        return Wording("remove a Glitch", "remove one of your Glitches")
    return Wording(f"remove {clear.up_to} Glitches", f"remove up to {clear.up_to} of your Glitches")


def _glitch_check(check: glitches.GlitchCheck) -> Wording:
    full = "roll for a Glitch" + (f", adding {check.extra}" if check.extra else "")
    return Wording("risk a Glitch", full)


def _shelter(shelter: glitches.Shelter) -> Wording:
    what = "a Glitch" if shelter.room == 1 else f"up to {shelter.room} Glitches"
    return Wording(
        f"shelters {what}",
        f"{what} may go here in place of where the die says, to block nothing but still cost VP",
        say(f"shelters {what}, still at ", amounts.vp(glitches.GLITCH_VP), " each"),
    )


def _stabilizer(power: glitches.Stabilizer) -> Wording:
    return Wording(f"Glitch rolls are {power.less} lower", f"your Flux die shows {power.less} less")


def _blink_reward(power: blink.BlinkReward) -> Wording:
    brief, full = (say("each Blink gives ", way(power.reward)) for way in (short, long))
    return Wording(brief, full)


def _perseverance(power: blink.Perseverance) -> Wording:
    full = say("after an Operator Blinks, you may pay ", long(power.cost), " to make it Active")
    return Wording(say("pay ", short(power.cost), " to wake an Operator that Blinked"), full)


def _retrieve(retrieve: devices.Retrieve) -> Wording:
    what = "Workers or markers" if retrieve.markers else "Workers"
    places = "your Factories, Life Supports, Labs, Supply and Force Workers"
    return Wording(
        f"recall {retrieve.up_to} Workers",
        f"bring back up to {retrieve.up_to} {what} from {places}, as in Clean up",
        f"bring back up to {retrieve.up_to} {what}, not from Power Plants or Superprojects",
    )


def _recall(recall: devices.Recall) -> Wording:
    back = wording(devices.Retrieve(devices.RECALL_PIECES, markers=True))
    load = f"put {devices.RECALL_FLUX} Flux Cores on your Device, "
    pay = say("pay ", chip(FLUX, devices.RECALL_FLUX), ", ")
    return Wording(
        say(pay, back.brief, ", risk a Glitch"),
        say(load, back.full, ", and roll for a Glitch"),
        say(pay, back.medium, ", risk a Glitch"),
    )


def _gain_technology(gain: valley.GainTechnology) -> Wording:
    if not any(gain.prices):
        return Wording("gain a Technology", "you may gain a Technology")
    return Wording(
        say("Technology: ", joined(map(short, gain.prices), "/")),
        say("you may gain a Technology for ", either(gain.prices, long)),
        say("buy a Technology for ", either(gain.prices)),
    )


def _end_bonus(bonus: technologies.EndBonus) -> Wording:
    thing = noun(bonus.measure.id, bonus.per)
    each = f"every {bonus.per} {thing}" if bonus.per > 1 else f"each {thing}"
    cap = f", up to {bonus.most}" if bonus.most else ""
    scores = say(amounts.vp(bonus.vp), f" for {each}{cap}")
    return Wording(scores, say("at the end, score ", scores), say("at the end, ", scores))


def _row_discount(power: technologies.RowDiscount) -> Wording:
    brief = say(f"{noun(power.row, 2)} cost ", short(power.discount), " less")
    return Wording(brief, say(f"{noun(power.row, 2)} cost you ", long(power.discount), " less"))


def _row_reward(power: technologies.RowReward) -> Wording:
    full = say("after building ", amounts.a(power.row), ", gain ", long(power.reward))
    return Wording(say(short(power.reward, signed=True), f" for each new {noun(power.row)}"), full)


def _outpost(power: technologies.Outpost) -> Wording:
    full = say("once, a Construct may build any building beside your board for ", long(power.cost))
    return Wording(say("one building costs just ", short(power.cost)), full, full)


def _dock(power: technologies.Dock) -> Wording:
    full = say("you have one more Exosuit slot, which costs ", long(power.cost))
    return Wording(say("extra Exosuit slot, costing ", short(power.cost)), full)


def _retrieve_marker(effect: technologies.RetrieveMarker) -> Wording:
    full = say("you may pay ", long(effect.cost), " to ready a tile's Free Action again")
    return Wording(say("pay ", short(effect.cost), " to ready a Free Action"), full)


def _excavate(effect: superprojects.Excavate) -> Wording:
    full = (
        f"gain {effect.keep} of the bottom {effect.look} Technologies, for their extra cost alone"
    )
    return Wording(
        f"buy {effect.keep} Technologies",
        full,
        f"gain {effect.keep} Technologies for their extra cost alone",
    )


def _as_worker(effect: interlocking.AsWorker) -> Wording:
    words = wording(effect.effect)
    return words._replace(full=say(words.full, " as ", amounts.a(effect.worker)))


def side_name(tile: str, direction: str) -> str:
    """Where an arrow of an Interlocking building points. They are listed in the rows' order."""
    if direction in _ALONG_THE_ROW:
        return _ALONG_THE_ROW[direction]
    row = list(interlocking.ARROWS).index(tile) + (1 if direction == "down" else -1)
    return _IN_ANOTHER_ROW.format(kind=noun(ROWS[row]))


def _interlock(power: interlocking.Interlock) -> Wording:
    tile = next(id_ for id_, arrows in interlocking.ARROWS.items() if arrows == power.arrows)

    def each(length: Callable[[Wording], Part]) -> Part:
        sides = (
            say(side_name(tile, side), ", ", joined((length(wording(it)) for it in fired), " and "))
            for side, fired in power.arrows.items()
        )
        return joined(sides, "; ")

    firsts = [fired[0] for fired in power.arrows.values()]
    gives: Part = "a trip or Warp back" if isinstance(firsts[0], Travel) else "one Capital Action"
    if gains := dict.fromkeys(gain[:1] for first in firsts for gain in rewards(first)):
        gives = say(joined(map(short, gains), "/"), ", once")
    return Wording(
        say("per neighbour: ", gives),
        say(
            "once for each side with a building or Superproject next to it: ",
            each(lambda it: it.full),
        ),
        say("once per building beside it: ", each(lambda it: it.brief)),
    )


def _shape_bonus(power: leaders.ShapeBonus) -> Wording:
    each = (say(amounts.face(shape), ", ", wording(e).full) for shape, e in power.effects.items())
    return Wording(
        "each Research gives a bonus",
        say("each Research gives a bonus by shape: ", joined(each, "; ")),
    )


def _last_spot_reward(power: unity.LastSpotReward) -> Wording:
    return Wording(
        say("a third spot gives ", short(power.reward)),
        say("a building on the third spot of a row gives ", long(power.reward)),
    )


def _dig(power: collapsing.Dig) -> Wording:
    full = f"you may look at the bottom {power.depth} of a primary stack; building one of them"
    return Wording(
        f"{power.depth} more on offer",
        f"{full} gives {power.vp} VP",
        say(
            f"may buy one of a stack's bottom {power.depth}, and score ",
            amounts.vp(power.vp, signed=True),
        ),
    )


def _blink(effect: blink.Blink) -> Wording:
    return Wording(
        say("safe Blink for ", chip(FLUX)),
        "Blink, with a Flux Core as usual but no roll for a Glitch",
        say("pay ", chip(FLUX), ", Blink with no Glitch roll"),
    )


WORDS: Final = Words(
    effects={
        track.FreeUpgrade: Wording(
            "upgrade your Device", "upgrade your Device without a Breakthrough"
        ),
        devices.Upgrade: Wording(
            "spend a Breakthrough to upgrade",
            "spend a Breakthrough with a new icon to uncover a space of your Device",
        ),
        blink.Charge: Wording("charge it", "charge it for your next Blink this Era"),
        blink.Absorber: Wording(
            "a charged Blink is safe", "a charged Blink does not roll for a Glitch"
        ),
        blink.Detour: Wording(
            "a charged Blink may leave the Valley", "a charged Blink may leave the Valley"
        ),
        blink.WakeOperator: Wording("wake the Operator", "make the Operator Active"),
        buildings.WaterForCube: Wording(
            say("build with ", chip(g.WATER), " in place of ", chip(g.CUBE)),
            "in each Construct, 1 Water may stand in for one T/U/G of the price",
        ),
        technologies.SecretProject: Wording(
            "one cheaper Superproject",
            "once, a Construct may build a Superproject beside your board for a Breakthrough fewer",
            "once, build a Superproject beside your board for a Breakthrough fewer",
        ),
        technologies.DrawCondition: Wording(
            "a secret Endgame Condition",
            "keep one of two spare Endgame Conditions, for you alone to score",
        ),
        technologies.CovertOps: Wording(
            say("Endgame wins score ", amounts.vp(1, signed=True), " each"),
            "each shared Endgame Condition that you win is 1 VP more",
        ),
        technologies.CompoundWarp: Wording(
            "two of them stack as one",
            "if you warp three, one lies on another; a stack counts as one tile for Paradoxes, "
            "and one trip may repay both",
        ),
        superprojects.Reenter: Wording(
            "crew an Exosuit",
            "put a Worker in an empty Exosuit of yours and do that Action, without its space's "
            "fee or bonus",
            "put a Worker in an empty Exosuit and do that Action",
        ),
        leaders.AnyDeviceAction: Wording(
            "do a Worker Action of your Device",
            "do a Worker Action of your Device, even if its space is taken",
        ),
        leaders.Diplomacy: Wording(
            "borrow 4 Leaders, for an Era each",
            "four unused Leaders wait for you; each Era you may use up one, for its power that Era",
        ),
        interlocking.FiresArrows: Wording(
            "neighbours set off arrows",
            "an Interlocking building's arrows fire on their neighbours",
        ),
        Expansion: Wording(
            say("the last Superproject has ", amounts.vp(3, signed=True)),
            "the last Era's Superproject comes with 3 VP",
        ),
        glitches.Glitched: Wording(say("a Glitch costs ", amounts.vp(2)), "each Glitch costs 2 VP"),
        track.RemoveFlux: _remove_flux,
        glitches.ClearGlitches: _clear_glitches,
        glitches.GlitchCheck: _glitch_check,
        glitches.Shelter: _shelter,
        glitches.Stabilizer: _stabilizer,
        blink.BlinkReward: _blink_reward,
        blink.Perseverance: _perseverance,
        devices.Retrieve: _retrieve,
        devices.Recall: _recall,
        valley.GainTechnology: _gain_technology,
        technologies.EndBonus: _end_bonus,
        technologies.RowDiscount: _row_discount,
        technologies.RowReward: _row_reward,
        technologies.Outpost: _outpost,
        technologies.Dock: _dock,
        technologies.RetrieveMarker: _retrieve_marker,
        superprojects.Excavate: _excavate,
        interlocking.AsWorker: _as_worker,
        interlocking.Interlock: _interlock,
        leaders.ShapeBonus: _shape_bonus,
        unity.LastSpotReward: _last_spot_reward,
        collapsing.Dig: _dig,
        blink.Blink: _blink,
    },
    shortest_faces={
        "501": say("+1 Morale; ", amounts.vp(2, signed=True), " more past top"),
        "511": say("Secret Endgame card; wins ", amounts.vp(1, signed=True)),
        "513": say("Upgrade Device once; ", amounts.vp(1), " an upgrade"),
        "508": "Free Action: next Blink is safe",
        "515": say("Free Action: pay ", chip(g.WATER), ", may Blink from the Valley"),
        "517": say("Repay, pay ", FLUX_CORE.on_chip(1), ": reuse a Free Action"),
        "recruit-tidy": say(chip(g.WATER), f": {glyphs.MINUS}2 Glitches"),
        "research-upgrade": "Upgrade Device",
        "research-anomaly": say(chip(g.CUBE), f": {glyphs.MINUS}Anomaly"),
    },
    leaders={
        "eldrin": Leader("Eldrin", "Flux Mastery"),
        "castien": Leader("Castien", "Perseverance"),
        "thalia": Leader("Thalia", "Diplomatic Favors"),
        "zuriel": Leader("Princess Zuriel", "For the Greater Good"),
        "augurus": Leader("Prophet Augurus", "Time Stream Wanderer"),
        "soter": Leader("S.O.T.E.R.", "Flawless Planning"),
        "xenara": Leader("Indoctrinator Xenara", "Operator Indoctrination"),
        "amena-envoy": Leader("Amena, on loan", "Hardened Exosuits"),
    },
    names={
        **{f"device-{side}": f"Fracture Device, {side.capitalize()}" for side in devices.SIDES},
        "device-a": "Fracture Device, side A",
        "fractures": "Fractures of Time",
        "valley": "Valley Capital",
        "remove-either": "Remove Flux or Glitches",
        "paid-upgrade": "Upgrade for VP",
        "genius-upgrade": "Upgrade by Genius",
        "far-future-plantations": "Far-Future Plantations",
        "dawn-of-a-new-future": "Dawn of a New Future",
        "most-flux": "Most Flux Cores on the Device",
        **dict(zip(technologies.TECHNOLOGIES, _TECHNOLOGIES, strict=True)),
        **names.building_names(buildings.FOR_ANY_GAME),
        **names.building_names(buildings.FOR_FRACTURES),
        **names.collapsing_names(collapsing.STACKED),
        **names.side_b_names([leaders.UNITY]),
    },
    short_names={
        "soter": "S.O.T.E.R.",
        "amena-envoy": "Amena",
        "amethynia-technology-center": "Tech Center",
        "blink-stabilizer": "Blink Stabilizer",
        "far-future-plantations": "Plantations",
        "fracture-duplicator": "Duplicator",
        "fracture-inverter": "Inverter",
        "most-flux": "Most Device Flux",
        "most-technologies": "Most Technologies",
    },
    goods={
        "technology": Noun("Technology", "Technologies"),
        "upgrade": Noun("Device upgrade", "Device upgrades"),
        "glitch": Noun("Glitch", "Glitches"),
        "loaded-flux": Noun("Flux Core on your Device", "Flux Cores on your Device"),
        "middle-spot": Noun("filled middle spot", "filled middle spots"),
        "free-spot": Noun("free building spot", "free building spots"),
        "full-row": Noun("full row of your board", "full rows of your board"),
        "warp-tile": Noun("Warp tile left unpaid", "Warp tiles left unpaid"),
        "idle-worker": Noun("Worker", "Workers"),
        FLUX: FLUX_CORE,
        OPERATOR: Noun("Operator", "Operators", role="operator"),
    },
    pools={OPERATOR: "assimilate"},
)
