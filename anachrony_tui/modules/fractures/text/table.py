"""What the expansion writes on the table. Of several wordings, the longest is first."""

from typing import Final

# The Valley and the Technologies.
VALLEY: Final = "Valley"
VALLEY_TITLE: Final = ("Amethynia Valley", "Valley")
OPERATORS_LEFT: Final = ("{count} Operator left", "{count} Operators left")
TECHNOLOGIES: Final = "Technologies"
TECHNOLOGY_PRICE: Final = ("Each costs {count} Gold or Uranium", "{count} Gold or Uranium each")
NO_TECHNOLOGY_PRICE: Final = "Only an extra cost is due"
EXTRA_COST: Final = "{goods} extra"
HIRE: Final = ("Or hire an Operator", "An Operator")
LEFT: Final = "{count} left"
OPERATORS_DO: Final = "Operators Blink without a roll, and work the Fracture Device."

# The Fracture Device.
DEVICE: Final = "Device"
DEVICE_TITLE: Final = "Fracture Device"
LOADED: Final = ("{count} Flux Core", "{count} Flux Cores")
GLITCHES: Final = ("{count} Glitch", "{count} Glitches")
EMPTY: Final = ("{count} empty", "{count} empty")
COVERED: Final = ("{count} covered", "{count} covered")
SPACE_COSTS: Final = "Space {number} costs {goods} more."
SPACE_GIVES: Final = "Space {number} gives {goods}."
BLINK: Final = "Blink for {goods}"
DEVICE_FULL: Final = "Device full"
NO_ROOM: Final = "Remove Flux or upgrade to make room."
SPACES: Final = ("{count} empty space", "{count} empty spaces")
RISKY: Final = (
    "It leaves {spaces}, so a roll of {faces} is a Glitch. An Operator never rolls.",
    "It leaves {spaces}, so a roll of {faces} is a Glitch.",
    "A roll of {faces} is a Glitch.",
)
CERTAIN: Final = (
    "It leaves {spaces}, so every roll is a Glitch. An Operator never rolls.",
    "Every roll is a Glitch.",
)
SAFE: Final = ("It leaves {spaces}, and no roll beats that.", "No roll is a Glitch.")
ABSORBED: Final = ("The next Blink needs no roll.",)
OR: Final = " or "
FREE_ACTION: Final = "Free Action"
USED: Final = "used"
UPGRADES: Final = ("Upgrades score {steps}", "Upgrades {steps}")
ICONS_SPENT: Final = "Spent on them: {tiles}"
NO_GLITCHES: Final = "No Glitches"
GLITCH_TOTAL: Final = "{glitches}, {vp}"
GLITCHES_ON: Final = "{glitches}, {vp}: {places}"
DEVICE_NOW: Final = "Your Device {track}"
TAKE_OFF: Final = "Take off {goods}"
NEXT_BLINK: Final = "next Blink: {risk}"
RISK: Final = ("{percent}% risk of a Glitch", "{percent}% risk")
NO_RISK: Final = ("no risk of a Glitch", "no risk")
SUIT: Final = "{worker} from {action}"
MAY_LAND: Final = "{suit}: {risk}. It may land on {actions}."
CANNOT_LAND: Final = "{suit} has nowhere to land."
RECALLS: Final = (
    "Bring back up to {count} Workers or markers, not from Power Plants: {risk}",
    "Recall {count} Workers: {risk}",
)
RIVAL_DEVICE: Final = "Device {track}"
RIVAL_TECHNOLOGIES: Final = "Technologies: {names}"

# Marks on the other boards.
GLITCH: Final = "Glitch"
EMPTY_EXOSUIT: Final = "empty"
BLINKED: Final = "Blinked"  # an automa's Exosuit, which never had a Worker
LAST_SUPERPROJECT: Final = ("Its builder gains {vp}", "{vp} if built")
STACKED: Final = ("{name} stacked {top} on {bottom}", "{top} lies on {bottom}")
ARROWS_WAIT: Final = ("({count} arrow left)", "({count} arrows left)")
FIRES: Final = "Build here: {does}"
ARROW_OF: Final = "from your {tile}"
ENVOYS: Final = "Thalia's Leaders"
ENVOYS_TAB: Final = "Leaders"

# The rolls.
SAFE_ROLL: Final = "Flux die: no Glitch"
GLITCH_ROLL: Final = "Flux die: Glitch"
ROLL_HOLDS: Final = "{name} rolled {result}, which does not beat {spaces}."
ROLL_BEATS: Final = "{name} rolled {result}, which beats {spaces}."
GLITCH_DIE: Final = "The Glitch die shows {face}."
GLITCH_COSTS: Final = "A Glitch scores {vp} until it is removed."
FACES: Final = {
    "time-travel": "the Time Travel track",
    "paradox": "the Paradox track",
    "building": "a building",
    "device": "the Fracture Device",
    "exosuit-slot": "an Exosuit slot",
    "endgame": "the Endgame Conditions",
}

# The legend, and Inspect.
MEANS_FLUX: Final = "a Flux Core"
MEANS_LOADED: Final = "a space of a Fracture Device that holds a Flux Core"
MEANS_GLITCHED: Final = "a space of a Fracture Device that holds a Glitch"
MEANS_EMPTY: Final = "an empty space of a Fracture Device"
MEANS_COVERED: Final = "a space that an upgrade has still to uncover"
TECHNOLOGIES_ON_OFFER: Final = "Technologies on offer"
