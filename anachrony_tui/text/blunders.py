"""What the coach says before a plain blunder."""

from typing import Final

COACH_ASKS: Final = "The coach asks: are you sure?"
SPARE_EXOSUITS: Final = (
    "That is {suits} for {workers}. Each trip takes a Worker too, so unless you gain more, "
    "the rest is wasted."
)
NO_EXOSUITS: Final = (
    "With no Exosuit, your {workers} cannot go to the Main board in this Era, "
    "and {free} would cost you nothing but {water}."
)
NOBODY_TIRED: Final = (
    "Nobody is Tired, so Supply would only give you its step of Morale, or 2★ at the top. "
    "Later, the same {water} would wake Workers as well."
)
FORCED_OUT: Final = "Your Morale is at the bottom, so Force Workers will cost you a Worker."
ANOMALY: Final = (
    "As the Timeline stands, this makes an Anomaly {likely} next Era, unless you repay a tile in "
    "time. An Anomaly blocks a spot and costs VP."
)
CERTAIN: Final = "certain"
LIKELY: Final = "{chance:.0%} likely"
ENDS: Final = "The game ends with this Era, and you have not Evacuated."
MAY_END: Final = "The game could end with this Era, and you have not Evacuated."
CONDITION_SPENT: Final = (
    "{end} This leaves you short of the {need} that you need to go, for {vp} VP."
)
LAST_TRIP: Final = "{end} This takes your last {what}, which could score {vp} VP there."
REWARD_SPENT: Final = "{end} This spends what your Evacuation counts: go first, for {vp} VP more."
ROW_BLOCKED: Final = "There it leaves no room for the {need} that your Evacuation needs."
