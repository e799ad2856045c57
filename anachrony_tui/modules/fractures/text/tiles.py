"""The names and texts of the components of Fractures of Time."""

from typing import Final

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
from anachrony_tui.text import amounts, glyphs, names
from anachrony_tui.text.amounts import Noun, long, noun, short
from anachrony_tui.text.effects import TO, Wording, wording
from anachrony_tui.text.names import Leader
from anachrony_tui.text.phrase import Part, Span, joined, say
from anachrony_tui.text.words import Words

ARROWS: Final = {"left": glyphs.LEFT, "up": glyphs.UP, "down": glyphs.DOWN, "right": glyphs.ARROW}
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
    return Wording(f"unload {remove.up_to} Flux", f"take {_fluxes(remove.up_to)} off your Device")


def _clear_glitches(clear: glitches.ClearGlitches) -> Wording:
    what = "one" if clear.up_to == 1 else f"up to {clear.up_to}"
    return Wording(f"{glyphs.MINUS}{clear.up_to} Glitch", f"remove {what} of your Glitches")


def _glitch_check(check: glitches.GlitchCheck) -> Wording:
    return Wording("roll", "roll for a Glitch" + (f", adding {check.extra}" if check.extra else ""))


def _shelter(shelter: glitches.Shelter) -> Wording:
    what = "a Glitch" if shelter.room == 1 else f"up to {shelter.room} Glitches"
    return Wording("holds Glitches", f"{what} may go here in place of where the die says")


def _stabilizer(power: glitches.Stabilizer) -> Wording:
    return Wording(f"Flux die {glyphs.MINUS}{power.less}", f"your Flux die shows {power.less} less")


def _blink_reward(power: blink.BlinkReward) -> Wording:
    return Wording(
        say("Blink", TO, short(power.reward)), say("each Blink gives ", long(power.reward))
    )


def _perseverance(power: blink.Perseverance) -> Wording:
    full = say("after an Operator Blinks, you may pay ", long(power.cost), " to make it Active")
    return Wording("Op stays Active", full)


def _retrieve(retrieve: devices.Retrieve) -> Wording:
    what = "Workers or markers" if retrieve.markers else "Workers"
    places = "your Factories, Life Supports, Labs, Supply and Force Workers"
    return Wording(
        f"recall {retrieve.up_to}", f"bring back up to {retrieve.up_to} {what} from {places}"
    )


def _recall(recall: devices.Recall) -> Wording:
    back = wording(devices.Retrieve(devices.RECALL_PIECES, markers=True))
    load = f"put {devices.RECALL_FLUX} Flux Cores on your Device, "
    return Wording(back.brief, say(load, back.full, ", and roll for a Glitch"))


def _gain_technology(gain: valley.GainTechnology) -> Wording:
    price = say(" for ", joined(map(long, gain.prices), " or ")) if any(gain.prices) else ""
    return Wording("a Technology", say("you may gain a Technology", price))


def _end_bonus(bonus: technologies.EndBonus) -> Wording:
    thing = noun(bonus.measure.id, bonus.per)
    each = f"every {bonus.per} {thing}" if bonus.per > 1 else f"each {thing}"
    cap = f", up to {bonus.most}" if bonus.most else ""
    return Wording("", say("at the end, score ", amounts.vp(bonus.vp), f" for {each}{cap}"))


def _row_discount(power: technologies.RowDiscount) -> Wording:
    brief = say(f"{noun(power.row, 2)} cost ", short(power.discount), " less")
    return Wording(brief, say(f"{noun(power.row, 2)} cost you ", long(power.discount), " less"))


def _row_reward(power: technologies.RowReward) -> Wording:
    full = say("after building ", amounts.a(power.row), ", gain ", long(power.reward))
    return Wording(say(amounts.abbreviation(power.row), TO, short(power.reward)), full)


def _outpost(power: technologies.Outpost) -> Wording:
    full = say("once, a Construct may build any building beside your board for ", long(power.cost))
    return Wording(say("once: build for ", short(power.cost)), full)


def _dock(power: technologies.Dock) -> Wording:
    full = say("you have one more Exosuit slot, which costs ", long(power.cost))
    return Wording(say("+slot for ", short(power.cost)), full)


def _retrieve_marker(effect: technologies.RetrieveMarker) -> Wording:
    full = say("you may pay ", long(effect.cost), " to ready a tile's Free Action again")
    return Wording("ready a tile", full)


def _excavate(effect: superprojects.Excavate) -> Wording:
    full = (
        f"gain {effect.keep} of the bottom {effect.look} Technologies, for their extra cost alone"
    )
    return Wording(f"{effect.keep} Technologies", full)


def _as_worker(effect: interlocking.AsWorker) -> Wording:
    brief, full = wording(effect.effect)
    return Wording(brief, say(full, " as ", amounts.a(effect.worker)))


def _interlock(power: interlocking.Interlock) -> Wording:
    def one(direction: str) -> Part:
        effects = joined((wording(effect).full for effect in power.arrows[direction]), " and ")
        return say(Span(ARROWS[direction], "key"), " ", effects)

    brief = say("interlocks ", Span("".join(map(ARROWS.__getitem__, power.arrows)), "key"))
    intro = (
        "each arrow fires once, when a building or Superproject is on the spot that it points at: "
    )
    return Wording(brief, say(intro, joined(map(one, power.arrows), "; ")))


def _shape_bonus(power: leaders.ShapeBonus) -> Wording:
    each = (say(amounts.face(shape), ", ", wording(e).full) for shape, e in power.effects.items())
    return Wording(
        "Research bonus", say("each Research gives a bonus by shape: ", joined(each, "; "))
    )


def _last_spot_reward(power: unity.LastSpotReward) -> Wording:
    return Wording("", say("a building on the third spot of a row gives ", long(power.reward)))


def _dig(power: collapsing.Dig) -> Wording:
    full = f"you may look at the bottom {power.depth} of a primary stack; building one of them"
    return Wording("build from below", f"{full} gives {power.vp} VP")


def _blink(effect: blink.Blink) -> Wording:
    return Wording("safe Blink", "Blink, with a Flux Core as usual but no roll for a Glitch")


WORDS: Final = Words(
    effects={
        track.FreeUpgrade: Wording(
            "a free Device upgrade", "upgrade your Device without a Breakthrough"
        ),
        devices.Upgrade: Wording(
            "upgrade", "spend a Breakthrough with a new icon to uncover a space of your Device"
        ),
        blink.Charge: Wording("", "charge it for your next Blink this Era"),
        blink.Absorber: Wording(
            "Blink without a roll", "a charged Blink does not roll for a Glitch"
        ),
        blink.Detour: Wording("Blink from the Valley", "a charged Blink may leave the Valley"),
        blink.WakeOperator: Wording("an Active Op", "make the Operator Active"),
        buildings.WaterForCube: Wording(
            "1W for a T/U/G", "in each Construct, 1 Water may stand in for one T/U/G of the price"
        ),
        technologies.SecretProject: Wording(
            "once: off-board Superproject",
            "once, a Construct may build a Superproject beside your board for a Breakthrough fewer",
        ),
        technologies.DrawCondition: Wording(
            "a secret Condition", "keep one of two spare Endgame Conditions, for you alone to score"
        ),
        technologies.CovertOps: Wording(
            "", "each shared Endgame Condition that you win is 1 VP more"
        ),
        technologies.CompoundWarp: Wording(
            "stack two",
            "if you warp three, one lies on another; a stack counts as one tile for Paradoxes, "
            "and one trip may repay both",
        ),
        superprojects.Reenter: Wording(
            "refill an Exosuit",
            "put a Worker in an empty Exosuit of yours and do that Action, without its space's "
            "fee or bonus",
        ),
        leaders.AnyDeviceAction: Wording(
            "a Device Action", "do a Worker Action of your Device, even if its space is taken"
        ),
        leaders.Diplomacy: Wording(
            "borrows Leaders",
            "four unused Leaders wait for you; each Era you may take one's power for that Era",
        ),
        interlocking.FiresArrows: Wording(
            "", "an Interlocking building's arrows fire on their neighbours"
        ),
        Expansion: Wording("", "the last Era's Superproject comes with 3 VP"),
        glitches.Glitched: Wording("", "each Glitch costs 2 VP"),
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
    collapsing_labels={
        "construct-flux": "+2 Flux",
        "construct-glitch": f"{glyphs.MINUS}Glitch",
        "construct-dig": "dig",
        "recruit-tidy": "tidy x2",
        "recruit-operator": "+Op",
        "recruit-retrieve": "recall",
        "research-technology": "+Tech",
        "research-upgrade": "upgrade",
        "research-anomaly": f"{glyphs.MINUS}Anom",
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
        "blink-stabilizer": "Blink Stab.",
        "far-future-plantations": "Plantations",
        "fracture-duplicator": "Duplicator",
        "fracture-inverter": "Inverter",
        "most-flux": "Flux",
        "most-technologies": "Technologies",
    },
    goods={
        "technology": Noun("Technology", "Technologies", "Tech"),
        "upgrade": Noun("Device upgrade", "Device upgrades", "upgrade"),
        "glitch": Noun("Glitch", "Glitches", "Glitch"),
        "loaded-flux": Noun("Flux Core on your Device", "Flux Cores on your Device", "Flux"),
        "middle-spot": Noun("filled middle spot", "filled middle spots", "middle spot"),
        "free-spot": Noun("free building spot", "free building spots", "spot"),
        "full-row": Noun("full row of your board", "full rows of your board", "row"),
        "warp-tile": Noun("Warp tile left unpaid", "Warp tiles left unpaid", "Warp"),
        "idle-worker": Noun("Worker", "Workers", "Worker"),
        FLUX: Noun("Flux Core", "Flux Cores", "Flux", role="flux", counted=True),
        OPERATOR: Noun("Operator", "Operators", "Op", role="operator"),
    },
    pools={OPERATOR: "assimilate"},
)
