"""The words of the Neutronide buildings."""

from typing import Final

from anachrony_tui.model.goods import ADMINISTRATOR, CUBE, ENGINEER, SCIENTIST, TITANIUM, WATER
from anachrony_tui.modules.neutronide.rules import BUILDINGS, ActionPerPlant, GainPerPlant
from anachrony_tui.text import amounts
from anachrony_tui.text.amounts import named, vp
from anachrony_tui.text.effects import Wording, chip
from anachrony_tui.text.names import building_names
from anachrony_tui.text.phrase import say
from anachrony_tui.text.words import Words

PER_PLANT: Final = "/Plant"
PER_PLANT_MEANS: Final = "for each Power Plant that the owner has"


def _per_plant(gain: GainPerPlant) -> Wording:
    goods = ((gain.good, gain.each),)
    return Wording(
        say(amounts.short(goods, signed=True), " per Plant"),
        say("gain ", amounts.long(goods), " for each of your Power Plants"),
        say("gain ", amounts.short(goods), " per Power Plant"),
    )


WORDS: Final = Words(
    effects={
        GainPerPlant: _per_plant,
        ActionPerPlant: Wording(
            "an Action per Plant",
            "for each of your Power Plants, you may Construct, Recruit or Research at the full "
            "price, with no Worker",
            "a Capital Action per Power Plant",
        ),
    },
    shortest_faces={
        "119": say(named(SCIENTIST), ": 1 Era back, ", vp(1), PER_PLANT),
        "219": say(
            named(ENGINEER), ", ", chip(WATER), ": ", chip(TITANIUM), ", ", chip(CUBE), PER_PLANT
        ),
        "319": say(named(ADMINISTRATOR), ": ", chip(WATER, 2), ", +", chip(WATER, 2), PER_PLANT),
        "419": "When built: an Action per Plant",
    },
    names=building_names(BUILDINGS),
)
