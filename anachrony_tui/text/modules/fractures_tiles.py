"""The names and texts of the components of Fractures of Time."""

from typing import Final

from anachrony_tui.modules.fractures import (
    blink,
    buildings,
    collapsing,
    devices,
    glitches,
    interlocking,
    leaders,
    module,
    superprojects,
    technologies,
    track,
    unity,
    valley,
)
from anachrony_tui.text import amounts, glyphs, names
from anachrony_tui.text.amounts import long, noun, short
from anachrony_tui.text.effects import COLLAPSING_LABELS, FIXED, TO, Told, told
from anachrony_tui.text.phrase import Part, Span, joined, say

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


@told.register
def _(remove: track.RemoveFlux) -> Told:
    return Told(f"unload {remove.up_to} Flux", f"take {_fluxes(remove.up_to)} off your Device")


@told.register
def _(clear: glitches.ClearGlitches) -> Told:
    what = "one" if clear.up_to == 1 else f"up to {clear.up_to}"
    return Told(f"{glyphs.MINUS}{clear.up_to} Glitch", f"remove {what} of your Glitches")


@told.register
def _(check: glitches.GlitchCheck) -> Told:
    return Told("roll", "roll for a Glitch" + (f", adding {check.extra}" if check.extra else ""))


@told.register
def _(shelter: glitches.Shelter) -> Told:
    what = "a Glitch" if shelter.room == 1 else f"up to {shelter.room} Glitches"
    return Told("holds Glitches", f"{what} may go here in place of where the die says")


@told.register
def _(power: glitches.Stabilizer) -> Told:
    return Told(f"Flux die {glyphs.MINUS}{power.less}", f"your Flux die shows {power.less} less")


@told.register
def _(power: blink.BlinkReward) -> Told:
    return Told(say("Blink", TO, short(power.reward)), say("each Blink gives ", long(power.reward)))


@told.register
def _(power: blink.Perseverance) -> Told:
    full = say("after an Operator Blinks, you may pay ", long(power.cost), " to make it Active")
    return Told("Op stays Active", full)


@told.register
def _(retrieve: devices.Retrieve) -> Told:
    what = "Workers or markers" if retrieve.markers else "Workers"
    places = "your Factories, Life Supports, Labs, Supply and Force Workers"
    return Told(
        f"recall {retrieve.up_to}", f"bring back up to {retrieve.up_to} {what} from {places}"
    )


@told.register
def _(recall: devices.Recall) -> Told:
    back = told(devices.Retrieve(devices.RECALL_PIECES, markers=True))
    load = f"put {devices.RECALL_FLUX} Flux Cores on your Device, "
    return Told(back.brief, say(load, back.full, ", and roll for a Glitch"))


@told.register
def _(gain: valley.GainTechnology) -> Told:
    price = say(" for ", joined(map(long, gain.prices), " or ")) if any(gain.prices) else ""
    return Told("a Technology", say("you may gain a Technology", price))


@told.register
def _(bonus: technologies.EndBonus) -> Told:
    thing = noun(bonus.measure.id, bonus.per)
    each = f"every {bonus.per} {thing}" if bonus.per > 1 else f"each {thing}"
    cap = f", up to {bonus.most}" if bonus.most else ""
    return Told("", say("at the end, score ", amounts.vp(bonus.vp), f" for {each}{cap}"))


@told.register
def _(power: technologies.RowDiscount) -> Told:
    brief = say(f"{noun(power.row, 2)} cost ", short(power.discount), " less")
    return Told(brief, say(f"{noun(power.row, 2)} cost you ", long(power.discount), " less"))


@told.register
def _(power: technologies.RowReward) -> Told:
    full = say("after building ", amounts.a(power.row), ", gain ", long(power.reward))
    return Told(say(amounts.abbreviation(power.row), TO, short(power.reward)), full)


@told.register
def _(power: technologies.Outpost) -> Told:
    full = say("once, a Construct may build any building beside your board for ", long(power.cost))
    return Told(say("once: build for ", short(power.cost)), full)


@told.register
def _(power: technologies.Dock) -> Told:
    full = say("you have one more Exosuit slot, which costs ", long(power.cost))
    return Told(say("+slot for ", short(power.cost)), full)


@told.register
def _(effect: technologies.RetrieveMarker) -> Told:
    full = say("you may pay ", long(effect.cost), " to ready a tile's Free Action again")
    return Told("ready a tile", full)


@told.register
def _(effect: superprojects.Excavate) -> Told:
    full = (
        f"gain {effect.keep} of the bottom {effect.look} Technologies, for their extra cost alone"
    )
    return Told(f"{effect.keep} Technologies", full)


@told.register
def _(effect: interlocking.As) -> Told:
    brief, full = told(effect.effect)
    return Told(brief, say(full, " as ", amounts.a(effect.worker)))


@told.register
def _(power: interlocking.Interlock) -> Told:
    def one(direction: str) -> Part:
        effects = joined((told(effect).full for effect in power.arrows[direction]), " and ")
        return say(Span(ARROWS[direction], "key"), " ", effects)

    brief = say("interlocks ", Span("".join(map(ARROWS.__getitem__, power.arrows)), "key"))
    intro = (
        "each arrow fires once, when a building or Superproject is on the spot that it points at: "
    )
    return Told(brief, say(intro, joined(map(one, power.arrows), "; ")))


@told.register
def _(power: leaders.ShapeBonus) -> Told:
    each = (say(amounts.face(shape), ", ", told(e).full) for shape, e in power.effects.items())
    return Told("Research bonus", say("each Research gives a bonus by shape: ", joined(each, "; ")))


@told.register
def _(power: unity.LastSpotReward) -> Told:
    return Told("", say("a building on the third spot of a row gives ", long(power.reward)))


@told.register
def _(power: collapsing.Dig) -> Told:
    full = f"you may look at the bottom {power.depth} of a primary stack; building one of them"
    return Told("build from below", f"{full} gives {power.vp} VP")


@told.register
def _(effect: blink.Blink) -> Told:
    return Told("safe Blink", "Blink, with a Flux Core as usual but no roll for a Glitch")


FIXED.update(
    {
        track.FreeUpgrade: Told(
            "a free Device upgrade", "upgrade your Device without a Breakthrough"
        ),
        devices.Upgrade: Told(
            "upgrade", "spend a Breakthrough with a new icon to uncover a space of your Device"
        ),
        blink.Charge: Told("", "charge it for your next Blink this Era"),
        blink.Absorber: Told("Blink without a roll", "a charged Blink does not roll for a Glitch"),
        blink.Detour: Told("Blink from the Valley", "a charged Blink may leave the Valley"),
        blink.WakeOperator: Told("an Active Op", "make the Operator Active"),
        buildings.WaterForCube: Told(
            "1W for a T/U/G", "in each Construct, 1 Water may stand in for one T/U/G of the price"
        ),
        technologies.SecretProject: Told(
            "once: off-board Superproject",
            "once, a Construct may build a Superproject beside your board for a Breakthrough fewer",
        ),
        technologies.DrawCondition: Told(
            "a secret Condition", "keep one of two spare Endgame Conditions, for you alone to score"
        ),
        technologies.CovertOps: Told("", "each shared Endgame Condition that you win is 1 VP more"),
        technologies.CompoundWarp: Told(
            "stack two",
            "if you warp three, one lies on another; a stack counts as one tile for Paradoxes, "
            "and one trip may repay both",
        ),
        superprojects.Reenter: Told(
            "refill an Exosuit",
            "put a Worker in an empty Exosuit of yours and do that Action, without its space's "
            "fee or bonus",
        ),
        leaders.AnyDeviceAction: Told(
            "a Device Action", "do a Worker Action of your Device, even if its space is taken"
        ),
        leaders.Diplomacy: Told(
            "borrows Leaders",
            "four unused Leaders wait for you; each Era you may take one's power for that Era",
        ),
        interlocking.Wiring: Told("", "an Interlocking building's arrows fire on their neighbours"),
        module.Expansion: Told("", "the last Era's Superproject comes with 3 VP"),
        glitches.Glitched: Told("", "each Glitch costs 2 VP"),
    }
)
COLLAPSING_LABELS.update(
    {
        "construct-flux": "+2 Flux",
        "construct-glitch": f"{glyphs.MINUS}Glitch",
        "construct-dig": "dig",
        "recruit-tidy": "tidy x2",
        "recruit-operator": "+Op",
        "recruit-retrieve": "recall",
        "research-technology": "+Tech",
        "research-upgrade": "upgrade",
        "research-anomaly": f"{glyphs.MINUS}Anom",
    }
)
for _id, _name in zip(technologies.TECHNOLOGIES, _TECHNOLOGIES, strict=True):
    names.NAMES[_id] = _name
names.LEADERS.update(
    {
        "eldrin": ("Eldrin", "Flux Mastery"),
        "castien": ("Castien", "Perseverance"),
        "thalia": ("Thalia", "Diplomatic Favors"),
        "zuriel": ("Princess Zuriel", "For the Greater Good"),
        "augurus": ("Prophet Augurus", "Time Stream Wanderer"),
        "soter": ("S.O.T.E.R.", "Flawless Planning"),
        "xenara": ("Indoctrinator Xenara", "Operator Indoctrination"),
        "amena-envoy": ("Amena, on loan", "Hardened Exosuits"),
    }
)
names.NAMES.update(
    {
        **{f"device-{side}": f"Fracture Device, {names.name(side)}" for side in devices.SIDES},
        "device-a": "Fracture Device, side A",
        "fractures": "Fractures of Time",
        "valley": "Valley Capital",
        "remove-either": "Remove Flux or Glitches",
        "paid-upgrade": "Upgrade for VP",
        "genius-upgrade": "Upgrade by Genius",
        "far-future-plantations": "Far-Future Plantations",
        "dawn-of-a-new-future": "Dawn of a New Future",
        "most-flux": "Most Flux Cores on the Device",
    }
)
names.SHORT_NAMES.update(
    {
        "soter": "S.O.T.E.R.",
        "amena-envoy": "Amena",
        "amethynia-technology-center": "Tech Center",
        "blink-stabilizer": "Blink Stab.",
        "far-future-plantations": "Plantations",
        "fracture-duplicator": "Duplicator",
        "fracture-inverter": "Inverter",
        "most-flux": "Flux",
        "most-technologies": "Technologies",
    }
)
amounts.WORDS.update(
    {
        "technology": ("Technology", "Technologies", "Tech"),
        "upgrade": ("Device upgrade", "Device upgrades", "upgrade"),
        "glitch": ("Glitch", "Glitches", "Glitch"),
        "loaded-flux": ("Flux Core on your Device", "Flux Cores on your Device", "Flux"),
        "middle-spot": ("filled middle spot", "filled middle spots", "middle spot"),
        "free-spot": ("free building spot", "free building spots", "spot"),
        "full-row": ("full row of your board", "full rows of your board", "row"),
        "warp-tile": ("Warp tile left unpaid", "Warp tiles left unpaid", "Warp"),
        "idle-worker": ("Worker", "Workers", "Worker"),
    }
)
