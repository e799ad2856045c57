"""The 8 Leaders."""

from dataclasses import dataclass
from typing import Final

from typing_extensions import override

from anachrony_tui.content.rows import Row, doing, get, passive
from anachrony_tui.engine.decision import DECLINE
from anachrony_tui.model.goods import CORE, CUBES, GENIUS, SCIENTIST, WATER, Good, Goods, code
from anachrony_tui.rules.actions.extra import ExtraAction
from anachrony_tui.rules.actions.research import Research
from anachrony_tui.rules.components import Slot
from anachrony_tui.rules.core import Effect, Modifier, Power, RuleContext, nobody
from anachrony_tui.rules.effects import Gain, OneOf, Paid
from anachrony_tui.rules.events import PowerUsed
from anachrony_tui.rules.paradox import RemoveParadoxes
from anachrony_tui.rules.vocabulary import Purpose, Stat

POWER_PROMPT: Final = "power"


async def offer_deals(ctx: RuleContext, source: str, deals: dict[str, Paid]) -> None:
    """Offer one purchase. Declining comes first, so that it is what Enter does."""
    actor = nobody(source)
    choices: dict[str, Paid | None] = {DECLINE: None, **deals}
    if all(deal.refuse(ctx, actor) for deal in deals.values()):
        return
    deal = await ctx.ask(
        POWER_PROMPT, choices, lambda deal: deal.refuse(ctx, actor) if deal else None, about=source
    )
    if deal is not None:
        ctx.emit(PowerUsed(source))
        await deal.perform(ctx, actor)


def for_water(water: int, effect: Effect) -> Paid:
    return Paid(((WATER, water),), effect, Purpose.UPKEEP)


@dataclass
class SavingGrace(Power):
    """At Clean up, buy a Worker of the Era's Recruit card for Water."""

    water: int

    @override
    async def at_clean_up(self, ctx: RuleContext) -> None:
        deals = {
            worker: for_water(self.water, Gain(((worker, 1),))) for worker in ctx.state.recruit_card
        }
        await offer_deals(ctx, self.source, deals)


@dataclass
class Hydrocores(Power):
    """Cores bought to fill slots are part of the Power up question; the rest follows it."""

    water: int

    @override
    def slots(self, ctx: RuleContext, slots: tuple[Slot, ...]) -> tuple[Slot, ...]:
        core: Goods = ((CORE, 1),)
        cores_left = ctx.stock[CORE]
        result = []
        for slot in slots:
            cores_left -= core in slot.prices
            bought = core in slot.prices and cores_left < 0
            water = (((WATER, self.water),),) if bought else ()
            result.append(slot._replace(prices=slot.prices + water))
        return tuple(result)

    @override
    async def after_power_up(self, ctx: RuleContext) -> None:
        def rate(cores: int) -> tuple[Goods, Goods]:
            return ((CORE, cores),), ((WATER, cores * self.water),)

        sales = [rate(cores) for cores in range(1, ctx.stock[CORE] + 1)]
        buys = [rate(cores)[::-1] for cores in range(1, ctx.stock[WATER] // self.water + 1)]
        deals = {
            f"{code(give)}-for-{code(take)}": Paid(give, Gain(take), Purpose.UPKEEP)
            for give, take in sales + buys
        }
        await offer_deals(ctx, self.source, deals)


@dataclass
class TreasureHunt(Power):
    """At Clean up, gain a random cube, and buy another for Water."""

    water: int

    @override
    async def at_clean_up(self, ctx: RuleContext) -> None:
        ctx.emit(PowerUsed(self.source), changes=((ctx.roll("treasure", CUBES), 1),))
        deals = {code(((cube, 1),)): for_water(self.water, Gain(((cube, 1),))) for cube in CUBES}
        await offer_deals(ctx, self.source, deals)


class Neuroenhancement(Power):
    """A placed Scientist counts as a Genius."""

    @override
    def counts_as(self, worker: Good) -> Good:
        return GENIUS if worker == SCIENTIST else worker


@dataclass
class FocusedResearch(Power):
    """At Clean up, Research for Water."""

    water: int

    @override
    async def at_clean_up(self, ctx: RuleContext) -> None:
        await offer_deals(ctx, self.source, {"research": for_water(self.water, Research())})


_MEDDLING: Final = OneOf(
    {"gain": get("2W, 1 paradox"), "remove": doing(RemoveParadoxes(), pay="2W")}
)

LEADERS: Final[dict[str, dict[str, Row]]] = {
    "harmony": {
        "haulani": Row(ExtraAction(main_board=False), free=True),
        "zaida": passive(SavingGrace(2)),
    },
    "dominance": {
        "wolfe": passive(Hydrocores(2)),
        "samira": passive(TreasureHunt(2)),
    },
    "progress": {
        "valerian": passive(Neuroenhancement()),
        "cornella": passive(FocusedResearch(3)),
    },
    "salvation": {
        "caratacus": Row(_MEDDLING, free=True),
        "amena": passive(Modifier(Stat.SLOTS_SURVIVE_IMPACT)),
    },
}
