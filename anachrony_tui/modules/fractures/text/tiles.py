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
from anachrony_tui.text import amounts, glyphs, names
from anachrony_tui.text.amounts import long, noun, short
from anachrony_tui.text.effects import COLLAPSING_LABELS, FIXED, TO, Wording, wording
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


@wording.register
def _(remove: track.RemoveFlux) -> Wording:
    return Wording(f"unload {remove.up_to} Flux", f"take {_fluxes(remove.up_to)} off your Device")


@wording.register
def _(clear: glitches.ClearGlitches) -> Wording:
    what = "one" if clear.up_to == 1 else f"up to {clear.up_to}"
    return Wording(f"{glyphs.MINUS}{clear.up_to} Glitch", f"remove {what} of your Glitches")


@wording.register
def _(check: glitches.GlitchCheck) -> Wording:
    return Wording("roll", "roll for a Glitch" + (f", adding {check.extra}" if check.extra else ""))


@wording.register
def _(shelter: glitches.Shelter) -> Wording:
    what = "a Glitch" if shelter.room == 1 else f"up to {shelter.room} Glitches"
    return Wording("holds Glitches", f"{what} may go here in place of where the die says")


@wording.register
def _(power: glitches.Stabilizer) -> Wording:
    return Wording(f"Flux die {glyphs.MINUS}{power.less}", f"your Flux die shows {power.less} less")


@wording.register
def _(power: blink.BlinkReward) -> Wording:
    return Wording(
        say("Blink", TO, short(power.reward)), say("each Blink gives ", long(power.reward))
    )


@wording.register
def _(power: blink.Perseverance) -> Wording:
    full = say("after an Operator Blinks, you may pay ", long(power.cost), " to make it Active")
    return Wording("Op stays Active", full)


@wording.register
def _(retrieve: devices.Retrieve) -> Wording:
    what = "Workers or markers" if retrieve.markers else "Workers"
    places = "your Factories, Life Supports, Labs, Supply and Force Workers"
    return Wording(
        f"recall {retrieve.up_to}", f"bring back up to {retrieve.up_to} {what} from {places}"
    )


@wording.register
def _(recall: devices.Recall) -> Wording:
    back = wording(devices.Retrieve(devices.RECALL_PIECES, markers=True))
    load = f"put {devices.RECALL_FLUX} Flux Cores on your Device, "
    return Wording(back.brief, say(load, back.full, ", and roll for a Glitch"))


@wording.register
def _(gain: valley.GainTechnology) -> Wording:
    price = say(" for ", joined(map(long, gain.prices), " or ")) if any(gain.prices) else ""
    return Wording("a Technology", say("you may gain a Technology", price))


@wording.register
def _(bonus: technologies.EndBonus) -> Wording:
    thing = noun(bonus.measure.id, bonus.per)
    each = f"every {bonus.per} {thing}" if bonus.per > 1 else f"each {thing}"
    cap = f", up to {bonus.most}" if bonus.most else ""
    return Wording("", say("at the end, score ", amounts.vp(bonus.vp), f" for {each}{cap}"))


@wording.register
def _(power: technologies.RowDiscount) -> Wording:
    brief = say(f"{noun(power.row, 2)} cost ", short(power.discount), " less")
    return Wording(brief, say(f"{noun(power.row, 2)} cost you ", long(power.discount), " less"))


@wording.register
def _(power: technologies.RowReward) -> Wording:
    full = say("after building ", amounts.a(power.row), ", gain ", long(power.reward))
    return Wording(say(amounts.abbreviation(power.row), TO, short(power.reward)), full)


@wording.register
def _(power: technologies.Outpost) -> Wording:
    full = say("once, a Construct may build any building beside your board for ", long(power.cost))
    return Wording(say("once: build for ", short(power.cost)), full)


@wording.register
def _(power: technologies.Dock) -> Wording:
    full = say("you have one more Exosuit slot, which costs ", long(power.cost))
    return Wording(say("+slot for ", short(power.cost)), full)


@wording.register
def _(effect: technologies.RetrieveMarker) -> Wording:
    full = say("you may pay ", long(effect.cost), " to ready a tile's Free Action again")
    return Wording("ready a tile", full)


@wording.register
def _(effect: superprojects.Excavate) -> Wording:
    full = (
        f"gain {effect.keep} of the bottom {effect.look} Technologies, for their extra cost alone"
    )
    return Wording(f"{effect.keep} Technologies", full)


@wording.register
def _(effect: interlocking.AsWorker) -> Wording:
    brief, full = wording(effect.effect)
    return Wording(brief, say(full, " as ", amounts.a(effect.worker)))


@wording.register
def _(power: interlocking.Interlock) -> Wording:
    def one(direction: str) -> Part:
        effects = joined((wording(effect).full for effect in power.arrows[direction]), " and ")
        return say(Span(ARROWS[direction], "key"), " ", effects)

    brief = say("interlocks ", Span("".join(map(ARROWS.__getitem__, power.arrows)), "key"))
    intro = (
        "each arrow fires once, when a building or Superproject is on the spot that it points at: "
    )
    return Wording(brief, say(intro, joined(map(one, power.arrows), "; ")))


@wording.register
def _(power: leaders.ShapeBonus) -> Wording:
    each = (say(amounts.face(shape), ", ", wording(e).full) for shape, e in power.effects.items())
    return Wording(
        "Research bonus", say("each Research gives a bonus by shape: ", joined(each, "; "))
    )


@wording.register
def _(power: unity.LastSpotReward) -> Wording:
    return Wording("", say("a building on the third spot of a row gives ", long(power.reward)))


@wording.register
def _(power: collapsing.Dig) -> Wording:
    full = f"you may look at the bottom {power.depth} of a primary stack; building one of them"
    return Wording("build from below", f"{full} gives {power.vp} VP")


@wording.register
def _(effect: blink.Blink) -> Wording:
    return Wording("safe Blink", "Blink, with a Flux Core as usual but no roll for a Glitch")


FIXED.update(
    {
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
