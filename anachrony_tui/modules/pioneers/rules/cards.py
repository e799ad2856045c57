"""The 36 Adventure cards."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from typing_extensions import override

from anachrony_tui.content.rows import Row, doing, get, passive
from anachrony_tui.content.triggers import OnTrigger
from anachrony_tui.model.goods import goods
from anachrony_tui.model.spots import ROWS, Kind
from anachrony_tui.modules.pioneers.rules.results import (
    Advance,
    FreeBuild,
    Lose,
    SureResearch,
    TopMoraleBonus,
)
from anachrony_tui.modules.pioneers.rules.suits import ExtraPower
from anachrony_tui.rules.actions.council import CapitalAction
from anachrony_tui.rules.actions.outback import EXCHANGE
from anachrony_tui.rules.actions.recruit import Recruit
from anachrony_tui.rules.actions.research import Research
from anachrony_tui.rules.core import Actor, Effect, Measure, Modifier, RuleContext
from anachrony_tui.rules.effects import May, OneOf, maybe
from anachrony_tui.rules.paradox import RemoveAnomaly
from anachrony_tui.rules.time_travel import RetrieveWarps
from anachrony_tui.rules.vocabulary import Stat, Trigger


class Card(NamedTuple):
    """An Adventure card: the Power that it needs, and the two outcomes."""

    power: int
    success: Row
    failure: Effect


@dataclass(frozen=True)
class AnotherAdventure(Effect):
    """Looks the Action up, since the cards are defined before it."""

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        await May(ctx.rules.main_actions["adventure"].effect).perform(ctx, actor)


def _win(*effects: Effect | str) -> Row:
    return Row(once=doing(*effects))


def _free(*effects: Effect | str, pay: str = "") -> Row:
    return Row(doing(*effects, pay=pay), free=True)


def _lose(loss: str, *then: Effect | str) -> Effect:
    return doing(Lose(goods(loss)), *then)


_CAPITAL, _TRADE, _AGAIN = May(CapitalAction()), May(EXCHANGE), AnotherAdventure()
_RIFT: Final = doing("1 paradox", "1 vp")
_ANY_BUILDING: Final = FreeBuild(ROWS)
_RUINS: Final = OneOf(
    {
        "superproject": FreeBuild((Kind.SUPERPROJECT,)),
        "buildings": doing(_ANY_BUILDING, _ANY_BUILDING),
    }
)

CARDS: Final[dict[str, Card]] = {
    "exosuit-malfunction": Card(5, _win("1 core, 3W"), _lose("1 core", "1W")),
    "mystical-teachings": Card(5, _win("1 genius, 3W"), _lose("1 worker", "1 genius")),
    "raid-on-nomad-village": Card(
        5, _win("1 T/U/G, 1 administrator"), _lose("1 worker", "1 T/U/G")
    ),
    "data-archives": Card(6, _win(SureResearch(), "1 vp"), _lose("1T", May(Research()))),
    "journey-through-the-rift": Card(6, passive(Modifier(Stat.PARADOX_LIMIT)), _RIFT),
    "nuclear-winter": Card(6, _win("6W, 1 vp"), _lose("1 worker", "1 morale")),
    "ancient-gold-mine": Card(7, _win("2G, 2 vp"), _lose("2W", "1G, 1 vp")),
    "forgotten-time-capsule": Card(
        7, passive(Modifier(Stat.EXTRA_CONDITIONS)), _lose("2W", "1 vp")
    ),
    "irradiated-vermin-tide": Card(7, _win("2U, 2 vp"), _lose("1 core", "1U, 1 vp")),
    "passage-of-the-five-beasts": Card(7, passive(TopMoraleBonus(4)), _lose("1 morale", "2 vp")),
    "electromagnetic-hurricane": Card(8, _win("2 core, 1 vp"), _lose("2W", "1 vp")),
    "secret-tunnels": Card(8, _win(_CAPITAL, _CAPITAL), _lose("2W", _CAPITAL)),
    "temporal-crack": Card(8, _win(RetrieveWarps(up_to=1), "2 vp"), _RIFT),
    "tribes-of-the-outback": Card(8, _free(EXCHANGE), _lose("1W", _TRADE)),
    "cargo-ship-wreckage": Card(9, _win("1T, 1U, 1G, 1 vp"), _lose("1 T/U/G", "1 vp")),
    "giant-sandworm": Card(9, passive(ExtraPower(4)), _lose("1 core", "1 vp")),
    "hidden-resource-storage": Card(9, _free("1 T/U/G", pay="1W"), _lose("1 T/U/G", "1 vp")),
    "old-sewers": Card(9, passive(OnTrigger(Trigger.PURIFY, get("2W"))), _lose("1T", "2W")),
    "hostile-nomads": Card(10, _win("6W", _TRADE, _TRADE, "2 vp"), _lose("1 worker", "1 vp")),
    "neutronium-cave": Card(10, _win("2N, 1 vp"), doing("2 paradox", "1N")),
    "the-time-maker": Card(10, _win(Advance(2)), _RIFT),
    "broadcast-from-the-past": Card(11, _win("2 morale"), _lose("1 morale", "2 vp")),
    "fountain-of-life": Card(11, _win("8W, 2 vp"), _lose("1 worker", "1U")),
    "abandoned-factory": Card(12, _win(FreeBuild((Kind.FACTORY,))), _lose("1 core", "2T")),
    "uncontaminated-reservoir": Card(
        12, _win(FreeBuild((Kind.LIFE_SUPPORT,)), "1 vp"), _lose("1 worker", "4W")
    ),
    "underground-laboratory": Card(
        12, _win(FreeBuild((Kind.LAB,))), _lose("1 morale", "1 scientist")
    ),
    "ancient-temple-ruins": Card(13, _win("4G, 2 vp"), _lose("1 worker", "1 morale")),
    "deserted-carrier": Card(13, _free("1 exosuit"), _lose("1 core", "1 T/U/G")),
    "ice-bound-cryochamber": Card(
        13, _win(May(Recruit()), "1 genius, 2 vp"), _lose("1 worker", "2W, 1 vp")
    ),
    "adrenaline-shots": Card(14, _win("3W", _AGAIN, _AGAIN), _lose("1 worker", "1 core")),
    "rogue-ai": Card(14, _win(SureResearch(), SureResearch()), _lose("1 breakthrough", "2 vp")),
    "asteroid-debris": Card(15, _win("1N, 1T, 1U, 1G, 1 vp"), _lose("1 worker", "2 T/U/G")),
    "trails-to-the-lost-city": Card(
        15, _free("1 morale", pay="1W"), _lose("2W, 1 worker", "1 morale")
    ),
    "secret-military-facility": Card(16, _win("3 core, 3 vp"), _lose("1 core", "2 vp")),
    "unstable-neutronium-core": Card(
        16,
        _win(FreeBuild((Kind.POWER_PLANT,)), maybe(RemoveAnomaly(((),)))),
        _lose("1 worker", "1N"),
    ),
    "metropolis-ruins": Card(18, _win(_RUINS), _lose("1 core, 1 worker", "2 vp")),
}
SUCCEEDED: Final = Measure("adventure", lambda ctx: sum(card in CARDS for card in ctx.player.cards))
