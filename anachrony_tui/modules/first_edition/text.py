"""The words of the 2017 edition."""

from typing import Final

from anachrony_tui.model.goods import CUBE, WATER
from anachrony_tui.modules.first_edition import rules as first_edition
from anachrony_tui.text import amounts
from anachrony_tui.text.amounts import Noun
from anachrony_tui.text.effects import Wording, chip
from anachrony_tui.text.phrase import Span, say
from anachrony_tui.text.words import Words

AUTOPILOT_ON: Final = Span("Autopilot on", "core")
AUTOPILOT_MEANS: Final = "this turn one Exosuit may go with no Worker, and acts as a Scientist"


def _take_leftover(take: first_edition.TakeLeftover) -> Wording:
    return Wording(say("take ", chip(take.good)), say("take ", amounts.long(((take.good, 1),))))


def _late_recruit(power: first_edition.LateRecruit) -> Wording:
    full = f"in Clean up, you may pay {power.water} Water for a Worker left in the Recruit pool"
    return Wording(
        say("Clean up: buy a Worker for ", chip(WATER, power.water)), f"{full}, without its bonus"
    )


def _scavenging(power: first_edition.Scavenging) -> Wording:
    full = "in Clean up, you may take a T/U/G left in the Mine pool"
    return Wording(
        say("Clean up: take ", chip(CUBE), " left in the Mine"),
        f"{full}, and a second for {power.water} Water",
    )


WORDS: Final = Words(
    effects={
        first_edition.Engage: Wording(
            "send an Exosuit with no Worker",
            "this turn you may send an Exosuit with no Worker, and it acts as a Scientist",
        ),
        first_edition.Disengage: Wording("", ""),
        first_edition.TakeLeftover: _take_leftover,
        first_edition.LateRecruit: _late_recruit,
        first_edition.Scavenging: _scavenging,
    },
    goods={first_edition.AUTOPILOT: Noun("Autopilot", "Autopilots")},
)
